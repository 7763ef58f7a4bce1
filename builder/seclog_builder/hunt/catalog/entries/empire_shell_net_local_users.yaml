title: Local accounts listed with net user
summary: An Empire agent runs net user as a shell task, and returns the names of the workstation's accounts.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: List the local accounts
    summary: A hidden PowerShell with an encoded command line evaluates net user and collects the list.
    tactic: discovery
    techniques: [T1087.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\net.exe', '\net1.exe']}
      - match: {EventID: 10, SourceProcessId: 7456, TargetImage|endswith: '\net.exe'}
      - match: [User accounts for]

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 7456}
    reason: The parent of net is an Empire agent, which polls for tasks from the first second.

entities:
  other_process: [powershell.exe, net.exe, net1.exe]
