title: Network List Service disabled from a Meterpreter shell
summary: >-
  In a PowerShell console opened through an elevated Meterpreter payload, the attacker disables the
  Network List Service. That service depends on the Event Log service, and would keep it from being
  stopped. The change takes effect at the next boot.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
adds: [network_list_service_disabled]
host: PEDRO01
user: pedro

steps:
  - name: Get past SmartScreen and UAC
    summary: SmartScreen's warning is dismissed, and an administrator logs on at the UAC prompt at the second try.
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
  - name: Open a shell and start PowerShell
    summary: The payload starts cmd.exe over anonymous pipes, and PowerShell is started in it.
    tactic: execution
    techniques: [T1059.003, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\cmd.exe', '\powershell.exe']}
      - match: {EventID: [17, 18], Image|endswith: '\payload.exe', PipeName: '<Anonymous Pipe>'}
      - match: {Channel|contains: PowerShell}
        between: [37, 41]
  - name: Disable the Network List Service
    summary: Set-Service has services.exe change the start type of netprofm from manual to disabled.
    tactic: defense_evasion
    techniques: [T1562.002, T1489]
    severity: high
    evidence:
      - match: {Channel|contains: PowerShell}
        between: [58.5, 60]
      - match: [{EventID: 7040}, {TargetObject|endswith: '\Services\netprofm\Start'}]

neutral:
  - match: {Image|endswith: '\smartscreen.exe'}
    reason: SmartScreen, which was running already, tries to look up the payload's reputation.
  - match: [{EventID: 1, CommandLine|endswith: '-s PcaSvc'}, {Channel: System, EventID: 16}]
    reason: The Program Compatibility Assistant starts with the payload and opens its logging hive.
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: '\lsass.exe'}]
    between: [11.3, 22]
    reason: LSASS checks a wrong password and then the right one for the UAC prompt.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: The script blocks before the attacker's console opens and after its one command are those scripts'.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\IT01-Pedro\Downloads\payload.exe']
  other_process: [cmd.exe, powershell.exe]
  other_registry: ['HKLM\System\CurrentControlSet\Services\netprofm\Start']
  other_service: [netprofm]
