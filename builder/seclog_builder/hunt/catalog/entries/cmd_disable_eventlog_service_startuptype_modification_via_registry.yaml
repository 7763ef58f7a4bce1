title: Event Log service disabled with reg.exe
summary: >-
  A Meterpreter payload is started with an administrator's password. From its command shell, reg.exe
  sets the start type of the Windows Event Log service to disabled, for the next boot.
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
  - name: Open a command shell
    summary: The payload starts cmd.exe, joined to it by anonymous pipes.
    tactic: execution
    techniques: [T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\cmd.exe', ParentImage|endswith: '\payload.exe'}
      - match: {EventID: [17, 18], Image|endswith: '\payload.exe', PipeName: '<Anonymous Pipe>'}
  - name: Disable the Event Log service
    summary: reg.exe changes the service's Start value from 2 to 4.
    tactic: defense_evasion
    techniques: [T1562.002, T1112]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\reg.exe'}
      - match: {Image|endswith: '\reg.exe', TargetObject|contains: '\Services\EventLog'}
      - match: {ProcessName|endswith: '\reg.exe', ObjectName|endswith: '\Services\EventLog'}

neutral:
  - match: {ProcessId: 8072}
    reason: The Program Compatibility Assistant does nothing here but take stock of the payload.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [11.7, 18.5]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.
  - match: {ProcessId: [1220, '0x4c4']}
    reason: The Event Log service rewrites its trace sessions as soon as its key changes.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: These are the script blocks of the same two scripts. The attack uses no PowerShell.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  other_process: [cmd.exe, reg.exe]
  other_registry: ['HKLM\System\CurrentControlSet\Services\EventLog\Start']
  other_service: [EventLog]
