title: Downloaded control panel item run by control.exe
summary: >-
  PowerShell downloads a .cpl file and opens it with control.exe. rundll32 loads it with an
  elevated token, and it starts the calculator through a command shell.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Download the control panel item
    summary: PowerShell connects to a public code host and writes a .cpl file to ProgramData.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\calc.cpl'}
      - match:
          - {EventID: [3, 22], ProcessId: 10632}
          - {EventID: 5156, Application|endswith: '\powershell.exe'}
  - name: Load the item through control.exe
    summary: control.exe passes the file to rundll32, whose 32-bit twin loads it.
    tactic: defense_evasion
    techniques: [T1218.002, T1218.011]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\control.exe', '\rundll32.exe'], CommandLine|contains: calc.cpl}
      - match: {EventID: 7, ImageLoaded|endswith: '\calc.cpl'}
  - name: The item runs its command
    summary: rundll32 starts a command shell, which starts calc.exe.
    tactic: execution
    techniques: [T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\cmd.exe', '\calc.exe']}
  - name: The calculator app opens
    summary: Windows activates the packaged calculator and its runtime broker on behalf of calc.exe.
    tactic: execution
    techniques: [T1218.002]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: ['\Calculator.exe', '\RuntimeBroker.exe']}
      - match: {EventID: [12, 13], TargetObject|contains: Microsoft.WindowsCalculator}
      - match: {EventID: 4673, ProcessId: '0x3b0'}

implant:
  - match: {ProcessId: 10632, Image|endswith: '\powershell.exe'}
    reason: The console that downloads the file and starts control.exe predates the recording.

neutral:
  - match:
      - {EventID: 1, CommandLine|endswith: '-s camsvc'}
      - {EventID: 7, Image|endswith: '\ApplicationFrameHost.exe'}
    lineage: actor
    reason: The frame host and the capability service act only for the calculator's window.
  - match: {EventID: [4624, 4627, 4672]}
    between: [9.4, 9.5]
    lineage: none
    reason: The capability service logs on as it starts.
  - match: {EventID: 5156, DestPort: 53}
    between: [4.8, 5]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.
  - match: {EventID: 13, TargetObject|contains: 'JvaqbjfPnyphyngbe'}
    reason: Explorer counts the calculator's window under UserAssist, with its name in ROT13.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, four seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It comes in the first second, and neither of the attacker's commands clears a log.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied in the same preparation.
  - rule: 0ba863e6-def5-4e50-9cea-4dd8c7dc46a4  # Control Panel Items
    verdict: confirmed
    reason: This rundll32 is the one that loads the downloaded item.

entities:
  malicious_file: ['C:\ProgramData\calc.cpl']
  other_process: [control.exe, rundll32.exe, calc.exe]
