title: HTTP listener opened from PowerShell
summary: >-
  From an elevated PowerShell console, the attacker starts a .NET HTTP listener on port 8000 of
  every interface. Nobody connects to it in the recording, and PowerShell's own logs were not
  recorded.
labelled_by: model
tags: [execution, command_and_control]
requires: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Listen for HTTP
    summary: >-
      PowerShell loads the HTTP server library and resolves the machine's own name, and the kernel
      binds port 8000 and listens on its behalf.
    tactic: command_and_control
    techniques: [T1071.001, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 7, ProcessId: 10668, ImageLoaded|endswith: '\httpapi.dll'}
      - match: {EventID: [5154, 5158], SourcePort: 8000}
      - match: {EventID: 22, ProcessId: 10668}

implant:
  - match:
      - {ProcessId: 10668, Image|endswith: '\powershell.exe'}
      - {ProcessId: 12692, Image|endswith: '\conhost.exe'}
    reason: The console into which the listener's code is pasted, and its host, were open already.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, over three seconds before the listener starts.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, and the attacker's three lines only create the listener.

entities:
  other_process: [powershell.exe]
  other_file: [httpapi.dll]
