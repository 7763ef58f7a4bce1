title: A standard user lists the domain administrators
summary: >-
  From an Empire agent with no special rights, the attacker runs net group against the domain and
  gets the members of Domain Admins through the controller's remote SAM interface.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION6
user: sbeavers

steps:
  - name: Connect to the domain controller over SMB
    summary: The command causes a Kerberos network logon and a connection to the interprocess share.
    tactic: discovery
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: [{SourcePort: 57775}, {IpPort: 57775}]
        unless: {EventID: 5145}
  - name: List the members of Domain Admins
    summary: >-
      The agent starts net group. The controller logs the samr pipe, handles on the domain and the
      group, and warnings that its restriction on remote SAM calls would have denied this user.
    tactic: discovery
    techniques: [T1069.002]
    severity: high
    evidence:
      - match: {EventID: 1, CommandLine|contains: 'group "Domain Admins"'}
      - match: {EventID: 10, SourceProcessId: 5724, TargetImage|endswith: '\net.exe'}
      - match: [Designated administrators of the domain]
      - match: {EventID: [4661, 5145], SubjectLogonId: '0x5b0d6fa'}
      - match: {EventID: 16968, ClientSID|endswith: '-1106'}

implant:
  - match: {Hostname: WORKSTATION6, ExecutionProcessID: 5724}
    reason: The Empire agent in the standard user's session was polling before the task arrived.

neutral:
  - match: {EventID: 10, TargetImage|endswith: '\MoveExcel4.exe'}
    lineage: none
    reason: A service opens a lateral-movement tool that an earlier attack left running on another host.

sigma:
  - rule: 35ba1d85-724d-42a3-889f-2e2362bcaf23  # AD Privileged Users or Groups Reconnaissance
    verdict: confirmed
    reason: The group is opened in the network logon that the agent's net command made.

entities:
  other_process: [powershell.exe, net.exe, net1.exe]
  other_account: [Domain Admins]
