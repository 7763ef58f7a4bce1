title: Kerberos ticket exported with Mimikatz
summary: >-
  An elevated Empire agent loads Mimikatz and exports the Kerberos tickets of its own logon session.
  It gets the ticket-granting ticket of its user, a domain administrator, as a file.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials, domain_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Load Mimikatz in memory
    summary: A PowerShell loader, run as a job of the agent, maps Mimikatz without writing it to disk.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [c421107c-7ef6-4e60-ab5f-dd4d24caffe3, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {Hostname: WORKSTATION5, EventID: 7, ProcessId: 5972}
        between: [43, 44]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The loader runs whoami, resolves the local name and starts a WMI provider with its processor query.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {Hostname: WORKSTATION5, EventID: 1, ProcessId: [8120, 5016]}
      - match: {EventID: 22, ProcessId: 5972}
      - match: [{EventID: 5857}, {EventID: [4670, 4703], ProcessId: '0xaac'}, {EventID: 12, ProcessId: 2732}]
        between: [33.5, 35]
  - name: Export the ticket
    summary: Mimikatz lists the session's tickets and saves the one for krbtgt in the system folder.
    tactic: credential_access
    techniques: [T1558]
    severity: critical
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: .kirbi}
      - match: ['kerberos::list']

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 5972}
    reason: The Empire agent that receives the task is already polling in the first second.

sigma:
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The job's output shows the Mimikatz prompt and the export command.
  - rule: 9e099d99-44c2-42b6-a6d8-54c3545cab29  # HackTool - Mimikatz Kirbi File Creation
    verdict: confirmed
    reason: The agent writes the ticket file that the output reports as saved.

entities:
  malicious_file: ['C:\Windows\System32\0-40e10000-pgustavo@krbtgt~THESHIRE.LOCAL-THESHIRE.LOCAL.kirbi']
  other_process: [powershell.exe, whoami.exe]
  other_account: [krbtgt]
