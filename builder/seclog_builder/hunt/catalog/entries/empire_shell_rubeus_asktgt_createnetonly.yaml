title: Rubeus puts a ticket from a stolen hash into a hidden session
summary: >-
  An elevated Empire agent runs Rubeus with a domain administrator's NTLM hash. Rubeus starts a
  hidden command prompt in a new logon session, gets a ticket-granting ticket with the hash, and
  imports it into that session as SYSTEM.
labelled_by: model
tags: [credential_harvesting, lateral_movement]
requires: [foothold, local_admin, credentials]
adds: [credentials, domain_admin]
host: WORKSTATION6
user: wardog

steps:
  - name: Request a ticket with the hash
    summary: >-
      The agent starts Rubeus from a user's desktop, with the account and its hash on the command line.
      Rubeus, not LSASS, connects to the Kerberos port, and the controller issues an RC4 ticket.
    tactic: credential_access
    techniques: [T1550.002, T1558]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\Rubeus.exe'}
      - match: {EventID: 10, SourceProcessId: 5056, TargetImage|endswith: '\Rubeus.exe'}
      - match: ['Action: Ask TGT']
      - match: {SourcePort: 53650}
      - match: {EventID: 4768, IpPort: 53650}
      - match: {Hostname: WORKSTATION6, EventID: 22, QueryName|startswith: MORDORDC}
        between: [20, 23]
  - name: Create a logon session for the ticket
    summary: A logon of type 9 is made with random outbound names, and cmd starts in it.
    tactic: defense_evasion
    techniques: [T1134.002]
    severity: high
    evidence:
      - match: {EventID: 4624, LogonType: 9}
      - match: [successfully created with LOGON_TYPE]
      - match: {EventID: 1, ParentImage|endswith: '\Rubeus.exe'}
      - match: {Hostname: WORKSTATION6, EventID: 13, ProcessId: 4696}  # the service notes the new prompt
        between: [20, 21]
  - name: Import the ticket as SYSTEM
    summary: Rubeus opens Winlogon for its token and registers with the LSA under a misspelt logon process name.
    tactic: lateral_movement
    techniques: [T1550.003, T1134.001]
    severity: high
    evidence:
      - match: {EventID: 10, SourceImage|endswith: '\Rubeus.exe', TargetImage|endswith: '\winlogon.exe'}
      - match: {EventID: 4611, LogonProcessName: User32LogonProcesss}
      - match: [Ticket successfully imported]
      - match: {Hostname: WORKSTATION6, EventID: 4673, Service|startswith: LsaRegisterLogonProcess}
        between: [20.5, 21]

implant:
  - match: {Hostname: WORKSTATION6, ExecutionProcessID: 5056}
    reason: Rubeus is a shell task of this Empire agent, which polls for the rest of the recording.

sigma:
  - rule: 7ec2c172-dceb-4c10-92c9-87c1881b7e18  # HackTool - Rubeus Execution
    verdict: confirmed
    reason: It is the agent's Rubeus command.
  - rule: 192a0330-c20b-4356-90b6-7b7049ae0b87  # Successful Overpass the Hash Attempt
    verdict: confirmed
    reason: The prompt that Rubeus starts runs under this logon id.
  - rule: d0d2f720-d14f-448d-8242-51ff396a334e  # HackTool - Generic Process Access
    verdict: confirmed
    reason: Rubeus opens Winlogon with full access just before it imports the ticket.
  - rule: 12e6d621-194f-4f59-90cc-1959e21e69f7  # Register new Logon Process by Rubeus
    verdict: confirmed
    reason: The name is registered while Rubeus runs, right after its handle on Winlogon.

entities:
  malicious_file: ['C:\Users\sbeavers\Desktop\Rubeus.exe']
  other_process: [powershell.exe, cmd.exe, winlogon.exe]
  other_account: [pgustavo]
