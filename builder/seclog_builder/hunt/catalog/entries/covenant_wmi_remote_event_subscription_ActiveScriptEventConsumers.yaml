title: Implant started by a remote WMI event subscription
summary: >-
  From a PowerShell console, the attacker runs a tool that registers a script consumer for new logon
  sessions on another workstation, and logs on again to fire it. The script loads a Covenant implant
  into scrcons.exe as SYSTEM. The tool then deletes the subscription.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, credentials]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6
moves: true

steps:
  - name: Register the subscription
    summary: >-
      The tool connects to the target's WMI service and creates a filter, a VBScript consumer that
      holds serialised .NET objects, and their binding, under names that imitate WSUS.
    tactic: lateral_movement
    techniques: [T1047, T1546.003, T1021.003]
    severity: critical
    evidence:
      - match: {EventID: 4104, ScriptBlockText|contains: MoveWMI.exe}
      - match: {EventID: 1, Image|endswith: '\MoveWMI.exe'}
      - match: {EventID: 10, SourceProcessId: 3448, TargetImage|endswith: '\MoveWMI.exe'}
      - match: {SourcePort: [52298, 52299, 52300]}
      # The records of the deletion show the whole subscription too.
      - match: {EventID: [19, 20, 21, 5861], Hostname: WORKSTATION6}
      - match: {EventID: 12, EventType: CreateKey, TargetObject|contains: '\Wbem\ESS\'}
  - name: Log on, and again to fire the filter
    summary: >-
      The tool resolves the target's name and logs on. WMI checks the subscription's owner, and polls
      logon sessions through a new provider host. A further logon 20 seconds later is the trigger.
    tactic: lateral_movement
    techniques: [T1078.002, T1047]
    severity: medium
    evidence:
      - match: {EventID: [4624, 4648], Hostname: WORKSTATION6, TargetUserName: pgustavo}
      - match: {SourcePort: [137, 50572, 50807, 52302, 54562, 54757, 61531, 64006]}
        between: [19.5, 43]
      - match: {EventID: 1, Hostname: WORKSTATION6, Image|endswith: '\WmiPrvSE.exe'}
      - match: ['ProcessID = 4996']
      - match: [{EventID: 12, ProcessId: 2428, TargetObject: HKCR}, {EventID: [4670, 4703], ProcessId: '0x97c'}]
        between: [19.5, 43]
      - match: {Hostname: WORKSTATION6, EventID: 4673, ProcessName|endswith: '\lsass.exe'}
        between: [19.5, 43]
  - name: Run the consumer's script
    summary: scrcons.exe starts as SYSTEM and loads the VBScript engine, then the .NET runtime for the implant.
    tactic: execution
    techniques: [T1059.005, T1620]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\scrcons.exe'}
      - match: {EventID: 7, Image|endswith: '\scrcons.exe', ImageLoaded|endswith: ['\vbscript.dll', '\wbemdisp.dll', '\wshom.ocx', '\scrrun.dll', '\clr.dll']}
      - match: {EventID: 5857, Message|contains: scrcons.exe}
  - name: Call home from scrcons
    summary: The new implant connects to the attacker's server over HTTP.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Delete the subscription
    summary: The tool removes the filter, the consumer and the binding, and exits.
    tactic: defense_evasion
    techniques: [T1070.009]
    severity: medium
    evidence:
      - match: {EventID: [19, 20, 21], Operation: Deleted}
      - match: {EventID: 12, EventType: DeleteKey, TargetObject|contains: '\Wbem\ESS\'}

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 3448}
    reason: The console in which the attacker types was open before the recording began.
  - match: {EventID: 10, SourceProcessId: 5192, TargetImage|endswith: '\MoveWMI.exe'}
    reason: This console host draws that window.

sigma:
  - rule: 83844185-1c5b-45bc-bcf3-b5bf3084ca5b  # Suspicious Encoded Scripts in a WMI Consumer
    verdict: confirmed
    reason: The hits are the creation and deletion of the attacker's consumer, which holds an encoded program.
  - rule: fe21810c-2a8c-478f-8dd3-5a287fb2a0e0  # Suspicious Scripting in a WMI Consumer
    verdict: confirmed
    reason: The same two events, whose script creates WScript.Shell and deserialises the payload.

entities:
  attacker_ip: [10.10.10.5]
  malicious_wmi: [WSUS_QQTJ7, WSUS_RP5ZB]
  malicious_file: ['C:\Users\pgustavo\Desktop\MoveWMI.exe']
  other_process: [scrcons.exe]
