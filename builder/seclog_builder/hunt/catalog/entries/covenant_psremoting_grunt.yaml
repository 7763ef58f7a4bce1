title: Covenant implant launched through PowerShell remoting
summary: >-
  From a PowerShell process on one workstation, the attacker opens a remoting session on another and
  runs Covenant's launcher in it. The launcher unpacks a .NET implant in memory, which calls home.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: IT001
user: pgustavo
target: HR001
moves: true

steps:
  - name: Open a remoting session
    summary: PowerShell connects to another workstation's WinRM port, and an elevated wsmprovhost starts there.
    tactic: lateral_movement
    techniques: [T1021.006]
    severity: high
    evidence:
      - match: {SourcePort: [50647, 50648, 50649]}
        between: [33, 39]
      - match: {EventID: 4656, Hostname: IT001, ProcessName|endswith: '\powershell.exe', ObjectName|endswith: '\WSMAN'}
      - match: {EventID: 1, Image|endswith: '\wsmprovhost.exe'}
  - name: Authenticate to WinRM
    summary: The user gets a service ticket for the target, which logs the user on three times.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [4624, 4769], TargetUserName|startswith: pgustavo}
        between: [33, 37]
      - match: {SourcePort: 50645}
        between: [33, 37]
  - name: Run the launcher
    summary: >-
      The session starts a hidden PowerShell that decodes and inflates an assembly from its command
      line and calls the entry point.
    tactic: execution
    techniques: [T1059.001, T1027, T1620]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\wsmprovhost.exe'}
      - match: {EventID: [4103, 4104], Hostname: HR001, ExecutionProcessID: 5220}
      - match: {EventID: 400, Message|contains: EntryPoint.Invoke}
  - name: Call home
    summary: The new implant connects to the attacker's server over HTTP, and Sysmon looks the address up.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: [{DestinationIp: 172.18.39.8}, {DestAddress: 172.18.39.8}]
      - match: {EventID: 22, QueryName|startswith: 8.39.18.172.in-addr}

implant:
  - match: {Hostname: IT001, ProcessId: 1332, Image|endswith: '\powershell.exe'}
    reason: The PowerShell process that opens the session was running before the recording.

sigma:
  - rule: 13acf386-b8c6-4fe0-9a6e-c4756b974698  # Remote PowerShell Sessions Network Connections (WinRM)
    verdict: confirmed
    reason: The target accepts the three connections of the attacker's session.
  - rule: c539afac-c12a-46ed-b1bd-5a5567c9f045  # Potential Remote PowerShell Session Initiated
    verdict: confirmed
    reason: The same three connections, at their source.
  - rule: c260b6db-48ba-4b4a-a76f-2f67644e99d2  # HackTool - Covenant PowerShell Launcher
    verdict: confirmed
    reason: The command line is the launcher.
  - rule: d7bcd677-645d-4691-a8d4-7a5602b780d1  # Potential PowerShell Command Line Obfuscation
    verdict: confirmed
    reason: The same command line, most of which is the encoded assembly.
  - rule: e32d4572-9826-4738-b651-95fa63747e8a  # Base64 Encoded PowerShell Command Detected
    verdict: confirmed
    reason: The launcher decodes its assembly with FromBase64String.
  - rule: 5cc2cda8-f261-4d88-a2de-e9e193c86716  # Suspicious Processes Spawned by WinRM
    verdict: confirmed
    reason: The attacker's wsmprovhost starts the launcher.

entities:
  attacker_ip: [172.18.39.8]
  other_process: [wsmprovhost.exe, powershell.exe]
