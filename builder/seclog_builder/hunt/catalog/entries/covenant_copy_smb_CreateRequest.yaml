title: Implant copied to another host's administrative share
summary: >-
  A Covenant implant copies its own executable over SMB into ProgramData on another workstation,
  through the C$ share. Nothing starts the copy.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Authenticate over SMB
    summary: >-
      The user gets a service ticket for the target, logs on to it and connects to IPC$. LSASS there
      opens its certificate stores as the session is negotiated.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {SourcePort: [54822, 62783]}
      - match: {EventID: [4624, 4769], TargetUserName|startswith: pgustavo}
      - match: {Hostname: WORKSTATION6, EventID: 12, Image|endswith: '\lsass.exe', TargetObject|contains: Certificates}
        between: [29, 30]
  - name: Write the executable through C$
    summary: The share is opened with write access, and the System process creates the file.
    tactic: lateral_movement
    techniques: [T1570, T1021.002]
    severity: high
    evidence:
      - match: {EventID: [5140, 5145], SubjectUserName: pgustavo, ShareName|endswith: '\C$'}
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\GruntHTTP.exe'}
      - match: {SourcePort: 62782}
      - match: {EventID: 7, Image|endswith: '\GruntHTTP.exe', ImageLoaded|endswith: '\ntmarta.dll'}

sigma:
  - rule: b210394c-ba12-4f89-9117-44a2464b9511  # SMB Create Remote File Admin Share
    verdict: confirmed
    reason: The file that is written through the share is the implant's executable.

entities:
  malicious_file: ['C:\ProgramData\GruntHTTP.exe', 'C:\Users\pgustavo\Desktop\GruntHTTP.exe']
