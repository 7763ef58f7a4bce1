title: Machine-wide Run key that loads a launcher from the registry
summary: >-
  An elevated Empire agent stores an encoded launcher in a machine-wide registry value, and adds a
  Run value that executes it at every logon. No logon follows in the recording.
labelled_by: model
tags: [persistence]
requires: [foothold, local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Store the launcher in the registry
    summary: The Base64 stager is written to a value named Debug under CurrentVersion.
    tactic: defense_evasion
    techniques: [T1027.011, T1112]
    severity: high
    evidence:
      - match: {EventID: 13, TargetObject|endswith: '\CurrentVersion\Debug'}
      - match: ['CurrentVersion\Debug', 'name="Name"; value="Debug"']
  - name: Add the Run value
    summary: A Run value named Updater has PowerShell read the Debug value and run it in a hidden window.
    tactic: persistence
    techniques: [T1547.001]
    severity: high
    evidence:
      - match: {EventID: 13, TargetObject|endswith: '\CurrentVersion\Run\Updater'}
      - match: ['name="Name"; value="Updater"', '-Name Updater']
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|endswith: '\CurrentVersion\Run'}

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 9076}
    reason: The agent connects to its server every five seconds, before and after the change.

entities:
  attacker_ip: [10.10.10.5]
  malicious_registry:
    - 'HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Run\Updater'
    - 'HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Debug'
  other_process: [powershell.exe]
