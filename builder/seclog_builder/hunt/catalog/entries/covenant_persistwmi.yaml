title: WMI subscription that fires when Notepad starts
summary: >-
  A Covenant implant registers a permanent WMI subscription, which is to run hidden PowerShell
  whenever Notepad starts. The encoded command is only a placeholder, and nothing triggers it.
labelled_by: model
tags: [persistence]
requires: [foothold, local_admin]
host: IT001
user: pgustavo

steps:
  - name: Register the subscription
    summary: A filter on process starts, a command-line consumer and their binding are created, and WMI activates them.
    tactic: persistence
    techniques: [T1546.003]
    severity: critical
    evidence:
      - match: {EventID: [19, 21], User|endswith: '\pgustavo'}
      - match: {EventID: 20, Destination|contains: '-EncodedCommand'}
      - match: {EventID: [5859, 5861], Message|contains: Win32_ProcessStartTrace}
  - name: Activate the filter as its creator
    summary: >-
      The WMI service logs the user on to check the subscription's rights, with tickets from the
      domain controller, and starts the kernel trace that reports new processes.
    tactic: persistence
    techniques: [T1546.003]
    severity: low
    evidence:
      - match: {Hostname: IT001, EventID: [4624, 4648], TargetUserName: pgustavo}
      - match: {EventID: 4769, TargetUserName|startswith: IT001$}
      - match: {EventID: 5857, Message|contains: krnlprov.dll}
      - match: {EventID: 11, TargetFilename|endswith: '\EtwRTAdmin_PS_Provider.etl'}

neutral:
  - match:
      - {Hostname: IT001, ProcessId: [808, 2568, 3648, '0x328', '0xa08']}
    between: [22, 23.6]
    reason: LSASS, the WMI service and its callback host do the routine part of those logons and of the activation.
  - match: {Hostname: IT001, EventID: 10, TargetProcessId: 1332, TargetImage|endswith: '\powershell.exe'}
    reason: Routine handles to the PowerShell that probably hosts the implant, which logs nothing itself.

sigma:
  - rule: fe21810c-2a8c-478f-8dd3-5a287fb2a0e0  # Suspicious Scripting in a WMI Consumer
    verdict: confirmed
    reason: It is the attacker's consumer, with a hidden PowerShell command.

entities:
  malicious_wmi: [Evil Persistence]
