title: Script run from a remote stylesheet by WMIC
summary: >-
  The attacker has WMIC format a process list with a stylesheet from a public code host. WMIC
  downloads it and runs the JScript inside, which starts the calculator as a stand-in payload.
labelled_by: model
tags: [delivery, execution, evasion]
adds: [foothold, local_admin]
host: WORKSTATION5
user: wardog

steps:
  - name: Fetch a stylesheet with WMIC
    summary: WMIC is given a URL as its output format, and connects to it over HTTPS.
    tactic: defense_evasion
    techniques: [T1220, T1105]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\WMIC.exe', CommandLine|contains: '/FORMAT:'}
      - match: {EventID: [3, 22, 5156], ProcessId: 1064}
  - name: Run the embedded script
    summary: WMIC loads the JScript engine and the scripting shell, and starts the payload.
    tactic: execution
    techniques: [T1059.007]
    severity: high
    evidence:
      - match: {EventID: 7, ProcessId: 1064, ImageLoaded|endswith: ['\jscript.dll', '\wshom.ocx', '\scrrun.dll']}
      - match: {EventID: 1, Image|endswith: '\calc.exe', ParentImage|endswith: '\WMIC.exe'}
  - name: Open the calculator app
    summary: The payload hands over to the packaged calculator, which Windows starts with its broker.
    tactic: execution
    techniques: [T1059.007]
    severity: low
    evidence:
      - match: {EventID: 1, Image|endswith: '\Calculator.exe'}
      - match: {EventID: 1, ProcessId: 2760, Image|endswith: '\RuntimeBroker.exe'}
      - match: {EventID: [12, 13], TargetObject|contains: Microsoft.WindowsCalculator}
      - match: {EventID: 4673, ProcessId: '0x380'}
  - name: List the processes
    summary: A WMI provider starts for the cover query and opens every process, LSASS included.
    tactic: discovery
    techniques: [T1057, T1047]
    severity: low
    evidence:
      - match: {EventID: 1, ProcessId: 1512, Image|endswith: '\wmiprvse.exe'}

implant:
  - match: {EventID: 10, SourceProcessId: [5720, 1376]}
    reason: The console in which the attacker types, and its window, were open already.

neutral:
  - match:
      - {EventID: 1, CommandLine|endswith: '-s camsvc'}
      - {EventID: 7, Image|endswith: '\ApplicationFrameHost.exe'}
    lineage: actor
    reason: Windows frames the calculator's window and starts the capability service for the app.
  - match: {EventID: [4624, 4627, 4672]}
    between: [6.1, 6.2]
    lineage: none
    reason: The service logon with which the capability service starts.
  - match: {EventID: 5156, DestPort: 53}
    between: [3.8, 3.9]
    reason: The DNS client asks its server for WMIC, in events that name neither program nor host.
  - match: {EventID: 13, TargetObject|contains: 'JvaqbjfPnyphyngbe'}
    reason: Explorer counts the calculator's window under UserAssist, with its name in ROT13.

harness:
  - match: {Channel: Security, EventID: 1102}
    reason: The log was cleared to start the recording, three seconds before the attack.

sigma:
  - rule: 8d63dadf-b91b-4187-87b6-34a1114577ea  # Potential Remote SquiblyTwo Technique Execution
    verdict: confirmed
    reason: It is the attacker's command, with the stylesheet's URL.

entities:
  attacker_url: ['https://raw.githubusercontent.com/redcanaryco/atomic-red-team/master/atomics/T1220/src/wmicscript.xsl']
  other_process: [WMIC.exe, calc.exe]
  other_file: [jscript.dll]
