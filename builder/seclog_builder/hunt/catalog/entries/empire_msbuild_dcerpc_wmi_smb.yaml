title: Lateral movement with an MSBuild project, SMB and WMI
summary: >-
  An Empire agent writes a project file to another workstation's administrative share and has WMI
  run MSBuild on it. The project's inline task starts an elevated agent, and the file is deleted.
labelled_by: model
tags: [lateral_movement, evasion]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Locate MSBuild over WMI
    summary: >-
      With Kerberos tickets for the target, the agent reads MSBuild's path from its registry and
      asks for its system folder.
    tactic: discovery
    techniques: [T1012, T1082, T1047]
    severity: medium
    evidence:
      - match: {EventID: 4769, ServiceName: WORKSTATION6$, TargetUserName|startswith: pgustavo}
      - match: {EventID: 4624, Hostname: WORKSTATION6, IpAddress: 172.18.39.5}
        unless: {IpPort: 60123}
      - match: {EventID: 5156, DestAddress: 172.18.39.6, DestPort: 135}
      - match: {EventID: [5154, 5158], Hostname: WORKSTATION6, SourcePort: 50937}
      - match: {EventID: 17, ProcessId: 3056, PipeName|contains: CatalogChangeListener}
      - match: {EventID: 22, QueryName|startswith: WORKSTATION6}
      - match: {EventID: 1, Image|endswith: '\wmiprvse.exe', Hostname: WORKSTATION6}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
      - match: ['value="EnumKey"', 'value="GetStringValue"', 'value="root/CIMV2"']
        between: [28, 29]
  - name: Copy the project to the target
    summary: pshell.xml is written to the Windows Tasks folder through the C$ share.
    tactic: lateral_movement
    techniques: [T1570, T1021.002]
    severity: high
    evidence:
      - match: {EventID: [5140, 5145], Hostname: WORKSTATION6, SubjectUserName: pgustavo}
        between: [28, 30]
      - match: {EventID: 11, TargetFilename|endswith: '\Tasks\pshell.xml'}
      - match: ['CommandInvocation(Out-File)']
        between: [28, 30]
      - match: [function Invoke-ExecuteMSBuild]
  - name: Run MSBuild through WMI
    summary: >-
      Win32_Process.Create starts MSBuild on the project. It compiles the inline task, which hosts
      PowerShell and starts the encoded launcher.
    tactic: execution
    techniques: [T1047, T1127.001, T1059.001]
    severity: high
    evidence:
      - match: ['value="cmd.exe /c C:\Windows\Microsoft.NET', Invoke-ExecuteMSBuild]
      - match: [{DestAddress: 172.18.39.6, DestPort: 50937}, {DestinationIp: 172.18.39.6, DestinationPort: 50937}]
      - match: {EventID: 1, CommandLine|contains: ['\Tasks\pshell.xml', '-noP -sta -w 1 -enc']}
      - match: {EventID: 4104, ExecutionProcessID: 5460}
  - name: Stage the new agent
    summary: The launcher disables AMSI and script block logging, and loads an agent that polls over HTTP.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION6}
        unless: ['value="whoami"']
        between: [33.7, 123]
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Delete the project
    summary: Ten seconds after the copy, the agent removes the file through the same share.
    tactic: defense_evasion
    techniques: [T1070.004]
    severity: medium
    evidence:
      - match: ['CommandInvocation(Remove-Item)']
        between: [38, 40]
      - match: {EventID: 5145, RelativeTargetName|endswith: pshell.xml}
        between: [38, 40]
  - name: Check the account
    summary: The operator runs whoami through the new agent.
    tactic: discovery
    techniques: [T1033]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 2228}
    reason: The agent on the source polls from the first seconds to the last.

sigma:
  - rule: b210394c-ba12-4f89-9117-44a2464b9511  # SMB Create Remote File Admin Share
    verdict: confirmed
    reason: The file written through C$ is the MSBuild project.
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: MSBuild starts this PowerShell, which becomes the new agent.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: Its encoded command is the case-scrambled stager.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The script block is that stager decoded, with its AMSI bypass.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same block ends by running what it downloaded.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file: ['C:\Windows\Tasks\pshell.xml']
  other_process: [MSBuild.exe, WmiPrvSE.exe, csc.exe, powershell.exe, whoami.exe]
