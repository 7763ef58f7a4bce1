title: Event Log service disabled with Set-Service inside Meterpreter
summary: >-
  An elevated Meterpreter payload loads PowerShell into its own process and runs Set-Service, which
  has the service control manager set the Windows Event Log service to disabled.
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
  - name: Load PowerShell into the payload
    summary: The payload loads .NET and the PowerShell engine, and defines Meterpreter's helper functions.
    tactic: execution
    techniques: [T1059.001]
    severity: high
    evidence:
      - match: [{EventID: [7, 11, 17, 23], Image|endswith: '\payload.exe'}, {Channel|contains: PowerShell}]
        between: [28, 41]
  - name: Disable the Event Log service
    summary: Set-Service is run from Base64, and services.exe changes the start type from automatic to disabled.
    tactic: defense_evasion
    techniques: [T1562.002]
    severity: critical
    evidence:
      - match: {Channel|contains: PowerShell}
        between: [50, 51]
      - match: {EventID: 7040}
      - match: {Image|endswith: '\services.exe', TargetObject|contains: '\Services\EventLog'}
      - match: {ProcessName|endswith: '\services.exe', ObjectName|endswith: EventLog}

neutral:
  - match: {ProcessId: 8072}
    reason: The Program Compatibility Assistant enters the payload in its inventory.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [14.6, 21.1]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.
  - match: {ProcessId: [1220, '0x4c4']}
    reason: The Event Log service rereads its key and rewrites its trace sessions just after the change.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: The script blocks outside the attacker's two bursts are those of the same scripts.

sigma:
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: The payload passes Meterpreter's three DCSync helpers to Invoke-Expression. None is called.
  - rule: 89819aa4-bbd6-46bc-88ec-c7f7fe30efa6  # Malicious PowerShell Commandlets - ScriptBlock
    verdict: confirmed
    reason: The script blocks define the same three helpers.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  other_registry: ['HKLM\System\CurrentControlSet\Services\EventLog\Start']
  other_service: [EventLog]
