title: DCSync rights granted to an ordinary account with PowerView
summary: >-
  Through an Empire agent, a domain administrator's session adds three replication rights for
  another user to the domain object's access list, then reads the list back to check them.
labelled_by: model
tags: [persistence]
requires: [foothold, domain_admin]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Bind to the directory
    summary: >-
      The agent finds a domain controller, caches the schema and makes two LDAP connections to look
      up the account and the domain. Each of its two jobs gets a service ticket.
    tactic: discovery
    techniques: [T1087.002, T1018]
    severity: medium
    evidence:
      - match: {EventID: 4769, TargetUserName|startswith: pgustavo}
      - match: {EventID: 5156, ProcessId: 2488, SourcePort: [56179, 56181]}
      - match: {EventID: [11, 13, 22, 23], Hostname: WORKSTATION5, ProcessId: 2488}
        between: [96, 100]
  - name: Grant replication rights
    summary: >-
      PowerView's Add-DomainObjectAcl builds three access rules, and the domain controller logs three
      changes to the domain's security descriptor.
    tactic: persistence
    techniques: [T1098, T1222.001]
    severity: critical
    evidence:
      - match: [Default Host]
        between: [96, 102]
      - match: {EventID: 5156, ProcessId: 2488, SourcePort: 56182}
      - match: {EventID: 4662, SubjectUserName: pgustavo, AccessMask: '0x40000'}
      - match: {EventID: 4739, SubjectUserName: pgustavo}
      - match: {EventID: 5136, AttributeLDAPDisplayName: nTSecurityDescriptor}
  - name: Read the access list back
    summary: A second PowerView job looks up the account, maps the schema's GUIDs and lists the account's rights on the domain.
    tactic: discovery
    techniques: [T1087.002, T1069.002]
    severity: high
    evidence:
      - match: [Default Host, 'CommandInvocation(Stop-AgentJob)']
        between: [143, 150]
      - match: {EventID: 5156, ProcessId: 2488, DestPort: 389}
        between: [143, 150]

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 2488}
    reason: The agent polls throughout. It receives PowerView a minute before the first job, and logs nothing of its text.

neutral:
  - match:
      - {EventID: [4624, 5140, 5145], IpPort: 61326}
      - {EventID: 4661, SubjectUserName: MORDORDC$}
    between: [97.7, 98.5]
    reason: The domain controller rereads its security policy template straight after the changes to the domain object.

sigma:
  - rule: 2c99737c-585d-4431-b61a-c911d86ff32f  # Powerview Add-DomainObjectAcl DCSync AD Extend Right
    verdict: confirmed
    reason: The six events are the old and new values of three changes, all made by the agent's LDAP logon.
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: The hits are PowerView defining its aliases, once in each of the agent's two jobs.

entities:
  other_account: [nmartha]
  other_process: [powershell.exe]
