title: LSA secrets saved as SYSTEM through PsExec
summary: >-
  From an elevated prompt, the attacker uses PsExec on the same machine to run reg.exe as SYSTEM,
  and saves the registry key of the LSA secrets to the temporary folder.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Become SYSTEM through the PsExec service
    summary: >-
      PsExec drops and installs its service, which starts as SYSTEM, and passes it the command over
      named pipes and an SMB connection to the same machine.
    tactic: privilege_escalation
    techniques: [T1569.002, T1543.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: ['\PsExec.exe', '\PSEXESVC.exe']}
      - match: {EventID: 11, TargetFilename|endswith: '\PSEXESVC.exe'}
      - match: {EventID: [12, 13], TargetObject|contains: ['\Services\PSEXESVC', '\Sysinternals\PsExec']}
        between: [5, 5.5]
      - match:
          - {EventID: 4697, ServiceName: PSEXESVC}
          - {Channel: System, EventID: 7045}
      - match: {EventID: [17, 18], PipeName|startswith: '\PSEXESVC'}
      - match:
          - {EventID: [5140, 5145], ShareName|endswith: 'IPC$'}
          - {EventID: 5156, DestPort: 445}
          - {EventID: 3, DestinationPort: 445}
  - name: Save the LSA secrets
    summary: The service starts reg.exe, which writes the secrets key of the SECURITY hive to a file.
    tactic: credential_access
    techniques: [T1003.004]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\reg.exe', CommandLine|contains: '\policy\secrets'}
      - match: {EventID: 11, TargetFilename|endswith: '\Temp\secrets'}
  - name: Remove the service
    summary: PsExec has its service disabled and deleted once the command ends.
    tactic: defense_evasion
    techniques: [T1070]
    severity: low
    evidence:
      - match: {EventID: [12, 13], TargetObject|contains: '\Services\PSEXESVC'}
        between: [5.6, 5.7]

implant:
  - match:
      - {ProcessId: 2128, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 2372, SourceImage|endswith: '\conhost.exe'}
    reason: The elevated prompt that starts PsExec, and its console host, were open already.

neutral:
  - match:
      - {EventID: [12, 22], ProcessId: 1240}
      - {EventID: 5158, Application: System}
    reason: Windows resolves the machine's own name and binds a port for PsExec's SMB connection.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, five seconds before PsExec runs.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the console transcript shows only PsExec.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied in the same instant, before the attack.
  - rule: 52d8b0c6-53d6-439a-9e41-52ad442ad9ad  # First Time Seen Remote Named Pipe
    verdict: confirmed
    reason: The pipe is the control channel of the attacker's PsExec service.
  - rule: fd877b94-9bb5-4191-bb25-d79cbd93c167  # Dumping of Sensitive Hives Via Reg.EXE
    verdict: confirmed
    reason: This reg.exe saves the LSA secrets.
  - rule: 7c0dcd3d-acf8-4f71-9570-f448b0034f94  # PsExec Service Child Process Execution as LOCAL SYSTEM
    verdict: confirmed
    reason: The same reg.exe, started as SYSTEM by the PsExec service.

entities:
  malicious_file: ['C:\Users\wardog\AppData\Local\Temp\secrets', 'C:\Windows\PSEXESVC.exe']
  malicious_service: [PSEXESVC]
  malicious_pipe: ['\PSEXESVC']
  other_process: [PsExec.exe, reg.exe]
  other_registry: ['HKLM\security\policy\secrets']
