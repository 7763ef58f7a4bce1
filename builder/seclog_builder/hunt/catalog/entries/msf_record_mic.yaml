title: Microphone recorded by Meterpreter
summary: >-
  A Meterpreter session inside PowerShell records five seconds from the microphone. No process
  starts and no file is written, but Windows notes which program used the device.
labelled_by: model
tags: [collection]
requires: [foothold]
host: WORKSTATION6
user: sbeavers

steps:
  - name: Record from the microphone
    summary: >-
      PowerShell loads the audio libraries, and the consent store records when it started and
      stopped using the microphone.
    tactic: collection
    techniques: [T1123]
    severity: high
    evidence:
      - match: {EventID: [12, 13], TargetObject|contains: '\ConsentStore\microphone'}
      - match: {EventID: [4656, 4657, 4663], ObjectName|contains: '\ConsentStore\microphone'}
      - match:
          EventID: 7
          ProcessId: 3060
          ImageLoaded|endswith:
            ['\MMDevAPI.dll', '\avrt.dll', '\wdmaud.drv', '\ksuser.dll', '\rdpendp.dll', '\msacm32.dll',
             '\msacm32.drv', '\AudioSes.dll', '\midimap.dll']
      - match: {EventID: 13, TargetObject|endswith: '\Audio\Journal\Capture'}
      - match: {EventID: 10, SourceImage|endswith: '\audiodg.exe', TargetProcessId: 3060}

implant:
  - match: {Hostname: WORKSTATION6, ProcessId: 3060, Image|endswith: '\powershell.exe'}
    reason: The process that hosts Meterpreter was running already, and its connection is not logged.

neutral:
  - match:
      - {Hostname: WORKSTATION6, ProcessId: [2512, 6832, 7920, '0x9d0', '0x1ef0']}
      - {Hostname: WORKSTATION6, SourceProcessId: [2512, 6832, 7920]}
      - {Hostname: WORKSTATION6, TargetProcessId: 6832}
    between: [60, 67]
    reason: The audio service, the audio engine and the consent service act only while they serve this capture.
  - match: {Hostname: WORKSTATION6, EventID: 18, PipeName|startswith: '\TSVCPIPE-'}
    between: [60, 61]
    reason: The remote desktop's channel for the redirected microphone opens as the capture starts.

entities:
  other_process: [powershell.exe]
  other_registry: ['CapabilityAccessManager\ConsentStore\microphone\NonPackaged']
