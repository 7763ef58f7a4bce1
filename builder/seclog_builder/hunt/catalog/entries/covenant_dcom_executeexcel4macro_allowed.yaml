title: Excel activated over DCOM to run Excel 4.0 macros
summary: >-
  A Covenant implant runs a tool that activates Excel on another workstation over DCOM, in order to
  call ExecuteExcel4Macro. Excel starts there, elevated, and accepts the tool's connection. The logs
  show no payload resulting from the macros.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Activate Excel on the target
    summary: >-
      The implant runs the tool through cmd. The target's DCOM launcher starts Excel with
      /automation -Embedding, and the tool connects to the port on which Excel listens.
    tactic: lateral_movement
    techniques: [T1021.003, T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: MoveExcel4.exe}
      - match: {EventID: 10, SourceImage|endswith: '\GruntHTTP.exe', TargetImage|endswith: '\cmd.exe'}
      - match: {EventID: 1, Image|endswith: '\EXCEL.EXE', CommandLine|contains: /automation}
      - match: {SourcePort: [61543, 61544, 61545]}
      - match: {EventID: 5031, Application|endswith: '\excel.exe'}
      - match: {EventID: 2011, ApplicationPath|endswith: '\excel.exe'}
  - name: Authenticate with NTLM
    summary: >-
      The tool names the target by address, so Kerberos fails, and the domain controller validates
      two NTLM logons to the target.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [4624, 4769, 4776], TargetUserName|startswith: pgustavo}
      - match: {SourcePort: [49600, 49601, 58842, 61546, 61547]}
  - name: Excel starts its helpers
    summary: >-
      The firewall weighs Excel's new port. The unattended Excel looks up its online services, binds
      to the directory, queries WMI about the hardware, and has a COM surrogate started.
    tactic: execution
    techniques: [T1559.001]
    severity: low
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION6, ProcessId: [6192, 8948]}
      - match: ['ProcessID = 6192', 'ClientProcessId = 1324']
      - match: [{EventID: 12, ProcessId: 2636}, {EventID: [4670, 4703], ProcessId: '0xa4c'}]  # the WMI service
        between: [31.9, 34]
      - match: {EventID: 13, TargetObject|contains: '\bam\', TargetObject|endswith: '\EXCEL.EXE'}
      - match: [{ProcessId: '0x688'}, {SourceProcessId: '0x688'}]  # the firewall service
        between: [31.5, 33]
      - match: {Hostname: WORKSTATION6, EventID: 12, Image|endswith: '\lsass.exe', TargetObject|contains: Certificates}
        between: [32.5, 33.5]
      - match: {Hostname: WORKSTATION6, EventID: 5156, DestPort: 53}
        between: [32, 34]

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that runs the command was started before the recording.

benign:
  - match: {EventID: 11, Hostname: WORKSTATION6, TargetFilename|contains: '\Prefetch\SVCHOST.EXE-'}
    between: [45, 47]
    reason: The files trace the BITS and sign-in services, which start during another user's OneDrive setup.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\MoveExcel4.exe', 'C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_process: [EXCEL.EXE, cmd.exe]
