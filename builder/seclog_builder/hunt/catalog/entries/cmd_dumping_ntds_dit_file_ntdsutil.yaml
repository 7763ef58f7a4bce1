title: Active Directory database exported with ntdsutil
summary: >-
  At a domain controller's console, the attacker has ntdsutil create installation media in a
  temporary folder. That yields NTDS.dit and the registry hives that decrypt it.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin, domain_admin]
adds: [credentials, domain_admin]
host: DC01
user: Administrator

steps:
  - name: Make a staging folder
    summary: The command prompt creates a folder under the Windows temporary folder.
    tactic: collection
    techniques: [T1074.001]
    severity: medium
    evidence:
      - match: {EventID: 11, Image|endswith: '\cmd.exe'}
  - name: Run ntdsutil
    summary: ntdsutil is told to create full installation media there, and asks for a shadow copy.
    tactic: credential_access
    techniques: [T1003.003]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\ntdsutil.exe'}
      - match: {EventID: 8222}
      - match: {EventID: 7, Image|endswith: '\ntdsutil.exe', ImageLoaded|contains: '\vss'}
  - name: Snapshot the system volume
    summary: The shadow copy services start, the directory is frozen, and its copy in the snapshot is made consistent.
    tactic: credential_access
    techniques: [T1003.003, T1006]
    severity: medium
    evidence:
      - match: [{EventID: 1, Image|endswith: '\vssvc.exe'}, {EventID: 1, CommandLine|endswith: '-k swprv'}]
      - match: {Channel: [System, Application, Directory Service], Message|contains: [shadow copy, ShadowCopy1]}
      - match: {Channel: Application, Message|startswith: 'lsass (600,'}
      - match: {ProcessName|endswith: '\lsass.exe', ObjectName|endswith: '\ntds.dit'}
      - match: {Image|endswith: '\lsass.exe', EventID: [11, 26]}
      - match: {EventID: 7, ImageLoaded|endswith: '\vss_ps.dll'}
      - match: {EventID: 11, TargetFilename|startswith: 'C:\System Volume Information\'}
  - name: Write the database and hives
    summary: ntdsutil reads NTDS.dit from the mounted snapshot, and writes it out with the SYSTEM and SECURITY hives.
    tactic: credential_access
    techniques: [T1003.003]
    severity: critical
    evidence:
      - match: {ProcessName|endswith: '\ntdsutil.exe', ObjectName|endswith: '\ntds.dit'}
      - match: {EventID: 11, Image|endswith: '\ntdsutil.exe'}
      - match: {Channel: Application, Message|startswith: 'NTDS (2772,'}

implant:
  - match: {EventID: 1, Image|endswith: '\cmd.exe'}
    reason: The attacker opens this command prompt from the desktop, and types both commands in it.

neutral:
  - match: {EventID: 4661}
    reason: ntdsutil and the shadow copy service look up the Administrators and Backup Operators groups many times.
  - match:
      - {TargetObject|contains: ['\Services\VSS\Diag\', VolumeSnapshot, '$SNAP_', 85e20590-252d, '\FveDetect']}
      - {TargetFilename|startswith: 'C:\System Volume Information\'}
      - {ProcessId: 4, TargetObject|contains: ['\Class\{533c5b84-', '\DeviceContainers\', '\Enum\STORAGE']}
      - {ProcessId: 996, EventID: [12, 13]}
    unless: {ProcessId: [2772, 3088, 5444]}
    reason: The backup writers, Plug and Play and Explorer note the snapshot as it comes and goes.
  - match: [{EventID: 9}, {Channel|contains: Kernel-IO}, {Channel: Directory Service}, {ObjectName: '\Device\CdRom0'}]
    unless: {ProcessId: [2772, 3088, 5444]}
    between: [80.3, 97.7]
    reason: Disks are read and mounted for the snapshot, and the directory's engine logs its state as it is frozen.
  - match: {EventID: 1, CommandLine|contains: 995C996E-D918-4a8c-A302-45719A6F4EA7}
    reason: The shell's AutoPlay handler starts after the snapshot has appeared as a new volume.

harness:
  - match: {Channel: System, EventID: 104}
    reason: The script that starts the recording clears the logs.
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: Every script block is from those two scripts. The attack uses no PowerShell.

sigma:
  - rule: 8bc64091-6875-4881-aaf9-7bd25b5dda08  # Suspicious Process Patterns NTDS.DIT Exfil
    verdict: confirmed
    reason: This is the attacker's ntdsutil command.
  - rule: 333cdbe8-27bb-4246-bf82-b41a0dca4b70  # Suspicious Volume Shadow Copy VSS_PS.dll Load
    verdict: confirmed
    reason: ntdsutil loads the library to ask for the snapshot, and LSASS and DFS Replication to answer as its writers.
  - rule: c3e5c1b1-45e9-4632-b242-27939c170239  # Sysmon Blocked File Shredding
    verdict: dismissed
    reason: Windows keeps failing to reset the logs of its web cache and resource usage databases, before the attack too.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, before the attacker's command prompt opens.

entities:
  malicious_file: ['C:\Windows\Temp\ntds_T1003', 'C:\Windows\Temp\ntds_T1003\Active Directory\ntds.dit']
  other_process: [ntdsutil.exe]
  other_file: [ntds.dit]
