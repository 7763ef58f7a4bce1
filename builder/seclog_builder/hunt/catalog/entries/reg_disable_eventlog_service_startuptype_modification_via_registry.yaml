title: Event Log service disabled by Meterpreter's registry command
summary: >-
  An elevated Meterpreter payload writes the Start value of the Windows Event Log service itself,
  so that the service stays off after the next boot. No command line shows the change.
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
  - name: Disable the Event Log service
    summary: The payload opens the service's key for writing and sets Start to 4.
    tactic: defense_evasion
    techniques: [T1562.002, T1112]
    severity: critical
    evidence:
      - match: {Image|endswith: '\payload.exe', TargetObject|endswith: '\Services\EventLog\Start'}
      - match: {ProcessName|endswith: '\payload.exe', ObjectName|endswith: '\Services\EventLog'}

neutral:
  - match: {ProcessId: 8072}
    reason: The Program Compatibility Assistant enters the payload in its inventory.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [9.6, 13.7]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.
  - match: {ProcessId: [1220, '0x4c4']}
    reason: The Event Log service rereads its key and rewrites its trace sessions just after the change.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE notes the start time, and exports the logs eight seconds after the attack.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: Every script block is from those two scripts. The attack uses no PowerShell.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  other_registry: ['HKLM\System\CurrentControlSet\Services\EventLog\Start']
  other_service: [EventLog]
