title: Task on another computer rewritten to run a stager
summary: >-
  In a new elevated PowerShell console, the attacker contacts a public code host and then a second
  workstation's task scheduler. An existing start-up task there is changed to run an encoded Empire
  stager as SYSTEM. It does not run in the recording.
labelled_by: model
tags: [persistence, lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Open PowerShell and download
    summary: >-
      An elevated console starts from the desktop and fetches something over HTTPS from a public
      code host. No script logging shows what.
    tactic: execution
    techniques: [T1059.001, T1105]
    severity: medium
    evidence:
      - match: {EventID: 1, ProcessId: 3284, Image|endswith: '\powershell.exe'}
      - match: {Hostname: WORKSTATION5, EventID: [3, 22, 5156], ProcessId: 3284}
        between: [36, 39]
  - name: Log on to the target's task scheduler
    summary: The target accepts a Kerberos network logon with administrative privileges.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: {EventID: 4624, TargetLogonId: '0xec0ba8f'}
  - name: Replace the task's action
    summary: PowerShell calls the target's scheduler over RPC, and the task now runs hidden, encoded PowerShell.
    tactic: persistence
    techniques: [T1053.005, T1027.010]
    severity: critical
    evidence:
      - match: {Hostname: WORKSTATION5, EventID: [3, 22, 5156], ProcessId: 3284}
        between: [51, 54]
      - match: {EventID: 7, ProcessId: 3284, ImageLoaded|endswith: '\taskschd.dll'}
      - match: {EventID: 4702, TaskName|endswith: '\EventCacheManager'}
      - match: {EventID: 140, Message|contains: '\EventCacheManager'}
      - match: {EventID: [12, 13], TargetObject|contains: ['\EventCacheManager', 47CDCDF5-3457-4925-96E5-DB6635FFCDDE]}

neutral:
  - match:
      - {EventID: 1, Image|endswith: '\consent.exe'}
      - {EventID: 4611, LogonProcessName: ConsentUI}
    reason: The elevation of the attacker's console.
  - match:
      - {Hostname: WORKSTATION5, ProcessId: [8672, 7888]}
      - {EventID: 8, TargetProcessId: 8672, StartFunction: CtrlRoutine}
    between: [12, 14]
    reason: The attacker closes an earlier PowerShell console just before opening the new one.
  - match: {EventID: 5156, DestPort: 53}
    between: [36.2, 36.4]
    reason: The DNS client asks its server for the download, in events that name neither program nor host.

harness:
  - match: {Hostname: WORKSTATION5, ProcessId: [7744, 4288, 8708]}
    lineage: actor
    reason: Wireshark ends one packet capture and starts the one that goes with the recording.
  - match:
      - {EventID: 4656, ObjectName: npcap}
      - {EventID: 13, TargetObject|endswith: '\Jverfunex.rkr'}
    reason: The capture driver is opened, and Explorer counts the use of Wireshark.

sigma:
  - rule: 2617e7ed-adb7-40ba-b0f3-8f9945fe6c09  # Suspicious SYSTEM User Process Creation
    verdict: dismissed
    reason: The monitoring agent runs its discovery script on both hosts, well before the task changes.

entities:
  malicious_task: ['\Microsoft\Windows\SoftwareProtectionPlatform\EventCacheManager']
  other_process: [powershell.exe]
