title: Fax service repointed to PowerShell
summary: >-
  From an elevated prompt, the attacker replaces the Fax service's program with a PowerShell
  command and starts the service, which runs it as Network Service. The original path is then put
  back.
labelled_by: model
tags: [persistence, execution]
requires: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Change the service's program
    summary: sc sets the binary path, and the service manager writes a PowerShell command to ImagePath.
    tactic: persistence
    techniques: [T1543.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\sc.exe', CommandLine|contains|all: [config, powershell.exe]}
      - match: {EventID: 13, TargetObject|endswith: '\Fax\ImagePath', Details|contains: powershell.exe}
  - name: Start the hijacked service
    summary: >-
      sc starts the service and the service manager launches PowerShell. It never reports in as a
      service, so Windows logs a failed start.
    tactic: execution
    techniques: [T1569.002, T1059.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\sc.exe', CommandLine|contains: start Fax}
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\services.exe'}
      - match: {Channel: System, EventID: [7000, 7009]}
  - name: Restore the service
    summary: sc points the service at the real fax program again.
    tactic: defense_evasion
    techniques: [T1070.009]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\sc.exe', CommandLine|contains: fxssvc.exe}
      - match: {EventID: 13, TargetObject|endswith: '\Fax\ImagePath', Details|endswith: '\fxssvc.exe'}

implant:
  - match:
      - {ProcessId: 8692, Image|endswith: '\cmd.exe'}
      - {ProcessId: 6148, Image|endswith: '\conhost.exe'}
    reason: All three sc commands come from this prompt, which was open already with its console host.

neutral:
  - match: {EventID: 24, Image|endswith: '\rdpclip.exe'}
    reason: The operator's clipboard changes a second before the restoring command is pasted.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, two seconds before the service is changed.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the attacker's prompt runs only sc.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied with the Security log, before the attack.
  - rule: 138d3531-8793-4f50-a2cd-f291b2863d78  # Suspicious Service Path Modification
    verdict: confirmed
    reason: This sc command makes PowerShell the service's program.
  - rule: 4a5f5a5e-ac01-474b-9b4e-d61298c9df1d  # PowerShell as a Service in Registry
    verdict: confirmed
    reason: The value holds the command that sc was given.
  - rule: 754ed792-634f-40ae-b3bc-e0448d33f695  # Suspicious PowerShell Parent Process
    verdict: confirmed
    reason: The service manager starts the attacker's command as the Fax service.
  - rule: d522eca2-2973-4391-a3e0-ef0374321dae  # Abused Debug Privilege by Arbitrary Parent Processes
    verdict: confirmed
    reason: The same PowerShell, though a changed service and no debug privilege put it there.

entities:
  other_process: [sc.exe, powershell.exe]
  other_service: [Fax]
  other_registry: ['HKLM\System\CurrentControlSet\Services\Fax\ImagePath']
