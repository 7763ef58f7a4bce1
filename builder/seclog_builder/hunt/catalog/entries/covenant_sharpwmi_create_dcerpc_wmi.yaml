title: Implant started on another host with SharpWMI
summary: >-
  A Covenant implant runs SharpWMI in its own process and calls Win32_Process.Create on another
  workstation. A second implant, already in System32 there, starts elevated and calls home.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Authenticate over DCOM
    summary: >-
      The user logs on to the target four times with Kerberos for the call, and once more when the
      source's RPC service returns to port 135 over a minute later.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}
      - match: [{EventID: 12, ProcessId: 2688}, {EventID: [4670, 4703], ProcessId: '0xa80'}]  # the WMI service
        between: [20.5, 21.5]
  - name: Create the process through WMI
    summary: The implant connects to the target's WMI service, and a new provider host starts the payload.
    tactic: lateral_movement
    techniques: [T1047, T1021.003]
    severity: high
    evidence:
      - match: {SourcePort: [55274, 55275]}
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: ['\WmiPrvSE.exe', '\GruntHTTP2.exe']}
      - match: {EventID: 10, SourceImage|endswith: '\wmiprvse.exe', TargetImage|endswith: '\GruntHTTP2.exe'}
      - match: ['ProcessID = 3460']
  - name: Call home
    summary: The new implant connects to the attacker's server over HTTP.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts SharpWMI was started before the recording.

sigma:
  - rule: c260b6db-48ba-4b4a-a76f-2f67644e99d2  # HackTool - Covenant PowerShell Launcher
    verdict: confirmed
    reason: The process is the new implant, under the name that Covenant gives its binaries.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file: ['C:\Windows\System32\GruntHTTP2.exe', 'C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_process: [WmiPrvSE.exe]
