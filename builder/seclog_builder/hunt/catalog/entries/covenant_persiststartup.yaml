title: Batch file placed in the Startup folder
summary: >-
  A Covenant implant inside PowerShell writes a batch file to the user's Startup folder, to run at
  the next logon. The creation of the file is the only trace.
labelled_by: model
tags: [persistence]
requires: [foothold]
host: IT001
user: pgustavo

steps:
  - name: Write to the Startup folder
    summary: PowerShell creates a batch file in the folder whose programs run when the user logs on.
    tactic: persistence
    techniques: [T1547.001]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: '\Startup\startup.bat'}

implant:
  - match: {Hostname: IT001, ProcessId: 1332, Image|endswith: '\powershell.exe'}
    reason: The PowerShell that writes the file was running already, and its connection is not logged.

sigma:
  - rule: 602a1f13-c640-4d73-b053-be9a2fa58b96  # HackTool - Powerup Write Hijack DLL
    verdict: confirmed
    reason: The batch file is the attacker's, although PowerUp is not involved.
  - rule: 28208707-fe31-437f-9a7f-4b1108b94d2e  # Suspicious Startup Folder Persistence
    verdict: confirmed
    reason: It is the script that the implant leaves in the Startup folder.

entities:
  malicious_file: ['C:\Users\pgustavo\AppData\Roaming\Microsoft\Windows\Start Menu\Programs\Startup\startup.bat']
  other_process: [powershell.exe]
