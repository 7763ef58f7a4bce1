title: Start-up task created on another computer with schtasks
summary: >-
  The attacker uses schtasks to register a task on a second workstation, hidden among Windows'
  licensing tasks and set to run a shell as SYSTEM at every start. It does not run in the recording.
labelled_by: model
tags: [persistence, lateral_movement]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Log on to the target's task scheduler
    summary: The target accepts a Kerberos network logon with administrative privileges.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: {EventID: 4624, TargetLogonId: '0xead4335'}
  - name: Register the task
    summary: schtasks calls the target over RPC, and its scheduler stores the task in a file and in the registry.
    tactic: persistence
    techniques: [T1053.005, T1036.004]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains|all: [schtasks, EventCacheManager]}
      - match: {EventID: 4698, TaskName|endswith: '\EventCacheManager'}
      - match: {EventID: [106, 140], Message|contains: '\EventCacheManager'}
      - match: {EventID: 11, TargetFilename|endswith: '\EventCacheManager'}
      - match: {EventID: [12, 13], TargetObject|contains: ['\EventCacheManager', 47CDCDF5-3457-4925-96E5-DB6635FFCDDE]}

implant:
  - match: {Hostname: WORKSTATION5, EventID: 10, SourceProcessId: [6432, 3036]}
    reason: The PowerShell console in which the attacker types, and its window, were open already.

neutral:
  - match: {Hostname: WORKSTATION6, EventID: 5156, Application|endswith: '\lsass.exe'}
    between: [54.8, 54.9]
    reason: The target calls the domain controller a second after the attacker's logon, probably to resolve its account.

harness:
  - match: {Hostname: WORKSTATION5, ProcessId: 7744, Image|endswith: '\Wireshark.exe'}
    lineage: actor
    reason: Wireshark starts the packet capture that goes with the recording, 18 seconds before the attack.
  - match:
      - {EventID: 4656, ObjectName: npcap}
      - {EventID: 13, TargetObject|endswith: '\Jverfunex.rkr'}
    reason: The capture driver is opened, and Explorer counts the use of Wireshark.
  - match:
      - {EventID: 24}
      - {EventID: 8, TargetProcessId: 1140, StartFunction: CtrlRoutine}
    reason: The operator presses Ctrl+C in a second console and copies text between the lab's desktops while setting up.

sigma:
  - rule: f2c64357-b1d2-41b7-849f-34d2682c0fad  # Suspicious Command Patterns In Scheduled Task Creation
    verdict: confirmed
    reason: It is the attacker's command, whose task runs a shell.
  - rule: 89ca78fd-b37c-4310-b3d3-81a023f83936  # Schtasks Creation Or Modification With SYSTEM Privileges
    verdict: confirmed
    reason: The same command, which names SYSTEM as the task's account.
  - rule: 2617e7ed-adb7-40ba-b0f3-8f9945fe6c09  # Suspicious SYSTEM User Process Creation
    verdict: dismissed
    reason: The monitoring agent runs its discovery script on both hosts, unrelated to the task.

entities:
  malicious_task: ['\Microsoft\Windows\SoftwareProtectionPlatform\EventCacheManager']
  other_process: [schtasks.exe]
