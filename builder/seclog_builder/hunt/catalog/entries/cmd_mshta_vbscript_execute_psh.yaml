title: PowerShell launched by inline VBScript in mshta
summary: >-
  mshta is given a line of VBScript that starts an elevated PowerShell, which checks for the Sysmon
  service and stays open.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Run VBScript through mshta
    summary: mshta executes a vbscript argument that creates a shell object to run a command.
    tactic: defense_evasion
    techniques: [T1218.005, T1059.005]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\mshta.exe', CommandLine|contains: 'vbscript:'}
  - name: PowerShell looks for Sysmon
    summary: mshta starts PowerShell with a command that asks for the Sysmon service.
    tactic: execution
    techniques: [T1059.001, T1518.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\mshta.exe'}

implant:
  - match:
      - {ProcessId: 5888, Image|endswith: '\cmd.exe'}
      - {ProcessId: 8288, Image|endswith: '\conhost.exe'}
    reason: The prompt into which the mshta command is pasted, and its console host.

neutral:
  - match: {EventID: 13, TargetObject|contains|all: ['\JumplistData\', powershell.exe]}
    reason: Explorer notes the jump list that the new PowerShell has just rewritten.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Three logs were cleared to start the recording, nearly four seconds before mshta runs.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It comes in the first second, and the attacker's one command clears nothing.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System and Application logs were emptied right after the Security log.
  - rule: cc7abbd0-762b-41e3-8a26-57ad50d2eea3  # MSHTA Execution with Suspicious File Extensions
    verdict: confirmed
    reason: This is the attacker's mshta, which has inline VBScript in place of an HTA file.
  - rule: 03cc0c25-389f-4bf8-b48d-11878079f1ca  # Suspicious MSHTA Child Process
    verdict: confirmed
    reason: The child is the PowerShell that the VBScript names.
  - rule: 754ed792-634f-40ae-b3bc-e0448d33f695  # Suspicious PowerShell Parent Process
    verdict: confirmed
    reason: The same PowerShell, whose parent is the attacker's mshta.

entities:
  other_process: [mshta.exe, powershell.exe]
