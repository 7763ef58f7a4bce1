title: Empire agent injected reflectively into Notepad
summary: >-
  Empire's PSInject maps a DLL into a running Notepad without writing it to disk. The DLL hosts
  PowerShell and runs a stager, so a second agent polls from inside Notepad.
labelled_by: model
tags: [execution, evasion]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Inject a DLL from memory
    summary: >-
      A background job of the agent defines PE structures, opens Notepad and starts 88 remote
      threads in it to resolve imports and run the DLL.
    tactic: defense_evasion
    techniques: [T1055.002, T1620]
    severity: critical
    evidence:
      - match:
          - {ExecutionProcessID: 6008, ContextInfo|contains: Default Host}
          - {EventID: [400, 800], Message|contains|all: [HostName=Default Host, '-noP -sta -w 1 -enc']}
      - match: {EventID: [8, 10], SourceImage|endswith: '\powershell.exe', TargetImage|endswith: '\notepad.exe'}
  - name: Run the stager inside Notepad
    summary: Notepad loads the .NET runtime and the PowerShell engine, and runs a stager that disables AMSI and logging.
    tactic: execution
    techniques: [T1059.001, T1562.001]
    severity: high
    evidence:
      - match:
          EventID: 7
          Image|endswith: '\notepad.exe'
          ImageLoaded|contains: ['\mscoree', '\clr.dll', '\clrjit.dll', System.Management.Automation]
      - match: {EventID: 17, Image|endswith: '\notepad.exe', PipeName|startswith: '\PSHost.'}
        lineage: actor
      - match: {EventID: 4104, ExecutionProcessID: 2576}
  - name: Call home from Notepad
    summary: Notepad downloads the agent, negotiates a key, and connects to the server every five seconds.
    tactic: command_and_control
    techniques: [T1071.001, T1105]
    severity: high
    evidence:
      - match:
          - {EventID: 3, Image|endswith: '\notepad.exe', DestinationIp: 10.10.10.5}
          - {EventID: 5156, Application|endswith: '\notepad.exe', DestAddress: 10.10.10.5}
      - match:
          - {EventID: 4103, ExecutionProcessID: 2576}
          - {EventID: 800, Message|contains: 'HostApplication=C:\windows\system32\notepad.exe'}
  - name: Survey the host
    summary: The new agent's WMI queries for addresses and the system version start a provider host.
    tactic: discovery
    techniques: [T1082, T1016]
    severity: low
    evidence:
      - match: {EventID: 1, Hostname: WORKSTATION5, Image|endswith: '\wmiprvse.exe'}
      - match: {EventID: 5857, Hostname: WORKSTATION5}

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 6008}
    reason: The first agent keeps its own five-second polling while its job injects.

sigma:
  - rule: e0d6c087-2d1c-47fd-8799-3904103c5a98  # AMSI Bypass Pattern Assembly GetType
    verdict: confirmed
    reason: The script block is Empire's stager, logged under Notepad's process id.
  - rule: ae7fbf8e-f3cb-49fd-8db4-5f3bed522c71  # Suspicious PowerShell Invocations - Specific
    verdict: confirmed
    reason: That block downloads the agent into Notepad.
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: All sixteen connections go to the attacker's server, after the injection.

entities:
  attacker_ip: [10.10.10.5]
  other_process: [notepad.exe, powershell.exe]
