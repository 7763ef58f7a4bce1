title: Security log redirected to another file with wevtutil
summary: >-
  From an elevated Meterpreter payload's command shell, wevtutil points the Security log at a new
  file with a harmless name, outside the folder where collectors look for it.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: DESKTOP-CQF82L6
user: pedro

steps:
  - name: Get past SmartScreen and UAC
    summary: SmartScreen's warning is dismissed, and the UAC prompt is accepted.
    tactic: execution
    techniques: [T1204.002]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: ['\chxsmartscreen.exe', '\consent.exe']}
  - name: Run the payload
    summary: Explorer starts an unsigned program from the Downloads folder, elevated.
    tactic: execution
    techniques: [T1204.002]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\payload.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\payload.exe'}
      - match: {TargetFilename|endswith: 'payload.exe:Zone.Identifier'}
      - match: {EventID: 13, TargetObject|contains: ['\payload.exe', '\cnlybnq.rkr']}  # UserAssist is ROT13
  - name: Call home
    summary: The payload connects to its handler on port 8443.
    tactic: command_and_control
    techniques: [T1071.001, T1571]
    severity: high
    evidence:
      - match: {EventID: 3, DestinationPort: 8443}
  - name: Open a command shell
    summary: The payload starts cmd.exe, joined to it by anonymous pipes.
    tactic: execution
    techniques: [T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\cmd.exe', ParentImage|endswith: '\payload.exe'}
      - match: {EventID: [17, 18], Image|endswith: '\payload.exe', PipeName: '<Anonymous Pipe>'}
  - name: Read the log's settings
    summary: wevtutil shows the configuration of the Security log, before the change and after it.
    tactic: discovery
    techniques: [T1654]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\wevtutil.exe', CommandLine|contains: get-log}
  - name: Redirect the Security log
    summary: wevtutil sets a new file name, and the Event Log service stores it and creates the file.
    tactic: defense_evasion
    techniques: [T1562.002]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\wevtutil.exe', CommandLine|contains: set-log}
      - match: {ProcessId: 1036, TargetObject|contains: '\Services\EventLog\Security'}
      - match: {TargetFilename|endswith: '\Not-Important-Log.evtx'}

neutral:
  - match: {Image|endswith: '\smartscreen.exe'}
    reason: SmartScreen, which was running already, asks its service about the payload.
  - match: {ProcessId: 6504}
    between: [18.7, 19.1]
    reason: The Program Compatibility Assistant enters the payload in its inventory.
  - match: {ProcessId: [1036, '0x40c']}
    between: [87.7, 88.5]
    reason: The Event Log service rewrites its trace sessions as it applies the new setting.

harness:
  - match: [{Image|endswith: '\powershell_ise.exe'}, {EventID: 24577}]
    lineage: actor
    reason: PowerShell ISE only saves its open files and runs the script that exports the recording.

sigma:
  - rule: cc36992a-4671-4f21-a91d-6c2b72a2edf5  # Suspicious Eventlog Clearing or Configuration Change Activity
    verdict: confirmed
    reason: This is the set-log command in the payload's shell.
  - rule: 0cb8d736-995d-4ce7-a31e-1e8d452a1459  # Potential EventLog File Location Tampering
    verdict: confirmed
    reason: The Event Log service writes the path that the command gave it.

entities:
  attacker_ip: [10.0.10.104]
  malicious_file:
    - 'C:\Users\pedro\Downloads\payload.exe'
    - 'C:\Windows\System32\winevt\Not-Important-Log.evtx'
  other_process: [cmd.exe, wevtutil.exe]
  other_registry: ['HKLM\System\CurrentControlSet\Services\EventLog\Security\File']
