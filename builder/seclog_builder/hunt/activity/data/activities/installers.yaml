# Software being installed, updated and removed.
deploy a business application:
  by: [configuration_manager]
  weight: 2
  then:
    - msiexec /i "<cache>\<business_app>-<release>.msi" /qn /norestart /l*v <logs>\<business_app>-<release>.log
    - by: installer
      then:
        - msiexec -Embedding <%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%> E Global\MSI0000
        - file: <app_folder>\<business_app>.exe
        - file: <app_folder>\<business_app>.Core.dll
        - set: HKLM\SOFTWARE\Microsoft\Windows\CurrentVersion\Run\<business_app>Tray ~ "<app_folder>\<business_app>.exe" /tray
deploy the monitoring agent:
  by: [configuration_manager]
  at: any
  then:
    - msiexec /i "<cache>\zabbix_agent2-7.0.7-windows-amd64-openssl.msi" /qn SERVER=<app_ip> HOSTNAME=<host>
    - by: installer
      then:
        - file: C:\Program Files\Zabbix Agent 2\zabbix_agent2.exe
        - service: Zabbix Agent 2 ~ "C:\Program Files\Zabbix Agent 2\zabbix_agent2.exe" -c "C:\Program Files\Zabbix Agent 2\zabbix_agent2.conf" -f=false
        - firewall_rule: Zabbix Agent 2 listen port ~ LPort=10050
deploy a Windows service:
  by: [configuration_manager]
  at: any
  then:
    - run: cmd.exe /c "<cache>\install.cmd"
      then:
        - run: InstallUtil /LogFile=<logs>\<business_app>-<release>.log "<app_folder>\<business_app>.Service.exe"
          then: [service: '<business_app>Service ~ "<app_folder>\<business_app>.Service.exe"']
        - {run: net start <business_app>Service, then: [service_state: '<business_app>Service ~ running']}
register an add-in:
  by: [installer]
  then:
    - RegAsm "<app_folder>\<release>\<business_app>.ExcelAddin.dll" /codebase /silent
    - regsvr32.exe /s "<app_folder>\<release>\<business_app>Preview.dll"
    - key: HKLM\SOFTWARE\Microsoft\Office\Excel\Addins\<org>.<business_app>
run a package's custom action:
  by: [installer]
  then:
    - run: msiexec -Embedding <%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%>
      then: ['rundll32.exe "C:\Windows\Installer\MSI<%%%%>.tmp",zzzzInvokeManagedCustomActionOutOfProc SfxCA_<########> <#> <business_app>.Setup!<business_app>.Setup.CustomActions.WriteConfig']
precompile an application:
  by: [installer]
  at: any
  then: ['ngen install "<app_folder>\<release>\<business_app>.exe" /queue:<1|2|3> /nologo']
remove an old version:
  by: [configuration_manager, intune]
  then:
    - taskkill.exe /im <business_app>.exe
    - msiexec /x {<upper_guid>} /qn REBOOT=ReallySuppress
    - {by: installer, then: [delete: '<app_folder>\<business_app>.exe.config']}
add an application's updater:
  by: [installer]
  then:
    - run: schtasks.exe /Create /F /TN "<business_app> Update" /TR "'<app_folder>\Updater.exe' /check /from <release>" /SC DAILY /ST <hour> /RU SYSTEM
      then: [task: '<business_app> Update ~ <date>T<hour> ~ S-1-5-18 ~ "<app_folder>\Updater.exe" ~ /check /from <release>']
let a scanner reach its application:
  by: [installer]
  then:
    - run: netsh.exe advfirewall firewall add rule name="<business_app> <release>" dir=in action=allow protocol=TCP program="<app_folder>\<business_app>.exe" profile=domain
      then: [firewall_rule: '<business_app> <release> ~ App=<app_folder>\<business_app>.exe']
trust the organisation's issuing authority:
  by: [configuration_manager]
  at: any
  then:
    - run: certutil.exe -addstore CA "<cache>\<org> Issuing CA <#>.cer"
      then: [set: 'HKLM\SOFTWARE\Microsoft\SystemCertificates\CA\Certificates\<%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%%>\Blob ~ Binary Data']
update Chrome:
  by: [task]
  then:
    - run: GoogleUpdate /ua /installsource scheduler /sessionid "{<upper_guid>}"
      then:
        - web: update.googleapis.com
        - {by: bits, then: [web: dl.google.com]}
        - service: GoogleUpdaterService132.0.6833.0 ~ "C:\Program Files (x86)\Google\GoogleUpdater\132.0.6833.0\updater.exe" --system --windows-service --service=update
update Acrobat:
  by: [user_task]
  then: [{run: AdobeARM, then: [web: armmf.adobe.com, file: '<temp>\AdobeARM.log']}]
update Office:
  by: [task]
  then: [{run: OfficeC2RClient /frequentupdate SCHEDULEDTASK displaylevel=False, then: [web: officecdn.microsoft.com]}]
update OneDrive:
  by: [user_task]
  then:
    - run: OneDriveStandaloneUpdater /reporting
      then:
        - web: go.microsoft.com
        - task_changed: OneDrive Reporting Task-<user_sid> ~ <date>T<hour> ~ <user_sid> ~ %localappdata%\Microsoft\OneDrive\OneDriveStandaloneUpdater.exe ~ /reporting
let Firefox check its defaults:
  by: [user_task]
  weight: 0
  then: [{run: 'default-browser-agent do-task "308046B0AF4A39CB"', then: [web: aus5.mozilla.org]}]
update Notepad++:
  by: [elevated_explorer]
  weight: 0
  then:
    - run: npp.8.7.5.Installer.x64
      then:
        - file: C:\Program Files\Notepad++\notepad++.exe
        - regsvr32 /s "C:\Program Files\Notepad++\contextMenu\NppShell.dll"
        - {run: GUP -v8.75 -px64, then: [web: notepad-plus-plus.org]}
install a tool with winget:
  by: [elevated_powershell]
  then:
    - run: winget <install|upgrade> --id <7zip.7zip|Microsoft.PowerToys|Git.Git|VideoLAN.VLC|Microsoft.WindowsTerminal> --silent
      then: [web: cdn.winget.microsoft.com]
look for firmware:
  by: [task, configuration_manager]
  then: [{run: 'dcu-cli /scan -silent -outputLog=<logs>\dcu_<stamp>.log', then: [web: downloads.dell.com]}]
install a Windows update:
  by: [updates]
  at: any
  then:
    - run: wuauclt /UpdateDeploymentProvider UpdateDeploymentProvider.dll /ClassId <guid> /RunHandlerComServer
      then: [file: 'C:\Windows\SoftwareDistribution\Download\<%%%%%%%%%%%%%%%%>\Windows10.0-<kb>-x64.cab']
add a Windows feature:
  by: [configuration_manager]
  then: ['Dism.exe /Online /Add-Capability /CapabilityName:<Print.Fax.Scan|Language.Basic~~~de-DE|Language.OCR~~~fr-FR|XPS.Viewer>~0.0.1.0 /Quiet /LogPath:<logs>\capability_<job>.log']
run a package's install script:
  by: [configuration_manager, intune]
  weight: 6
  then:
    - run: cmd.exe /c ""<cache>\Install-<business_app>.cmd" <release>"
      then:
        - msiexec /i "<cache>\<business_app>_<release>_x64.msi" /qn ALLUSERS=1
        - pick: 4
          then:
            - xcopy "<cache>\settings.xml" "C:\ProgramData\<business_app>\" /y
            - icacls "C:\ProgramData\<business_app>\<release>" /grant Users:(OI)(CI)RX
            - regsvr32 /s "<app_folder>\<release>\<business_app>Shell.dll"
            - cscript //nologo "<cache>\CreateShortcuts.vbs" <business_app>
        - run: reg add HKLM\SOFTWARE\<org>\<business_app> /v Version /d <release> /f
          then: [set: 'HKLM\SOFTWARE\<org>\<business_app>\Version ~ <release>']
