title: Service on another host stopped with SharpSC
summary: >-
  A Covenant implant runs SharpSC in its own process and stops Windows' IKEEXT service on another
  workstation, through the svcctl pipe.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Stop the remote service
    summary: >-
      The implant's two RPC connections are blocked, so it uses the svcctl pipe. It opens the service
      with the right to stop it, and the service's host process exits 20 seconds later.
    tactic: impact
    techniques: [T1489, T1021.002]
    severity: high
    evidence:
      - match: {SourcePort: [55028, 55029, 55030, 55031]}
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {EventID: 18, PipeName: '\ntsvcs'}
      - match: {EventID: 4656, ObjectName: [ServicesActive, IKEEXT], SubjectUserName: pgustavo}
      - match: {EventID: [5, 4689], Hostname: WORKSTATION6, ProcessId: [5128, '0x1408']}
  - name: Authenticate over SMB
    summary: The user logs on to the target with Kerberos and connects to IPC$.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts SharpSC was started before the recording.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_service: [IKEEXT]
