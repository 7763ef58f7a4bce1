title: Domain accounts listed with net user
summary: >-
  An Empire agent runs net user against the domain, and the controller returns every account's name
  through its remote SAM interface.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Connect to the domain controller over SMB
    summary: The workstation locates a controller, gets two Kerberos tickets and logs on to the interprocess share.
    tactic: discovery
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: [{SourcePort: [57293, 50767, 50768, 50769]}, {IpPort: [50767, 50768, 50769]}]
        unless: {EventID: 5145}
      - match: {EventID: 4703, ProcessName|endswith: '\lsass.exe', TargetUserName: pgustavo}
  - name: List the domain's accounts
    summary: The agent starts net user with the domain switch, which opens the domain through the samr pipe.
    tactic: discovery
    techniques: [T1087.002]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|endswith: user /domain}
      - match: {EventID: 10, SourceProcessId: 7456, TargetImage|endswith: '\net.exe'}
      - match: [User accounts for]
      - match: {EventID: [4661, 5145], SubjectLogonId: '0x69a2695'}

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 7456}
    reason: The PowerShell process that starts net is an Empire agent from before the recording.

entities:
  other_process: [powershell.exe, net.exe, net1.exe]
