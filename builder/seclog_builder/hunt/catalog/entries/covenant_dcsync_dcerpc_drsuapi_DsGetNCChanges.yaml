title: DCSync from a Covenant implant
summary: >-
  A Covenant implant runs Mimikatz in its own process and, with a domain administrator's rights,
  asks the domain controller to replicate an account's secrets. The operator's console shows that it
  gets the keys of krbtgt.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, credentials, domain_admin]
adds: [credentials, domain_admin]
host: WORKSTATION5
user: pgustavo
target: MORDORDC

steps:
  - name: Load Mimikatz in memory
    summary: The implant loads the libraries that Mimikatz imports, such as samlib, vaultcli and WinSCard.
    tactic: defense_evasion
    techniques: [T1620]
    severity: medium
    evidence:
      - match: {EventID: 7, Image|endswith: '\GruntHTTP.exe'}
  - name: Authenticate to the domain controller
    summary: The host locates the controller, and the user gets a service ticket for it and logs on.
    tactic: credential_access
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {SourcePort: [59697, 60748]}
      - match: {EventID: [4624, 4769], TargetUserName|startswith: pgustavo}
      - match: {Hostname: MORDORDC, EventID: [4656, 4658, 4663, 4690]}
        between: [35.9, 36.5]
  - name: Replicate secrets
    summary: >-
      The implant connects to the directory's RPC service, and a user account exercises the rights
      to replicate directory changes, secrets included.
    tactic: credential_access
    techniques: [T1003.006]
    severity: critical
    evidence:
      - match: {EventID: 4662, SubjectUserName: pgustavo, Properties|contains: [1131f6aa-, 1131f6ad-]}
      - match: {SourcePort: [59695, 59696]}
      - match: {EventID: 22, Image|endswith: '\GruntHTTP.exe'}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that hosts Mimikatz was started before the recording.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
