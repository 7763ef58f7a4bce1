title: Command-line auditing turned off by Meterpreter's registry command
summary: >-
  An elevated Meterpreter payload, without starting any process, clears the policy value that puts
  command lines into the Security log's process creation events.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: PEDRO-COMPUTER
user: pedro-admin

steps:
  - name: Get past SmartScreen and UAC
    summary: SmartScreen's warning is dismissed, and a local administrator logs on at the UAC prompt.
    tactic: privilege_escalation
    techniques: [T1078.003]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: ['\chxsmartscreen.exe', '\consent.exe']}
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
  - name: Turn off command-line auditing
    summary: Two and a half minutes later, the payload changes ProcessCreationIncludeCmdLine_Enabled from 1 to 0.
    tactic: defense_evasion
    techniques: [T1562.002, T1112]
    severity: high
    evidence:
      - match: {Image|endswith: '\payload.exe', TargetObject|contains: '\Policies\System\Audit'}
      - match: {ProcessName|endswith: '\payload.exe', ObjectName|endswith: '\Policies\System\Audit'}

neutral:
  - match: {Image|endswith: '\smartscreen.exe'}
    reason: SmartScreen, which was running already, checks the payload.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [8.3, 12.9]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [164.1, 164.3]
    reason: LSASS rereads the audit key as soon as the value changes.

harness:
  - match: {Channel: System, EventID: 104}
    reason: The script that starts the recording clears the logs.
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: Every script block is from those two scripts. The attack uses no PowerShell.

sigma:
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The three are the first events of the recording, next to the ClearLog calls in PowerShell ISE.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\pedro\Downloads\payload.exe']
  other_registry:
    - 'HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Policies\System\Audit\ProcessCreationIncludeCmdLine_Enabled'
