title: Remote DLL hijack of the IKEEXT service with a PowerShell launcher
summary: >-
  An Empire agent copies a launcher DLL into another workstation's System32, under a name that the
  IKEEXT service looks for, and starts the service. The DLL runs as SYSTEM, but no new agent calls home.
labelled_by: model
tags: [lateral_movement, persistence]
requires: [foothold, local_admin, credentials]
host: WORKSTATION5
user: pgustavo
target: WORKSTATION6

steps:
  - name: Upload the DLL
    summary: The agent writes wlbsctrl.dll into its own host's System32, and the bytes appear in the pipeline log.
    tactic: command_and_control
    techniques: [T1105]
    severity: high
    evidence:
      - match: ['CommandInvocation(Set-Content)']
        between: [30, 32]
      - match: {EventID: 11, Hostname: WORKSTATION5, TargetFilename|endswith: '\wlbsctrl.dll'}
  - name: List the folder
    summary: The operator runs dir in the folder that received the file.
    tactic: discovery
    techniques: [T1083]
    severity: low
    evidence:
      - match: {EventID: [800, 4103], Hostname: WORKSTATION5}
        unless: ['CommandInvocation(New-Object)', 'CommandInvocation(Get-Random)']
        between: [63.5, 64.36]
  - name: Get tickets for the target
    summary: Service tickets for the other workstation are issued, for the copy and for the first service command.
    tactic: lateral_movement
    techniques: [T1078.002]
    severity: low
    evidence:
      - match: {EventID: 4769, ServiceName: WORKSTATION6$, TargetUserName|startswith: pgustavo}
      - match: {EventID: 22, QueryName: WORKSTATION6, Image|endswith: '\svchost.exe'}
  - name: Copy the DLL to the target
    summary: The file is written to the target's System32 through the C$ share.
    tactic: lateral_movement
    techniques: [T1570, T1021.002]
    severity: high
    evidence:
      - match: [wlbsctrl.dll]
        between: [121, 123]
      - match: {EventID: [5140, 5145], Hostname: WORKSTATION6, SubjectUserName: pgustavo}
  - name: Restart the service remotely
    summary: sc.exe is run three times against the target, to stop, query and start IKEEXT.
    tactic: execution
    techniques: [T1569.002, T1007]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\sc.exe', CommandLine|contains: IKEEXT}
      - match: [stop IKEEXT, query IKEEXT, start IKEEXT, 'SERVICE_NAME: IKEEXT']
      - match: {EventID: 4656, ObjectName: IKEEXT, SubjectUserName: pgustavo}
  - name: Load the DLL in the service
    summary: The new service process loads the unsigned DLL, then .NET and the PowerShell engine.
    tactic: persistence
    techniques: [T1574.001, T1059.001]
    severity: critical
    evidence:
      - match: {EventID: 1, CommandLine|endswith: '-s IKEEXT'}
      - match:
          EventID: 7
          ProcessId: 6172
          ImageLoaded|contains: ['\wlbsctrl.dll', '\mscoree', '\clr.dll', '\clrjit.dll', System.Management.Automation]
      - match: {EventID: 17, ProcessId: 6172, PipeName|startswith: '\PSHost.'}

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 1112}
    reason: The agent polls between the operator's commands.
  - match: {EventID: 10, SourceProcessId: 6284, SourceImage|endswith: '\conhost.exe'}
    reason: The agent's console host attaches to each of its sc.exe children.

neutral:
  - match: {EventID: [5, 4689], Hostname: WORKSTATION6}
    between: [152.4, 152.7]
    reason: A service host exits as the stop command arrives.
  - match: [{EventID: 4611, LogonProcessName: IKE}, {EventID: 4624, Hostname: WORKSTATION6, LogonType: 5}]
    between: [203, 205]
    reason: Windows logs the service on and registers it with LSA, as at any start of IKEEXT. This start is the attacker's.

sigma:
  - rule: b210394c-ba12-4f89-9117-44a2464b9511  # SMB Create Remote File Admin Share
    verdict: confirmed
    reason: The write is the agent's copy of the DLL.
  - rule: 6b98b92b-4f00-4f62-b4fe-4d1920215771  # Potential DLL Sideloading Of Non-Existent DLLs From System Folders
    verdict: confirmed
    reason: The service loads the file that was copied 80 seconds earlier.
  - rule: b8fd0e93-ff58-4cbd-8f48-1c114e342e62  # Windows Binaries Write Suspicious Extensions
    verdict: confirmed
    reason: The hijacked service writes PowerShell's policy test script as the DLL starts the engine.

entities:
  malicious_file: ['C:\Windows\System32\wlbsctrl.dll']
  other_service: [IKEEXT]
  other_process: [sc.exe, svchost.exe, powershell.exe]
