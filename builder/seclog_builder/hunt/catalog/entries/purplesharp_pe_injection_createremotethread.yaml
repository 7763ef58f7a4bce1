title: Code injected into Notepad with a remote thread
summary: >-
  PurpleSharp starts Notepad, writes code into it and runs that code with CreateRemoteThread. The
  injected code starts a ping of the loopback address.
labelled_by: model
tags: [evasion, execution]
requires: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Run PurpleSharp
    summary: The tool starts from the desktop with the id of the injection technique as its argument.
    tactic: execution
    techniques: [T1059.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\PurpleSharp.exe'}
  - name: Inject into Notepad
    summary: The tool starts Notepad, opens it with write access, and creates a thread there outside any module.
    tactic: defense_evasion
    techniques: [T1055.002]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\notepad.exe', ParentImage|endswith: '\PurpleSharp.exe'}
      - match: {EventID: [8, 10], SourceImage|endswith: '\PurpleSharp.exe', TargetImage|endswith: '\notepad.exe'}
  - name: Run a command from Notepad
    summary: The injected code makes Notepad the parent of a ping.
    tactic: execution
    techniques: [T1106]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\ping.exe', ParentImage|endswith: '\notepad.exe'}

implant:
  - match: {EventID: 10, SourceProcessId: [4840, 11196]}
    reason: The console in which the attacker starts the tool, and its window, were open already.

neutral:
  - match: {EventID: 5156, SourceAddress: 127.0.0.1, DestAddress: 127.0.0.1, Protocol: 1}
    reason: The echoes of the payload's ping, which Windows attributes to the kernel.
  - match: {EventID: 13, TargetObject|endswith: ['\abgrcnq.rkr', '\CVAT.RKR']}
    reason: Explorer counts the windows of Notepad and ping under UserAssist.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Three logs were cleared in the recording's first second, before the tool ran.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It starts the recording, and the console transcript has no such command.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System and Application logs were cleared in the same moment.
  - rule: ff23ffbc-3378-435e-992f-0624dcf93ab4  # HackTool - PurpleSharp Execution
    verdict: confirmed
    reason: It is the attacker's tool.
  - rule: d0d2f720-d14f-448d-8242-51ff396a334e  # HackTool - Generic Process Access
    verdict: confirmed
    reason: Both handles are the tool's, to the Notepad that it injects.
  - rule: cbec226f-63d9-4eca-9f52-dfb6652f24df  # Suspicious Process Parents
    verdict: confirmed
    reason: Notepad starts ping half a second after the remote thread.

entities:
  malicious_file: ['C:\Users\wardog\Desktop\PurpleSharp.exe']
  other_process: [notepad.exe, ping.exe]
