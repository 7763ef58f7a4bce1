title: Local hashes dumped by patching LSASS
summary: >-
  Mimikatz, loaded into an elevated Empire agent, patches the SAM service inside LSASS and then asks
  it for the local accounts. The output holds the hash of the built-in administrator.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Load Mimikatz in memory
    summary: The agent runs a reflective loader as a job, and the Mimikatz DLL starts inside PowerShell.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [18d2a904-7116-4dc5-8a92-4afeea74e2f1, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {Hostname: WORKSTATION5, EventID: 7, ProcessId: 1648}
        between: [37, 38.5]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The loader runs whoami and sends a processor query to WMI.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}
      - match:
          - {EventID: 5857}
          - {EventID: [4670, 4703], ProcessId: '0x988'}
          - {EventID: 12, ProcessId: 2440}
          - {EventID: 7, ProcessId: 7256}
        between: [26.5, 28]
  - name: Patch LSASS and query the accounts
    summary: >-
      PowerShell opens LSASS with the right to write its memory, opens the SAM server and domain, and
      prints each local account's hash.
    tactic: credential_access
    techniques: [T1003.001, T1003.002]
    severity: critical
    evidence:
      - match: {EventID: 10, SourceProcessId: 1648, TargetImage|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4658], ObjectServer: Security Account Manager}
        between: [38, 41]
      - match: ['lsadump::lsa']

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 1648}
    reason: The Empire agent was running already, and beacons to its server over HTTP.

neutral:
  - match: {EventID: [12, 13], TargetObject|contains: '\DiagnosedApplications\powershell.exe'}
    reason: Two minutes later, Windows' leak detector notes the memory that the agent's process holds.
  - match:
      - {Hostname: WORKSTATION5, EventID: 1, ProcessId: 3152}
      - {EventID: 129, Message|contains: '\WDI\ResolutionHost'}
    reason: This diagnostic task inspects the agent's process and files the leak report about it.
  - match: {Hostname: WORKSTATION5, EventID: 1, CommandLine|endswith: [WdiSystemHost, WerSvcGroup]}
    reason: The diagnostic host and the error reporting service start for that report.

sigma:
  - rule: aa1697b7-d611-4f9a-9cb2-5125b4ccfd5c  # Password Dumper Activity on LSASS
    verdict: confirmed
    reason: The account domain is opened for the agent's user right after the write handle on LSASS.
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The job's output holds the Mimikatz command and the local hashes.

entities:
  attacker_ip: [10.10.10.5]
  other_process: [powershell.exe, lsass.exe, whoami.exe]
