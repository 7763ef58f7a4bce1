title: WMI provider host hijacked with a planted wbemcomn.dll
summary: >-
  A Covenant implant plants a DLL as wbemcomn.dll in the wbem folder of another workstation, then
  sends it a harmless WMI query. The provider host loads the DLL, which injects a new implant into
  Notepad, running as Network Service.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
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
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\test.dll'}
  - name: Authenticate to the target
    summary: >-
      The target's name is resolved, and the user logs on with Kerberos for SMB and later for WMI,
      whose service takes the call.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}
      - match: {SourcePort: [62978, 51673]}
        between: [70, 105]
      - match: [{EventID: 12, ProcessId: 3028}, {EventID: [4670, 4703], ProcessId: '0xbd4'}]  # the WMI service
        between: [101.5, 102.5]
  - name: Plant wbemcomn.dll through C$
    summary: The payload is written over SMB into the folder that the provider host searches before System32.
    tactic: lateral_movement
    techniques: [T1570, T1021.002, T1574.001]
    severity: high
    evidence:
      - match: {EventID: [5140, 5145], SubjectUserName: pgustavo, ShareName|endswith: '\C$'}
      - match: {EventID: 11, TargetFilename|endswith: '\wbem\wbemcomn.dll'}
      - match: {SourcePort: 50963}
      - match: {EventID: 7, Image|endswith: '\GruntHTTP.exe', ImageLoaded|endswith: '\ntmarta.dll'}
  - name: Trigger the load with wmic
    summary: The implant runs wmic against the target, where a new provider host loads the unsigned DLL.
    tactic: lateral_movement
    techniques: [T1047, T1574.001]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: '/node:'}
      - match: {EventID: 10, SourceImage|endswith: '\GruntHTTP.exe', TargetImage|endswith: '\cmd.exe'}
      - match: {SourcePort: [50969, 50970, 50971]}
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: '\WmiPrvSE.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\wbem\wbemcomn.dll'}
      - match: ['ProcessID = 8364']
  - name: Inject into Notepad
    summary: The provider host starts Notepad, opens it with full access and creates a thread in it.
    tactic: defense_evasion
    techniques: [T1055]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\notepad.exe', ParentImage|endswith: '\WmiPrvSE.exe'}
      - match: {EventID: [8, 10], SourceImage|endswith: '\wmiprvse.exe', TargetImage|endswith: '\notepad.exe'}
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
  - rule: b210394c-ba12-4f89-9117-44a2464b9511  # SMB Create Remote File Admin Share
    verdict: confirmed
    reason: The file that is written through C$ is the planted DLL.
  - rule: f6c68d5f-e101-4b86-8c84-7d96851fd65c  # T1047 Wmiprvse Wbemcomn DLL Hijack
    verdict: confirmed
    reason: Both are the share accesses that write the planted DLL.
  - rule: 614a7e17-5643-4d89-b6fe-f9df1a79641c  # Wmiprvse Wbemcomn DLL Hijack - File
    verdict: confirmed
    reason: The System process creates the DLL for the attacker's SMB session.
  - rule: 6b98b92b-4f00-4f62-b4fe-4d1920215771  # Potential DLL Sideloading Of Non-Existent DLLs From System Folders
    verdict: confirmed
    reason: The library is the unsigned one that was planted half a minute earlier.
  - rule: 7707a579-e0d8-4886-a853-ce47e4575aaa  # Wmiprvse Wbemcomn DLL Hijack
    verdict: confirmed
    reason: The same load, by the provider host that the wmic query started.
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: The injected Notepad connects to the attacker's server.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file:
    - 'C:\Windows\System32\wbem\wbemcomn.dll'
    - 'C:\ProgramData\test.dll'
    - 'C:\Users\pgustavo\Desktop\GruntHTTP.exe'
  other_process: [WMIC.exe, WmiPrvSE.exe, notepad.exe]
