title: Remote command through the WSMan.Automation COM object
summary: >-
  A Covenant implant hosts PowerShell and uses the WSMan.Automation COM object to call
  Win32_Process.Create on another workstation over WinRM. The command, whoami, runs there under the
  WMI provider host, with no PowerShell remoting session, and exits.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Create a remote process over WinRM
    summary: >-
      The implant loads the PowerShell engine, creates the WSMan.Automation object and connects to
      the target's WinRM port. A new WMI provider host there starts whoami, elevated.
    tactic: lateral_movement
    techniques: [T1021.006, T1047, T1059.001, T1033]
    severity: high
    evidence:
      - match: [GruntHTTP.exe]
        between: [93, 98]
      - match: {EventID: 1, Image|endswith: ['\WmiPrvSE.exe', '\whoami.exe']}
      - match: {EventID: 10, SourceImage|endswith: '\wmiprvse.exe', TargetImage|endswith: '\whoami.exe'}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
  - name: Authenticate to WinRM
    summary: The user gets a service ticket for the target, whose WinRM service logs the user on and calls WMI.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {SourcePort: [51525, 53773]}
      - match: {EventID: [4624, 4769], TargetUserName|startswith: pgustavo}
      - match: {Hostname: WORKSTATION6, EventID: [7, 12], ProcessId: 2928}
        between: [94, 96]
      - match: [{EventID: 12, ProcessId: 2636}, {EventID: [4670, 4703], ProcessId: '0xa4c'}]  # the WMI service
        between: [95, 95.5]

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts PowerShell was started before the recording.

sigma:
  - rule: 13acf386-b8c6-4fe0-9a6e-c4756b974698  # Remote PowerShell Sessions Network Connections (WinRM)
    verdict: confirmed
    reason: The target accepts the connection that the implant opened, from the same client port.
  - rule: c539afac-c12a-46ed-b1bd-5a5567c9f045  # Potential Remote PowerShell Session Initiated
    verdict: confirmed
    reason: The implant itself connects to the WinRM port.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_process: [whoami.exe, WmiPrvSE.exe]
