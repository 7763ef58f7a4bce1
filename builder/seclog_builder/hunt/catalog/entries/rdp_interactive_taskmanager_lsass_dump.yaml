title: LSASS dumped with Task Manager over Remote Desktop
summary: >-
  From an outside address, the attacker reconnects to a domain administrator's Remote Desktop session
  with a valid password, opens Task Manager elevated, and has it write a dump of LSASS to the
  temporary folder.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, credentials]
adds: [credentials, local_admin, domain_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Log on over Remote Desktop
    summary: A public address connects to port 3389, authenticates with NTLM, and takes over and unlocks a session.
    tactic: initial_access
    techniques: [T1133, T1021.001, T1078.002]
    severity: high
    evidence:
      - match:
          - {EventID: 5156, SourceAddress: 1.2.3.4}
          - {EventID: 3, SourceIp: 1.2.3.4}
      - match: {EventID: [4624, 4648], IpAddress: 1.2.3.4}
      - match: {EventID: [4778, 4801]}
        lineage: none
      - match: {Channel|contains: TerminalServices, EventID: [25, 40, 261, 1149]}
      - match: {EventID: 13, TargetObject|endswith: '\Volatile Environment\2\CLIENTNAME'}
  - name: Authenticate to the domain
    summary: The domain controller checks the password and issues tickets as the session unlocks.
    tactic: initial_access
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [4624, 4648, 4768, 4769, 4776], TargetUserName|startswith: pgustavo}
        unless: {IpAddress: 1.2.3.4}
        between: [17, 19.7]
  - name: Open Task Manager elevated
    summary: Task Manager starts, elevates itself, and opens every process to list it.
    tactic: discovery
    techniques: [T1057]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: ['\taskmgr.exe', '\consent.exe']}
  - name: Dump LSASS
    summary: Task Manager opens LSASS with full access, loads the dump library and writes the file.
    tactic: credential_access
    techniques: [T1003.001]
    severity: critical
    evidence:
      - match:
          - {EventID: 10, SourceImage|endswith: '\taskmgr.exe', TargetImage|endswith: '\lsass.exe'}
          - {EventID: [4656, 4663], ProcessName|endswith: '\taskmgr.exe', ObjectName|endswith: '\lsass.exe'}
          - {EventID: 7, Image|endswith: '\taskmgr.exe', ImageLoaded|endswith: ['\dbghelp.dll', '\dbgcore.dll']}
        between: [41, 43]
      - match: {EventID: 11, TargetFilename|endswith: '\lsass.DMP'}

neutral:
  - match: {Hostname: WORKSTATION5}
    unless:
      - {Image|contains: '\WindowsAzure\'}
      - {Application|contains: '\WindowsAzure\'}
    between: [16.7, 20.6]
    reason: >-
      The burst with which Windows attaches the attacker's client to the session: display driver,
      logon screen, accessibility helpers, clipboard, printers and the tasks that run on unlock.
  - match:
      - {EventID: 24, Image|endswith: '\rdpclip.exe'}
      - {EventID: 11, TargetFilename|contains: '\CLIP-'}
    reason: The attacker's client shares its clipboard with the session.
  - match:
      - {EventID: 1, Image|endswith: '\smartscreen.exe'}
      - {EventID: 4611, LogonProcessName: ConsentUI}
    between: [25, 27]
    reason: The reputation check and the elevation service react to the start of Task Manager.
  - match:
      - {EventID: 1, Image|endswith: '\gpupdate.exe'}
      - {EventID: [4624, 4769], IpAddress|endswith: 172.18.39.5}
      - {EventID: 5156, SourceAddress: 172.18.39.5, DestPort: [88, 389]}
      - {Hostname: WORKSTATION5, ProcessId: 4016}
      - {EventID: 4702, TaskName|contains: '\GroupPolicy\'}
      - {EventID: [129, 1501], Message|contains: [GroupPolicy, Group Policy]}
    between: [29, 31.2]
    reason: The user's policy refreshes ten seconds after the attacker unlocks the session, probably because of it.
  - match: {EventID: 13, TargetObject|contains: '5846-686O-N659-0SPPQ73851N8'}
    reason: Explorer counts Task Manager's window under UserAssist, with its app id in ROT13.

sigma:
  - rule: 78d5cab4-557e-454f-9fb9-a222bd0d5edc  # External Remote SMB Logon from Public IP
    verdict: confirmed
    reason: It is the attacker's logon, although for Remote Desktop's network-level authentication and not SMB.
  - rule: a5a2d357-1ab8-4675-a967-ef9990a59391  # LSASS Process Memory Dump Files
    verdict: confirmed
    reason: Task Manager writes the file as it opens LSASS with full access.
  - rule: 69ca12af-119d-44ed-b50f-a47af0ebc364  # LSASS Process Memory Dump Creation Via Taskmgr.EXE
    verdict: confirmed
    reason: The same file.

entities:
  attacker_ip: [1.2.3.4]
  malicious_file: ['C:\Users\pgustavo\AppData\Local\Temp\lsass.DMP']
  other_process: [taskmgr.exe, lsass.exe]
