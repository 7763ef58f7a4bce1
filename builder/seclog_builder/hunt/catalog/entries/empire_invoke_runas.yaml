title: New Empire agent run as a domain administrator
summary: >-
  An Empire agent uses a domain administrator's password to start a script as that account. The
  script launches an encoded PowerShell stager, and a new agent, not elevated, calls the server.
labelled_by: model
tags: [privilege_escalation]
requires: [foothold, credentials]
adds: [domain_admin]
host: HR001
user: nmartha

steps:
  - name: Start a shell as another user
    summary: >-
      A job in the agent turns a plain-text password into a credential, and the secondary logon
      service logs that account on and starts a command shell.
    tactic: privilege_escalation
    techniques: [T1134.002, T1078.002]
    severity: high
    evidence:
      - match:
          - {EventID: 800, Message|contains: 'HostId=f17acf33-e2dd-4d90-b7d0-4cf524b9a746'}
          - {EventID: 4103, ContextInfo|contains: f17acf33-e2dd-4d90-b7d0-4cf524b9a746}
      - match: {Hostname: HR001, EventID: [4624, 4648], TargetUserName: pgustavo}
      - match: {EventID: 1, Image|endswith: '\cmd.exe', CommandLine|contains: autoupdate.vbs}
  - name: Get the account's tickets
    summary: The domain controller issues ordinary Kerberos tickets for that logon.
    tactic: privilege_escalation
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [4768, 4769], TargetUserName|startswith: pgustavo}
      - match: {EventID: 5156, SourceAddress: 172.18.39.106, DestPort: [88, 389]}
        between: [36.3, 36.6]
  - name: Launch the stager
    summary: A VBScript in the system folder starts hidden, encoded PowerShell, which disables script logging and AMSI.
    tactic: execution
    techniques: [T1059.005, T1059.001, T1562.001]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\wscript.exe', CommandLine|contains: autoupdate.vbs}
      - match: {EventID: 1, Image|endswith: '\powershell.exe', ParentImage|endswith: '\wscript.exe'}
      - match: {EventID: 4104, ScriptBlockText|contains: amsiInitFailed}
  - name: Call home as the new user
    summary: The stager negotiates keys with the server over HTTPS, reports on the host, and starts polling.
    tactic: command_and_control
    techniques: [T1071.001, T1573.002]
    severity: high
    evidence:
      - match: {Hostname: HR001, EventID: [3, 5156], ProcessId: 5204}
      - match:
          - {EventID: 4103, ExecutionProcessID: 5204}
          - {EventID: 800, Message|contains: 'HostId=93c8f9d9-3d1e-4ca7-9acb-09f5ff8408d6'}
        between: [45.5, 110]
  - name: Query the host through WMI
    summary: A provider host starts to answer the stager's questions about addresses and the operating system.
    tactic: discovery
    techniques: [T1082, T1016]
    severity: low
    evidence:
      - match: {EventID: 1, ProcessId: 7664, Image|endswith: '\wmiprvse.exe'}
      - match: {EventID: 5857, Message|contains: 'ProcessID = 7664'}

implant:
  - match: {Hostname: HR001, ProcessId: 5452, Image|endswith: '\powershell.exe'}
    reason: The agent that runs the module was polling its server already.
  - match: {Hostname: HR001, ProcessId: 5172, Image|endswith: '\powershell.exe'}
    reason: A second agent only polls, every five seconds.
  - match: {Hostname: HR001, ProcessId: 7924, Image|endswith: '\notepad.exe'}
    reason: An agent injected into Notepad earlier polls the same server.

sigma:
  - rule: 79f4ede3-402e-41c8-bc3e-ebbf5f162581  # HackTool - Empire PowerShell Launch Parameters
    verdict: confirmed
    reason: It is the stager that the script starts under the other account.
  - rule: c86133ad-4725-4bd0-8170-210788e0a7ba  # Net WebClient Casing Anomalies
    verdict: confirmed
    reason: The same command line, whose encoded text has random casing.
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The stager's script block sets AMSI's failure flag.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: The same block downloads the next stage and evaluates it.
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: Notepad polls the attacker's server, as an idle agent outside this procedure.

entities:
  attacker_ip: [10.0.10.106]
  malicious_file: ['C:\windows\system32\autoupdate.vbs']
  other_process: [wscript.exe, powershell.exe]
  other_account: [pgustavo]
