title: Browser version read from the registry
summary: >-
  From a command prompt, the attacker asks reg.exe for the installed version of Internet Explorer.
labelled_by: model
tags: [discovery]
requires: [foothold]
host: WORKSTATION5
user: wardog

steps:
  - name: Query the Internet Explorer version
    summary: reg.exe opens the browser's machine key and reads svcVersion.
    tactic: discovery
    techniques: [T1518, T1012]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\reg.exe', CommandLine|contains: svcVersion}
      - match: {EventID: [4656, 4663], ProcessName|endswith: '\reg.exe', ObjectName|endswith: '\Internet Explorer'}

implant:
  - match:
      - {ProcessId: 10308, Image|endswith: '\cmd.exe'}
      - {SourceProcessId: 8064, SourceImage|endswith: '\conhost.exe'}
    reason: The query is typed in this prompt, which predates the recording, as does its console host.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, two seconds before the query.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the attacker's only command is the query.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: The System log was emptied within a tenth of a second of the Security log.

entities:
  other_process: [reg.exe]
  other_registry: ['HKEY_LOCAL_MACHINE\Software\Microsoft\Internet Explorer']
