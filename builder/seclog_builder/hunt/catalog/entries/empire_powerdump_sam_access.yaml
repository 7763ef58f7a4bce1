title: PowerDump reads the SAM and gets only empty hashes
summary: >-
  An elevated Empire agent runs Invoke-PowerDump, which impersonates LSASS, derives the boot key and
  walks the SAM in the registry. It reports the hash of an empty password for every account, so the
  attacker gains no usable secret.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Compile the helper types
    summary: The agent starts the job, and the C# compiler builds three small wrappers for Win32 calls.
    tactic: defense_evasion
    techniques: [T1027.004]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\csc.exe', ParentProcessId: 5972}
      - match: {Hostname: WORKSTATION5, EventID: [11, 23], ProcessId: 5972}
        between: [13.5, 15]
      - match: [da6e33cf-5ea5-45e8-b75b-b0fc1487af33, $BeginInvoke]  # the job's host id
        unless: &token [AdjPriv, Get-Process, Security.Principal.WindowsPrincipal]
        between: [13.5, 14.48]
  - name: Borrow the token of LSASS
    summary: The script enables the debug privilege and opens LSASS with full access to copy its token.
    tactic: privilege_escalation
    techniques: [T1134.001]
    severity: high
    evidence:
      - match: {EventID: 10, SourceProcessId: 5972, TargetImage|endswith: '\lsass.exe'}
      - match: {EventID: 4656, ProcessName|endswith: '\powershell.exe', ObjectName|endswith: '\lsass.exe'}
      - match: *token
  - name: Read the boot key and the SAM
    summary: The script reads the four boot key fragments and each user's key, and returns lines of hashes.
    tactic: credential_access
    techniques: [T1003.002]
    severity: critical
    evidence:
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|contains: '\Control\Lsa'}
      - match: [da6e33cf-5ea5-45e8-b75b-b0fc1487af33, Stop-AgentJob]
        unless: *token
        between: [14.48, 19]

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 5972}
    reason: The Empire agent that runs the job was polling for tasks beforehand.

sigma:
  - rule: 9a4ff3b8-6187-4fd2-8e8b-e0eae1129495  # SysKey Registry Keys Access
    verdict: confirmed
    reason: The agent opens the same four keys that the script's logged command names.

entities:
  other_process: [powershell.exe, csc.exe, lsass.exe]
  other_registry: ['SAM\SAM\Domains\Account', 'Control\Lsa\JD', 'Control\Lsa\Skew1', 'Control\Lsa\GBG', 'Control\Lsa\Data']
