title: SAM hashes read from the registry by Mimikatz
summary: >-
  Mimikatz in an elevated Empire agent borrows a SYSTEM token from another process, rebuilds the
  boot key from the registry, and decrypts the local accounts' hashes in the SAM.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Load Mimikatz in memory
    summary: A background job places the Mimikatz DLL in the agent's memory and runs it.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [7b672211-7030-4cc6-b087-cc5f9af5261e, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {Hostname: WORKSTATION5, EventID: 7, ProcessId: 5972}
        between: [32, 33]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The script runs whoami and queries the processor, for which WMI starts a provider host.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {Hostname: WORKSTATION5, EventID: 1, ProcessId: [4804, 4812]}
      - match: [{EventID: 5857}, {EventID: [4670, 4703], ProcessId: '0xaac'}, {EventID: 12, ProcessId: 2732}]
        between: [22.5, 24]
  - name: Take a SYSTEM token
    summary: PowerShell opens nearly every process, and duplicates thousands of handles in search of tokens.
    tactic: privilege_escalation
    techniques: [T1134.001]
    severity: high
    evidence:
      - match: {EventID: 10, SourceProcessId: 5972, GrantedAccess: ['0x1400', '0x40']}
      - match: ['token::elevate']
  - name: Read the boot key and the SAM
    summary: The four registry keys that hide the boot key are read, and the job prints the hashes.
    tactic: credential_access
    techniques: [T1003.002]
    severity: critical
    evidence:
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|contains: '\Control\Lsa'}
      - match: ['lsadump::sam']

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 5972}
    reason: The Empire agent was started before the recording, and polls until it ends.

sigma:
  - rule: 9a4ff3b8-6187-4fd2-8e8b-e0eae1129495  # SysKey Registry Keys Access
    verdict: confirmed
    reason: The agent's process reads all four keys while Mimikatz runs in it.
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The job's output shows the token and SAM commands with their results.

entities:
  other_process: [powershell.exe, whoami.exe]
  other_registry: ['Control\Lsa\JD', 'Control\Lsa\Skew1', 'Control\Lsa\GBG', 'Control\Lsa\Data']
