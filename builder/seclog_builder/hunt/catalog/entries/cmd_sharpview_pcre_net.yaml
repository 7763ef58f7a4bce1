title: Permissions on the domain administrators' group read with SharpView
summary: >-
  From a command prompt, the attacker runs SharpView to fetch the access control list of the Domain
  Admins group over LDAP.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Read the group's ACL with SharpView
    summary: >-
      SharpView starts from ProgramData, unpacks and loads its regular expression library, finds
      the domain controller and queries it over LDAP.
    tactic: discovery
    techniques: [T1069.002]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\SharpView.exe'}
      - match:
          - {EventID: 11, TargetFilename|contains: ba9ea7344a4a5f591d6e5dc32a13494b}
          - {EventID: 7, ImageLoaded|contains: [ba9ea7344a4a5f591d6e5dc32a13494b, '\SharpView.exe']}
      - match:
          - {EventID: [3, 22], Image|endswith: '\SharpView.exe'}
          - {EventID: 5156, Application|endswith: '\sharpview.exe'}

implant:
  - match:
      - {ProcessId: 7804, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 4000, SourceImage|endswith: '\conhost.exe'}
    reason: The prompt that starts SharpView, and its console host, were open already.

neutral:
  - match: {EventID: 5156, DestPort: 53}
    between: [4, 4.1]
    reason: The DNS client asks its server for SharpView, in events that name neither program nor host.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, over two seconds before SharpView runs.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It comes in the first second, and the console transcript shows only SharpView.
  - rule: b2317cfa-4a47-4ead-b3ff-297438c0bc2d  # HackTool - SharpView Execution
    verdict: confirmed
    reason: This is the attacker's Get-ObjectAcl command.
  - rule: 6e90ae7a-7cd3-473f-a035-4ebb72d961da  # PCRE.NET Package Temp Files
    verdict: confirmed
    reason: SharpView writes the library to the temporary folder.
  - rule: 84b0a8f3-680b-4096-a45b-e9a89221727c  # PCRE.NET Package Image Load
    verdict: confirmed
    reason: All three loads are SharpView's, of the library that it has just written.

entities:
  malicious_file:
    - 'C:\ProgramData\SharpView.exe'
    - 'C:\Users\pgustavo\AppData\Local\Temp\ba9ea7344a4a5f591d6e5dc32a13494b\6c9254b82dc34bf3bcc88fa65afa41d3.dll'
  other_account: [Domain Admins]
