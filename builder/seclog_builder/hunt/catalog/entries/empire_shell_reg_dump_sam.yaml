title: SAM hive saved with reg.exe
summary: >-
  An elevated Empire agent has reg.exe save the SAM hive into the system folder. The SYSTEM hive,
  which is needed to decrypt the hashes in it, is not taken.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Save the SAM hive
    summary: PowerShell starts reg save, which adjusts its privileges and writes the hive to a file.
    tactic: credential_access
    techniques: [T1003.002]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\reg.exe', CommandLine|contains: ' save '}
      - match: {EventID: 10, SourceProcessId: 5972, TargetImage|endswith: '\reg.exe'}
      - match: {EventID: 11, Image|endswith: '\reg.exe'}
      - match: [The operation completed successfully]
        between: [20, 20.5]

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 5972}
    reason: The Empire agent that starts reg.exe logs its polling loop before and after the task.

sigma:
  - rule: fd877b94-9bb5-4191-bb25-d79cbd93c167  # Dumping of Sensitive Hives Via Reg.EXE
    verdict: confirmed
    reason: The agent's pipeline log shows the same command as its task.

entities:
  # The saved file's path is also the start of system libraries' paths, such as samlib.dll.
  other_file: ['C:\Windows\System32\sam']
  other_process: [powershell.exe, reg.exe]
  other_registry: ['HKLM\sam']
