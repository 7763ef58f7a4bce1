title: Logon credentials read from LSASS by in-memory Mimikatz
summary: >-
  An elevated Empire agent loads Mimikatz into PowerShell and reads the memory of LSASS, which holds
  the password hash of the logged-on domain administrator. The tool's output is not in the logs.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials, domain_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Load Mimikatz in memory
    summary: A job of the agent parses and maps a DLL by hand, which pulls in the libraries that Mimikatz imports.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [ac1be91d-8fb6-4897-bfb3-cb8f2fb5568b, $BeginInvoke]  # the job's host id
      - match: {Hostname: WORKSTATION5, EventID: 7, ProcessId: 1648}
        between: [33, 35]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The script runs whoami, resolves its host's name and has WMI describe the processor.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}
      - match: {EventID: 22, ProcessId: 1648}
      - match:
          - {EventID: 5857}
          - {EventID: [4670, 4703], ProcessId: '0x988'}
          - {EventID: 12, ProcessId: 2440}
          - {EventID: 7, ProcessId: 1400}
        between: [23.5, 25]
  - name: Read the memory of LSASS
    summary: PowerShell opens LSASS for reading, from code that belongs to no module on disk.
    tactic: credential_access
    techniques: [T1003.001]
    severity: critical
    evidence:
      - match: {EventID: 10, SourceProcessId: 1648, TargetImage|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|endswith: '\lsass.exe'}

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 1648}
    reason: The Empire agent connects to its server every five seconds from the start of the recording.
  - match: {Hostname: WORKSTATION5, SourceProcessId: 7628}
    reason: This console host belongs to the agent, as it attaches to the whoami that the agent starts.

entities:
  attacker_ip: [10.10.10.5]
  other_process: [powershell.exe, lsass.exe, whoami.exe]
