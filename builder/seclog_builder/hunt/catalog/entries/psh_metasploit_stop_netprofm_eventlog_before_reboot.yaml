title: Network List Service disabled with Set-Service inside Meterpreter
summary: >-
  An elevated Meterpreter payload hosts PowerShell and disables the Network List Service. That service
  depends on the Event Log service, and would keep it from being stopped. The change takes effect at the next boot.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
adds: [network_list_service_disabled]
host: PEDRO01
user: pedro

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
  - name: Load PowerShell into the payload
    summary: The payload loads .NET and the PowerShell engine, and defines Meterpreter's helper functions.
    tactic: execution
    techniques: [T1059.001]
    severity: high
    evidence:
      - match: [{EventID: [7, 11, 17, 23], Image|endswith: '\payload.exe'}, {Channel|contains: PowerShell}]
        between: [49, 56]
  - name: Disable the Network List Service
    summary: Set-Service is run from Base64, and services.exe sets the start type of netprofm to disabled.
    tactic: defense_evasion
    techniques: [T1562.002, T1489]
    severity: high
    evidence:
      - match: [{Channel|contains: PowerShell}, {EventID: 7040}]
        between: [64.5, 65.5]
      - match: {TargetObject|endswith: '\Services\netprofm\Start'}

neutral:
  - match: {Image|endswith: '\smartscreen.exe'}
    reason: SmartScreen, which was running already, tries to look up the payload's reputation.
  - match: {EventID: 1, CommandLine|endswith: '-s PcaSvc'}
    reason: The Program Compatibility Assistant starts with the payload, and enters it in its inventory.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [13, 16.9]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE is used only to make the recording, and exports it seven seconds after the attack.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: The script blocks outside the attacker's two bursts are those of the recording's scripts.

sigma:
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: The payload passes Meterpreter's three DCSync helpers to Invoke-Expression. None is called.
  - rule: 89819aa4-bbd6-46bc-88ec-c7f7fe30efa6  # Malicious PowerShell Commandlets - ScriptBlock
    verdict: confirmed
    reason: The script blocks define the same three helpers.
  - rule: b8fd0e93-ff58-4cbd-8f48-1c114e342e62  # Windows Binaries Write Suspicious Extensions
    verdict: dismissed
    reason: RuntimeBroker writes a Store app's diagnostic text file, before the payload starts.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  other_registry: ['HKLM\System\CurrentControlSet\Services\netprofm\Start']
  other_service: [netprofm]
