title: Mimikatz disguised as the Snipping Tool by herpaderping
summary: >-
  A loader starts Mimikatz from a file whose content it replaces with the Snipping Tool once the
  image is mapped, so that the file on disk no longer matches the running code. No credentials are
  read in the recording.
labelled_by: model
tags: [evasion, execution]
requires: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Run the herpaderping loader
    summary: The loader, with Mimikatz and the Snipping Tool as arguments, creates a program on the desktop.
    tactic: defense_evasion
    techniques: [T1055, T1036]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\ProcessHerpaderping.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\ProcessHerpaderping.exe'}
      - match: {EventID: 11, Image|endswith: '\ProcessHerpaderping.exe'}
  - name: The disguised Mimikatz starts
    summary: >-
      The new program runs as the loader's child, under a full-access handle, opens its own console
      and twice tries to use a sensitive privilege.
    tactic: defense_evasion
    techniques: [T1055]
    severity: high
    evidence:
      - match: {EventID: 1, ParentImage|endswith: '\ProcessHerpaderping.exe'}
      - match: {EventID: 10, SourceImage|endswith: '\ProcessHerpaderping.exe', TargetProcessId: 8924}
      - match: {EventID: 4673, ProcessName|endswith: '\wardog.exe'}

implant:
  - match:
      - {ProcessId: 10032, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 6652, SourceImage|endswith: '\conhost.exe'}
    reason: The prompt in which the loader is started, and its console host, were open already.

neutral:
  - match: {EventID: 13, TargetObject|contains: '\Qrfxgbc\jneqbt.rkr'}
    reason: Explorer counts the disguised program's window under UserAssist, with its path in ROT13.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, under three seconds before the attack.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the console transcript shows only the loader.
  - rule: a642964e-bead-4bed-8910-1bb4d63e3b4d  # HackTool - Mimikatz Execution
    verdict: confirmed
    reason: Mimikatz is the loader's first argument.

entities:
  malicious_file:
    - 'C:\Users\wardog\Desktop\ProcessHerpaderping.exe'
    - 'C:\Users\wardog\Desktop\wardog.exe'
    - mimikatz.exe
  other_file: [SnippingTool.exe]
