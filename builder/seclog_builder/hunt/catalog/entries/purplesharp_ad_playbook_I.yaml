title: Password spray, Kerberoasting, share discovery and WinRM with PurpleSharp
summary: >-
  One run of PurpleSharp tries a password against seven domain accounts, requests crackable tickets
  for five service accounts, lists the shares of four computers, and starts PowerShell on each of
  them over WinRM. The spray fails, and the remote shells exit at once.
labelled_by: model
tags: [credential_harvesting, discovery, lateral_movement]
requires: [foothold, credentials, domain_admin]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Run PurpleSharp
    summary: The tool starts with four technique ids as its argument, and asks LDAP for users and computers.
    tactic: discovery
    techniques: [T1087.002, T1018]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\PurpleSharp.exe'}
      - match: {EventID: 5156, Application|endswith: '\purplesharp.exe', DestPort: 389}
  - name: Spray a password
    summary: Seven accounts fail to log on within a fraction of a second, all from the tool's process.
    tactic: credential_access
    techniques: [T1110.003]
    severity: high
    evidence:
      - match: {EventID: 4625, ProcessName|endswith: '\PurpleSharp.exe'}
      - match: {EventID: 4776, Workstation: WORKSTATION5, Status: '0xc000006a'}
  - name: Request service tickets to crack
    summary: The user gets RC4 tickets for five service accounts in a tenth of a second.
    tactic: credential_access
    techniques: [T1558.003]
    severity: high
    evidence:
      - match: {EventID: 4769, TargetUserName|startswith: pgustavo, TicketEncryptionType: '0x17'}
  - name: List the shares of every computer
    summary: The tool probes port 445 on each computer and opens the server service's pipe there.
    tactic: discovery
    techniques: [T1135]
    severity: high
    evidence:
      - match: {EventID: [5140, 5145], SubjectUserName: pgustavo, IpAddress: 172.18.39.5}
      - match: {EventID: 18, PipeName: '\srvsvc', ProcessId: 4}
        between: [8, 8.2]
      - match:
          - {EventID: 5156, SourceAddress: 172.18.39.5, DestPort: 445}
          - {EventID: 3, SourceIp: 172.18.39.5, DestinationPort: 445}
        between: [7.9, 12]
  - name: Start PowerShell over WinRM
    summary: On two workstations and the domain controller, a remoting host starts and runs PowerShell.
    tactic: lateral_movement
    techniques: [T1021.006, T1059.001]
    severity: high
    evidence:
      - match:
          - {EventID: 5156, SourceAddress: 172.18.39.5, DestPort: 5985}
          - {EventID: 3, SourceIp: 172.18.39.5, DestinationPort: 5985}
      - match: {EventID: 1, Image|endswith: '\wsmprovhost.exe'}
      - match: {EventID: 1, ParentImage|endswith: '\wsmprovhost.exe'}
      - match: {EventID: 4104, ScriptBlockText: powershell.exe}
      - match: {Hostname: WORKSTATION5, EventID: [8193, 8194, 8195, 8197]}
  - name: Authenticate to the other computers
    summary: The playbook's pings, ordinary Kerberos tickets and network logons, which alone look routine.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: {EventID: 4769, TargetUserName|startswith: pgustavo, TicketEncryptionType: '0x12'}
      - match: {EventID: 4624, TargetUserName: pgustavo, LogonType: 3}
      - match: {EventID: 5156, SourceAddress: 172.18.39.5, Protocol: 1}
        between: [7.9, 9]
      - match: {Hostname: WORKSTATION5, EventID: 5156, Application|endswith: '\lsass.exe'}
        between: [6.8, 10]

implant:
  - match: {Hostname: WORKSTATION5, EventID: 10, SourceProcessId: [5776, 6396]}
    reason: The console in which the attacker starts the tool, and its window, were open already.

neutral:
  - match:
      - {Hostname: MORDORDC, ProcessId: 1556}
      - {Hostname: WORKSTATION6, ProcessId: 1824}
      - {Hostname: WORKSTATION7, ProcessId: 1644}
    lineage: actor
    reason: The profile service on each target builds a first profile for the attacker's WinRM logon.
  - match:
      EventID: 1
      CommandLine|contains: [E10F6C3A-F1AE-4ADC-AA9D-2FE65525666E, '-s gpsvc', SearchProtocolHost.exe, SearchFilterHost.exe]
    between: [10, 15]
    reason: The profile notification host, the search indexer's helpers and Group Policy start for those new profiles.
  - match: {EventID: [12, 13], TargetObject|contains: '\Root\ProtectedRoots', Image|endswith: '\svchost.exe'}
    between: [12, 12.5]
    reason: The cryptographic service sets up the root store of each new profile.
  - match:
      - {EventID: [4624, 4769], IpAddress|endswith: [172.18.39.6, 172.18.39.7, 172.18.38.6]}
      - {EventID: 5156, SourceAddress: [172.18.39.6, 172.18.39.7, 172.18.38.6], DestAddress: 172.18.38.5}
      - {EventID: [18, 22], Image|endswith: '\lsass.exe'}
    between: [8, 10.6]
    reason: Each target turns to the domain controller, anonymously at first, as it takes the attacker's logon.
  - match:
      - {Hostname: WORKSTATION5, EventID: 22, Image|endswith: '\svchost.exe'}
      - {EventID: 5156, SourceAddress: 172.18.39.5, DestPort: 53}
    between: [7, 9.1]
    reason: The system's resolver looks up the tool's targets.

sigma:
  - rule: ff23ffbc-3378-435e-992f-0624dcf93ab4  # HackTool - PurpleSharp Execution
    verdict: confirmed
    reason: It is the attacker's tool.
  - rule: 13acf386-b8c6-4fe0-9a6e-c4756b974698  # Remote PowerShell Sessions Network Connections (WinRM)
    verdict: confirmed
    reason: All nine connections arrive from the foothold during the tool's WinRM stage.
  - rule: c539afac-c12a-46ed-b1bd-5a5567c9f045  # Potential Remote PowerShell Session Initiated
    verdict: confirmed
    reason: The tool's own process opens these connections.
  - rule: 5cc2cda8-f261-4d88-a2de-e9e193c86716  # Suspicious Processes Spawned by WinRM
    verdict: confirmed
    reason: PowerShell is the command that the tool sends to each target.

entities:
  malicious_file: ['C:\Users\pgustavo\Downloads\PurpleSharp.exe']
  other_process: [wsmprovhost.exe, powershell.exe]
  other_account: [sysmonsvc, nxlogsvc, defensesvc, otrsvc, mordorsvc]
