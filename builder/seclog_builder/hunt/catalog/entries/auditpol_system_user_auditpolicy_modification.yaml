title: Audit policy dismantled with auditpol
summary: >-
  An elevated Meterpreter payload runs auditpol six times. It turns off and removes one user's audit
  policy, turns off the auditing of account logons, and at last clears the whole policy.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: PEDRO-COMPUTER
user: pedro-admin

steps:
  - name: Get past SmartScreen and UAC
    summary: SmartScreen's warning is dismissed, and a local administrator logs on at the UAC prompt.
    tactic: privilege_escalation
    techniques: [T1078.003]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: ['smartscreen.exe', '\consent.exe']}
      - match: [{EventID: [4611, 4776]}, {EventID: [4624, 4625, 4648], ProcessName|endswith: '\consent.exe'}]
  - name: Run the payload
    summary: Explorer starts an unsigned program from the Downloads folder, elevated.
    tactic: execution
    techniques: [T1204.002]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\payload.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\payload.exe'}
      - match: {TargetFilename|endswith: 'payload.exe:Zone.Identifier'}
      - match: {EventID: 13, TargetObject|contains: ['\payload.exe', '\cnlybnq.rkr']}  # UserAssist is ROT13
  - name: Call home
    summary: The payload connects to its handler on port 8443.
    tactic: command_and_control
    techniques: [T1071.001, T1571]
    severity: high
    evidence:
      - match: [{EventID: 3, DestinationPort: 8443}, {EventID: 5156, DestPort: 8443}]
  - name: Strip a user's audit policy
    summary: auditpol turns off directory service auditing for one account, then removes that account's policy.
    tactic: defense_evasion
    techniques: [T1562.002]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\auditpol.exe', CommandLine|contains: '/user:'}
      - match: [{EventID: 4912}, {TargetObject|contains: '\Lsa\Audit\PerUserAuditing'}]
  - name: Turn off account logon auditing
    summary: auditpol disables the auditing of successes, then of failures, for the Account Logon category.
    tactic: defense_evasion
    techniques: [T1562.002]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\auditpol.exe', CommandLine|contains: Account Logon}
      - match: [{EventID: 4719}, {TargetObject|startswith: 'HKLM\SECURITY\Policy\'}]
        between: [137, 152]
  - name: Clear the audit policy
    summary: auditpol removes the auditing of every subcategory, and resets the audit options.
    tactic: defense_evasion
    techniques: [T1562.002]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\auditpol.exe', CommandLine|contains: /clear}
      - match: [{EventID: 4719}, {TargetObject|startswith: 'HKLM\SECURITY\Policy\'}]
        between: [165, 166]

neutral:
  - match: [{Image|endswith: '\lsass.exe'}, {ProcessName|endswith: ['\lsass.exe', '\Sysmon.exe']}]
    between: [22, 29.8]
    reason: LSASS logs on the administrator for the UAC prompt, and Sysmon opens it to look up the new session.
  - match: {Image|endswith: '\lsass.exe', TargetObject|startswith: 'HKLM\SECURITY\RXACT'}
    between: [137, 166]
    reason: LSASS journals each change of the system's policy.
  - match: {EventID: 4674, ObjectServer: LSA, SubjectUserName: LOCAL SERVICE}
    reason: A service is refused the security privilege four times after each of the first five commands, and at no other time.
  - match: {EventID: 1, CommandLine|endswith: '-s WPDBusEnum'}
    reason: The portable device service starts at a policy change, and redoes the auditing of removable storage.

harness:
  - match: {Channel: System, EventID: 104}
    reason: The script that starts the recording clears the logs.
  - match: [{Image|endswith: '\powershell_ise.exe'}, {ContextInfo|contains: ISE Host}]
    lineage: actor
    reason: PowerShell ISE runs only the scripts that start the recording and export it.
  - match: {EventID: [4104, 4105, 4106, 24577]}
    reason: Every script block is from those two scripts. The attack uses no PowerShell.

sigma:
  - rule: 0a13e132-651d-11eb-ae93-0242ac130002  # Audit Policy Tampering Via Auditpol
    verdict: confirmed
    reason: All six commands are started by the payload.
  - rule: ab4561b1-6c7e-48a7-ad08-087cfb9ce8f1  # Important Windows Event Auditing Disabled
    verdict: confirmed
    reason: Each change follows one of those commands, in the payload's logon session.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, 30 seconds before the payload starts.

entities:
  attacker_ip: [192.168.56.40]
  malicious_file: ['C:\Users\pedro\Downloads\payload.exe']
  other_process: [auditpol.exe]
