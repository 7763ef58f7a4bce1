title: Lateral movement by pass-the-hash and a service over SMB
summary: >-
  Empire's Invoke-SMBExec logs on to another workstation with an NTLM hash, and uses the svcctl pipe
  to create, start and delete a randomly named service. Its command starts a new agent as SYSTEM.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Pass the hash over SMB
    summary: >-
      The agent builds SMB and NTLM packets in PowerShell, with a hash for a password. The target
      has the domain controller check the logon, and grants access to IPC$.
    tactic: lateral_movement
    techniques: [T1550.002, T1021.002]
    severity: high
    evidence:
      - match: {EventID: [800, 4103], Hostname: WORKSTATION5}
        unless: [PGUJLOAKFQFVOMHGFQPX, SCMCreateServiceW]
        between: [31.411, 34.11]
      - match: [Invoke-SMBExec]
      - match: [{DestAddress: 172.18.39.6, DestPort: 445}, {DestinationIp: 172.18.39.6, DestinationPort: 445}]
      - match: {EventID: 4776, TargetUserName: pgustavo}
      - match: {EventID: 4624, Hostname: WORKSTATION6, AuthenticationPackageName: NTLM}
      - match: {EventID: 5140, Hostname: WORKSTATION6, SubjectUserName: pgustavo}
  - name: Install a service through svcctl
    summary: A service with a name of twenty random letters is created, with the launcher as its image path.
    tactic: lateral_movement
    techniques: [T1543.003, T1021.002]
    severity: critical
    evidence:
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {EventID: 18, Hostname: WORKSTATION6, PipeName: '\ntsvcs'}
      - match: [PGUJLOAKFQFVOMHGFQPX, SCMCreateServiceW]
        unless: {EventID: [12, 13, 7009]}
      - match: {EventID: [12, 13], TargetObject|contains: PGUJLOAKFQFVOMHGFQPX}
        between: [32, 33.2]
  - name: Run the launcher as a service
    summary: The service starts two shells and hidden PowerShell as SYSTEM, and never answers the service manager.
    tactic: execution
    techniques: [T1569.002, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: '-noP -sta -w 1 -enc'}
      - match: {EventID: 7009, Message|contains: PGUJLOAKFQFVOMHGFQPX}
  - name: Delete the service
    summary: The service's key is removed within a second of its creation.
    tactic: defense_evasion
    techniques: [T1070.009]
    severity: medium
    evidence:
      - match: {EventID: [12, 13], TargetObject|contains: PGUJLOAKFQFVOMHGFQPX}
        between: [33.2, 35]
  - name: Stage the new agent
    summary: The stager turns off AMSI and script block logging, then fetches an agent that polls over HTTP.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION6}
        unless: ['value="whoami"']
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Survey the target
    summary: A WMI provider host starts for the new agent's queries, and the operator runs whoami as SYSTEM.
    tactic: discovery
    techniques: [T1082, T1016, T1033]
    severity: medium
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: ['\wmiprvse.exe', '\whoami.exe']}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 8948}
    reason: The agent that runs the module polls throughout the recording.

neutral:
  - match: {EventID: 5156, SourceAddress: 172.18.39.6, SourcePort: [57679, 57680]}
    reason: The target opens its Netlogon channel to the domain controller in order to check the attacker's logon.

benign:
  - match: {EventID: 11, TargetFilename|contains: '\Prefetch\COLLECTGUESTLOGS.EXE'}
    reason: The cloud agent's log collector opens every process, the implant among them. Its prefetch file is its own.

sigma:
  - rule: d7a95147-145f-4678-b85d-d1ff4a3bb3f6  # CobaltStrike Service Installations - Security
    verdict: confirmed
    reason: The NTLM session installs this service. The tool is Empire, whose command has the same shape.
  - rule: 5a105d34-05fc-401e-8553-272b45c1522d  # CobaltStrike Service Installations - System
    verdict: confirmed
    reason: The System log records the same randomly named service.
  - rule: 61a7697c-cb79-42a8-a2ff-5f0cdfae0130  # Potential CobaltStrike Service Installations - Registry
    verdict: confirmed
    reason: The image path belongs to that service.
  - rule: 2a926e6a-4b81-4011-8a96-e36cc8c04302  # PowerShell Scripts Installed as Services - Security
    verdict: confirmed
    reason: The installed command is the PowerShell launcher.
  - rule: a2e5019d-a658-4c6a-92bf-7197b54e2cae  # PowerShell Scripts Installed as Services
    verdict: confirmed
    reason: It is the same launcher, as the System log shows it.
  - rule: 4a5f5a5e-ac01-474b-9b4e-d61298c9df1d  # PowerShell as a Service in Registry
    verdict: confirmed
    reason: It is the same launcher, as services.exe stores it.
  - rule: 1d61f71d-59d2-479e-9562-4ff5f4ead16b  # Suspicious Service Installation
    verdict: confirmed
    reason: The attacker's service runs an encoded command.
  - rule: 70f00d10-60b2-4f34-b9a0-dc3df3fe762a  # Suspicious Service Installation Script
    verdict: confirmed
    reason: The attacker's service is two nested shells around PowerShell.
  - rule: d522eca2-2973-4391-a3e0-ef0374321dae  # Abused Debug Privilege by Arbitrary Parent Processes
    verdict: confirmed
    reason: The hit is the service's outer shell, although no debug privilege is used.
  - rule: 2617e7ed-adb7-40ba-b0f3-8f9945fe6c09  # Suspicious SYSTEM User Process Creation
    verdict: confirmed
    reason: All three processes descend from the service.
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: The same three pass Empire's launcher down to PowerShell.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: The last of them is the stager.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The stager's first act is to disable logging and AMSI.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: Its last is to run the downloaded agent.
  - rule: 79ce34ca-af29-4d0e-b832-fc1b377020db  # Whoami.EXE Execution From Privileged Process
    verdict: confirmed
    reason: The new agent runs it as SYSTEM.

entities:
  attacker_ip: [10.10.10.5]
  malicious_service: [PGUJLOAKFQFVOMHGFQPX]
  other_process: [services.exe, cmd.exe, powershell.exe, whoami.exe]
