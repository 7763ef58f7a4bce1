title: Lateral movement over PowerShell remoting
summary: >-
  An Empire agent opens a WinRM session to another workstation and runs an encoded launcher in it.
  An elevated agent checks in from there, and the operator runs whoami.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Log on to the target
    summary: A service ticket is issued, three network logons follow, and the target loads the account's profile.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: {EventID: 4769, ServiceName: WORKSTATION6$, TargetUserName|startswith: pgustavo}
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}
      - match: {EventID: [12, 13], Hostname: WORKSTATION6, ProcessId: 1220}
        between: [40.9, 42]
      - match: {EventID: 4799, Hostname: WORKSTATION6}
        between: [40.9, 42]
  - name: Open a remote PowerShell session
    summary: The agent connects to the WinRM port and opens a runspace pool, for which the target starts wsmprovhost.
    tactic: lateral_movement
    techniques: [T1021.006]
    severity: high
    evidence:
      - match: {EventID: 5156, DestAddress: 172.18.39.6, DestPort: 5985}
      - match: {EventID: [8193, 8194, 8195, 8196, 8197, 12039], Hostname: WORKSTATION5}
      - match: {EventID: 1, Image|endswith: '\wsmprovhost.exe'}
  - name: Run the launcher in the session
    summary: wsmprovhost starts PowerShell hidden and with an encoded command.
    tactic: execution
    techniques: [T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\wsmprovhost.exe'}
  - name: Stage the new agent
    summary: The stager switches off AMSI and script block logging, and the agent that it downloads polls over HTTP.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION6}
        unless: ['value="whoami"', ServerRemoteHost]
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Survey the target
    summary: The new agent reads the host's details through a fresh WMI provider host, and later runs whoami.
    tactic: discovery
    techniques: [T1082, T1016, T1033]
    severity: low
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: ['\wmiprvse.exe', '\whoami.exe']}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 6404}
    reason: The agent on the source polls until it is tasked, then waits on the remote command.

sigma:
  - rule: c539afac-c12a-46ed-b1bd-5a5567c9f045  # Potential Remote PowerShell Session Initiated
    verdict: confirmed
    reason: The three connections come from the agent's process.
  - rule: 13acf386-b8c6-4fe0-9a6e-c4756b974698  # Remote PowerShell Sessions Network Connections (WinRM)
    verdict: confirmed
    reason: The target accepts those connections, with the same source ports.
  - rule: 5cc2cda8-f261-4d88-a2de-e9e193c86716  # Suspicious Processes Spawned by WinRM
    verdict: confirmed
    reason: The child of the attacker's session is the launcher.
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: That child has Empire's switches.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: Its encoded command is the stager in scrambled case.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The stager bypasses AMSI on the target.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The stager runs the bytes that it downloads.

entities:
  attacker_ip: [10.10.10.5]
  other_process: [wsmprovhost.exe, powershell.exe, whoami.exe]
