title: Web password read from the Windows vault
summary: >-
  From a PowerShell console, the attacker lists the user's web credentials through the password
  vault's runtime class, and retrieves the one saved password in clear text.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Read the vault
    summary: PowerShell loads the vault client, enumerates the vault and reads a web password from it.
    tactic: credential_access
    techniques: [T1555.004, T1059.001]
    severity: high
    evidence:
      - match: {EventID: [5381, 5382], ClientProcessId: 2412}
      - match:
          EventID: 7
          ProcessId: 2412
          ImageLoaded|endswith: ['\vaultcli.dll', '\Windows.Foundation.ni.dll', '.WindowsRuntime.ni.dll']

implant:
  - match: {ProcessId: 2412, Image|endswith: '\powershell.exe'}
    reason: The console in which the function is called was open before the recording began.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, six seconds before the vault is read.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, and the attacker's function only reads the vault.

entities:
  other_process: [powershell.exe]
  other_file: [vaultcli.dll]
