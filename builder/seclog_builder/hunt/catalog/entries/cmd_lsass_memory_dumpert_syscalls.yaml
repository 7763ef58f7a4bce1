title: LSASS memory dumped with Dumpert
summary: >-
  From an elevated prompt, the attacker runs Dumpert, which uses direct system calls to get past
  user-mode hooks, and writes the memory of LSASS to the Windows temporary folder.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Run Dumpert
    summary: The prompt starts the dumping tool from the desktop, under its own name.
    tactic: execution
    techniques: [T1059.003, T1106]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\Outflank-Dumpert.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\Outflank-Dumpert.exe'}
  - name: Dump LSASS
    summary: The tool opens LSASS twice with full access, reads its memory and creates the dump file.
    tactic: credential_access
    techniques: [T1003.001]
    severity: critical
    evidence:
      - match: {EventID: 10, SourceImage|endswith: '\Outflank-Dumpert.exe', TargetImage|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\Outflank-Dumpert.exe', ObjectName|endswith: '\lsass.exe'}
      - match: {EventID: 11, TargetFilename|endswith: '\dumpert.dmp'}
      - match: {EventID: 7, ProcessId: 6772, ImageLoaded|endswith: ['\dbghelp.dll', '\dbgcore.dll']}

implant:
  - match:
      - {ProcessId: 3080, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 8056, SourceImage|endswith: '\conhost.exe'}
    reason: The elevated prompt that starts the tool, and its console host, were open already.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, eight seconds before the tool runs.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the console transcript shows only Dumpert.
  - rule: 93d94efc-d7ad-4161-ad7d-1638c4f908d8  # HackTool - Dumpert Process Dumper Default File
    verdict: confirmed
    reason: Dumpert itself creates the file while it holds LSASS open.
  - rule: 9bd012ee-0dff-44d7-84a0-aa698cfd87a3  # LSASS Memory Access by Tool With Dump Keyword In Name
    verdict: confirmed
    reason: Both full-access handles are Dumpert's.
  - rule: 9f5c1d59-33be-4e60-bcab-85d2f566effd  # Suspicious Process Access to LSASS with Dbgcore/Dbghelp DLLs
    verdict: confirmed
    reason: Dumpert's second handle is opened by the minidump library.
  - rule: 24e3e58a-646b-4b50-adef-02ef935b9fc8  # Hacktool Execution - Imphash
    verdict: confirmed
    reason: The process with the known import hash is Dumpert.

entities:
  malicious_file: ['C:\Users\wardog\Desktop\Outflank-Dumpert.exe', 'C:\Windows\Temp\dumpert.dmp']
  other_process: [lsass.exe]
