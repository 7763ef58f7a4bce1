title: Batch file set as a logon script
summary: >-
  From a command prompt, the attacker writes a batch file to the temporary folder and names it in
  the user's UserInitMprLogonScript variable, so that it runs at each logon. No logon follows in
  the recording.
labelled_by: model
tags: [persistence]
requires: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Write the batch file
    summary: The prompt redirects output into a new batch file in the temporary folder.
    tactic: persistence
    techniques: [T1037.001, T1059.003]
    severity: medium
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: '\art.bat'}
  - name: Register the logon script
    summary: reg.exe stores the file's path in UserInitMprLogonScript under the user's Environment key.
    tactic: persistence
    techniques: [T1037.001, T1112]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\reg.exe', CommandLine|contains: UserInitMprLogonScript}
      - match: {EventID: 13, TargetObject|endswith: '\Environment\UserInitMprLogonScript'}

implant:
  - match:
      - {ProcessId: 8836, Image|endswith: '\cmd.exe'}
      - {ProcessId: 4204, Image|endswith: '\conhost.exe'}
    reason: The prompt that writes the file and starts reg.exe, and its console host, were open already.

neutral:
  - match:
      - {EventID: 24, Image|endswith: '\rdpclip.exe'}
      - {EventID: 11, TargetFilename|contains: '\CLIP-'}
    reason: The operator's clipboard changes between the two commands, and Sysmon archives its content.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, three seconds before the file is written.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and neither command in the transcript clears a log.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the second event, from the same preparation.
  - rule: 21d856f9-9281-4ded-9377-51a1a6e2a432  # Potential Persistence Via Logon Scripts - CommandLine
    verdict: confirmed
    reason: This reg command sets the logon script.
  - rule: 966315ef-c5e1-4767-ba25-fce9c8de3660  # Suspicious Environment Variable Has Been Registered
    verdict: confirmed
    reason: The variable points at the attacker's batch file.

entities:
  malicious_file: ['C:\Users\wardog\AppData\Local\Temp\art.bat']
  malicious_registry: ['\Environment\UserInitMprLogonScript']
  other_process: [reg.exe]
