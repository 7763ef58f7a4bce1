title: Inbound port opened in the firewall with netsh
summary: >-
  From an elevated prompt, the attacker adds a firewall rule that allows inbound TCP on port 450,
  and deletes it five seconds later.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Allow an inbound port
    summary: netsh adds the rule, and the firewall service stores it and installs its filters.
    tactic: defense_evasion
    techniques: [T1562.004]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\netsh.exe', CommandLine|contains: add rule}
      - match:
          - {EventID: [12, 13], TargetObject|contains: '\FirewallPolicy\FirewallRules'}
          - {EventID: 4946, RuleName: atomic testing}
          - {EventID: 5447, FilterName: atomic testing}
        between: [3, 4]
  - name: Delete the rule
    summary: A second netsh removes the rule, and its registry value and filters go with it.
    tactic: defense_evasion
    techniques: [T1562.004, T1070]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\netsh.exe', CommandLine|contains: delete rule}
      - match:
          - {EventID: 12, TargetObject|contains: '\FirewallPolicy\FirewallRules'}
          - {EventID: 4948, RuleName: atomic testing}
          - {EventID: 5447, FilterName: atomic testing}
        between: [7.9, 8.2]

implant:
  - match:
      - {ProcessId: 4160, Image|endswith: '\cmd.exe'}
      - {ProcessId: 5356, Image|endswith: '\conhost.exe'}
    reason: Both netsh commands come from this prompt, which was open already with its console host.

neutral:
  - match: {EventID: 13, ProcessId: 2948, TargetObject|endswith: '\Epoch\Epoch'}
    lineage: actor
    reason: >-
      The firewall service is active only at each change and three seconds after it, when it
      answers the services that reread its policy.
  - match:
      - {EventID: 12, TargetObject|endswith: '\SharedAccess\Epoch'}
      - {EventID: 4656, ObjectName: IKEEXT}
    reason: At each change, other services reopen the policy counter and the IPsec service is queried.
  - match: {EventID: 1, CommandLine|endswith: '-s gpsvc'}
    reason: The Group Policy client starts on demand in the middle of the first policy refresh.
  - match: {EventID: 24, Image|endswith: '\rdpclip.exe'}
    reason: The operator's clipboard changes just before the second command is pasted.

harness:
  - match:
      - {Channel: Security, EventID: 1102}
      - {Channel: System, EventID: 104}
    reason: Two logs were cleared to start the recording, three seconds before the rule is added.

sigma:
  - rule: d99b79d2-0a6f-4f46-ad8b-260b6e17f982  # Security Eventlog Cleared
    verdict: dismissed
    reason: It is the recording's first event, and the attacker's prompt runs only netsh.
  - rule: 100ef69e-3327-481c-8e5c-6d80d9507556  # Important Windows Eventlog Cleared
    verdict: dismissed
    reason: It is the second event, from the same preparation.

entities:
  malicious_registry: ['HKLM\System\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy\FirewallRules\{F7259D6F-D580-4DF1-8371-60520B42164D}']
  other_process: [netsh.exe]
