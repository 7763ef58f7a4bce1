title: Downloaded help file run by hh.exe
summary: >-
  PowerShell downloads a compiled HTML help file and opens it with hh.exe. The file starts an
  elevated command shell, which opens the calculator.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Download the help file
    summary: PowerShell connects to a public code host and writes a .chm file to ProgramData.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\T1218.001.chm'}
      - match:
          - {EventID: [3, 22], ProcessId: 2428}
          - {EventID: 5156, Application|endswith: '\powershell.exe'}
  - name: Open the file with hh.exe
    summary: PowerShell starts the help viewer on the downloaded file.
    tactic: defense_evasion
    techniques: [T1218.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\hh.exe'}
  - name: The help file runs its command
    summary: hh.exe starts a command shell, which starts calc.exe.
    tactic: execution
    techniques: [T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\cmd.exe', '\calc.exe']}
  - name: The calculator app opens
    summary: The packaged app that calc.exe stands for starts, followed by its runtime broker.
    tactic: execution
    techniques: [T1218.001]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: ['\Calculator.exe', '\RuntimeBroker.exe']}
      - match: {EventID: [12, 13], TargetObject|contains: Microsoft.WindowsCalculator}
      - match: {EventID: 4673, ProcessId: '0x3b0'}

implant:
  - match:
      - {ProcessId: 2428, Image|endswith: '\powershell.exe'}
      - {ProcessId: 6364, Image|endswith: '\conhost.exe'}
    reason: The console that downloads and opens the file, and its host, were open already.

neutral:
  - match:
      - {EventID: 1, CommandLine|endswith: '-s camsvc'}
      - {EventID: 7, Image|endswith: '\ApplicationFrameHost.exe'}
    lineage: actor
    reason: Windows draws the calculator's frame and starts the capability service as the app opens.
  - match: {EventID: [4624, 4627, 4672]}
    between: [7.1, 7.2]
    lineage: none
    reason: This service logon belongs to the start of the capability service.
  - match: {EventID: 5156, DestPort: 53}
    between: [3.7, 4]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.
  - match: {EventID: 13, TargetObject|contains: 'JvaqbjfPnyphyngbe'}
    reason: Explorer counts the calculator's window under UserAssist, with its name in ROT13.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, three seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the second event, before the attacker's console is brought forward.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied right after the Security log.
  - rule: 1cf465a1-2609-4c15-9b66-c32dbe4bfd67  # Legitimate Application Writing Files In Uncommon Location
    verdict: confirmed
    reason: They are only scratch files, but the attacker's hh.exe makes them while opening the payload.
  - rule: 52cad028-0ff0-4854-8f67-d25dfcbc78b4  # HTML Help HH.EXE Suspicious Child Process
    verdict: confirmed
    reason: The shell is started by the downloaded help file.

entities:
  malicious_file: ['C:\ProgramData\T1218.001.chm']
  other_process: [hh.exe, calc.exe]
