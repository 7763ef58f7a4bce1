title: Internal Monologue downgrades NTLM to collect responses
summary: >-
  An elevated Empire agent lowers three NTLM settings, takes tokens from the running processes to
  obtain NetNTLMv1 responses for their accounts without reading LSASS, and puts the settings back
  within a second.
labelled_by: model
tags: [credential_harvesting, weakening]
requires: [foothold, local_admin]
adds: [credentials]
host: IT001
user: pgustavo

steps:
  - name: Run the module in the agent
    summary: The agent evaluates a script that compiles C# source in memory and captures its output.
    tactic: execution
    techniques: [T1059.001]
    severity: medium
    evidence:
      - match: [CompilerParameters, IO.StringWriter, IEX $data]
  - name: Lower the NTLM settings and restore them
    summary: >-
      PowerShell allows NTLMv1, drops the demand for session security and lifts the ban on outgoing
      NTLM, then writes the old values back.
    tactic: defense_evasion
    techniques: [T1562.010, T1112]
    severity: high
    evidence:
      - match: {EventID: 13, ProcessId: 716, TargetObject|contains: '\Control\Lsa'}
      - match: {EventID: [4656, 4657, 4663], ProcessName|endswith: '\powershell.exe', ObjectName|contains: '\Control\Lsa'}
  - name: Impersonate the owners of running processes
    summary: While the settings are low, PowerShell opens every process that it can with full access for its token.
    tactic: credential_access
    techniques: [T1134.001, T1003]
    severity: high
    evidence:
      - match: {Hostname: IT001, EventID: 10, SourceProcessId: 716}
  - name: Make the LSA reload its settings
    summary: LSASS reopens its configuration key as the values change.
    tactic: defense_evasion
    techniques: [T1562.010]
    severity: low
    evidence:
      - match:
          - {Hostname: IT001, EventID: [4656, 4658], ProcessName|endswith: '\lsass.exe'}
          - {Hostname: IT001, EventID: 4690, SourceProcessId: '0x330'}
        between: [31, 33]

implant:
  - match: {Hostname: IT001, ExecutionProcessID: 716}
    reason: The Empire agent calls its server over HTTP every five seconds for the whole recording.

sigma:
  - rule: d3abac66-f11c-4ed0-8acb-50cc29c97eed  # NetNTLM Downgrade Attack
    verdict: confirmed
    reason: The agent makes all six changes, three to lower the values and three to restore them.
  - rule: d67572a0-e2ec-45d6-b8db-c100d14b8ef2  # NetNTLM Downgrade Attack - Registry
    verdict: confirmed
    reason: These are Sysmon's records of the same writes by the agent.
  - rule: 166e9c50-8cd9-44af-815d-d1f0c0e90dde  # Suspicious Svchost Process Access
    verdict: confirmed
    reason: The agent opens each service host during its sweep for tokens, between the two sets of writes.

entities:
  attacker_ip: [172.18.39.8]
  other_process: [powershell.exe]
  other_registry:
    - 'HKLM\System\CurrentControlSet\Control\Lsa\LMCompatibilityLevel'
    - 'HKLM\System\CurrentControlSet\Control\Lsa\MSV1_0\NtlmMinClientSec'
    - 'HKLM\System\CurrentControlSet\Control\Lsa\MSV1_0\RestrictSendingNTLMTraffic'
