title: Over-pass-the-hash by patching LSASS
summary: >-
  An elevated Empire agent uses Mimikatz to open a command prompt with placeholder credentials, and
  overwrites them in LSASS with a domain administrator's NTLM hash. No ticket is requested with it
  during the recording.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, local_admin, credentials]
host: WORKSTATION6
user: wardog

steps:
  - name: Load Mimikatz in memory
    summary: The agent's job loads Mimikatz reflectively, with the system libraries that it depends on.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [19594409-8fa3-4c75-bd68-c5c682ac3833, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {Hostname: WORKSTATION6, EventID: 7, ProcessId: 5056}
        between: [47.5, 49]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The loader runs whoami, looks up the local name and asks WMI for the processor's type.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {Hostname: WORKSTATION6, EventID: 1, ProcessId: [6084, 3076]}
      - match: {EventID: 22, ProcessId: 5056}
      - match: [{EventID: 5857}, {EventID: [4670, 4703], ProcessId: '0xbf0'}, {EventID: 12, ProcessId: 3056}]
        between: [37, 38.5]
  - name: Wake the secondary logon service
    summary: The service starts on demand to create the session, and registers as a logon process.
    tactic: defense_evasion
    techniques: [T1134.002]
    severity: low
    evidence:
      - match: {EventID: 1, CommandLine|endswith: seclogon}
      - match: [{EventID: 4611}, {EventID: 4673, Service|startswith: LsaRegisterLogonProcess}]
        between: [48, 49]
  - name: Start a prompt in a new logon session
    summary: A new-credentials logon is made for the administrator's name, and cmd is started in it.
    tactic: lateral_movement
    techniques: [T1550.002, T1134.002]
    severity: high
    evidence:
      - match: {EventID: 4624, LogonType: 9}
      - match: {EventID: 1, ProcessId: 3148, Image|endswith: '\cmd.exe'}
      - match: ['sekurlsa::pth']
  - name: Write the hash into LSASS
    summary: PowerShell takes a read handle and a write handle on LSASS and swaps in the hash.
    tactic: lateral_movement
    techniques: [T1550.002]
    severity: critical
    evidence:
      - match: {EventID: 10, SourceProcessId: 5056, TargetImage|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|endswith: '\lsass.exe'}
      - match: ['sekurlsa::pth']

implant:
  - match: {Hostname: WORKSTATION6, ExecutionProcessID: 5056}
    reason: The Empire agent predates the recording, and logs its polling loop every five seconds.

neutral:
  - match: {Hostname: WORKSTATION6, EventID: [12, 13], TargetObject|contains: '\ApplicationViewManagement\'}
    between: [49, 49.5]
    reason: Explorer registers a window at the moment when the attacker's prompt opens.

sigma:
  - rule: 192a0330-c20b-4356-90b6-7b7049ae0b87  # Successful Overpass the Hash Attempt
    verdict: confirmed
    reason: The Mimikatz output gives this logon's id as the session that it changed.
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The hits are the output of the pass-the-hash command, in the job and in the agent.

entities:
  other_process: [powershell.exe, cmd.exe, lsass.exe]
  other_service: [seclogon]
  other_account: [pgustavo]
