title: Mimikatz disguised as Internet Explorer by herpaderping
summary: >-
  The attacker's loader copies Mimikatz to a new file, maps it as a process and overwrites the file
  with Internet Explorer before the process runs. The disguised Mimikatz opens a console, but does
  not touch LSASS in the recording.
labelled_by: model
tags: [evasion, execution]
requires: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Run the herpaderping loader
    summary: The loader is given Mimikatz, a target name and the browser as a decoy, and writes the target.
    tactic: defense_evasion
    techniques: [T1055, T1036]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\ProcessHerpaderping.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\ProcessHerpaderping.exe'}
      - match: {EventID: 11, Image|endswith: '\ProcessHerpaderping.exe'}
  - name: The disguised Mimikatz starts
    summary: >-
      The loader creates a process from the rewritten file. It has no version information, and
      tries to use the privilege to act as part of the operating system.
    tactic: defense_evasion
    techniques: [T1055]
    severity: high
    evidence:
      - match: {EventID: 1, ParentImage|endswith: '\ProcessHerpaderping.exe'}
      - match: {EventID: 10, SourceImage|endswith: '\ProcessHerpaderping.exe', TargetProcessId: 5512}
      - match: {EventID: 4673, ProcessName|endswith: '\wardog.exe'}

implant:
  - match:
      - {ProcessId: 12340, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 11124, SourceImage|endswith: '\conhost.exe'}
    reason: The loader's parent prompt and its console host predate the recording.

neutral:
  - match: {EventID: 13, TargetObject|contains: '\Qrfxgbc\jneqbt.rkr'}
    reason: Explorer counts the disguised program's window under UserAssist, with its path in ROT13.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, two seconds before the loader runs.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, before the attacker's prompt is brought forward.
  - rule: a642964e-bead-4bed-8910-1bb4d63e3b4d  # HackTool - Mimikatz Execution
    verdict: confirmed
    reason: The loader's command line names Mimikatz as the program to hide.

entities:
  malicious_file:
    - 'C:\Users\wardog\Desktop\ProcessHerpaderping.exe'
    - 'C:\Users\wardog\Desktop\wardog.exe'
    - mimikatz.exe
  other_file: ['C:\Program Files (x86)\Internet Explorer\iexplore.exe']
