title: PowerView lists the sessions on a domain controller
summary: >-
  An Empire agent runs PowerView's Get-NetSession against the domain controller, which calls
  NetSessionEnum through the srvsvc pipe to learn who is connected and from where.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Load PowerView in the agent
    summary: A background job builds PowerView's Win32 bindings in memory and sets its aliases.
    tactic: execution
    techniques: [T1059.001]
    severity: high
    evidence:
      - match: [f6c6ff20-a2d2-4ce0-9ffa-3cc0c9d656f5, $BeginInvoke]  # the job's host id
        unless: [Get-NetSession]
  - name: Connect to the domain controller over SMB
    summary: Two Kerberos tickets are fetched, and the user logs on to the interprocess share.
    tactic: discovery
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: [{SourcePort: [55702, 55703, 55704]}, {IpPort: [55702, 55703, 55704]}]
        unless: {EventID: 5145}
      - match: {EventID: 4703, ProcessName|endswith: '\lsass.exe', TargetUserName: pgustavo}
  - name: Enumerate the sessions
    summary: Get-NetSession opens the srvsvc pipe and returns one session, the attacker's own.
    tactic: discovery
    techniques: [T1049, T1033]
    severity: high
    evidence:
      - match: {EventID: 5145, RelativeTargetName: srvsvc, SubjectUserName: pgustavo}
      - match: [Get-NetSession, Stop-AgentJob]
      - match: {EventID: 7, Image|endswith: '\powershell.exe'}
        between: [23, 24]

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 5972}
    reason: This PowerShell process is an Empire agent that polls for tasks throughout the recording.

sigma:
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: The job sets aliases for PowerView's functions as it loads.

entities:
  other_process: [powershell.exe]
