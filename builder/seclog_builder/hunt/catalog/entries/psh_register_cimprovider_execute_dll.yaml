title: Downloaded DLL run by Register-CimProvider
summary: >-
  PowerShell downloads a DLL and offers it to Register-CimProvider as a WMI provider. Registration
  fails, but loading the DLL runs its code with an elevated token, and it starts the calculator
  twice.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Download the DLL
    summary: PowerShell connects to a public code host and writes the library to ProgramData.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\T1218-2.dll'}
      - match:
          - {EventID: [3, 22], ProcessId: 4020}
          - {EventID: 5156, Application|endswith: '\powershell.exe'}
  - name: Load the DLL through Register-CimProvider
    summary: The signed 32-bit tool is given the library's path and loads it.
    tactic: defense_evasion
    techniques: [T1218]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\Register-CimProvider.exe'}
      - match: {EventID: 7, ImageLoaded: 'C:\ProgramData\T1218-2.dll'}
  - name: The DLL starts its payload
    summary: Register-CimProvider starts two copies of calc.exe.
    tactic: execution
    techniques: [T1218, T1106]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\calc.exe', ParentImage|endswith: '\Register-CimProvider.exe'}
  - name: The calculator app opens
    summary: One packaged calculator, with its runtime broker, answers both copies.
    tactic: execution
    techniques: [T1218]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: ['\Calculator.exe', '\RuntimeBroker.exe']}
      - match: {EventID: [12, 13], TargetObject|contains: Microsoft.WindowsCalculator}
      - match: {EventID: 4673, ProcessId: '0x3b0'}

implant:
  - match:
      - {ProcessId: 4020, Image|endswith: '\powershell.exe'}
      - {ProcessId: 8360, Image|endswith: '\conhost.exe'}
    reason: The console that downloads the DLL and starts the tool, and its host, were open already.

neutral:
  - match:
      - {EventID: 1, CommandLine|endswith: '-s camsvc'}
      - {EventID: 7, Image|endswith: '\ApplicationFrameHost.exe'}
    lineage: actor
    reason: Windows hosts the calculator's window and starts the capability service for it.
  - match: {EventID: [4624, 4627, 4672]}
    between: [9.6, 9.8]
    lineage: none
    reason: The logon is that of the capability service.
  - match: {EventID: 5156, DestPort: 53}
    between: [2.9, 3.2]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.
  - match: {EventID: 13, TargetObject|contains: 'JvaqbjfPnyphyngbe'}
    reason: Explorer counts the calculator's window under UserAssist, with its name in ROT13.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Three logs were cleared to start the recording, three seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, and the console transcript has no such command.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System and Application logs were emptied in the same tenth of a second.

entities:
  malicious_file: ['C:\ProgramData\T1218-2.dll']
  other_process: [Register-CimProvider.exe, calc.exe]
