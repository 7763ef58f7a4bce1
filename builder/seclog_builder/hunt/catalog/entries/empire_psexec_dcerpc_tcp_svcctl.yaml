title: Lateral movement by a service created over RPC
summary: >-
  Empire's Invoke-PsExec reaches another workstation's service control manager over TCP, installs
  a service whose command is a PowerShell launcher, starts it and deletes it. A new agent runs as SYSTEM.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Get a ticket for the target
    summary: The source asks the domain controller for a service ticket to the other workstation.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4769, ServiceName: WORKSTATION6$, TargetUserName|startswith: pgustavo}
  - name: Install a service remotely
    summary: >-
      A background job of the agent connects to the service control manager and creates a service
      named Updater, with an encoded PowerShell command as its image path.
    tactic: lateral_movement
    techniques: [T1543.003, T1021]
    severity: critical
    evidence:
      - match: [Default Host, Invoke-PsExec]
        between: [49, 56]
      - match: {EventID: 5156, ProcessId: 6404, DestAddress: 172.18.39.6}
      - match: {EventID: 22, Image|endswith: '\powershell.exe', QueryName|startswith: WORKSTATION6}
      - match: {EventID: [4697, 7045], Hostname: WORKSTATION6}
      - match: {EventID: [12, 13], TargetObject|contains: '\Services\Updater'}
        between: [50, 51]
  - name: Run the launcher as a service
    summary: The service starts cmd and hidden PowerShell as SYSTEM, and is reported as timed out.
    tactic: execution
    techniques: [T1569.002, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: '-noP -sta -w 1 -enc'}
      - match: {EventID: [7000, 7009], Message|contains: Updater}
  - name: Delete the service
    summary: A second later, the service is disabled, marked for deletion and removed from the registry.
    tactic: defense_evasion
    techniques: [T1070.009]
    severity: medium
    evidence:
      - match: {EventID: [12, 13], TargetObject|contains: '\Services\Updater'}
        between: [51, 53]
  - name: Stage the new agent
    summary: The stager disables AMSI and script block logging, and brings in an agent that polls over HTTP.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION6}
        unless: ['value="whoami"']
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Survey the target
    summary: The new agent's WMI queries start a provider host, and whoami runs as SYSTEM.
    tactic: discovery
    techniques: [T1082, T1016, T1033]
    severity: medium
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: ['\wmiprvse.exe', '\whoami.exe']}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
        between: [56, 57]
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 6404}
    reason: The agent on the source was polling before the job began, and goes on after it.

benign:
  - match: {Hostname: WORKSTATION6, ProcessId: [7940, '0x1f04']}
    between: [130, 136]
    lineage: none
    reason: Over a minute later, the same provider host serves an unrelated query about terminal services.

sigma:
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: The source agent's job calls Invoke-PsExec.
  - rule: d7a95147-145f-4678-b85d-d1ff4a3bb3f6  # CobaltStrike Service Installations - Security
    verdict: confirmed
    reason: The service is the attacker's, though the tool is Empire.
  - rule: 5a105d34-05fc-401e-8553-272b45c1522d  # CobaltStrike Service Installations - System
    verdict: confirmed
    reason: It is the System log's record of that installation.
  - rule: 61a7697c-cb79-42a8-a2ff-5f0cdfae0130  # Potential CobaltStrike Service Installations - Registry
    verdict: confirmed
    reason: The value is that service's image path.
  - rule: 2a926e6a-4b81-4011-8a96-e36cc8c04302  # PowerShell Scripts Installed as Services - Security
    verdict: confirmed
    reason: The remote logon installs Updater with the launcher as its command.
  - rule: a2e5019d-a658-4c6a-92bf-7197b54e2cae  # PowerShell Scripts Installed as Services
    verdict: confirmed
    reason: Updater's command is the PowerShell launcher.
  - rule: 4a5f5a5e-ac01-474b-9b4e-d61298c9df1d  # PowerShell as a Service in Registry
    verdict: confirmed
    reason: The launcher is written to Updater's key.
  - rule: 1d61f71d-59d2-479e-9562-4ff5f4ead16b  # Suspicious Service Installation
    verdict: confirmed
    reason: Updater runs PowerShell without a profile and with an encoded command.
  - rule: 70f00d10-60b2-4f34-b9a0-dc3df3fe762a  # Suspicious Service Installation Script
    verdict: confirmed
    reason: Updater runs a command interpreter instead of a service program.
  - rule: d522eca2-2973-4391-a3e0-ef0374321dae  # Abused Debug Privilege by Arbitrary Parent Processes
    verdict: confirmed
    reason: No debug privilege is involved, but the shell under services.exe is the attacker's service.
  - rule: 2617e7ed-adb7-40ba-b0f3-8f9945fe6c09  # Suspicious SYSTEM User Process Creation
    verdict: confirmed
    reason: The hits are the service's shell and its PowerShell child.
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: Both of those command lines carry Empire's launcher.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: The service's PowerShell is given the case-scrambled stager.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: That stager disables AMSI in the SYSTEM process.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: It then downloads the agent and runs it.
  - rule: 79ce34ca-af29-4d0e-b832-fc1b377020db  # Whoami.EXE Execution From Privileged Process
    verdict: confirmed
    reason: The parent of whoami is the new agent.

entities:
  attacker_ip: [10.10.10.5]
  malicious_service: [Updater]
  malicious_registry: ['HKLM\System\CurrentControlSet\Services\Updater']
  other_process: [services.exe, cmd.exe, powershell.exe, whoami.exe]
