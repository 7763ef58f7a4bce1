title: Domain DPAPI backup keys stolen with Mimikatz
summary: >-
  With a domain administrator's rights, Mimikatz inside an Empire agent reads the DPAPI backup keys
  from the domain controller's LSA secrets and saves them on the workstation. They can decrypt the
  protected secrets of any user in the domain.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, credentials, domain_admin]
adds: [credentials]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Load Mimikatz in memory
    summary: The agent starts a job that copies the Mimikatz DLL into its own process and calls it.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [4b5bc257-1298-4b0c-bbf3-a7a501899c4e, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {EventID: 7, ProcessId: 4380}
        between: [44, 46]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: Before it loads the DLL, the script runs whoami, looks up its host and queries WMI.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {EventID: 1, ProcessId: [10188, 932]}
      - match: {EventID: 22, QueryName: WORKSTATION5}
      - match: [{EventID: 5857}, {EventID: [4670, 4703], ProcessId: '0xb6c'}, {EventID: 12, ProcessId: 2924}]
        between: [33, 35]
  - name: Connect to the domain controller over SMB
    summary: The workstation locates the controller, fetches tickets and logs on to the interprocess share.
    tactic: credential_access
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: [{SourcePort: [52320, 64546, 64547, 64548]}, {IpPort: [64546, 64547, 64548]}]
        unless: {EventID: 5145}
      - match: {EventID: 4703, ProcessName|endswith: '\lsass.exe', TargetUserName: pgustavo}
  - name: Read the backup keys from the LSA
    summary: Four calls through the lsarpc pipe read the secrets that hold the current and the legacy key.
    tactic: credential_access
    techniques: [T1003.004]
    severity: critical
    evidence:
      - match: {EventID: 4662, ObjectName|contains: BCKUPKEY}
      - match: {EventID: 5145, RelativeTargetName: lsarpc, SubjectUserName: pgustavo}
      - match: {Hostname: MORDORDC, EventID: 18, ProcessId: 4, PipeName: '\lsass'}
        between: [45, 47]
      - match: ['lsadump::backupkeys']
  - name: Export the keys to files
    summary: >-
      PowerShell writes the private key, a PFX container, the certificate and the legacy key to the
      system folder, and removes the temporary key container that it used.
    tactic: credential_access
    techniques: [T1552.004]
    severity: high
    evidence:
      - match: {EventID: [11, 23], ProcessId: 4380}
        between: [45, 46]
      - match: [ntds_capi_0_]

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 4380}
    reason: An Empire agent from before the recording, which polls for tasks before and after the job.

sigma:
  - rule: 4ac1f50b-3bd0-4968-902d-868b4647937e  # DPAPI Domain Backup Key Extraction
    verdict: confirmed
    reason: The attacker's network logon reads the secrets, and their ids match the exported files.
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The job's output has the Mimikatz banner and the command that exports the keys.
  - rule: 7892ec59-c5bb-496d-8968-e5d210ca3ac4  # DPAPI Backup Keys And Certificate Export Activity IOC
    verdict: confirmed
    reason: The agent's process creates these files under the names that Mimikatz gives them.

entities:
  malicious_file:
    - 'C:\Windows\System32\ntds_capi_0_a0feda20-878f-4e68-ba74-d4df8f0191ab.keyx.rsa.pvk'
    - 'C:\Windows\System32\ntds_capi_0_a0feda20-878f-4e68-ba74-d4df8f0191ab.pfx'
    - 'C:\Windows\System32\ntds_capi_0_a0feda20-878f-4e68-ba74-d4df8f0191ab.der'
    - 'C:\Windows\System32\ntds_legacy_0_0343c16b-26f1-4e2c-83ed-90e443b3bfca.key'
  other_process: [powershell.exe, whoami.exe]
