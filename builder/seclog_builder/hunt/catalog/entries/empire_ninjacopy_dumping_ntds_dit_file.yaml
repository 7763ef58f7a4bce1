title: Active Directory database read from the raw volume with NinjaCopy
summary: >-
  A launcher run on a domain controller starts an Empire agent. The agent loads NinjaCopy's library
  in memory, and copies the locked NTDS.dit by reading the disk volume directly.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin, domain_admin]
adds: [credentials, domain_admin]
host: DC01
user: Administrator

steps:
  - name: Run the launcher
    summary: An unsigned program is copied from a shared folder to the desktop, and started from Explorer.
    tactic: execution
    techniques: [T1204.002]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: '\Desktop\launcher.exe'}
      - match: {EventID: 1, Image|endswith: '\launcher.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\launcher.exe'}
      - match: {EventID: 13, TargetObject|contains: ['\launcher.exe', '\ynhapure.rkr']}  # UserAssist is ROT13
  - name: Start the Empire stager
    summary: The launcher starts a hidden, encoded PowerShell command, which turns off AMSI and script tracing.
    tactic: execution
    techniques: [T1059.001, T1562.001, T1027.010]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\launcher.exe'}
      - match: {Channel|contains: PowerShell}
        between: [14, 16]
  - name: Crash the launcher
    summary: The launcher faults once PowerShell is running, and Windows Error Reporting files the crash.
    tactic: execution
    techniques: [T1204.002]
    severity: low
    evidence:
      - match: [{EventID: 1, Image|endswith: '\WerFault.exe'}, {EventID: 1, CommandLine|endswith: WerSvcGroup}]
      - match: {Channel: Application, EventID: [1000, 1001], Message|contains: launcher.exe}
  - name: Call home
    summary: The stager connects to its listener on port 8888 to fetch the agent, which then polls it.
    tactic: command_and_control
    techniques: [T1071.001, T1571]
    severity: high
    evidence:
      - match: [{EventID: 3, DestinationPort: 8888}, {EventID: 5156, DestPort: 8888}]
      - match: {EventID: 800, Message|contains: [$sleepTime, $taskURI, $wc]}
  - name: Copy NTDS.dit with NinjaCopy
    summary: PowerShell maps a library in memory, opens the volume raw, and writes the database to the temporary folder.
    tactic: credential_access
    techniques: [T1003.003, T1006, T1620]
    severity: critical
    evidence:
      - match: {EventID: 800}
        unless: {Message|contains: $sleepTime}
        between: [90.5, 92.83]
      - match: {EventID: 9, ProcessId: 6448}
      - match: {EventID: 11, TargetFilename|endswith: '\ntds-copy.dit'}

neutral:
  - match: {EventID: 1, Image|endswith: '\smartscreen.exe'}
    reason: SmartScreen starts to check the launcher, half a second before it runs.
  - match: {EventID: 13, Image|endswith: '\explorer.exe', TargetObject|endswith: '\powershell.exe'}
    reason: Explorer notes the stager's PowerShell window as it opens.
  - match:
      - {EventID: 1, Image|endswith: '\wermgr.exe'}
      - {EventID: 7036, Message|contains: Windows Error Reporting}
      - {EventID: 1014, Message|contains: umwatson}
    reason: Error reporting starts and tries to upload the launcher's crash, with those of its earlier runs.
  - match: {ProcessId: [5736, '0x1668']}
    between: [17.6, 19]
    lineage: none
    reason: A WMI provider host starts while the stager surveys the machine. Later it serves other callers.

harness:
  - match: {Channel: System, EventID: 104}
    reason: The script that starts the recording clears the logs.
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106]}
    between: [0, 1]
    reason: These end the script that starts the recording.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    between: [108, 166]
    reason: These are the export script's blocks. The later ones are Windows gathering network diagnostics.
  - match: {EventID: [4105, 4106]}
    between: [188, 190]
    reason: The export script carries on after those diagnostics.

sigma:
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: This is the stager that the launcher starts.
  - rule: fdb62a13-9a81-4e5c-a38f-ea93a16f6d7c  # PowerShell Base64 Encoded FromBase64String Cmdlet
    verdict: confirmed
    reason: The same command, which holds the listener's address in Base64.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The stager's script block sets amsiInitFailed.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same block downloads the agent and pipes it to Invoke-Expression.
  - rule: 35ba1d85-724d-42a3-889f-2e2362bcaf23  # AD Privileged Users or Groups Reconnaissance
    verdict: dismissed
    reason: The desktop session opens its own account while files are handled in Explorer, before the launcher runs.
  - rule: c3e5c1b1-45e9-4632-b242-27939c170239  # Sysmon Blocked File Shredding
    verdict: dismissed
    reason: Windows keeps failing to reset the logs of its web cache and resource usage databases.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, before the launcher is copied.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\Administrator\Desktop\launcher.exe', 'C:\Windows\Temp\ntds-copy.dit']
  other_process: [powershell.exe]
  other_file: ['C:\Windows\NTDS\ntds.dit']
