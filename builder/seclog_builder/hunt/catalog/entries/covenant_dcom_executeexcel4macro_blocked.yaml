title: Excel activation over DCOM stopped by the firewall
summary: >-
  A Covenant implant runs a tool that tries to activate Excel on another workstation over DCOM, in
  order to call ExecuteExcel4Macro. The target's firewall drops the connection to the RPC endpoint
  mapper, and the activation times out.
labelled_by: model
tags: [lateral_movement]
requires: [foothold]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Try to activate Excel on the target
    summary: >-
      The implant runs the tool through cmd. The target blocks five packets to port 135, and DCOM
      reports that the tool could not reach Excel's class there.
    tactic: lateral_movement
    techniques: [T1021.003, T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: MoveExcel4.exe}
      - match: {EventID: 10, SourceImage|endswith: '\GruntHTTP.exe', TargetImage|endswith: '\cmd.exe'}
      - match: {SourcePort: 61405}
      - match: {EventID: 10028, Message|contains: MoveExcel4.exe}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that runs the command was started before the recording.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\MoveExcel4.exe', 'C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_process: [cmd.exe]
