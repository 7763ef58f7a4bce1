title: Lateral movement by WMI process creation
summary: >-
  An Empire agent calls Win32_Process.Create on another workstation with an encoded launcher.
  The WMI provider host starts it, and an elevated agent checks in.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Reach WMI on the target
    summary: The source gets two service tickets and logs on at the endpoint mapper, and the target starts a provider host.
    tactic: lateral_movement
    techniques: [T1078.002, T1021.003]
    severity: medium
    evidence:
      - match: {EventID: 4769, ServiceName: WORKSTATION6$, TargetUserName|startswith: pgustavo}
      - match: {EventID: 5156, DestAddress: 172.18.39.6, DestPort: 135}
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: '\wmiprvse.exe'}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
  - name: Create the launcher through WMI
    summary: The agent runs Invoke-WmiMethod, and the target's provider host starts hidden, encoded PowerShell.
    tactic: lateral_movement
    techniques: [T1047, T1059.001]
    severity: high
    evidence:
      - match: [Invoke-WmiMethod]
        between: [17, 19]
      - match: {EventID: 5156, DestAddress: 172.18.39.6, DestPort: 50937}
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\wmiprvse.exe'}
  - name: Stage the new agent
    summary: With AMSI and script block logging turned off, the stager loads an agent that polls over HTTP.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION6}
        unless: ['value="whoami"']
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Check the account
    summary: The operator runs whoami on the target.
    tactic: discovery
    techniques: [T1033]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 2228}
    reason: The agent on the source polls before and after its WMI call.

sigma:
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: The command line is the argument of the source agent's WMI call.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: That argument encodes the stager in random case.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The process that WMI created runs this bypass.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same script block is the agent's download cradle.

entities:
  attacker_ip: [10.10.10.5]
  other_process: [WmiPrvSE.exe, powershell.exe, whoami.exe]
