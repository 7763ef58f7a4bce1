title: DLL injected into Notepad with LoadLibrary
summary: >-
  An elevated Empire agent makes a running Notepad load a launcher DLL that it had put in System32.
  The DLL starts a PowerShell engine inside Notepad, but no new agent calls home.
labelled_by: model
tags: [execution, evasion]
requires: [foothold, local_admin]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Inject the DLL
    summary: Invoke-DllInjection opens Notepad, writes the DLL's path into it and starts a remote thread at LoadLibraryA.
    tactic: defense_evasion
    techniques: [T1055.001]
    severity: critical
    evidence:
      - match: {EventID: [800, 4103], Hostname: WORKSTATION5}
        unless: ['Remove-Variable packet', '$packet = New-Object']
        between: [17.03, 17.85]
      - match: {EventID: [8, 10], SourceImage|endswith: '\powershell.exe', TargetImage|endswith: '\notepad.exe'}
      - match: {EventID: 7, ImageLoaded|endswith: '\launcher.dll'}
  - name: Host PowerShell in Notepad
    summary: The DLL makes Notepad load the .NET runtime and the PowerShell engine, and open a PowerShell host pipe.
    tactic: execution
    techniques: [T1059.001]
    severity: high
    evidence:
      - match:
          EventID: 7
          Image|endswith: '\notepad.exe'
          ImageLoaded|contains: ['\mscoree', '\clr.dll', '\clrjit.dll', System.Management.Automation]
      - match: {EventID: 17, Image|endswith: '\notepad.exe', PipeName|startswith: '\PSHost.'}
        lineage: actor
  - name: Read the system's architecture
    summary: The module asks WMI whether Windows is 64-bit, which loads a provider.
    tactic: discovery
    techniques: [T1082]
    severity: low
    evidence:
      - match: {EventID: 5857, Hostname: WORKSTATION5}
        between: [17, 18]
      - match: {EventID: [7, 18], Hostname: WORKSTATION5, ProcessId: 6904}
        between: [17, 18]

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 9076}
    reason: The injecting agent contacts its server every five seconds throughout.

sigma:
  - rule: 7d0d0329-0ef1-4e84-a9f5-49500f9d7c6c  # Malicious PowerShell Commandlets - PoshModule
    verdict: confirmed
    reason: The agent passes Invoke-DllInjection, and its call with Notepad's process id, to Invoke-Expression.

entities:
  attacker_ip: [10.10.10.5]
  malicious_file: ['C:\Windows\System32\launcher.dll']
  other_process: [notepad.exe, powershell.exe]
