title: Python web server exposed through the firewall
summary: >-
  From an elevated PowerShell console, the attacker allows all inbound traffic to a Python
  interpreter in the user's profile, then starts its built-in web server on port 8000. Nobody
  connects to it in the recording.
labelled_by: model
tags: [weakening, execution]
requires: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Allow Python through the firewall
    summary: >-
      netsh adds a TCP rule and a UDP rule for any port and any remote address, and the firewall
      service stores them and installs their filters.
    tactic: defense_evasion
    techniques: [T1562.004]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\netsh.exe', CommandLine|contains: add rule}
      - match:
          - {EventID: [12, 13], TargetObject|contains: '\FirewallPolicy\FirewallRules'}
          - {EventID: 4946, RuleName: python.exe}
          - {EventID: 5447, FilterName: python.exe}
  - name: Start the web server
    summary: Python runs the http.server module and listens on port 8000.
    tactic: execution
    techniques: [T1059.006]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\python.exe', CommandLine|contains: http.server}
      - match: {EventID: [5154, 5158], Application|endswith: '\python.exe'}

implant:
  - match:
      - {SourceProcessId: 9320, SourceImage|endswith: '\powershell.exe'}
      - {SourceProcessId: 4800, SourceImage|endswith: '\conhost.exe'}
    reason: The console that starts netsh and Python, and its host, predate the recording.

neutral:
  - match: {EventID: 13, ProcessId: 2948, TargetObject|endswith: '\Epoch\Epoch'}
    lineage: actor
    reason: The firewall service acts only as the rules arrive, and when its policy is reread three seconds on.
  - match:
      - {EventID: 12, TargetObject|endswith: '\SharedAccess\Epoch'}
      - {EventID: 4656, ObjectName: IKEEXT}
    reason: After each new rule, other services reopen the policy counter and the IPsec service is queried.
  - match: {EventID: 5156, DestPort: 3389}
    lineage: none
    reason: The operator's own remote desktop connection is authorised again after each new rule.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, two seconds before the first rule.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It comes in the first second, and the console transcript shows only netsh and Python.

entities:
  malicious_registry:
    - 'HKLM\System\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy\FirewallRules\{A6A35CAD-6E59-4C6C-ABAA-4F169DCF531B}'
    - 'HKLM\System\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy\FirewallRules\{4A0F32BB-6FBE-44CC-8587-8519925F271A}'
  other_process: [netsh.exe, python.exe]
