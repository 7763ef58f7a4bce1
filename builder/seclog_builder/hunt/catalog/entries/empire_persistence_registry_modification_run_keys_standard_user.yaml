title: User Run key that brings an agent back after a restart
summary: >-
  An Empire agent stores an encoded launcher in the user's registry and adds a Run value for it.
  The host is restarted from its hypervisor, the user signs in again, and a new agent checks in.
labelled_by: model
tags: [persistence]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Plant the launcher and its Run value
    summary: The Base64 stager goes into a value named Debug, and a Run value named Updater is set to read and run it.
    tactic: persistence
    techniques: [T1547.001, T1027.011, T1112]
    severity: high
    evidence:
      - match: {EventID: 13, TargetObject|endswith: ['\CurrentVersion\Debug', '\CurrentVersion\Run\Updater']}
      - match: ['CurrentVersion\Debug', 'CommandInvocation(Set-ItemProperty)']
        between: [12.9, 13.3]
  - name: Run the launcher at logon
    summary: After the restart, Explorer runs the Run value. It reads the stored stager and passes it to a hidden PowerShell.
    tactic: execution
    techniques: [T1547.001, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 4688, NewProcessName|endswith: '\powershell.exe', CommandLine|contains: '-Win Hidden -enc'}
      - match: {EventID: 4104, ExecutionProcessID: 7184}
  - name: Stage the new agent
    summary: The stager disables AMSI and script block logging, and the attacker has an agent polling over HTTP again.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match: {EventID: [800, 4103, 4104], Hostname: WORKSTATION5}
        unless: ['value="whoami"']
        between: [175, 222]
      - match: {EventID: 5156, DestAddress: 10.10.10.5}
  - name: Check the account
    summary: The operator runs whoami through the new agent.
    tactic: discovery
    techniques: [T1033]
    severity: low
    evidence:
      - match: {EventID: 4688, NewProcessName|endswith: '\whoami.exe'}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 5376}
    reason: The first agent polls until the shutdown ends it.

sigma:
  - rule: 78d5cab4-557e-454f-9fb9-a222bd0d5edc  # External Remote SMB Logon from Public IP
    verdict: dismissed
    reason: Each logon is the network-level authentication of the user's own remote desktop connection, which follows within seconds.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The script block is the stager from the Debug value, run at logon.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same block downloads the new agent.

entities:
  attacker_ip: [10.10.10.5]
  malicious_registry:
    - 'Software\Microsoft\Windows\CurrentVersion\Run\Updater'
    - 'Software\Microsoft\Windows\CurrentVersion\Debug'
  other_process: [powershell.exe, whoami.exe]
