title: XLL add-in loaded into a remote Excel over DCOM
summary: >-
  A Covenant implant runs a tool that activates Excel on another workstation over DCOM and calls
  RegisterXLL on an add-in that is already in ProgramData there. Excel loads the unsigned file and
  exits with an error a moment later, leaving nothing running.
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
      - match: {EventID: 1, CommandLine|contains: MoveExcelXLL.exe}
      - match: {EventID: 10, SourceImage|endswith: '\GruntHTTP.exe', TargetImage|endswith: '\cmd.exe'}
      - match: {EventID: 1, Image|endswith: '\EXCEL.EXE', CommandLine|contains: /automation}
      - match: {SourcePort: [59644, 59645, 59646, 59649]}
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
      - match: {SourcePort: [51224, 51225, 59647, 59648]}
      - match: {Hostname: WORKSTATION5, EventID: 12, Image|endswith: '\lsass.exe', TargetObject|contains: Certificates}
        between: [22.5, 23.5]
  - name: Load the add-in
    summary: Excel loads the unsigned XLL file that the tool's command line names.
    tactic: execution
    techniques: [T1129, T1559.001]
    severity: high
    evidence:
      - match: {EventID: 7, ImageLoaded|endswith: '\calc.xll'}
  - name: Excel queries WMI and fails
    summary: >-
      The firewall weighs Excel's new port, and Click-to-Run stores its privacy settings. Excel asks a
      new WMI provider host about the hardware, and the error reporting service starts as Excel ends.
    tactic: execution
    techniques: [T1559.001]
    severity: low
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION6, ProcessId: [5272, 2636]}
      - match: ['ProcessID = 5272', 'ClientProcessId = 1364']
      - match: [{EventID: 12, ProcessId: 3056}, {EventID: [4670, 4703], ProcessId: '0xbf0'}]  # the WMI service
        between: [28, 30]
      - match: {EventID: 13, TargetObject|contains: '\bam\', TargetObject|endswith: '\EXCEL.EXE'}
      - match: [{ProcessId: '0x900'}, {SourceProcessId: '0x900'}]  # the firewall service
        between: [28.5, 30]
      - match: {Hostname: WORKSTATION6, EventID: [12, 13], ProcessId: 3124}
        between: [28, 28.5]
      - match: [{SourcePort: 55474}, {Hostname: WORKSTATION6, EventID: [4624, 4627, 4672]}]
        unless: [pgustavo]
        between: [29, 29.5]

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that runs the command was started before the recording.

entities:
  malicious_file:
    - 'C:\ProgramData\calc.xll'
    - 'C:\Users\pgustavo\Desktop\MoveExcelXLL.exe'
    - 'C:\Users\pgustavo\Desktop\GruntHTTP.exe'
  other_process: [EXCEL.EXE, cmd.exe]
