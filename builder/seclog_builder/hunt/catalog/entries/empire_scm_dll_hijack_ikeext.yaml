title: Local account added through a remote DLL hijack of IKEEXT
summary: >-
  An Empire agent copies a DLL into another workstation's System32 and starts the IKEEXT service
  there. The service loads the DLL, which runs net user as SYSTEM and creates a local account.
labelled_by: model
tags: [lateral_movement, persistence]
requires: [foothold, credentials]
host: IT001
user: pgustavo
target: HR001

steps:
  - name: Upload the DLL
    summary: The agent writes wlbsctrl.dll to the Downloads folder, and the pipeline log shows an executable's bytes.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: ['CommandInvocation(Set-Content)']
        between: [21, 22]
      - match: {EventID: 11, Hostname: IT001, TargetFilename|endswith: '\wlbsctrl.dll'}
  - name: Resolve the target
    summary: The source looks up the target's name for the copy and for each service command.
    tactic: discovery
    techniques: [T1018]
    severity: low
    evidence:
      - match: {Hostname: IT001, Channel|contains: DNS-Client, Message|contains: HR001}
  - name: Copy the DLL to the target
    summary: The file goes through the C$ share into System32, under a name that IKEEXT tries to load.
    tactic: lateral_movement
    techniques: [T1570, T1021.002]
    severity: high
    evidence:
      - match: [wlbsctrl.dll]
        between: [78, 80]
      - match: {EventID: [5140, 5145], Hostname: HR001, SubjectUserName: pgustavo}
  - name: Restart the service remotely
    summary: The agent has sc.exe stop, query and start IKEEXT on the target.
    tactic: execution
    techniques: [T1569.002, T1007]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\sc.exe', CommandLine|contains: IKEEXT}
      - match: [stop IKEEXT, query IKEEXT, start IKEEXT, 'SERVICE_NAME: IKEEXT']
      - match: {EventID: 3, Hostname: HR001, Image|endswith: '\services.exe', DestinationIp: 172.18.39.105}
        lineage: none  # This Sysmon puts the local end first, even for an inbound connection
  - name: Load the DLL in the service
    summary: The service's svchost starts and loads the unsigned DLL.
    tactic: persistence
    techniques: [T1574.001]
    severity: critical
    evidence:
      - match: {EventID: 1, CommandLine|endswith: '-s IKEEXT'}
      - match: {EventID: 7, ImageLoaded|endswith: '\wlbsctrl.dll'}
  - name: Add a local account
    summary: The service runs net user with a password on the command line. The account is created, enabled and put in Users.
    tactic: persistence
    techniques: [T1136.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\net.exe', '\net1.exe'], CommandLine|contains: /add}
      - match: {EventID: [4720, 4722, 4724, 4728, 4732, 4738], Hostname: HR001}
      - match: {EventID: 4656, Hostname: HR001, ObjectType: [SAM_DOMAIN, SAM_ALIAS]}
        between: [203, 205]

implant:
  - match: {EventID: 4103, Hostname: IT001, ExecutionProcessID: 3944}
    reason: The agent that takes the commands polls between them.
  - match: {EventID: 4103, Hostname: IT001, ExecutionProcessID: [96, 6348]}
    reason: Two more agents on the same host poll the same server, and get no task.
  - match: {EventID: 10, SourceProcessId: 6704, SourceImage|endswith: '\conhost.exe'}
    reason: The working agent's console host attaches to its sc.exe children.

neutral:
  - match: {EventID: [5, 4689], Hostname: HR001, ProcessId: [6036, '0x1794']}
    reason: A service host exits at the moment of the attacker's stop command.
  - match: [{EventID: 4611, LogonProcessName: IKE}, {EventID: 4624, Hostname: HR001, LogonType: 5}]
    between: [203, 205]
    reason: The service's logon and its registration with LSA are ordinary parts of the start that the attacker ordered.

sigma:
  - rule: b210394c-ba12-4f89-9117-44a2464b9511  # SMB Create Remote File Admin Share
    verdict: confirmed
    reason: The file created through C$ is the DLL that the agent had just received.
  - rule: 6b98b92b-4f00-4f62-b4fe-4d1920215771  # Potential DLL Sideloading Of Non-Existent DLLs From System Folders
    verdict: confirmed
    reason: IKEEXT loads that DLL, and starts net.exe right afterwards.

entities:
  attacker_ip: [10.0.10.106]
  malicious_file: ['C:\Users\pgustavo\Downloads\wlbsctrl.dll', 'C:\Windows\System32\wlbsctrl.dll']
  malicious_account: [demo]
  other_service: [IKEEXT]
  other_process: [sc.exe, svchost.exe, net.exe, net1.exe]
