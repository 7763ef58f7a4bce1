title: Over-pass-the-hash with Mimikatz, beside a second agent
summary: >-
  One of two Empire agents on a workstation loads Mimikatz, starts a command prompt in a new logon
  session, and writes another domain user's NTLM hash into that session inside LSASS. The session
  is not used against another host before the recording ends.
labelled_by: model
tags: [lateral_movement]
requires: [foothold, local_admin, credentials]
host: IT001
user: pgustavo

steps:
  - name: Load Mimikatz in memory
    summary: A job in the elevated agent maps the Mimikatz DLL into PowerShell and calls its entry point.
    tactic: defense_evasion
    techniques: [T1620, T1059.001]
    severity: high
    evidence:
      - match: [7c9f5087-0987-401e-a680-e41ab364e5cc, $BeginInvoke, Stop-AgentJob]  # the job's host id
      - match: {Hostname: IT001, EventID: 7, ProcessId: 7644}
        between: [763, 765]
      - match: {EventID: 4673, ProcessName|endswith: '\powershell.exe'}
  - name: Check the user and the processor
    summary: The script runs whoami and looks up its host, and its processor query starts a WMI provider host.
    tactic: discovery
    techniques: [T1033, T1082]
    severity: low
    evidence:
      - match: {Hostname: IT001, EventID: 1, ProcessId: [5936, 6192]}
      - match: {Hostname: IT001, EventID: [4670, 4703], ProcessId: '0x618'}
        between: [753, 755]
      - match: {EventID: 3006, Message|contains: 'name IT001,'}
        between: [752, 753]
  - name: Wake the secondary logon service
    summary: The request for a new logon starts the service, which registers with the LSA.
    tactic: defense_evasion
    techniques: [T1134.002]
    severity: low
    evidence:
      - match: {EventID: 1, CommandLine|endswith: seclogon}
      - match: [{EventID: 4611}, {EventID: 4673, Service|startswith: LsaRegisterLogonProcess}]
        between: [764, 766]
  - name: Start a prompt in a new logon session
    summary: A logon of type 9 names the other user for outbound access, and cmd starts in it.
    tactic: lateral_movement
    techniques: [T1550.002, T1134.002]
    severity: high
    evidence:
      - match: {EventID: 4624, LogonType: 9}
      - match: {EventID: 1, ProcessId: 7920, Image|endswith: '\cmd.exe'}
      - match: ['sekurlsa::pth']
  - name: Write the hash into LSASS
    summary: PowerShell opens LSASS to read and then to write, and replaces the new session's keys.
    tactic: lateral_movement
    techniques: [T1550.002]
    severity: critical
    evidence:
      - match: {EventID: 10, SourceProcessId: 7644, TargetImage|endswith: '\lsass.exe'}
      - match: ['sekurlsa::pth']

implant:
  - match: {Hostname: IT001, ExecutionProcessID: 7644}
    reason: The Empire agent that gets the task beacons over HTTPS before and after it.
  - match: {Hostname: IT001, ExecutionProcessID: 4312}
    reason: A second Empire agent polls the same server and gets no task.

sigma:
  - rule: 192a0330-c20b-4356-90b6-7b7049ae0b87  # Successful Overpass the Hash Attempt
    verdict: confirmed
    reason: Its logon id is the one that Mimikatz reports having patched.
  - rule: 06d71506-7beb-4f22-8888-e2e5e2ca7fd8  # Mimikatz Use
    verdict: confirmed
    reason: The job's output repeats the pass-the-hash command with the hash.

entities:
  attacker_ip: [10.0.10.106]
  other_process: [powershell.exe, cmd.exe, lsass.exe]
  other_service: [seclogon]
  other_account: [Mmidge]
