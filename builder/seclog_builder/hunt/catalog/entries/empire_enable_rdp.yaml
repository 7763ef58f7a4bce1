title: Remote Desktop switched on by Empire
summary: >-
  An elevated Empire agent allows Remote Desktop connections, opens the firewall for them and turns
  off network-level authentication. Windows starts listening, but nobody connects.
labelled_by: model
tags: [weakening]
requires: [foothold, local_admin]
host: HR001
user: nmartha

steps:
  - name: Allow Remote Desktop
    summary: The agent evaluates the module's commands. With reg, they allow connections and stop requiring authentication first.
    tactic: defense_evasion
    techniques: [T1112, T1021.001]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\reg.exe', CommandLine|contains: '\Control\Terminal Server'}
      - match: {EventID: 13, TargetObject|endswith: ['\fDenyTSConnections', '\RDP-Tcp\UserAuthentication']}
      - match:
          - {EventID: 4103, Payload|contains: fDenyTSConnections}
          - {EventID: 800, Message|contains: 'IEX $data'}
  - name: Open the firewall
    summary: netsh enables the Remote Desktop service's rules, and the firewall logs each rule that it adds or changes.
    tactic: defense_evasion
    techniques: [T1562.004]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\netsh.exe', CommandLine|contains: remotedesktop}
      - match: {EventID: [4946, 4947], RuleName|startswith: Remote Desktop}
      - match: {EventID: [2004, 2005], Message|contains: Remote Desktop}
      - match:
          - {EventID: 4103, Payload|contains: remotedesktop}
          - {EventID: 800, Message|contains: 'IEX $data'}
  - name: Start the listener
    summary: >-
      In response, Windows starts the Remote Desktop services, listens on port 3389, makes a
      certificate and adds the service's names to the computer's account.
    tactic: lateral_movement
    techniques: [T1021.001]
    severity: medium
    evidence:
      - match: {EventID: 1, CommandLine|endswith: ['-s TermService', '-s UmRdpService', '-s SessionEnv']}
      - match:
          - {EventID: 5154, SourcePort: 3389}
          - {EventID: 20523}
          - {Channel: System, EventID: 1056}
          - {EventID: 5061, KeyName: TSSecKeySet1}
      - match: {EventID: 4742, ServicePrincipalNames|contains: TERMSRV/}

implant:
  - match: {Hostname: HR001, ProcessId: 5452, Image|endswith: '\powershell.exe'}
    reason: The agent that runs the module was polling its server already.
  - match: {Hostname: HR001, EventID: 10, SourceProcessId: 3816, SourceImage|endswith: '\conhost.exe'}
    reason: That agent's console host.
  - match: {Hostname: HR001, ProcessId: 5172, Image|endswith: '\powershell.exe'}
    reason: A second agent only polls, every five seconds.
  - match: {Hostname: HR001, ProcessId: 7924, Image|endswith: '\notepad.exe'}
    reason: An agent injected into Notepad earlier polls the same server.

neutral:
  - match: {Hostname: HR001, EventID: [12, 13], ProcessId: 4}
    between: [26, 30.5]
    reason: The kernel installs Remote Desktop's input, redirection and USB devices as the service starts.
  - match: {Hostname: HR001, EventID: 1, CommandLine|endswith: ['-s DsmSvc', '-s CertPropSvc', '-s gpsvc']}
    reason: Device setup, certificate propagation and Group Policy start because of the new service and rules.
  - match: {EventID: 5156, SourceAddress: 172.18.39.106, DestAddress: 172.18.39.5}
    between: [33.1, 33.3]
    reason: The computer calls the domain controller to register the service's names.
  - match: {Hostname: HFDC01, EventID: 3, DestinationPort: [53120, 53122]}
    reason: The domain controller's end of those calls.
  - match: {Hostname: HR001, EventID: [4624, 4627, 4672]}
    between: [24.3, 30]
    lineage: none
    reason: The service logons with which the Remote Desktop and device services start.

sigma:
  - rule: 0d5675be-bc88-4172-86d3-1e96a4476536  # Potential Tampering With RDP Related Registry Keys Via Reg.EXE
    verdict: confirmed
    reason: The agent starts both reg commands.
  - rule: e81528db-fc02-45e8-8e98-4e84aba1f10b  # Network Connection Initiated Via Notepad.EXE
    verdict: confirmed
    reason: Notepad polls the attacker's server, as an idle agent outside this procedure.

entities:
  attacker_ip: [10.0.10.106]
  other_registry: ['Terminal Server\fDenyTSConnections', 'RDP-Tcp\UserAuthentication']
  other_process: [reg.exe, netsh.exe]
  other_service: [TermService]
