title: Windows Update client loads a library that injects into Notepad
summary: >-
  A Covenant implant drops a DLL and has the Windows Update client load it as a deployment
  provider. The DLL starts Notepad and injects a new implant into it, which calls the server over HTTP.
labelled_by: model
tags: [execution, evasion]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Drop the library
    summary: The implant writes a DLL to ProgramData, a minute and a half before it is used.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\SimpleInjection.dll'}
  - name: Load it through wuauclt
    summary: A command shell starts wuauclt with the library as its deployment provider, and wuauclt loads it.
    tactic: defense_evasion
    techniques: [T1218, T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: /UpdateDeploymentProvider}
      - match: {EventID: 7, ImageLoaded: 'C:\ProgramData\SimpleInjection.dll'}
  - name: Inject into Notepad
    summary: wuauclt starts Notepad and creates a thread there outside any module. Notepad then loads the .NET runtime.
    tactic: defense_evasion
    techniques: [T1055]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\notepad.exe', ParentImage|endswith: '\wuauclt.exe'}
      - match: {EventID: [8, 10], SourceImage|endswith: '\wuauclt.exe', TargetProcessId: 2368}
      - match: {EventID: 7, Image|endswith: '\notepad.exe', ImageLoaded|endswith: ['\mscoree.dll', '\clr.dll', '\clrjit.dll']}
  - name: Call home from Notepad
    summary: Notepad connects to the attacker's server on port 80.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: {EventID: 3, Image|endswith: '\notepad.exe', DestinationIp: 10.10.10.5}
      - match: {EventID: 5156, Application|endswith: '\notepad.exe', DestAddress: 10.10.10.5}

implant:
  - match: {ProcessId: 3356, Image|endswith: '\GruntHTTP.exe'}
    reason: The first implant was running before the recording began.

sigma:
  - rule: af77cf95-c469-471c-b6a0-946c685c4798  # Proxy Execution Via Wuauclt.EXE
    verdict: confirmed
    reason: The provider on the command line is the dropped library.
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: It is the injected Notepad, two seconds after the remote thread.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file: ['C:\ProgramData\SimpleInjection.dll', GruntHTTP.exe]
  other_process: [wuauclt.exe, notepad.exe]
