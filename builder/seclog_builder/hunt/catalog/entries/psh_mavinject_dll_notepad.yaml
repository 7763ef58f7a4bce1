title: DLL injected into Notepad with mavinject
summary: >-
  From a PowerShell console, the attacker downloads a DLL, starts Notepad as a host, and has the
  signed App-V injector load the DLL into it.
labelled_by: model
tags: [execution, evasion]
requires: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Download the DLL
    summary: PowerShell connects to a public code host and writes the library to ProgramData.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\T1055.dll'}
      - match:
          - {EventID: [3, 22], ProcessId: 3904}
          - {EventID: 5156, Application|endswith: '\powershell.exe'}
  - name: Start a host process
    summary: PowerShell starts Notepad, to have a process to inject into.
    tactic: execution
    techniques: [T1059.001]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\notepad.exe', ParentProcessId: 3904}
  - name: Inject the DLL
    summary: mavinject opens Notepad and creates a thread at LoadLibraryW, and Notepad loads the DLL.
    tactic: defense_evasion
    techniques: [T1218.013, T1055.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\mavinject.exe'}
      - match: {EventID: [8, 10], SourceProcessId: 3224, TargetProcessId: 3440}
      - match: {EventID: 7, ImageLoaded: 'C:\ProgramData\T1055.dll'}

implant:
  - match: {ProcessId: 3904, Image|endswith: '\powershell.exe'}
    reason: All three commands are entered in this console, which predates the recording.

neutral:
  - match:
      - {EventID: 24, Image|endswith: '\rdpclip.exe'}
      - {EventID: 11, TargetFilename|contains: '\CLIP-'}
    reason: The operator's clipboard changes before each of the last two commands, and Sysmon archives it.
  - match: {EventID: 5156, DestPort: 53}
    between: [4.8, 5.5]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.
  - match: {EventID: 13, Image|endswith: '\explorer.exe', TargetObject|endswith: ['\abgrcnq.rkr', '\notepad.exe']}
    reason: Explorer counts the use of the Notepad that the attacker started.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, over four seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, and the console transcript has no such command.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied with the Security log.
  - rule: 4f73421b-5a0b-4bbf-a892-5a7fb99bea66  # Mavinject Inject DLL Into Running Process
    verdict: confirmed
    reason: The command gives Notepad's process id and the downloaded DLL.
  - rule: e6474a1b-5390-49cd-ab41-8d88655f7394  # Renamed Mavinject.EXE Execution
    verdict: confirmed
    reason: The same injection command, although the program has the name that Windows ships it under.

entities:
  malicious_file: ['C:\ProgramData\T1055.dll']
  other_process: [mavinject.exe, notepad.exe]
