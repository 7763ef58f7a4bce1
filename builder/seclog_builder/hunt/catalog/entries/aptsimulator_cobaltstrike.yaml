title: Cobalt Strike's pipes, getsystem service and HTTP beacon, simulated
summary: >-
  A batch script in an elevated console imitates a Cobalt Strike beacon. It opens the default named
  pipes, copies a service binary through the administrative share, runs a getsystem-style service
  as SYSTEM, and sends an HTTP check-in that nothing answers.
labelled_by: model
tags: [command_and_control, privilege_escalation]
requires: [foothold, local_admin]
host: WORKSTATION5
user: APT-Simulator

steps:
  - name: Unpack the pipe tool
    summary: 7-Zip extracts an executable from a password-protected archive to a folder at the drive's root.
    tactic: defense_evasion
    techniques: [T1140]
    severity: medium
    evidence:
      - match: {EventID: 1, Image|endswith: '\7z.exe', CommandLine|contains: enc-toolset.7z}
      - match: {EventID: 11, TargetFilename: 'C:\TMP\CreateNamedPipe.exe'}
  - name: Open the beacon's named pipes
    summary: The tool runs four times, serving pipes with Cobalt Strike's stager, peer and job names.
    tactic: command_and_control
    techniques: [T1559, T1090.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\CreateNamedPipe.exe', CommandLine|contains: [MSSE-, msagent_, postex_]}
      - match: {EventID: 17, PipeName|contains: [MSSE-, msagent_, postex_]}
  - name: Drop a service binary through the administrative share
    summary: An executable with a random name is written to the Windows folder over SMB to the host's own ADMIN$.
    tactic: lateral_movement
    techniques: [T1021.002, T1570]
    severity: high
    evidence:
      - match: {EventID: [5140, 5145], ShareName|endswith: 'ADMIN$'}
      - match: {EventID: [11, 26], TargetFilename: 'C:\Windows\b6a1458f396.exe'}
      - match: {EventID: [3, 5156], SourcePort: 59324}
  - name: Reach SYSTEM through a service and a pipe
    summary: >-
      A pipe is opened, and a new service has the command shell write to it as SYSTEM. The shell
      also starts the dropped binary.
    tactic: privilege_escalation
    techniques: [T1134.001, T1543.003, T1569.002]
    severity: critical
    evidence:
      - match: {EventID: 1, CommandLine|contains: ['334485', 'start tbbd05']}
      - match: {EventID: 1, Image: 'C:\Windows\b6a1458f396.exe'}
      - match: {EventID: [17, 18], PipeName: '\334485'}
      - match: {EventID: 4697, ServiceName: tbbd05}
      - match: {Channel: System, EventID: [7000, 7009, 7045], Message|contains: tbbd05}
      - match: {EventID: [12, 13], TargetObject|contains: '\Services\tbbd05'}
        between: [25.5, 25.7]
  - name: Remove the service and stop the pipe tool
    summary: The service is stopped and deleted at once, and taskkill ends each run of the tool.
    tactic: defense_evasion
    techniques: [T1070.009]
    severity: medium
    evidence:
      - match: {EventID: 1, CommandLine|contains: ['stop tbbd05', 'delete tbbd05', '/IM CreateNamedPipe.exe']}
      - match: {EventID: [12, 13], TargetObject|contains: '\Services\tbbd05'}
        between: [25.7, 26]
  - name: Send an HTTP beacon
    summary: A bundled curl requests a pixel from a bare address, with an encoded cookie and an old browser's user agent.
    tactic: command_and_control
    techniques: [T1071.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\curl.exe', CommandLine|contains: /pixel.gif}
      - match: {EventID: 5156, DestAddress: 10.0.2.15}

implant:
  - match: {EventID: 10, SourceProcessId: 5632, SourceImage|endswith: '\cmd.exe'}
    reason: The console that runs the script was open already. Its ping and timeout commands only wait.
  - match: {EventID: 10, SourceProcessId: 5740, SourceImage|endswith: '\conhost.exe'}
    reason: The window of that console.

neutral:
  - match: {SourceProcessId: 4752, SourceImage|endswith: '\wmiprvse.exe'}
    lineage: actor
    reason: The WMI provider opens every process, LSASS included, each time taskkill looks for the tool by name.
  - match: {EventID: 5156, SourceAddress: 127.0.0.1, DestAddress: 127.0.0.1, Protocol: 1}
    reason: The echoes of the pings with which the script waits.
  - match: {EventID: 13, TargetObject|endswith: 'PerngrAnzrqCvcr.rkr'}
    reason: Explorer counts the pipe tool's windows under UserAssist, with its name in ROT13.

sigma:
  - rule: ecbc5e16-58e0-4521-9c60-eb9a7ea4ad34  # Getsystem Service Installation - Security
    verdict: confirmed
    reason: The script's sc command installs this service, whose command writes to a pipe.
  - rule: 843544a7-56e0-4dcc-a44f-5cc266dd97d6  # Getsystem Service Installation - System
    verdict: confirmed
    reason: The System log's record of the same service.
  - rule: d5601f8c-b26f-4ab0-9035-69e11a8d4ad2  # CobaltStrike Named Pipe
    verdict: confirmed
    reason: All four pipes are created by the unpacked tool.
  - rule: 5cb299fc-5fb1-4d07-b989-0644c68b6043  # Suspicious File Download From IP Via Curl.EXE
    verdict: confirmed
    reason: It is the script's beacon request, although it downloads nothing.
  - rule: e218595b-bbe7-4ee5-8a96-f32a24ad3468  # Suspicious Curl.EXE Download
    verdict: confirmed
    reason: The same beacon request.
  - rule: 15619216-e993-4721-b590-4c520615a67d  # Potential Meterpreter/CobaltStrike Activity
    verdict: confirmed
    reason: The shell is the new service's command, and it connects to the tool's pipe.
  - rule: d522eca2-2973-4391-a3e0-ef0374321dae  # Abused Debug Privilege by Arbitrary Parent Processes
    verdict: confirmed
    reason: The service manager starts that shell as SYSTEM for the attacker.
  - rule: 9bd04a79-dabe-4f1f-a5ff-92430265c96b  # Privilege Escalation via Named Pipe Impersonation
    verdict: confirmed
    reason: The same shell, with its output sent to the pipe.
  - rule: 2617e7ed-adb7-40ba-b0f3-8f9945fe6c09  # Suspicious SYSTEM User Process Creation
    verdict: dismissed
    reason: The monitoring agent runs its own discovery script through cscript.

entities:
  attacker_ip: [10.0.2.15]
  attacker_url: ['http://10.0.2.15/pixel.gif']
  malicious_file: ['C:\TMP\CreateNamedPipe.exe', 'C:\Windows\b6a1458f396.exe']
  malicious_service: [tbbd05]
  malicious_pipe: [MSSE-1337-server, msagent_fedac123, postex_ssh_fedac123, '\334485']
  other_process: [7z.exe, sc.exe, curl.exe, taskkill.exe]
