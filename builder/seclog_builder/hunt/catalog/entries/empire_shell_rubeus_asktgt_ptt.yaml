title: Rubeus turns a stolen hash into a ticket for the current session
summary: >-
  An Empire agent runs Rubeus with a domain administrator's NTLM hash. Rubeus asks the domain
  controller for a ticket-granting ticket itself, and passes it into the agent's own logon session.
labelled_by: model
tags: [credential_harvesting, lateral_movement]
requires: [foothold, credentials]
adds: [credentials, domain_admin]
host: WORKSTATION6
user: wardog

steps:
  - name: Get and import a ticket with the hash
    summary: >-
      PowerShell starts Rubeus with the account, its RC4 key and the switch that imports the ticket.
      Rubeus resolves the controller and speaks Kerberos to it directly, and an RC4 ticket is issued.
    tactic: lateral_movement
    techniques: [T1550.002, T1550.003, T1558]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\Rubeus.exe'}
      - match: {EventID: 10, SourceProcessId: 5056, TargetImage|endswith: '\Rubeus.exe'}
      - match: {EventID: 10, SourceImage|endswith: '\lsass.exe', TargetImage|endswith: '\Rubeus.exe'}
      - match: [Ticket successfully imported]
      - match: {SourcePort: 53409}
      - match: {EventID: 4768, IpPort: 53409}
      - match: {EventID: 22, Image|endswith: '\Rubeus.exe'}

implant:
  - match: {Hostname: WORKSTATION6, ExecutionProcessID: 5056}
    reason: The parent of Rubeus is an Empire agent whose polling fills the PowerShell logs.

sigma:
  - rule: 7ec2c172-dceb-4c10-92c9-87c1881b7e18  # HackTool - Rubeus Execution
    verdict: confirmed
    reason: The agent starts Rubeus, and logs its report that the ticket was imported.

entities:
  malicious_file: ['C:\Users\sbeavers\Desktop\Rubeus.exe']
  other_process: [powershell.exe]
  other_account: [pgustavo]
