title: LSASS memory dumped through comsvcs.dll
summary: >-
  From an elevated PowerShell console, the attacker has rundll32 call the MiniDump export of
  comsvcs.dll on LSASS, and gets a full memory dump in the user's temporary folder.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Call MiniDump through rundll32
    summary: PowerShell starts rundll32 with comsvcs.dll, the id of LSASS and an output path.
    tactic: defense_evasion
    techniques: [T1218.011]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\rundll32.exe', CommandLine|contains: MiniDump}
      - match: {EventID: 7, ProcessId: 4824, ImageLoaded|endswith: '\comsvcs.dll'}
  - name: Dump LSASS
    summary: rundll32 opens LSASS with full access, reads its memory and creates the dump file.
    tactic: credential_access
    techniques: [T1003.001]
    severity: critical
    evidence:
      - match: {EventID: 10, SourceImage|endswith: '\rundll32.exe', TargetImage|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\rundll32.exe', ObjectName|endswith: '\lsass.exe'}
      - match: {EventID: 11, TargetFilename|endswith: '\lsass-comsvcs.dmp'}
      - match: {EventID: 7, ProcessId: 4824, ImageLoaded|endswith: ['\dbghelp.dll', '\dbgcore.dll']}

implant:
  - match: {ProcessId: 6100, Image|endswith: '\powershell.exe'}
    reason: The console in which the attacker types was open before the recording began.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, 26 seconds before the attack.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the console transcript has no such command.
  - rule: a5a2d357-1ab8-4675-a967-ef9990a59391  # LSASS Process Memory Dump Files
    verdict: confirmed
    reason: The file is the dump that the command line names.
  - rule: a49fa4d5-11db-418c-8473-1e014a8dd462  # Lsass Memory Dump via Comsvcs DLL
    verdict: confirmed
    reason: Both handles are opened by the attacker's rundll32, with comsvcs.dll on the stack.
  - rule: 646ea171-dded-4578-8a4d-65e9822892e3  # Process Memory Dump Via Comsvcs.DLL
    verdict: confirmed
    reason: This is the attacker's MiniDump command.
  - rule: ffa6861c-4461-4f59-8a41-578c39f3f23e  # LSASS Dump Keyword In CommandLine
    verdict: confirmed
    reason: The same command, whose output file is named after LSASS.

entities:
  malicious_file: ['C:\Users\wardog\AppData\Local\Temp\lsass-comsvcs.dmp']
  other_process: [rundll32.exe, lsass.exe]
  other_file: [comsvcs.dll]
