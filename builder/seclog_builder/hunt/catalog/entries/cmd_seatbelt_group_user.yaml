title: User profile surveyed with Seatbelt
summary: >-
  The attacker runs Seatbelt's user checks from a command prompt. They look at the browser, recent
  commands and files, and read what is saved in Credential Manager and the Windows vault, including
  a web password.
labelled_by: model
tags: [discovery, credential_harvesting]
requires: [foothold]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Run Seatbelt's user checks
    summary: Seatbelt starts from the desktop and reads the browser's path and the history of the Run box.
    tactic: discovery
    techniques: [T1012, T1082, T1217]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\Seatbelt.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\Seatbelt.exe'}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\Seatbelt.exe', ObjectName|endswith: ['\chrome.exe', '\RunMRU']}
  - name: Read saved credentials
    summary: >-
      Seatbelt lists Credential Manager and both vaults and retrieves their items, for which LSASS
      reads the stored domain credential.
    tactic: credential_access
    techniques: [T1555.004]
    severity: high
    evidence:
      - match: {EventID: [5379, 5381, 5382], ClientProcessId: 12036}
      - match: {EventID: 5379, ClientProcessId: 756}
        between: [5.8, 5.9]
      - match: {EventID: 7, Image|endswith: '\Seatbelt.exe', ImageLoaded|endswith: '\vaultcli.dll'}
  - name: Query WMI
    summary: A provider host starts to answer Seatbelt, just after it connects to WMI.
    tactic: execution
    techniques: [T1047]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\WmiPrvSE.exe'}

implant:
  - match:
      - {ProcessId: 12360, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 11560, SourceImage|endswith: '\conhost.exe'}
    reason: The prompt that starts Seatbelt, and its console host, were open already.

neutral:
  - match: {EventID: 11, Image|endswith: '\MsMpEng.exe'}
    reason: >-
      Defender writes scan results and keeps two local copies while Seatbelt runs. The events do
      not name what it scanned.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, three seconds before Seatbelt runs.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It comes in the first second, before the attacker's prompt is brought forward.
  - rule: 38646daa-e78f-4ace-9de0-55547b2d30da  # PUA - Seatbelt Execution
    verdict: confirmed
    reason: This is the attacker's Seatbelt, with its user group of checks.

entities:
  malicious_file: ['C:\Users\wardog\Desktop\Seatbelt.exe']
