title: Covenant implant started through InstallUtil
summary: >-
  A Covenant implant drops a .NET library and has InstallUtil "uninstall" it with logging off. That
  runs a second implant inside the signed utility, which calls the server over HTTP.
labelled_by: model
tags: [execution, evasion]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Drop the library
    summary: The implant writes a DLL to ProgramData, about a minute before it is used.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\GruntHTTP.dll'}
  - name: Run it through InstallUtil
    summary: A command shell starts InstallUtil with the uninstall switch, no log file and the library's path.
    tactic: defense_evasion
    techniques: [T1218.004, T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains|all: [InstallUtil.exe, GruntHTTP.dll]}
  - name: Call home from InstallUtil
    summary: The utility connects to the attacker's server on port 80.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: {EventID: 3, Image|endswith: '\InstallUtil.exe', DestinationIp: 10.10.10.5}
      - match: {EventID: 5156, Application|endswith: '\installutil.exe', DestAddress: 10.10.10.5}

implant:
  - match: {ProcessId: 5520, Image|endswith: '\GruntHTTP.exe'}
    reason: The first implant was running before the recording began.

sigma:
  - rule: c260b6db-48ba-4b4a-a76f-2f67644e99d2  # HackTool - Covenant PowerShell Launcher
    verdict: confirmed
    reason: Both command lines name Covenant's library, although PowerShell plays no part.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file: ['C:\ProgramData\GruntHTTP.dll', GruntHTTP.exe]
  other_process: [InstallUtil.exe]
