title: Lateral movement through the ShellWindows DCOM object
summary: >-
  An Empire agent calls the ShellWindows object on a workstation where another user has just signed
  in. That user's Explorer runs the launcher, and a new agent checks in without elevation.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
target_user: sbeavers
moves: true

steps:
  - name: Authenticate to the target
    summary: >-
      The source logs on at the target's endpoint mapper, then asks for tickets to the signed-in
      user's account, under which Explorer runs. The first request is refused.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: {EventID: 4624, Hostname: WORKSTATION6, IpPort: 58405}
      - match: {EventID: 4769, ServiceName: sbeavers}
      - match: [{SourcePort: 54545, DestPort: 389}, {SourcePort: 54545, DestinationPort: 389}]
        between: [162, 165]
  - name: Call ShellWindows remotely
    summary: The agent runs Invoke-DCOM. Explorer on the target opens an RPC port and accepts its connection.
    tactic: lateral_movement
    techniques: [T1021.003]
    severity: high
    evidence:
      - match: [Invoke-DCOM]
      - match: [{DestPort: 49913, DestAddress: 172.18.39.6}, {DestinationPort: 49913, DestinationIp: 172.18.39.6}]
      - match: {EventID: [5154, 5158], Application|endswith: '\explorer.exe', SourcePort: 49913}
      - match: {EventID: 17, Image|endswith: '\explorer.exe', PipeName|contains: CatalogChangeListener}
  - name: Run the launcher from Explorer
    summary: Explorer starts cmd, which starts a second cmd and then hidden PowerShell with an encoded command.
    tactic: execution
    techniques: [T1059.003, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: '-noP -sta -w 1 -enc'}
  - name: Stage the new agent
    summary: On the target, the stager disables AMSI and script block logging, fetches the agent and starts polling.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION6}
        unless: ['value="whoami"']
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Survey the target
    summary: A running WMI provider answers the new agent's query, and the operator runs whoami.
    tactic: discovery
    techniques: [T1082, T1033]
    severity: low
    evidence:
      - match: {EventID: 18, Hostname: WORKSTATION6, Image|endswith: '\wmiprvse.exe'}
        between: [169, 170]
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 5904}
    reason: The agent on the source polls every five seconds from the moment that host's logs begin.

sigma:
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: The three hits are the two shells and the PowerShell that Explorer starts for the DCOM call.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: It is the encoded stager at the end of that chain.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The stager on the target turns AMSI off before it downloads anything.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same script block fetches and runs the agent.

entities:
  attacker_ip: [10.10.10.5]
  other_process: [explorer.exe, cmd.exe, powershell.exe, whoami.exe]
