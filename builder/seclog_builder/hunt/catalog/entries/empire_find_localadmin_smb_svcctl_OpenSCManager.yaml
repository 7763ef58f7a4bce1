title: PowerView sweep for local administrator access
summary: >-
  An Empire agent runs PowerView's Find-LocalAdminAccess. It lists the domain's computers, pings
  them, and opens each one's service control manager with full access to learn where the current
  user is an administrator. All four hosts grant it.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Run PowerView in the agent
    summary: A background job defines PowerView's functions and runs Find-LocalAdminAccess on several threads.
    tactic: execution
    techniques: [T1059.001]
    severity: high
    evidence:
      - match: [25ee8d54-4d90-48ec-bf09-8df24c9f792a, $BeginInvoke, Stop-AgentJob]  # the job's host id
  - name: List and ping the domain's computers
    summary: PowerShell queries the directory over LDAP, and a WMI provider resolves and pings every result.
    tactic: discovery
    techniques: [T1018]
    severity: medium
    evidence:
      - match: [{SourcePort: [53857, 54781]}, {IpPort: 54781}]
      - match:
          - {EventID: 1, ProcessId: 3036}
          - {EventID: 5857}
          - {EventID: [4670, 4703], ProcessId: '0xaac'}
          - {EventID: 12, ProcessId: 2732}
        between: [7.5, 9]
      - match: [{EventID: 5156, Protocol: [1, 58]}, {EventID: 4703, ProcessName|endswith: '\powershell.exe'}]
        between: [7.5, 9]
      - match: {EventID: 5156, SourceAddress: 172.18.39.5, DestPort: 53}
        between: [7.5, 9]
  - name: Log on to the other hosts
    summary: The probes cause Kerberos network logons on a workstation and on the domain controller.
    tactic: discovery
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4624, IpPort: [54786, 54796]}
      - match: {EventID: 4703, ProcessName|endswith: '\lsass.exe', TargetUserName: pgustavo}
  - name: Open each service control manager
    summary: >-
      The user asks for full access to the service database of each host, over RPC, or through the
      svcctl pipe where the firewall drops the RPC connection.
    tactic: discovery
    techniques: [T1069.001]
    severity: high
    evidence:
      - match: {EventID: [4656, 4674], ObjectName: ServicesActive, SubjectUserName: pgustavo}
      - match: {EventID: 5145, RelativeTargetName: svcctl}
      - match: {SourcePort: [54782, 54783, 54785, 54786, 54796]}
      - match: [IsAdmin, Find-LocalAdminAccess completed]
        unless: [SessionStateFunctionEntry]  # these only copy function definitions to the threads

implant:
  - match: {Hostname: WORKSTATION5, ExecutionProcessID: 1112}
    reason: The Empire agent was running already, and keeps polling its server while the job works.

sigma:
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: Every hit comes from the agent's job and names one of PowerView's functions.

entities:
  other_process: [powershell.exe, services.exe]
