title: MiniNt key created by Meterpreter's registry command
summary: >-
  An elevated Meterpreter payload creates the MiniNt key itself, which turns off the Security log at
  the next boot. A single registry event shows the change.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: PEDRO01
user: pedro

steps:
  - name: Get past SmartScreen and UAC
    summary: SmartScreen's warning is dismissed, and a local administrator logs on at the UAC prompt.
    tactic: privilege_escalation
    techniques: [T1078.003]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: ['smartscreen.exe', '\consent.exe']}
      - match: [{EventID: [4611, 4776]}, {EventID: [4624, 4625, 4648], ProcessName|endswith: '\consent.exe'}]
  - name: Run the payload
    summary: Explorer starts an unsigned program from the Downloads folder, elevated.
    tactic: execution
    techniques: [T1204.002]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\payload.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\payload.exe'}
      - match: {TargetFilename|endswith: 'payload.exe:Zone.Identifier'}
      - match: {EventID: 13, TargetObject|contains: ['\payload.exe', '\cnlybnq.rkr']}  # UserAssist is ROT13
  - name: Call home
    summary: The payload connects to its handler on port 8443.
    tactic: command_and_control
    techniques: [T1071.001, T1571]
    severity: high
    evidence:
      - match: [{EventID: 3, DestinationPort: 8443}, {EventID: 5156, DestPort: 8443}]
  - name: Create the MiniNt key
    summary: The payload creates the key under CurrentControlSet, and writes no value.
    tactic: defense_evasion
    techniques: [T1562.002, T1112]
    severity: critical
    evidence:
      - match: {TargetObject|endswith: '\Control\MiniNt'}

neutral:
  - match: {EventID: 1, CommandLine|endswith: '-s PcaSvc'}
    reason: The Program Compatibility Assistant starts with the payload, and enters it in its inventory.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [10.3, 17.3]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: Every script block is from those two scripts. The attack uses no PowerShell.

sigma:
  - rule: 919f2ef0-be2d-4a7a-b635-eb2b41fde044  # Disable Security Events Logging Adding Reg Key MiniNt
    verdict: confirmed
    reason: The key is created by the payload's own process.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  malicious_registry: ['HKLM\System\CurrentControlSet\Control\MiniNt']
