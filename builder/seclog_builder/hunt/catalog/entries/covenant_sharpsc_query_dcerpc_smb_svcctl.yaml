title: Services on another host enumerated with SharpSC
summary: >-
  A Covenant implant runs SharpSC in its own process to list another workstation's services and
  their states. The firewall blocks RPC over TCP, so the request goes through the svcctl pipe.
labelled_by: model
tags: [discovery]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Enumerate the remote services
    summary: >-
      An executable on the user's desktop tries the target's service manager over TCP and is blocked.
      The manager is then opened through the svcctl pipe, with the right to enumerate services.
    tactic: discovery
    techniques: [T1007, T1021.002]
    severity: high
    evidence:
      - match: {SourcePort: [54358, 54359, 54362]}
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {EventID: 18, PipeName: '\ntsvcs'}
      - match: {EventID: 4656, ObjectName: ServicesActive, SubjectUserName: pgustavo}
  - name: Authenticate over SMB
    summary: The target's name is resolved, and the user logs on to it and connects to IPC$.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [5156, 5158], Hostname: WORKSTATION5, SourcePort: 60000}
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts SharpSC was started before the recording.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
