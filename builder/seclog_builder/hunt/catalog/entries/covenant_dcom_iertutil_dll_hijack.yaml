title: Internet Explorer's iertutil.dll hijacked and triggered over DCOM
summary: >-
  A Covenant implant plants a DLL as iertutil.dll beside Internet Explorer on another workstation,
  then activates InternetExplorer.Application there over DCOM. The browser loads the DLL, which
  injects a new, elevated implant into Notepad.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Stage the DLL
    summary: The implant writes the payload into ProgramData on its own host.
    tactic: command_and_control
    techniques: [T1105]
    severity: medium
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\test2.dll'}
  - name: Authenticate to the target
    summary: >-
      The user logs on with Kerberos for SMB, then with NTLM and Kerberos for DCOM. The target's
      firewall weighs each port that is opened for these calls.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [4624, 4769, 4776], TargetUserName|startswith: pgustavo}
        between: [162, 187]
      - match: {SourcePort: [51713, 51738, 51739, 51742, 51744, 65075, 65076]}
        between: [162, 188]
      - match: {Hostname: WORKSTATION5, EventID: 12, Image|endswith: '\lsass.exe', TargetObject|contains: Certificates}
        between: [183, 184]
      - match: [{ProcessId: '0x6ec'}, {SourceProcessId: '0x6ec'}]  # the firewall service
        between: [183, 187]
  - name: Plant iertutil.dll through C$
    summary: The payload is written over SMB into Internet Explorer's program folder on the target.
    tactic: lateral_movement
    techniques: [T1570, T1021.002, T1574.001]
    severity: high
    evidence:
      - match: {EventID: [5140, 5145], SubjectUserName: pgustavo, ShareName|endswith: '\C$'}
      - match: {EventID: 11, TargetFilename|endswith: '\Internet Explorer\iertutil.dll'}
      - match: {SourcePort: 51712}
  - name: Start Internet Explorer over DCOM
    summary: >-
      PowerShell inside the implant activates the browser's class on the target, and iexplore loads
      the unsigned DLL from its own folder.
    tactic: lateral_movement
    techniques: [T1021.003, T1574.001, T1059.001]
    severity: high
    evidence:
      - match: [GruntHTTP.exe]
        between: [182.5, 187]
      - match: {SourcePort: [51736, 51737, 51741, 51743]}
        between: [182.5, 188]
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: ['\ielowutil.exe', '\iexplore.exe']}
      - match: {EventID: 7, ImageLoaded|endswith: '\Internet Explorer\iertutil.dll'}
      - match: {EventID: [2011, 5031], Hostname: WORKSTATION6}
  - name: Inject into Notepad
    summary: iexplore starts Notepad, opens it with full access and creates a thread in it.
    tactic: defense_evasion
    techniques: [T1055]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\notepad.exe', ParentImage|endswith: '\iexplore.exe'}
      - match: {EventID: [8, 10], SourceImage|endswith: '\iexplore.exe', TargetProcessId: 3532}
  - name: Call home from Notepad
    summary: The new implant connects to the attacker's server over HTTP.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant on the source host was started before the recording.

sigma:
  - rule: c39f0c81-7348-4965-ab27-2fde35a1b641  # DCOM InternetExplorer.Application Iertutil DLL Hijack - Security
    verdict: confirmed
    reason: Both are the share accesses that write the planted DLL.
  - rule: b210394c-ba12-4f89-9117-44a2464b9511  # SMB Create Remote File Admin Share
    verdict: confirmed
    reason: The file that is written through C$ is the planted DLL.
  - rule: 2f7979ae-f82b-45af-ac1d-2b10e93b0baa  # Potential DCOM InternetExplorer.Application DLL Hijack
    verdict: confirmed
    reason: The System process creates the DLL for the attacker's SMB session.
  - rule: f354eba5-623b-450f-b073-0b5b2773b6aa  # Potential DCOM InternetExplorer.Application DLL Hijack - Image Load
    verdict: confirmed
    reason: The remotely started browser loads the unsigned DLL.
  - rule: 4fc0deee-0057-4998-ab31-d24e46e0aba4  # Potential System DLL Sideloading From Non System Locations
    verdict: confirmed
    reason: The same load, of a system library's name from outside System32.
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: The injected Notepad connects to the attacker's server.
  - rule: b8fd0e93-ff58-4cbd-8f48-1c114e342e62  # Windows Binaries Write Suspicious Extensions
    verdict: dismissed
    reason: RuntimeBroker writes Edge's backup during another user's first logon, minutes before the attack.
  - rule: 3a9b8c1e-5b2e-4f7a-9d1c-2a7f3b6e1c55  # RunMRU Registry Key Deletion - Registry
    verdict: dismissed
    reason: Both events are Explorer creating or opening the key. Nothing is deleted.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file:
    - 'C:\Program Files\Internet Explorer\iertutil.dll'
    - 'C:\ProgramData\test2.dll'
    - 'C:\Users\pgustavo\Desktop\GruntHTTP.exe'
  other_process: [iexplore.exe, ielowutil.exe, notepad.exe]
