title: Service on another host started with SharpSC
summary: >-
  A Covenant implant runs SharpSC in its own process and starts Windows' IKEEXT service on another
  workstation, through the svcctl pipe. No code of the attacker's runs there.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Start the remote service
    summary: >-
      The implant's RPC connection is blocked, so it uses the svcctl pipe. It opens the service with
      the right to start it, and the service's host process appears.
    tactic: lateral_movement
    techniques: [T1021.002, T1569.002]
    severity: high
    evidence:
      - match: {SourcePort: [54914, 54915, 54916]}
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {EventID: 18, PipeName: '\ntsvcs'}
      - match: {EventID: 4656, ObjectName: [ServicesActive, IKEEXT], SubjectUserName: pgustavo}
      - match: {EventID: 1, CommandLine|endswith: '-s IKEEXT'}
  - name: Authenticate over SMB
    summary: The user logs on to the target with Kerberos and connects to IPC$.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}
  - name: The service sets itself up
    summary: It is logged on as SYSTEM, registers as a logon process and changes its own start type to automatic.
    tactic: execution
    techniques: [T1569.002]
    severity: low
    evidence:
      - match: {EventID: 7040, param4: IKEEXT}
      - match: {EventID: 13, TargetObject|endswith: '\Services\IKEEXT\Start'}
      - match: {EventID: 4611, LogonProcessName: IKE}
      - match: {EventID: 4656, ObjectName: IKEEXT}
        unless: {SubjectUserName: pgustavo}
      - match: {EventID: [4624, 4627, 4672, 4673], Hostname: WORKSTATION6}
        between: [39, 39.6]
      - match: {EventID: 4656, ObjectName: ServicesActive, SubjectUserName: WORKSTATION6$}
        between: [39.3, 39.7]

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts SharpSC was started before the recording.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_service: [IKEEXT]
