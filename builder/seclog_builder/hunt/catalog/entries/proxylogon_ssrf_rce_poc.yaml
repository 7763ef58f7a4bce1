title: ProxyLogon plants a web shell on an Exchange server
summary: >-
  A public exploit script, run on the server itself, forges back-end requests to act as an Exchange
  administrator. It hides script in the address book's external URL, has a reset of that virtual
  directory write it out as a web page, and runs whoami as SYSTEM through the page.
labelled_by: model
tags: [delivery, persistence]
adds: [foothold, local_admin]
host: MXS01
user: wardog

steps:
  - name: Forge requests to the Exchange back end
    summary: >-
      A Python script sends HTTPS requests that the front end relays with the server's own identity.
      The control panel logs an error for one, whose URL shows the smuggled back-end path.
    tactic: initial_access
    techniques: [T1190]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\python.exe', CommandLine|contains: public-poc.py}
      - match: {Channel: Application, EventID: 4, Message|contains: '/ecp/tpy.js'}
      - match:
          - {EventID: 5156, SourceAddress: '::1', DestPort: 443}
          - {EventID: 3, SourceIp: '0:0:0:0:0:0:0:1', DestinationPort: 443}
        between: [38.4, 46]
  - name: Authenticate as the server
    summary: The server logs on to itself for the relayed requests, just as it does for its own health probes.
    tactic: initial_access
    techniques: [T1190]
    severity: low
    evidence:
      - match: {EventID: 4624, IpPort: [30042, 30044, 30050]}
        between: [38.5, 41]
        lineage: none
  - name: Put script into the address book's URL
    summary: Set-OabVirtualDirectory stores a JScript page that evaluates a request parameter as the external URL.
    tactic: persistence
    techniques: [T1505.003, T1190]
    severity: critical
    evidence:
      - match: {Channel: MSExchange Management, Message|contains: Set-OabVirtualDirectory}
  - name: Write the web shell
    summary: >-
      A reset of the virtual directory saves its settings as an ASPX page among the sign-in pages,
      through the server's own C$ share, and then removes and recreates the directory.
    tactic: persistence
    techniques: [T1505.003]
    severity: critical
    evidence:
      - match: {EventID: 11, TargetFilename|endswith: '\owa\auth\ohyeah.aspx'}
      - match: {EventID: [5140, 5145], IpAddress: 127.0.0.1}
        between: [41, 41.1]
        lineage: none
      - match: {EventID: [3, 5156], SourcePort: 30065}
      - match: {Channel: MSExchange Management, Message|contains: [Remove-OabVirtualDirectory, New-OabVirtualDirectory]}
      - match: {Channel: Application, EventID: [47, 48], Message|contains: SetObject}
  - name: Run a command through the web shell
    summary: The web mail worker compiles the page, loads the scripting shell and twice runs whoami as SYSTEM.
    tactic: execution
    techniques: [T1505.003, T1059.003, T1033]
    severity: critical
    evidence:
      - match: {EventID: 1, ParentProcessId: 10844, Image|endswith: ['\cmd.exe', '\cvtres.exe']}
      - match: {EventID: 1, Image|endswith: '\whoami.exe'}
      - match: {EventID: [7, 11, 17, 18, 23], ProcessId: 10844}
        between: [42.5, 42.8]

implant:
  - match: {EventID: 10, SourceProcessId: [12788, 9932]}
    reason: The console from which the exploit is started, and its window, were open already.

neutral:
  - match:
      - {ProcessId: [13416, 10696]}
      - {ProcessName|endswith: '\w3wp.exe', ProcessId: ['0x3468', '0x29c8']}
      - {EventID: [3, 5156], SourcePort: [30042, 30044, 30050]}
      - {Channel: Application, EventID: 9000}
    between: [38.5, 45]
    reason: >-
      The control panel's and Autodiscover's workers wake to serve the forged requests, with the
      directory lookups that any request needs.
  - match:
      - {EventID: 5156, DestAddress: 192.168.2.4, DestPort: [88, 445]}
      - {EventID: 3, DestinationIp: 192.168.2.4, DestinationPort: [88, 445]}
    between: [38.5, 41.2]
    reason: The server gets tickets and looks up accounts at the domain controller to serve the forged requests.
  - match: {EventID: [4627, 4634, 4672]}
    unless: {TargetUserName|startswith: HealthMailbox}
    between: [38.7, 40.5]
    reason: Companions of the server's logons to itself for the relayed requests.
  - match: {EventID: 1, ProcessId: 13136, Image|endswith: '\dllhost.exe'}
    reason: The COM server for IIS's configuration starts as the virtual directory is reset.
  - match:
      - {ProcessId: [5740, 5224, '0x166c', '0x1468']}
      - {SourceProcessId: 5740}
    between: [40, 45.5]
    reason: IIS rewrites its metabase and every pool's configuration as the directory is removed and recreated.
  - match: {Channel: Application, EventID: [1002, 2303]}
    between: [42, 45]
    reason: Exchange's web applications stop, and complain, because the reset changed IIS's configuration.
  - match:
      - {Channel: Application, EventID: 1001}
      - {EventID: 11, TargetFilename|endswith: '\profileoptimization.prof'}
    between: [42, 83]
    reason: The same applications unload and start again.
  - match: {Channel: Application, EventID: 4007, Message|contains: audit20210314-32.LOG}
    reason: The audit service reads the entry that the attacker's cmdlet left.

harness:
  - match:
      - {EventID: 24, ProcessId: 26364}
      - {EventID: 11, TargetFilename|contains: '\CLIP-'}
      - {EventID: 8, TargetProcessId: 26364, StartFunction: CtrlRoutine}
    reason: In a second console, the operator copies text and presses Ctrl+C before the exploit. It runs nothing hostile.

sigma:
  - rule: 550d3350-bb8a-4ff3-9533-2ba533f4a1c0  # ProxyLogon MSExchange OabVirtualDirectory
    verdict: confirmed
    reason: The external URL holds the web shell's code.
  - rule: 9db37458-4df2-46a5-95ab-307e7f29e675  # Exchange Set OabVirtualDirectory ExternalUrl Property
    verdict: confirmed
    reason: The same cmdlet.
  - rule: f35c5d71-b489-4e22-a115-f003df287317  # Potential CobaltStrike Process Patterns
    verdict: confirmed
    reason: Both console hosts belong to the web shell's commands, although no beacon is involved.
  - rule: 8202070f-edeb-4d31-a010-a26c72ac5600  # Suspicious Process By Web Server Process
    verdict: confirmed
    reason: The web mail worker starts both shells just after compiling the planted page.
  - rule: 79ce34ca-af29-4d0e-b832-fc1b377020db  # Whoami.EXE Execution From Privileged Process
    verdict: confirmed
    reason: It is the exploit's test command.
  - rule: 2617e7ed-adb7-40ba-b0f3-8f9945fe6c09  # Suspicious SYSTEM User Process Creation
    verdict: dismissed
    reason: The monitoring agent runs its discovery script 19 seconds before the exploit starts.

entities:
  malicious_file:
    - 'C:\Program Files\Microsoft\Exchange Server\V15\FrontEnd\HttpProxy\owa\auth\ohyeah.aspx'
    - public-poc.py
    - App_Web_llfrjg0v.dll
  other_process: [python.exe, w3wp.exe, whoami.exe]
