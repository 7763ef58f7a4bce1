title: DCSync of the krbtgt account from an Empire agent
summary: >-
  An Empire agent that runs as a domain administrator loads Mimikatz into its own memory, asks the
  domain controller to replicate the krbtgt account, and receives that account's hashes and keys.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, credentials, domain_admin]
adds: [credentials, domain_admin]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Load Mimikatz in memory
    summary: A background job of the agent maps the Mimikatz DLL into PowerShell and resolves its imports.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [e1eca939-63b2-4ea5-864e-a794ff101bcc, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {EventID: 7, ProcessId: 7456}
        between: [38, 39]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The script runs whoami, resolves the host's own name and asks WMI about the processor.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {EventID: 1, ProcessId: [1852, 8008]}
      - match: {EventID: 22, QueryName: WORKSTATION5}
      - match: [{EventID: 5857}, {EventID: [4670, 4703], ProcessId: '0xaac'}, {EventID: 12, ProcessId: 2732}]
        between: [28, 30]
  - name: Authenticate to the domain controller
    summary: A Kerberos service ticket is fetched and used for a network logon on the domain controller.
    tactic: credential_access
    techniques: [T1078.002]
    severity: medium
    evidence:
      - match: [{SourcePort: 50387}, {IpPort: [50386, 50387]}]
      - match: {Hostname: MORDORDC, EventID: [4656, 4663], ProcessName|endswith: '\lsass.exe'}
        between: [38.5, 39.5]
  - name: Replicate the krbtgt account
    summary: >-
      PowerShell connects to the directory replication service, a user account exercises the
      replication rights on the domain object, and the hashes appear in the job's output.
    tactic: credential_access
    techniques: [T1003.006]
    severity: critical
    evidence:
      - match: {EventID: 4662, SubjectLogonId: '0x69099c7'}
      - match: {SourcePort: [50385, 50386]}
      - match: {EventID: 22, QueryName|startswith: MORDORDC}
      - match: ['lsadump::dcsync']

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 7456}
    reason: The Empire agent, started earlier by an encoded launcher, polls for tasks every five seconds.

sigma:
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The hits are the job's output, with the DCSync command and the hashes that it returned.

entities:
  other_process: [powershell.exe, whoami.exe]
  other_account: [krbtgt]
