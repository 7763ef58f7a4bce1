title: UAC bypass through fodhelper
summary: >-
  An unelevated Empire agent points the ms-settings handler at a launcher kept in the registry and
  starts fodhelper, which elevates without a prompt. An elevated agent checks in, and the keys are removed.
labelled_by: model
tags: [privilege_escalation]
requires: [foothold]
adds: [local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Check groups and UAC policy
    summary: The module runs whoami /groups twice, which looks up names at the domain controller, and reads the prompt settings.
    tactic: discovery
    techniques: [T1033, T1069, T1012]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\whoami.exe', CommandLine|contains: /groups}
      - match: {EventID: 5156, SourceAddress: 172.18.39.5, SourcePort: [50063, 50064]}
      - match: ['CurrentVersion\Policies\System']
        between: [27.7, 27.9]
  - name: Hijack the ms-settings handler
    summary: The encoded launcher is stored in a registry value, and the user's ms-settings command is set to run it.
    tactic: privilege_escalation
    techniques: [T1548.002, T1112]
    severity: high
    evidence:
      - match: {EventID: [12, 13], ProcessId: 1376, TargetObject|contains: ['_Classes\ms-settings', '\Microsoft\Windows\Update']}
        between: [27, 29]
      - match: ['CommandInvocation(Set-ItemProperty)', 'Classes\ms-settings\Shell']
        unless: {EventID: [12, 13]}
        between: [27, 29]
  - name: Elevate through fodhelper
    summary: fodhelper is restarted with a full token and opens the handler, so PowerShell runs the stored launcher elevated.
    tactic: privilege_escalation
    techniques: [T1548.002, T1059.001]
    severity: critical
    evidence:
      - match: {EventID: [800, 4103], Hostname: WORKSTATION5}
        between: [28.5, 28.8]
      - match: {EventID: 1, Image|endswith: '\fodhelper.exe'}
      - match: {EventID: 1, Image|endswith: '\powershell.exe', CommandLine|contains: '-NoP -NonI -W Hidden'}
      - match: {EventID: 4104, ExecutionProcessID: 7820}
  - name: Have Windows grant the elevation
    summary: The Application Information service starts, and its consent program approves fodhelper without a prompt.
    tactic: privilege_escalation
    techniques: [T1548.002]
    severity: low
    evidence:
      - match: {EventID: 1, CommandLine|contains: ['-s Appinfo', consent.exe]}
      - match: {EventID: 4611, LogonProcessName: ConsentUI}
  - name: Stage the elevated agent
    summary: The launcher disables AMSI and script block logging, and a second agent starts polling over HTTP.
    tactic: command_and_control
    techniques: [T1071.001, T1105, T1562.001]
    severity: high
    evidence:
      - match:
          - {EventID: [4103, 4104], ExecutionProcessID: 3936}
          - {EventID: 800, Message|contains: '-NoP -NonI -W Hidden -enc SQB'}
        unless: ['value="whoami"']
      - match: [{DestinationIp: 10.10.10.5}, {DestAddress: 10.10.10.5}]
  - name: Remove the keys
    summary: Five seconds after starting fodhelper, the module deletes the handler and the stored launcher.
    tactic: defense_evasion
    techniques: [T1070, T1112]
    severity: medium
    evidence:
      - match: {EventID: 12, ProcessId: 1376, TargetObject|contains: ['_Classes\ms-settings', '\Microsoft\Windows\Update']}
        between: [33, 34]
      - match: [Default Host]
        between: [33, 34]
  - name: Survey the host
    summary: The elevated agent queries WMI, which starts a provider host, and the operator runs whoami in it.
    tactic: discovery
    techniques: [T1082, T1016, T1033]
    severity: low
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION5, Image|endswith: ['\wmiprvse.exe', '\whoami.exe']}
        between: [33, 70]
      - match: {EventID: 5857, Hostname: WORKSTATION5}
      - match: ['value="whoami"']

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 1376}
    reason: The unelevated agent polls from the start, and runs the module as a job.
  - match: {EventID: 10, SourceProcessId: 5316, SourceImage|endswith: '\conhost.exe'}
    reason: This console host attaches to that agent's two whoami children.

neutral:
  - match: {EventID: 13, Image|endswith: '\explorer.exe', TargetObject|endswith: ['\powershell.exe', '\cbjrefuryy.rkr']}
    between: [29, 33]
    reason: Explorer counts the elevated PowerShell window among the programs that the user has run.
  - match:
      - {EventID: [3, 11, 13, 22], Image|endswith: '\MsMpEng.exe'}
      - {EventID: 5156, Application|endswith: '\msmpeng.exe'}
      - {TargetObject|endswith: '\WdNisDrv\Start'}
    between: [31, 34]
    reason: Defender makes a cloud lookup and writes scan history as the elevated stager starts, and lets it run.

sigma:
  - rule: 46dd5308-4572-4d12-aa43-8938f0184d4f  # Bypass UAC Using DelegateExecute
    verdict: confirmed
    reason: The agent adds the empty DelegateExecute value that the bypass needs.
  - rule: 152f3630-77c1-4284-bcc0-4cc68ab2f6e7  # Shell Open Registry Keys Manipulation
    verdict: confirmed
    reason: The agent writes both values of the ms-settings command.
  - rule: 7f741dcf-fc22-4759-87b4-9ae8376676a2  # Bypass UAC via Fodhelper.exe
    verdict: confirmed
    reason: The elevated fodhelper runs the command that the agent planted.
  - rule: 3268b746-88d8-4cd3-bffc-30077d02c787  # HackTool - Empire PowerShell UAC Bypass
    verdict: confirmed
    reason: That command reads the launcher from the Update value.
  - rule: ed965133-513f-41d9-a441-e38076a0798f  # Suspicious PowerShell Invocations - Generic
    verdict: confirmed
    reason: The script block is the same planted command.
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: The hits are fodhelper's PowerShell child and the stager that it starts.
  - rule: bbb80e91-5746-4fbe-8898-122e2cafdbf4  # Suspicious PowerShell Invocations - Generic - PowerShell Module
    verdict: confirmed
    reason: Every hit is a pipeline of one of those two processes.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: The encoded command is the stager that was kept in the registry.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The elevated stager disables AMSI.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The elevated stager downloads and runs the second agent.

entities:
  attacker_ip: [10.10.10.5]
  malicious_registry: ['ms-settings\Shell\Open\command', 'Software\Microsoft\Windows\Update']
  other_process: [fodhelper.exe, powershell.exe, whoami.exe]
