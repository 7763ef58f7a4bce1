title: Failed attempt to add a local account through remote WMIC
summary: >-
  An Empire agent uses wmic to run net user on another workstation. The account is created, but
  setting its password fails, and it is deleted at once.
labelled_by: model
tags: [lateral_movement, persistence]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Reach WMI on the target
    summary: The source gets service tickets and logs on at the endpoint mapper. WMI opens a port and starts a provider host.
    tactic: lateral_movement
    techniques: [T1078.002, T1021.003]
    severity: medium
    evidence:
      - match: {EventID: 4769, ServiceName: WORKSTATION6$, TargetUserName|startswith: pgustavo}
      - match: {EventID: 5156, DestAddress: 172.18.39.6, DestPort: 135}
      - match: {EventID: 22, QueryName: WORKSTATION6, Image|endswith: '\svchost.exe'}
      - match: {EventID: [5154, 5158], Hostname: WORKSTATION6, SourcePort: 61249}
      - match: {EventID: 17, ProcessId: 2368, PipeName|contains: CatalogChangeListener}
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: '\wmiprvse.exe'}
      - match: {EventID: 5857, Hostname: WORKSTATION6}
  - name: Run a command with wmic
    summary: The agent starts wmic with a remote node and "process call create", and the provider host there starts net.exe.
    tactic: lateral_movement
    techniques: [T1047]
    severity: high
    evidence:
      - match: ['wmic /node:', 'Executing (Win32_Process)']
      - match: {EventID: 1, Image|endswith: '\wmic.exe'}
      - match: {EventID: 4624, Hostname: WORKSTATION6, IpPort: 60065}
      - match: {EventID: 1, Image|endswith: '\net.exe'}
  - name: Add a local account
    summary: net user creates the account. Its password is refused, so the account is removed again.
    tactic: persistence
    techniques: [T1136.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\net.exe', '\net1.exe']}
      - match: {EventID: [4720, 4724, 4726, 4728, 4729], Hostname: WORKSTATION6}
      - match: {EventID: [12, 13], Hostname: WORKSTATION6, TargetObject|startswith: 'HKLM\SAM\'}
        between: [19, 20]
      - match: {EventID: 4656, Hostname: WORKSTATION6, ObjectType: SAM_DOMAIN}
        between: [19, 20]

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 9564}
    reason: The agent that starts wmic polls for the whole recording.

entities:
  attacker_ip: [10.10.10.5]
  malicious_account: [backdoor]
  other_process: [WMIC.exe, WmiPrvSE.exe, net.exe, net1.exe]
