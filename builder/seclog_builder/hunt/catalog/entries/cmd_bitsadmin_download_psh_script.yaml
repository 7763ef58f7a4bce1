title: Script downloaded with bitsadmin
summary: >-
  From a command prompt, the attacker has bitsadmin fetch a file from a public code host and save
  it as a PowerShell script in the temporary folder. The script is not run in the recording.
labelled_by: model
tags: [delivery]
adds: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Download through a BITS job
    summary: >-
      bitsadmin creates a foreground transfer, and the BITS service resolves the host, connects to
      it and writes the content to a temporary file.
    tactic: command_and_control
    techniques: [T1197, T1105]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\bitsadmin.exe'}
      - match: {EventID: [11, 23], TargetFilename|endswith: '\BIT9584.tmp'}
      - match: {EventID: 22, ProcessId: 4696, QueryName: raw.githubusercontent.com}
      - match:
          - {EventID: 3, DestinationIp: 151.101.208.133}
          - {EventID: 5156, DestAddress: 151.101.208.133}
  - name: The BITS service starts for the job
    summary: >-
      Windows starts the idle service and sets it to start automatically. As it comes up, it looks
      for a gateway over SSDP, queries the local WinRM listener and uses the DNS client.
    tactic: defense_evasion
    techniques: [T1197]
    severity: low
    evidence:
      - match: {EventID: 1, CommandLine|endswith: '-s BITS'}
      - match:
          - {EventID: 13, TargetObject|endswith: '\Services\BITS\Start'}
          - {Channel: System, EventID: 7040}
      - match: {EventID: [4624, 4627, 4672]}
        between: [3.3, 3.4]
        lineage: none
      - match:
          - {EventID: 5156, DestPort: [53, 1900]}
          - {EventID: 3, ProcessId: 4584}
      - match: {EventID: 4656, ProcessId: '0xdcc'}
      - match: {EventID: 4673, ProcessName|endswith: '\lsass.exe'}

implant:
  - match:
      - {ProcessId: 10044, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 1820, SourceImage|endswith: '\conhost.exe'}
    reason: The prompt that starts bitsadmin, and its console host, were open already.

neutral:
  - match:
      - {EventID: 7, ProcessId: 2552}
      - {EventID: 11, TargetFilename|endswith: '\EtwRTAdmin_PS_Provider.etl'}
    reason: WMI loads its kernel trace provider just after the starting BITS service connects to it.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Three logs were cleared to start the recording, three seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: The clearing opens the recording, before the attacker's prompt is brought forward.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System and Application logs were emptied together with the Security log.
  - rule: 8518ed3d-f7c9-4601-a26c-f361a4256a0c  # Suspicious Download From File-Sharing Website Via Bitsadmin
    verdict: confirmed
    reason: The attacker's transfer reads from a public code host.
  - rule: 5b80a791-ad9b-4b75-bcc1-ad4e1e89c200  # File With Suspicious Extension Downloaded Via Bitsadmin
    verdict: confirmed
    reason: The same command saves the file with a .ps1 extension.
  - rule: 2ddef153-167b-4e89-86b6-757a9e65dcac  # File Download Via Bitsadmin To A Suspicious Target Folder
    verdict: confirmed
    reason: The same command saves into the user's temporary folder.

entities:
  attacker_url: ['https://raw.githubusercontent.com/redcanaryco/atomic-red-team/master/atomics/T1197/T1197.md']
  malicious_file: ['C:\Users\wardog\AppData\Local\Temp\bitsadmin1_flag.ps1']
  other_process: [bitsadmin.exe]
