title: Local administrators listed with net localgroup
summary: >-
  An Empire agent runs net localgroup to see who administers the workstation, and learns of one
  local account and the domain's administrators.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: List the Administrators group
    summary: The agent's PowerShell starts net, whose helper enumerates the built-in group's members.
    tactic: discovery
    techniques: [T1069.001]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|endswith: localgroup Administrators}
      - match: {EventID: 10, SourceProcessId: 7456, TargetImage|endswith: '\net.exe'}
      - match: {EventID: 4799, CallerProcessName|endswith: '\net1.exe'}
      - match: [Administrators have complete and unrestricted access]
  - name: Resolve the domain member's name
    summary: LSASS calls the domain controller over RPC at the moment when the members are translated to names.
    tactic: discovery
    techniques: [T1069.001]
    severity: low
    evidence:
      - match: {SourcePort: [50586, 50587]}

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 7456}
    reason: An Empire agent that was running already takes the shell task between two polls.

entities:
  other_process: [powershell.exe, net.exe, net1.exe]
