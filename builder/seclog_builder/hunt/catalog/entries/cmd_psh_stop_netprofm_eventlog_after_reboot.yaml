title: Event Log service stopped from a Meterpreter shell
summary: >-
  After a reboot without the Network List Service, the attacker starts an elevated Meterpreter
  payload again, opens PowerShell in its shell, forces the Event Log service to stop and checks that it has.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin, network_list_service_disabled]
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
    summary: The payload connects to its handler on port 8443, and again after the services stop.
    tactic: command_and_control
    techniques: [T1071.001, T1571]
    severity: high
    evidence:
      - match: [{EventID: 3, DestinationPort: 8443}, {EventID: 5156, DestPort: 8443}]
  - name: Open a shell and start PowerShell
    summary: The payload starts cmd.exe over anonymous pipes, and PowerShell is started in it.
    tactic: execution
    techniques: [T1059.003, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\cmd.exe', '\powershell.exe']}
      - match: {EventID: [17, 18], Image|endswith: '\payload.exe', PipeName: '<Anonymous Pipe>'}
      - match: {Channel|contains: PowerShell}
        between: [54, 57]
  - name: Stop the Event Log service
    summary: Stop-Service ends Network Location Awareness, which depends on it, and then the service itself.
    tactic: defense_evasion
    techniques: [T1562.002, T1489]
    severity: critical
    evidence:
      - match: [{Channel|contains: PowerShell}, {EventID: [5, 1100, 4689]}, {ProcessId: [1356, 2524]}]
        between: [59.5, 60.5]
      - match: {EventID: 4656, ObjectName: EventLog, AccessMask: '0x20'}
  - name: Check the service
    summary: Get-Service asks for the state of the Event Log service.
    tactic: discovery
    techniques: [T1007]
    severity: low
    evidence:
      - match: {Channel|contains: PowerShell}
        between: [79.5, 80]

neutral:
  - match: [{Image|endswith: '\smartscreen.exe'}, {QueryName: checkappexec.microsoft.com}]
    reason: SmartScreen, which was running already, tries to look up the payload's reputation.
  - match: {EventID: 1, CommandLine|endswith: '-s PcaSvc'}
    reason: The Program Compatibility Assistant starts with the payload.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [11.8, 19.2]
    reason: LSASS looks up and logs on the administrator for the UAC prompt.
  - match:
      - {EventID: 1, CommandLine|endswith: '-s NcbService'}
      - {Channel: System, EventID: [7001, 7023, 10005]}
      - {TargetObject|contains: '\Enum\SWD\RADIO\'}
    reason: The Network Connection Broker fails at each of ten starts, since the attacker disabled the Network List Service.
  - match: [{EventID: [4957, 5447]}, {TargetObject|contains: '\SharedAccess\Epoch'}]
    between: [60, 62]
    reason: The firewall reapplies its rules a second after Network Location Awareness stops.

harness:
  - match: {Channel: System, EventID: 104}
    reason: The script that starts the recording clears the logs.
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE starts the recording, starts the Event Log service again and exports the logs.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: The script blocks outside the attacker's three bursts are those of PowerShell ISE.
  - match: [{EventID: 1, CommandLine|endswith: '-s EventLog'}, {ObjectName: EventLog, AccessMask: '0x10'}]
    reason: The service is started again from PowerShell ISE, so that the logs can be exported.

sigma:
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: Both are the first events of the recording, next to the ClearLog call in PowerShell ISE.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  other_process: [cmd.exe, powershell.exe]
  other_service: [EventLog]
