title: Processes listed on another host through PowerShell remoting
summary: >-
  A Covenant implant hosts PowerShell, builds a credential from a clear-text password and runs
  Get-Process on another workstation with Invoke-Command. The session closes when the list returns.
labelled_by: model
tags: [lateral_movement, discovery]
requires: [foothold, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Invoke a command over WinRM
    summary: >-
      The implant runs Invoke-Command with a password in the command line and connects to the WinRM
      port. The target starts an elevated wsmprovhost for it.
    tactic: lateral_movement
    techniques: [T1021.006, T1059.001]
    severity: high
    evidence:
      - match: [GruntHTTP.exe]
        unless: {EventID: 10}
        between: [15, 31]
      - match: {EventID: 1, Image|endswith: '\wsmprovhost.exe'}
      # The listing is also the plainest trace of the session on the target.
      - match: &listing {EventID: [800, 4103], Hostname: WORKSTATION6}
      - match: &lsass
          - {EventID: 10, SourceImage|endswith: '\wsmprovhost.exe', TargetImage|endswith: '\lsass.exe'}
          - {EventID: [4656, 4663], ProcessName|endswith: '\wsmprovhost.exe', ObjectName|endswith: '\lsass.exe'}
  - name: Authenticate with the password
    summary: >-
      The password yields a new ticket-granting ticket and a service ticket. The target logs the user
      on five times and loads the profile.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: [4624, 4768, 4769], TargetUserName|startswith: pgustavo}
      - match: {SourcePort: [54548, 57593, 57594, 57964, 57965, 57966]}
      - match: {EventID: 22, QueryName|startswith: _kerberos._tcp.}
      - match: {EventID: [12, 13], Hostname: WORKSTATION6, TargetObject|contains|all: ['\ProfileService\', '-1104']}
  - name: List the target's processes
    summary: Get-Process makes wsmprovhost open every process on the target, LSASS among them.
    tactic: discovery
    techniques: [T1057]
    severity: medium
    evidence:
      - match: *listing
      - match: *lsass
      - match: {EventID: 10, SourceImage|endswith: '\wsmprovhost.exe'}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts PowerShell was started before the recording.

sigma:
  - rule: 13acf386-b8c6-4fe0-9a6e-c4756b974698  # Remote PowerShell Sessions Network Connections (WinRM)
    verdict: confirmed
    reason: The target accepts the implant's three connections.
  - rule: c539afac-c12a-46ed-b1bd-5a5567c9f045  # Potential Remote PowerShell Session Initiated
    verdict: confirmed
    reason: The implant itself connects to the WinRM port.
  - rule: aa35a627-33fb-4d04-a165-d33b4afca3e8  # Remote LSASS Process Access Through Windows Remote Management
    verdict: confirmed
    reason: The attacker's session opens LSASS, though only to list it along with every other process.
  - rule: 166e9c50-8cd9-44af-815d-d1f0c0e90dde  # Suspicious Svchost Process Access
    verdict: confirmed
    reason: The same listing opens each service host. No logging thread is tampered with.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
  other_process: [wsmprovhost.exe]
