title: Empire agent started by a remote scriptlet through regsvr32
summary: >-
  In an elevated PowerShell console, regsvr32 is pointed at a scriptlet on the attacker's web server.
  The scriptlet starts an encoded PowerShell stager, and an elevated Empire agent checks in.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Fetch a scriptlet with regsvr32
    summary: regsvr32 is given a URL and scrobj.dll, and downloads the scriptlet from a high port.
    tactic: defense_evasion
    techniques: [T1218.010, T1105]
    severity: high
    evidence:
      - match: {EventID: 4104, ScriptBlockText|contains: regsvr32.exe}
      - match: {EventID: 1, Image|endswith: '\regsvr32.exe'}
      - match: [{DestinationIp: 10.10.10.5, DestinationPort: 8444}, {DestAddress: 10.10.10.5, DestPort: 8444}]
      - match: {EventID: 7, Image|endswith: '\regsvr32.exe', ImageLoaded|endswith: ['\scrobj.dll', '\jscript.dll']}
  - name: Start the encoded launcher
    summary: The scriptlet makes regsvr32 start PowerShell hidden and with an encoded command.
    tactic: execution
    techniques: [T1059.001, T1027.010]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\regsvr32.exe'}
  - name: Stage the agent
    summary: The stager disables AMSI and script block logging, then loads the agent over HTTP, which keeps polling.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION5}
        between: [14, 53]
      - match: [{DestinationIp: 10.10.10.5, DestinationPort: 80}, {DestAddress: 10.10.10.5, DestPort: 80}]
  - name: Survey the host
    summary: The agent asks WMI for the host's addresses and system version, which starts a provider host.
    tactic: discovery
    techniques: [T1082, T1016]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\wmiprvse.exe'}
      - match: {EventID: 5857, Hostname: WORKSTATION5}

implant:
  - match: {EventID: 4104, ExecutionProcessID: 8648}
    reason: The console in which the regsvr32 command is typed was open already.

neutral:
  - match: {EventID: 13, Image|endswith: '\explorer.exe', TargetObject|endswith: '\powershell.exe'}
    between: [13.7, 14.2]
    reason: Explorer notes the launcher's PowerShell window as it opens.

sigma:
  - rule: 2dd2c217-bf68-437a-b57c-fe9fd01d5de8  # Potentially Suspicious Regsvr32 HTTP IP Pattern
    verdict: confirmed
    reason: The URL is the scriptlet on the attacker's server.
  - rule: 6f0947a4-1c5e-4e0d-8ac7-53159b8f23ca  # Potentially Suspicious Child Process Of Regsvr32
    verdict: confirmed
    reason: The child is the PowerShell stager that the scriptlet runs.
  - rule: 754ed792-634f-40ae-b3bc-e0448d33f695  # Suspicious PowerShell Parent Process
    verdict: confirmed
    reason: The parent is the regsvr32 that fetched the scriptlet.
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: That child has Empire's default switches, and becomes the agent.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: Its encoded command spells WebClient in random case.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The decoded stager switches AMSI off by reflection.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The decoded stager downloads code and runs it with IEX.

entities:
  attacker_ip: [10.10.10.5]
  attacker_url: ['http://10.10.10.5:8444/launcher.sct']
  other_process: [regsvr32.exe, powershell.exe]
  other_file: [scrobj.dll]
