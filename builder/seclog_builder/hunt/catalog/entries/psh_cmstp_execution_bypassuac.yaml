title: Command shell launched by a cmstp profile
summary: >-
  PowerShell downloads an INF file and installs it with cmstp, whose auto-elevating COM server runs
  the command inside it and opens an elevated shell. This is the cmstp bypass of UAC, though the
  console that starts it here is elevated already.
labelled_by: model
tags: [delivery, execution, privilege_escalation]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Download the INF file
    summary: PowerShell connects to a public code host and writes the profile to ProgramData.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: '\T1218.003_uacbypass.inf'}
      - match:
          - {EventID: [3, 22], ProcessId: 6708}
          - {EventID: 5156, Application|endswith: '\powershell.exe'}
  - name: Install the profile with cmstp
    summary: cmstp installs the file silently for all users.
    tactic: defense_evasion
    techniques: [T1218.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\cmstp.exe'}
  - name: The elevated COM server opens a shell
    summary: Windows starts dllhost for the CMSTPLUA object, which registers the profile and starts cmd.exe.
    tactic: privilege_escalation
    techniques: [T1548.002, T1218.003]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: 3E5FC7F9-9A51-4367-9063-A120244FBEC7}
      - match: {EventID: 1, Image|endswith: '\cmd.exe', ParentImage|endswith: '\dllhost.exe'}
      - match: {EventID: 10, SourceProcessId: 10620, TargetImage|endswith: '\cmd.exe'}
      - match: {EventID: [12, 13], TargetObject|contains: ['\App Paths\cmmgr32.exe', cmstplua.dll]}
  - name: Check the new shell's identity
    summary: The attacker runs whoami in the shell.
    tactic: discovery
    techniques: [T1033]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}

implant:
  - match:
      - {ProcessId: 6708, Image|endswith: '\powershell.exe'}
      - {ProcessId: 2516, Image|endswith: '\conhost.exe'}
    reason: The console that downloads the file and starts cmstp, and its host, were open already.

neutral:
  - match:
      - {EventID: 10, CallTrace|contains: appinfo.dll}
      - {EventID: [12, 13], ProcessId: 1212}
      - {EventID: 4673, ProcessId: '0x4bc'}
    between: [3.9, 4]
    reason: The elevation and profile services prepare the token and profile for the COM server.
  - match: {EventID: [11, 13, 22], Image|endswith: '\MsMpEng.exe'}
    reason: >-
      Defender writes scan results during the download, and walks the DNS cache as soon as the shell
      opens. It seems to be reacting to the attack, but names no detection.
  - match: {EventID: 5156, DestPort: 53}
    between: [2.3, 2.6]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, two seconds before the download.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, before the attacker's console is brought forward.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied with the Security log.
  - rule: e66779cc-383e-4224-a3a4-267eeb585c40  # Bypass UAC via CMSTP
    verdict: confirmed
    reason: This cmstp installs the downloaded file.
  - rule: b6d235fc-1d38-4b12-adbe-325f06728f37  # CMSTP Execution Registry Event
    verdict: confirmed
    reason: The COM server writes the key while it installs the attacker's profile.
  - rule: 4b60e6f2-bf39-47b4-b4ea-398e33cfe253  # CMSTP UAC Bypass via COM Object Access
    verdict: confirmed
    reason: The shell's parent is the dllhost of the CMSTPLUA object.
  - rule: 49f2f17b-b4c8-4172-a68b-d5bf95d05130  # UAC Bypass via ICMLuaUtil
    verdict: confirmed
    reason: The same shell, in which the attacker then runs whoami.
  - rule: 3b4b232a-af90-427c-a22f-30b0c0837b95  # CMSTP Execution Process Access
    verdict: confirmed
    reason: The handle is the COM server's, to the shell that it creates.

entities:
  malicious_file: ['C:\ProgramData\T1218.003_uacbypass.inf', 'C:\ProgramData\Microsoft\Network\Connections\Cm\malcorp']
  other_process: [cmstp.exe, dllhost.exe, whoami.exe]
