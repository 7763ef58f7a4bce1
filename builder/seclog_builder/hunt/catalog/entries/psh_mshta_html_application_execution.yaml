title: HTML application saved to the Startup folder and run
summary: >-
  PowerShell downloads an HTML application into the user's Startup folder, where it will run at
  each logon, and opens it at once with mshta. It starts an elevated command shell, which opens the
  calculator.
labelled_by: model
tags: [delivery, execution, persistence]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Download the HTA into the Startup folder
    summary: PowerShell connects to a public code host and writes an .hta file among the startup programs.
    tactic: persistence
    techniques: [T1547.001, T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: '\Startup\T1218.005.hta'}
      - match:
          - {EventID: [3, 22], ProcessId: 10848}
          - {EventID: 5156, Application|endswith: '\powershell.exe'}
  - name: Run the HTA with mshta
    summary: PowerShell starts mshta on the new file.
    tactic: defense_evasion
    techniques: [T1218.005]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\mshta.exe'}
  - name: The HTA runs its command
    summary: mshta starts a command shell, which starts calc.exe.
    tactic: execution
    techniques: [T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\cmd.exe', '\calc.exe']}
  - name: The calculator app opens
    summary: calc.exe has Windows start the packaged calculator, which gets a runtime broker.
    tactic: execution
    techniques: [T1218.005]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: ['\Calculator.exe', '\RuntimeBroker.exe']}
      - match: {EventID: [12, 13], TargetObject|contains: Microsoft.WindowsCalculator}
      - match: {EventID: 4673, ProcessId: '0x3b0'}

implant:
  - match: {ProcessId: 10848, Image|endswith: '\powershell.exe'}
    reason: The console that fetches the file and starts mshta was open before the recording began.

neutral:
  - match:
      - {EventID: 1, CommandLine|endswith: '-s camsvc'}
      - {EventID: 7, Image|endswith: '\ApplicationFrameHost.exe'}
    lineage: actor
    reason: The frame host and the newly started capability service serve the calculator's window.
  - match: {EventID: [4624, 4627, 4672]}
    between: [7.9, 8]
    lineage: none
    reason: The service manager logs the capability service on.
  - match: {EventID: 5156, DestPort: 53}
    between: [4.4, 4.5]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.
  - match: {EventID: 13, TargetObject|contains: 'JvaqbjfPnyphyngbe'}
    reason: Explorer counts the calculator's window under UserAssist, with its name in ROT13.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Three logs were cleared to start the recording, nearly four seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It comes in the first second, before the attacker's console is brought forward.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System and Application logs were emptied in the same preparation.
  - rule: 28208707-fe31-437f-9a7f-4b1108b94d2e  # Suspicious Startup Folder Persistence
    verdict: confirmed
    reason: The attacker's console writes the HTA to the Startup folder.
  - rule: 1228c958-e64e-4e71-92ad-7d429f4138ba  # Script Interpreter Execution From Suspicious Folder
    verdict: confirmed
    reason: This mshta opens the HTA that was just written.
  - rule: 3a6586ad-127a-4d3b-a677-1e6eacdf8fde  # Windows Shell/Scripting Processes Spawning Suspicious Programs
    verdict: confirmed
    reason: The same mshta, whose parent is the attacker's PowerShell.
  - rule: 03cc0c25-389f-4bf8-b48d-11878079f1ca  # Suspicious MSHTA Child Process
    verdict: confirmed
    reason: The shell is the HTA's payload.

entities:
  malicious_file: ['C:\Users\wardog\AppData\Roaming\Microsoft\Windows\Start Menu\Programs\Startup\T1218.005.hta']
  other_process: [mshta.exe, calc.exe]
