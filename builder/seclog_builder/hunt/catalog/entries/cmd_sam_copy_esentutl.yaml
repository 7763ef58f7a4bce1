title: SAM hive copied from a shadow copy with esentutl
summary: >-
  From an elevated prompt, the attacker has esentutl take a volume shadow copy and read the locked
  SAM hive out of it into ProgramData.
labelled_by: model
tags: [credential_harvesting]
requires: [foothold, local_admin]
adds: [credentials]
host: WORKSTATION5
user: wardog

steps:
  - name: Copy the SAM hive
    summary: esentutl, in copy mode with the shadow copy switch, requests a snapshot and writes the hive's copy.
    tactic: credential_access
    techniques: [T1003.002]
    severity: critical
    evidence:
      - match: {EventID: 1, Image|endswith: '\esentutl.exe'}
      - match: {EventID: 11, TargetFilename: 'C:\ProgramData\SAM'}
      - match: {EventID: 7, Image|endswith: '\esentutl.exe', ImageLoaded|endswith: ['\vssapi.dll', '\vss_ps.dll']}
  - name: Windows takes the snapshot
    summary: >-
      The shadow copy service, its provider and its writers freeze the system volume, expose a
      snapshot and delete it after the copy.
    tactic: defense_evasion
    techniques: [T1006]
    severity: medium
    evidence:
      - match: {EventID: 13, ProcessId: [2332, 5524], TargetObject|contains: '\VSS\Diag\'}
        lineage: actor
      - match: {EventID: [12, 13], TargetObject|contains: ['\VSS\Diag', '\VolumeSnapshot\', '\DeviceContainers\']}
        unless: {Image|endswith: '\esentutl.exe'}
      - match:
          - {EventID: 11, TargetFilename|contains: '\System Volume Information\'}
          - {Channel: System, EventID: 98}
          - {EventID: 7, ProcessId: 2552}
      - match: {EventID: 9, ProcessId: 4}
        between: [7.5, 12.3]

implant:
  - match:
      - {ProcessId: 5884, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 6084, SourceImage|endswith: '\conhost.exe'}
    reason: The elevated prompt that starts esentutl, and its console host, predate the recording.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, seven seconds before the copy.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the console transcript shows only esentutl.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the second event, from the same preparation.
  - rule: e7be6119-fc37-43f0-ad4f-1f3f99be2f9f  # Copying Sensitive Files with Credential Data
    verdict: confirmed
    reason: The attacker's command names the SAM hive as its source.
  - rule: 333cdbe8-27bb-4246-bf82-b41a0dca4b70  # Suspicious Volume Shadow Copy VSS_PS.dll Load
    verdict: confirmed
    reason: The attacker's esentutl loads the library to reach the shadow copy service.
  - rule: 5aad0995-46ab-41bd-a9ff-724f41114971  # Esentutl Volume Shadow Copy Service Keys
    verdict: confirmed
    reason: The same process writes these keys at each phase of its snapshot.
  - rule: 4e87b8e2-2ee9-4b2a-a715-4727d297ece0  # Potential SAM Database Dump
    verdict: confirmed
    reason: The file is the destination that the command line gives.
  - rule: 1cf465a1-2609-4c15-9b66-c32dbe4bfd67  # Legitimate Application Writing Files In Uncommon Location
    verdict: confirmed
    reason: The same copy of the hive, written by esentutl to ProgramData.

entities:
  malicious_file: ['C:\ProgramData\SAM']
  other_process: [esentutl.exe]
