title: Remote scriptlet run by mshta
summary: >-
  mshta is given inline JavaScript that fetches a scriptlet from a public code host and calls it.
  The scriptlet runs elevated and starts the calculator as its payload.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Fetch a scriptlet with mshta
    summary: >-
      mshta evaluates a GetObject call on a script URL, connects to the host and stores the
      scriptlet in the browser cache.
    tactic: defense_evasion
    techniques: [T1218.005, T1059.007, T1105]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\mshta.exe'}
      - match: {EventID: [3, 11, 22], ProcessId: 10076}
      - match: {EventID: 5156, Application|endswith: '\mshta.exe'}
  - name: The scriptlet starts its payload
    summary: mshta starts calc.exe and exits.
    tactic: execution
    techniques: [T1218.005]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\calc.exe', ParentImage|endswith: '\mshta.exe'}
  - name: The calculator app opens
    summary: calc.exe hands over to the packaged app, which Windows starts with a runtime broker.
    tactic: execution
    techniques: [T1218.005]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: ['\Calculator.exe', '\RuntimeBroker.exe']}
      - match: {EventID: [12, 13], TargetObject|contains: Microsoft.WindowsCalculator}
      - match: {EventID: 4673, ProcessId: '0x3b0'}

implant:
  - match: {ProcessId: 10196, Image|endswith: '\cmd.exe'}
    reason: The prompt that starts mshta was open before the recording began.

neutral:
  - match:
      - {EventID: 1, CommandLine|endswith: '-s camsvc'}
      - {EventID: 7, Image|endswith: '\ApplicationFrameHost.exe'}
    lineage: actor
    reason: Windows frames the calculator's window and starts the capability service for the app.
  - match: {EventID: [4624, 4627, 4672]}
    between: [6, 6.1]
    lineage: none
    reason: The service logon with which the capability service starts.
  - match: {EventID: 5156, DestPort: 53}
    between: [4.2, 4.3]
    reason: The DNS client asks its server for mshta, in events that name neither program nor host.
  - match: {EventID: 13, TargetObject|contains: 'JvaqbjfPnyphyngbe'}
    reason: Explorer counts the calculator's window under UserAssist, with its name in ROT13.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Three logs were cleared in the first half second, to start the recording.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It opens the recording, over three seconds before mshta starts.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System and Application logs were emptied in the same preparation.
  - rule: 1cf465a1-2609-4c15-9b66-c32dbe4bfd67  # Legitimate Application Writing Files In Uncommon Location
    verdict: confirmed
    reason: The file is mshta's cached copy of the remote scriptlet.
  - rule: b98d0db6-511d-45de-ad02-e82a98729620  # Remotely Hosted HTA File Executed Via Mshta.EXE
    verdict: confirmed
    reason: The attacker's command line holds the scriptlet's URL.
  - rule: 67f113fa-e23d-4271-befa-30113b3e08b1  # Suspicious JavaScript Execution Via Mshta.EXE
    verdict: confirmed
    reason: The same command passes JavaScript inline.

entities:
  attacker_url: ['https://raw.githubusercontent.com/redcanaryco/atomic-red-team/master/atomics/T1218.005/src/mshta.sct']
  malicious_file: ['C:\Users\wardog\AppData\Local\Microsoft\Windows\INetCache\IE\JCR0HU4M\mshta[1].sct']
  other_process: [mshta.exe, calc.exe]
