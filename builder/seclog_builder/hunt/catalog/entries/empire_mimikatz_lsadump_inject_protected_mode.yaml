title: Mimikatz fails to inject into a protected LSASS
summary: >-
  A Mimikatz console, run from the user's downloads folder, asks for the rights to write to LSASS
  and start a thread in it. Windows denies the handle. The tool still opens the local account
  database through the ordinary interface, which gives no hashes.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Try to dump the accounts from inside LSASS
    summary: >-
      Mimikatz requests thread creation and memory access on LSASS, and the audit records a failure.
      The same command goes on to open the SAM server with full access, and its account domain with
      the mask that password dumpers use.
    tactic: credential_access
    techniques: [T1003.001, T1003.002, T1055]
    severity: high
    evidence:
      - match: {EventID: 4656, ProcessName|endswith: '\mimikatz.exe', ObjectName|endswith: '\lsass.exe'}
      - match: {EventID: [4656, 4658], ObjectServer: Security Account Manager}
        between: [9, 11]

implant:
  - match: {ProcessName|endswith: '\mimikatz.exe'}
    reason: The Mimikatz console in which the attacker types was open before the recording began.

neutral:
  - match: {EventID: 13, TargetObject|endswith: '\zvzvxngm.rkr'}
    reason: Explorer updates the UserAssist record of the Mimikatz window, under its ROT13 name.

sigma:
  - rule: aa1697b7-d611-4f9a-9cb2-5125b4ccfd5c  # Password Dumper Activity on LSASS
    verdict: confirmed
    reason: It follows the denied handle at once, under the logon id of the Mimikatz process.

entities:
  malicious_file: ['C:\Users\pgustavo\Downloads\mimikatz_trunk\x64\mimikatz.exe']
  other_process: [lsass.exe]
