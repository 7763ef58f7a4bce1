title: WDigest told to keep clear-text passwords
summary: >-
  An elevated Empire agent sets UseLogonCredential so that later logons leave their passwords in
  LSASS. The script also prepares a call to lock the workstation, but no lock or new logon is
  recorded. Two other agents on the host stay idle.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: HR001
user: nmartha

steps:
  - name: Set UseLogonCredential
    summary: The agent evaluates Invoke-WdigestDowngrade, which writes 1 to the WDigest value.
    tactic: defense_evasion
    techniques: [T1112, T1562.010]
    severity: high
    evidence:
      - match: [UseLogonCredential]
  - name: Prepare to lock the workstation
    summary: The script binds LockWorkStation at run time, to make the user type the password again.
    tactic: credential_access
    techniques: [T1106]
    severity: low
    evidence:
      - match: [LockWorkStation, Reflection.AssemblyName, CustomAttributeBuilder]

implant:
  - match: {Hostname: HR001, ExecutionProcessID: 5452}
    reason: The Empire agent that gets the task polls its server over HTTPS.
  - match: {Hostname: HR001, ExecutionProcessID: 5172}
    reason: A second Empire agent polls the same server without a task.
  - match: {Hostname: HR001, ProcessId: 7924, Image|endswith: '\notepad.exe'}
    reason: Notepad calls that server every five seconds too, so it hosts an agent injected earlier.

sigma:
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: These are the beacons of the idle agent in Notepad, which is the attacker's but not this procedure.

entities:
  attacker_ip: [10.0.10.106]
  malicious_registry: ['HKLM\System\CurrentControlSet\Control\SecurityProviders\WDigest\UseLogonCredential']
  other_process: [powershell.exe]
