title: Service created on another host with SharpSC
summary: >-
  A Covenant implant runs SharpSC in its own process and installs a service on another workstation,
  set to run a second implant as SYSTEM at boot. The service is not started.
labelled_by: model
tags: [lateral_movement, persistence]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Authenticate over SMB
    summary: The target's name is resolved, and the user logs on to it twice and connects to IPC$.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {SourcePort: 51054}
      - match: {EventID: 4624, Hostname: WORKSTATION6, TargetUserName: pgustavo}
  - name: Install the service
    summary: >-
      Twice the implant tries RPC over TCP, is blocked by the firewall and falls back to the svcctl
      pipe. The service manager registers an automatic service whose program is the second implant.
    tactic: persistence
    techniques: [T1543.003, T1021.002]
    severity: critical
    evidence:
      - match: {SourcePort: [54713, 54714, 54717, 54718, 54736]}
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {EventID: 18, PipeName: '\ntsvcs'}
      - match: {EventID: 4656, ObjectName: ServicesActive, SubjectUserName: pgustavo}
      - match: {EventID: 4697, ServiceName: Cyb3rWard0g}
      - match: {EventID: 7045, Message|contains: GruntHTTP2.exe}
      - match: {EventID: [12, 13], TargetObject|contains: '\Services\Cyb3rWard0g'}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts SharpSC was started before the recording.

entities:
  malicious_service: [Cyb3rWard0g]
  malicious_registry: ['HKLM\System\CurrentControlSet\Services\Cyb3rWard0g']
  malicious_file: ['C:\Windows\System32\GruntHTTP2.exe', 'C:\Users\pgustavo\Desktop\GruntHTTP.exe']
