title: Daily scheduled task that loads a launcher from the registry
summary: >-
  An unelevated Empire agent stores an encoded launcher in the user's registry, and creates a daily
  task that decodes and runs it. The task does not fire during the recording.
labelled_by: model
tags: [persistence]
requires: [foothold]
host: WORKSTATION5
user: pgustavo

steps:
  - name: Store the launcher in the registry
    summary: The Base64 stager is written to a value named debug under the user's CurrentVersion key.
    tactic: defense_evasion
    techniques: [T1027.011, T1112]
    severity: high
    evidence:
      - match: {EventID: 13, TargetObject|endswith: '\CurrentVersion\debug'}
      - match: ['CurrentVersion\debug', 'CommandInvocation(Set-ItemProperty)']
  - name: Create the task
    summary: schtasks registers a task for nine each morning, in which hidden PowerShell decodes that value and runs it.
    tactic: persistence
    techniques: [T1053.005]
    severity: high
    evidence:
      - match: {EventID: 1, Image|endswith: '\schtasks.exe'}
      - match: [MordorSchtask, 37B4605A-A901-466E-85F8-4CBCDDC6B76A]

implant:
  - match: {EventID: 4103, Hostname: WORKSTATION5, ExecutionProcessID: 7312}
    reason: The agent's polling loop runs every five seconds from start to end.

sigma:
  - rule: f2c64357-b1d2-41b7-849f-34d2682c0fad  # Suspicious Command Patterns In Scheduled Task Creation
    verdict: confirmed
    reason: The task's action is hidden PowerShell that runs the stored launcher.
  - rule: e32d4572-9826-4738-b651-95fa63747e8a  # Base64 Encoded PowerShell Command Detected
    verdict: confirmed
    reason: That action decodes the registry value with FromBase64String.
  - rule: 3a6586ad-127a-4d3b-a677-1e6eacdf8fde  # Windows Shell/Scripting Processes Spawning Suspicious Programs
    verdict: confirmed
    reason: The parent of schtasks is the agent.

entities:
  malicious_task: [MordorSchtask]
  malicious_registry: ['Software\Microsoft\Windows\CurrentVersion\debug']
  malicious_file: ['C:\Windows\System32\Tasks\MordorSchtask']
  other_process: [schtasks.exe, powershell.exe]
