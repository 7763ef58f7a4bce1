title: Active Directory database copied from a shadow copy
summary: >-
  At a domain controller's console, the attacker makes a shadow copy with vssadmin, copies NTDS.dit
  out of it, and takes the SYSTEM hive twice for the key that decrypts the database.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin, domain_admin]
adds: [credentials, domain_admin]
host: DC01
user: Administrator

steps:
  - name: Create a shadow copy
    summary: vssadmin asks for a shadow copy of the system drive, and the Security log notes its creation.
    tactic: credential_access
    techniques: [T1003.003, T1006]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\vssadmin.exe'}
      - match: {EventID: 8222}
  - name: Wake the shadow copy services
    summary: The Volume Shadow Copy service and its software provider start, and set up the snapshot's storage.
    tactic: credential_access
    techniques: [T1003.003]
    severity: low
    evidence:
      - match: [{EventID: 1, Image|endswith: '\vssvc.exe'}, {EventID: 1, CommandLine|endswith: '-k swprv'}]
      - match: {EventID: 7036, Message|contains|all: [Shadow Copy, running]}
      - match: {EventID: 11, TargetFilename|startswith: 'C:\System Volume Information\'}
        between: [40, 42]
  - name: Copy NTDS.dit
    summary: The command prompt reads the database from the shadow copy and writes it to the temporary folder.
    tactic: credential_access
    techniques: [T1003.003]
    severity: critical
    evidence:
      - match: {ProcessName|endswith: '\cmd.exe', ObjectName|endswith: '\ntds.dit'}
      - match: {EventID: 11, TargetFilename|endswith: '\Temp\ntds.dit'}
  - name: Take the SYSTEM hive
    summary: The hive is copied from the shadow copy, and then saved from the live registry with reg.exe.
    tactic: credential_access
    techniques: [T1003.003, T1003.002]
    severity: high
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: SYSTEM_HIVE}
      - match: {EventID: 1, Image|endswith: '\reg.exe'}

implant:
  - match: {EventID: 1, Image|endswith: '\cmd.exe'}
    reason: The attacker opens this command prompt from the desktop, and types all four commands in it.

neutral:
  - match: [{EventID: [9, 4661]}, {Channel|contains: Kernel-IO}, {TargetObject|contains: ['\VSS\Diag\', VolumeSnapshot]}]
    unless: {ProcessId: [3148, 3936]}
    between: [39.5, 42]
    reason: LSASS answers the shadow copy service's group lookups, and the kernel sets up the snapshot device.
  - match: [{EventID: 8224}, {EventID: 7036, Message|contains|all: [Shadow Copy, stopped]}]
    reason: The service that the attacker woke stops after three idle minutes.
  - match: {TargetFilename|startswith: 'C:\Archive\CLIP-'}
    reason: Sysmon archives the text that the attacker copies from the command prompt.

harness:
  - match: {Channel: System, EventID: 104}
    reason: The script that starts the recording clears the logs.
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: Every script block is from those two scripts. The attack uses no PowerShell.

sigma:
  - rule: 11b1ed55-154d-4e82-8ad7-83739298f720  # NTDS.DIT Creation By Uncommon Process
    verdict: confirmed
    reason: The attacker's command prompt writes the copy.
  - rule: fd877b94-9bb5-4191-bb25-d79cbd93c167  # Dumping of Sensitive Hives Via Reg.EXE
    verdict: confirmed
    reason: The same prompt starts reg.exe to save the SYSTEM hive.
  - rule: c3e5c1b1-45e9-4632-b242-27939c170239  # Sysmon Blocked File Shredding
    verdict: dismissed
    reason: Windows keeps failing to reset the logs of its web cache and resource usage databases, before the attack too.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: Both are in the recording's first second, next to the ClearLog call in PowerShell ISE.

entities:
  malicious_file: ['C:\Windows\Temp\ntds.dit', 'C:\Windows\Temp\VSC_SYSTEM_HIVE', 'C:\Windows\Temp\SYSTEM_HIVE']
  other_process: [vssadmin.exe, reg.exe]
  other_file: [ntds.dit]
