title: Service on a domain controller queried with sc.exe
summary: >-
  A Covenant implant runs sc.exe to read the state of the IKEEXT service on the domain controller.
  The firewall blocks RPC over TCP, so after 20 seconds the query goes through the svcctl pipe.
labelled_by: model
tags: [discovery]
requires: [foothold, credentials, domain_admin]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Query the remote service
    summary: >-
      The implant runs sc.exe through cmd. After its blocked connection, it opens the svcctl pipe and
      gets a handle to the service with the right to read its status.
    tactic: discovery
    techniques: [T1007, T1021.002, T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains|all: [sc.exe, query IKEEXT]}
      - match: {EventID: 10, SourceImage|endswith: '\GruntHTTP.exe', TargetImage|endswith: '\cmd.exe'}
      - match: {SourcePort: [60336, 60337, 60338]}
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {EventID: 18, PipeName: '\ntsvcs'}
      - match: {EventID: 4656, ObjectName: IKEEXT}
  - name: Authenticate over SMB
    summary: The user gets tickets for the domain controller, logs on to it and connects to IPC$.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {SourcePort: [60339, 60340]}
      - match: {EventID: [4624, 4769], TargetUserName|startswith: pgustavo}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that runs the command was started before the recording.

benign:
  - match: [{TargetLogonId: '0xcd8973'}, {SubjectLogonId: '0xcd8973'}]
    reason: The workstation's own account makes its routine visit to IPC$ over the SMB connection that is still open.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_process: [sc.exe, cmd.exe]
  other_service: [IKEEXT]
