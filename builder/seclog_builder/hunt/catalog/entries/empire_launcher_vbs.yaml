title: Empire agent started by a VBScript launcher
summary: >-
  A script on the desktop is opened from Explorer. It starts a hidden, encoded PowerShell stager,
  which fetches an Empire agent over HTTP. The operator then runs whoami through the agent.
labelled_by: model
tags: [delivery, execution]
adds: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Run the VBScript launcher
    summary: Windows Script Host runs launcher.vbs, which starts PowerShell hidden and with an encoded command.
    tactic: execution
    techniques: [T1204.002, T1059.005, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\wscript.exe', CommandLine|contains: launcher.vbs}
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\wscript.exe'}
      - match: {EventID: 11, TargetFilename|endswith: '\Recent\launcher.lnk'}
  - name: Stage the agent
    summary: >-
      The stager turns off AMSI and script block logging, downloads the agent, negotiates a key and
      polls the server every five seconds.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION5}
        unless: ['value="whoami"']
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Survey the host
    summary: The agent's WMI queries for addresses and the system version start a provider host, and whoami follows.
    tactic: discovery
    techniques: [T1082, T1016, T1033]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: ['\wmiprvse.exe', '\whoami.exe']}
      - match: {EventID: 5857, Hostname: WORKSTATION5}
      - match: ['value="whoami"']

neutral:
  - match: {EventID: [11, 12, 13], Image|endswith: ['\explorer.exe', '\dllhost.exe'], Hostname: WORKSTATION5}
    between: [16.6, 17]
    reason: Explorer notes the opened script in its file associations, recent items and history.
  - match:
      - {EventID: [3, 11, 13, 22], Image|endswith: '\MsMpEng.exe'}
      - {EventID: 5156, Application|endswith: '\msmpeng.exe'}
      - {TargetObject|endswith: '\WdNisDrv\Start'}
    between: [17, 34]
    reason: Defender asks its cloud service and writes scan history as the script and the stager run. It blocks nothing.

sigma:
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: The script host starts PowerShell with Empire's default switches.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: The encoded command is the stager, whose letter case is randomised.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The stager's script block reaches AMSI's failure flag by reflection.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same block downloads the next stage and pipes it to IEX.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file: ['C:\Users\pgustavo\Desktop\launcher.vbs']
  other_process: [wscript.exe, powershell.exe, whoami.exe]
