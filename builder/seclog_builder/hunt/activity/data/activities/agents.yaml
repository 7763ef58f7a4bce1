# Management, monitoring, inventory and backup agents.
run a compliance script:
  by: [configuration_manager]
  at: any
  weight: 2
  then:
    - file: C:\Windows\CCM\SystemTemp\<guid>.ps1
    - run: powershell -NoLogo -Noninteractive -NoProfile -ExecutionPolicy Bypass -File "C:\Windows\CCM\SystemTemp\<guid>.ps1"
      script: |
        $installed = Get-ItemProperty -Path 'HKLM:\SOFTWARE\<org>\<business_app>' -ErrorAction SilentlyContinue
        if ([version]$installed.Version -ge [version]'<release>') { 'Compliant' } else { 'NonCompliant' }
    - delete: C:\Windows\CCM\SystemTemp\<guid>.ps1
report free space with an encoded command:
  by: [configuration_manager, inventory]
  at: any
  weight: 2
  then:
    - run: powershell.exe -NoProfile -NonInteractive -WindowStyle Hidden -EncodedCommand <encoded>
      script: Get-CimInstance -ClassName Win32_LogicalDisk -Filter 'DriveType=3' | Export-Csv -Path <logs>\disks_<stamp>.csv -NoTypeInformation
      then: [file: '<logs>\disks_<stamp>.csv']
check for a patch with an encoded command:
  by: [configuration_manager, operations_manager]
  at: any
  weight: 2
  then:
    - run: powershell -NonInteractive -noP -w hidden -enc <encoded>
      script: if (Get-HotFix -Id <kb> -ErrorAction SilentlyContinue) { 'Installed' } else { 'Missing' }
list certificates that will expire:
  by: [zabbix]
  at: servers
  then:
    - run: powershell.exe -NoProfile -ExecutionPolicy Bypass -enc <encoded>
      script: Get-ChildItem -Path Cert:\LocalMachine\My -ExpiringInDays <##> | Select-Object -Property Subject,NotAfter | ConvertTo-Json
count a service's errors:
  by: [zabbix]
  at: servers
  then:
    - run: powershell.exe -nop -c "<script>"
      script: (Get-WinEvent -ProviderName <business_app> -MaxEvents <###> | Where-Object Level -eq 2).Count
run an Intune detection script:
  by: [intune]
  then:
    - web: manage.microsoft.com
    - run: AgentExecutor -remediationScript "C:\Windows\IMECache\HealthScripts\<guid>_<#>\detect.ps1"
      then:
        - run: powershell -NoProfile -executionPolicy bypass -File "C:\Windows\IMECache\HealthScripts\<guid>\detect.ps1"
          script: |
            $volume = Get-BitLockerVolume -MountPoint C:
            if ($volume.ProtectionStatus -eq 'On') { exit 0 } else { Write-Output -InputObject 'Not protected'; exit 1 }
read the screen's scale with compiled code:
  by: [intune]
  then:
    - run: powershell -NoProfile -executionPolicy bypass -File "C:\Windows\IMECache\<guid>\Apply-Branding.ps1"
      script: |
        Add-Type -Name Screen -Namespace Branding -MemberDefinition '[DllImport("user32.dll")] public static extern int GetSystemMetrics(int index);'
        $width = [Branding.Screen]::GetSystemMetrics(0)
        Copy-Item -Path .\wallpaper_$width.jpg -Destination C:\Windows\Web\Wallpaper\<org>.jpg
      then:
        - run: csc /noconfig /fullpaths @"C:\Windows\TEMP\<scratch>\<scratch>.cmdline"
          then: ['cvtres /NOLOGO /READONLY /MACHINE:IX86 "/OUT:C:\Windows\TEMP\RES<%%%%>.tmp" "c:\Windows\Temp\<scratch>\CSC<%%%%%%%%%%%%%%%%>.TMP"']
        - file: C:\Windows\Web\Wallpaper\<org>.jpg
take a hardware inventory:
  by: [inventory]
  at: any
  weight: 2
  then:
    - run: cmd.exe /c ""C:\Program Files (x86)\LansweeperAgent\hardware.cmd" scan-<job>"
      then:
        - pick: 3
          then:
            - wmic /output:<logs>\memory_<job>.csv memorychip get capacity,speed /format:csv
            - wmic /output:<logs>\disk_<job>.csv diskdrive get model,size,status /format:csv
            - wmic /output:<logs>\video_<job>.csv path win32_videocontroller get name,driverversion /format:csv
            - wmic /output:<logs>\printer_<job>.csv printer get name,portname /format:csv
    - connect: <app_ip> ~ 9524
take an inventory of local accounts:
  by: [inventory]
  at: [workstation, file_server, mail_server]
  then:
    - run: net.exe localgroup Administrators
      then: [list_members: 'Administrators ~ S-1-5-32-544']
    - list_groups_of: <host> ~ Guest ~ <machine_sid>-501
    - list_groups_of: <host> ~ DefaultAccount ~ <machine_sid>-503
    - connect: <app_ip> ~ 9524
take an inventory of software:
  by: [inventory, configuration_manager]
  at: any
  weight: 2
  then:
    - reg.exe query HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Uninstall\{<upper_guid>} /v DisplayVersion
    - read_key: \REGISTRY\MACHINE\SOFTWARE\Microsoft\.NETFramework
sample running processes:
  by: [zabbix, operations_manager, inventory, wmi]
  at: any
  weight: 3
  then:
    - privilege: SeDebugPrivilege
    - inspect: lsass.exe ~ <0x1000|0x1400>
    - inspect: services.exe ~ 0x1400
    - inspect: spoolsv.exe ~ 0x1410
check in with the management point:
  by: [configuration_manager, inventory]
  at: any
  weight: 4
  then: [{repeat: 14, seconds: 5, then: [connect: '<app_ip> ~ 80']}]
send measurements:
  by: [zabbix]
  at: any
  weight: 2
  then: [{repeat: 8, seconds: 10, then: [connect: '<app_ip> ~ 10051']}]
report to the operations console:
  by: [operations_manager]
  at: any
  weight: 2
  then: [{repeat: 10, seconds: 8, then: [connect: '<app_ip> ~ 443']}]
run a monitoring script:
  by: [operations_manager]
  at: servers
  weight: 3
  then:
    - cscript /nologo "<FreeSpace|MemoryUtilization|CpuUtilization|DiscoverWindowsOSProperties|NetworkAdapterCheck>.vbs" {<upper_guid>} <host>.<dns> <###>
probe the domain controllers:
  by: [operations_manager]
  at: [domain_controller]
  then:
    - nltest.exe /server:<dc> /dsgetsite
    - {via: ldap, to: dc}
    - w32tm.exe /monitor /computers:<dc>,<host>
probe a service:
  by: [zabbix]
  at: any
  weight: 2
  then: [{run: 'cmd /C "sc query <business_app>Sync"', then: [sc query <business_app>Sync]}]
probe a neighbour:
  by: [zabbix]
  at: servers
  weight: 2
  then: ['ping.exe -n <#> -w <#>00 <app_ip>']
back up a server:
  by: [backup]
  at: [file_server, mail_server, federation_server]
  then:
    - run: Veeam.EndPoint.Manager startbackupjob owner=[vbsvc] Normal <guid>
      then:
        - privilege: SeBackupPrivilege
        - pipe: \VeeamAgent_<upper_guid>
        - by: services.exe
          then: [{run: VSSVC, then: [list_members: 'Backup Operators ~ S-1-5-32-551', list_members: 'Administrators ~ S-1-5-32-544']}]
        - connect: <app>.<dns> ~ 10006
        - file: C:\ProgramData\Veeam\Endpoint\Job.<host>.<stamp>.log
check shadow copy writers before a backup:
  by: [backup]
  at: servers
  then:
    - run: cmd.exe /c ""<tools>\Pre-Backup.cmd" <guid>"
      then: [vssadmin list writers, findstr /i /c:"Last error"]
keep the virus scanner current:
  by: [defender]
  at: any
  then:
    - run: MpCmdRun <SignatureUpdate -ScheduleJob -RestrictPrivileges|Scan -ScheduleJob -ScanTrigger 55|GetDeviceTicket> -AccessKey <upper_guid>
      then: [web: go.microsoft.com]
evaluate the client's health:
  by: [task]
  then:
    - run: CcmEval
      then: [bitsadmin.exe /list /allusers, connect: '<app_ip> ~ 80']
announce new software:
  by: [configuration_manager]
  weight: 0
  then: ['SCNotification /deployment:{<upper_guid>}']
