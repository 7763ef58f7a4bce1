title: Password captured with a fake credential prompt
summary: >-
  From a PowerShell console, the attacker shows a Windows credential dialog posing as a security
  update, and reads the password typed into it. PowerShell's own logs were not recorded, so only
  the dialog's traces remain.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Show a credential dialog
    summary: >-
      PowerShell loads the credential dialog's libraries, and the dialog lists saved credentials,
      personal certificates and smart cards. It is answered three seconds later.
    tactic: credential_access
    techniques: [T1056.002]
    severity: high
    evidence:
      - match: {EventID: 7, ProcessId: 8536, ImageLoaded|endswith: ['\credui.dll', '\wincredui.dll', '\WinSCard.dll']}
      - match: {EventID: 5379, ClientProcessId: 8536}
      - match: {EventID: 12, ProcessId: 8536, TargetObject|endswith: '\SystemCertificates\MY'}

implant:
  - match: {ProcessId: 8536, Image|endswith: '\powershell.exe'}
    reason: The attacker's console was opened a few seconds before the recording began.

neutral:
  - match: {EventID: 11, TargetFilename|contains: ['\Prefetch\POWERSHELL.EXE', '\Prefetch\CONHOST.EXE', '\Prefetch\RACCINE.EXE']}
    reason: >-
      These prefetch files come ten seconds after the attacker's console opened, by way of an
      installed tool that intercepts PowerShell's start.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, 14 seconds before the dialog.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the console transcript only prompts and prints.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the second event, from the same preparation.

entities:
  other_process: [powershell.exe]
  other_file: [credui.dll]
