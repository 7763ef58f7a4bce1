title: Domain group looked up over LDAP by an implant
summary: >-
  A Covenant implant searches the directory from its own process, for the Domain Admins group
  according to the operator's console. The logs show the LDAP client and its connections, but not
  the query.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Search the directory
    summary: >-
      An executable on the user's desktop loads the ADSI and LDAP libraries, connects twice to the
      domain controller's LDAP port, and rewrites the user's schema cache.
    tactic: discovery
    techniques: [T1069.002]
    severity: high
    evidence:
      - match: [GruntHTTP.exe]
        unless: {EventID: 10}
        between: [14, 17]
  - name: Bind with Kerberos
    summary: The user gets a service ticket for the domain controller, and each connection logs on.
    tactic: discovery
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {SourcePort: 62321}
      - match: {EventID: [4624, 4769], TargetUserName|startswith: pgustavo}

implant:
  - match: {Image|endswith: '\GruntHTTP.exe'}
    reason: The Covenant implant that makes the search was started before the recording.

entities:
  malicious_file: ['C:\Users\pgustavo\Desktop\GruntHTTP.exe']
