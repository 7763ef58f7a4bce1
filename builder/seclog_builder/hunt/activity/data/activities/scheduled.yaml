# Logon scripts, group policy and scheduled tasks.
map drives at logon:
  by: [user_policy]
  weight: 2
  then:
    - run: gpscript.exe /Logon
      then:
        - run: cmd /c "<netlogon>\drives_<team>.cmd"
          then:
            - {via: smb, to: dc, then: [read_share: 'NETLOGON ~ C:\Windows\SYSVOL\sysvol\<dns>\SCRIPTS ~ drives_<team>.cmd']}
            - 'net use H: \\<files>\Home\<user> /persistent:no'
            - 'net use G: \\<files>\<team> /persistent:no'
connect printers at logon:
  by: [user_policy]
  then:
    - run: wscript "<netlogon>\printers.vbs" /default:<printer>
      then: [{via: smb, to: files, then: [remote_pipe: spoolss, use_pipe: \spoolss]}]
write the mail signature:
  by: [user_task]
  then:
    - run: powershell -WindowStyle Hidden -ExecutionPolicy Bypass -File "<netlogon>\Set-Signature.ps1" -Template <team>
      script: |
        param($Template)
        $me = ([adsisearcher]"(samaccountname=$env:USERNAME)").FindOne().Properties
        $text = (Get-Content -Path <netlogon>\Signatures\<team>.htm -Raw) -replace '%title%', $me.title
        Set-Content -Path <roaming>\Microsoft\Signatures\<org>.htm -Value $text
      then: [{via: ldap, to: dc}, file: '<roaming>\Microsoft\Signatures\<org>.htm']
note who uses a desk:
  by: [user_task]
  then:
    - run: cmd /c ""<tools>\Record-DeskUse.cmd" <host> <stamp>"
      then:
        - whoami
        - {via: smb, to: files, then: [write_share: 'DeskUse ~ D:\Shares\DeskUse ~ <host>.csv']}
apply start-up settings:
  by: [policy]
  then:
    - run: cmd /c "\\<dns>\SysVol\<policy>\Machine\Scripts\Startup\baseline.cmd"
      then:
        - pick: 3
          then:
            - powercfg /change <standby|monitor|disk>-timeout-ac <##>
            - tzutil /s "UTC"
            - run: reg add HKLM\SOFTWARE\<org>\Baseline /v Applied /d <stamp> /f
              then: [set: 'HKLM\SOFTWARE\<org>\Baseline\Applied ~ <stamp>']
            - xcopy <netlogon>\Fonts\<org>-<Sans|Serif|Display>.ttf C:\Windows\Fonts /d /y
apply security settings:
  by: [policy]
  at: any
  then:
    - {via: smb, to: dc, then: [read_share: 'SYSVOL ~ C:\Windows\SYSVOL\sysvol ~ <policy>\Machine\Registry.pol']}
    - pick: 2
      then:
        - set: HKLM\SOFTWARE\Policies\Microsoft\Windows\PowerShell\ScriptBlockLogging\EnableScriptBlockLogging ~ DWORD (0x00000001)
        - set: HKLM\System\CurrentControlSet\Control\Lsa\LmCompatibilityLevel ~ DWORD (0x00000005)
        - set: HKLM\System\CurrentControlSet\Control\SecurityProviders\WDigest\UseLogonCredential ~ DWORD (0x00000000)
        - set: HKLM\SOFTWARE\Policies\Microsoft\Windows NT\Terminal Services\UserAuthentication ~ DWORD (0x00000001)
trim old exports:
  by: [task]
  at: servers
  then:
    - run: forfiles /p "D:\Exports\<business_app>" /m *.csv /d -<##> /c "cmd /c del @path"
      then:
        - run: cmd.exe /c del "D:\Exports\<business_app>\orders_<earlier>.csv"
          then: [delete: 'D:\Exports\<business_app>\orders_<earlier>.csv']
mirror a share:
  by: [task]
  at: [file_server]
  then:
    - run: Robocopy D:\Shares\<team> E:\Mirror\<team> /MIR /R:2 /W:5 /NP /LOG:<logs>\mirror_<stamp>.log
      then: [file: 'E:\Mirror\<team>\<document>.xlsx']
keep earlier versions of shared files:
  by: [task]
  at: [file_server]
  then: ['vssadmin Create Shadow /AutoRetry=15 /For=\\?\Volume{<guid>}\']
keep a copy of the application log:
  by: [task]
  at: servers
  then:
    - run: wevtutil epl Application D:\LogArchive\<host>_Application_<stamp>.evtx
      then: [file: 'D:\LogArchive\<host>_Application_<stamp>.evtx']
warn of expiring passwords:
  by: [task]
  at: [domain_controller]
  then:
    - run: powershell -NoProfile -ExecutionPolicy Bypass -File "<tools>\Send-ExpiryReminder.ps1" -Days <##>
      script: |
        param([int]$Days)
        $due = Get-ADUser -SearchBase 'OU=<team>,OU=Staff,<dn>' -Filter 'Enabled -eq $true' -Properties PasswordLastSet
        Send-MailMessage -SmtpServer <mail> -From servicedesk@<dns> -To <colleague>@<dns> -Subject 'Your password expires soon'
      then: [connect: '<mail> ~ 25']
watch a queue:
  by: [task]
  at: any
  weight: 5
  then:
    - run: powershell -NoProfile -NonI -WindowStyle Hidden -File "<tools>\Watch-PrintQueue.ps1" -Printer <printer>
      then:
        - repeat: 18
          seconds: 5
          then:
            - ps: Invoke-RestMethod -Uri http://<app_ip>/printers/<printer>/status; Start-Sleep -Seconds 5
            - connect: <app_ip> ~ 80
fetch exchange rates:
  by: [task]
  at: [file_server]
  then:
    - run: curl -sS -o D:\Shares\Finance\Rates\rates_<stamp>.csv https://<app>.<dns>/finance/rates.csv
      then: [connect: '<app>.<dns> ~ 443', file: 'D:\Shares\Finance\Rates\rates_<stamp>.csv']
check the revocation list:
  by: [task]
  weight: 0
  at: [federation_server, mail_server]
  then:
    - run: certutil -verify -urlfetch C:\Certs\<host>_<earlier>.cer
      then: [connect: '<app>.<dns> ~ 80']
optimise a disk:
  by: [task]
  at: any
  then: ['<Defrag -c -h -o -$|cleanmgr /autoclean /d C:|rundll32 Startupscan.dll,SusRunTask|rundll32 sysmain.dll,PfSvWsSwapAssessmentTask>']
refresh the phone list:
  by: [user_task]
  then:
    - run: cscript //B //Nologo "<tools>\PhoneList.vbs" /team:<team> /since:<earlier>
      then: [{via: ldap, to: dc}, file: '<home>\Documents\Phone list.csv']
show a maintenance notice:
  by: [user_task]
  then: [{run: 'cmd /c "<tools>\Notices\show.cmd"', then: ['mshta "<tools>\Notices\Maintenance_<change>.hta"']}]
copy a user's work to the home drive:
  by: [user_task]
  then:
    - run: Robocopy "<folder>" \\<files>\Home\<user>\Backup /E /XO /R:0 /NFL
      then: [{via: smb, to: files, then: [write_share: 'Home ~ D:\Shares\Home ~ <user>\Backup\<document>.docx']}]
send the nightly export:
  by: [task]
  at: [file_server]
  weight: 3
  then:
    - run: cmd /c ""<tools>\Export-<solution>.cmd" <stamp>"
      then:
        - run: SQLCMD -S <app> -E -d <solution> -i "<tools>\daily_totals.sql" -o D:\Exports\<solution>\totals_<stamp>.csv
          then: [connect: '<app> ~ 1433', file: 'D:\Exports\<solution>\totals_<stamp>.csv']
        - certutil -hashfile D:\Exports\<solution>\totals_<stamp>.csv MD5
        - xcopy D:\Exports\<solution>\totals_<stamp>.csv D:\Shares\Finance\Inbox /y
        - timeout /t <#> /nobreak
write a health report:
  by: [task]
  at: any
  weight: 6
  then:
    - run: cmd /c ""<tools>\Health-Report.cmd" <logs>\health_<stamp>.txt"
      then:
        - pick: 5
          then:
            - wmic /append:<logs>\health_<stamp>.txt logicaldisk get name,freespace
            - sc query <windows_service>
            - w32tm /stripchart /computer:<dc> /samples:<##>
            - schtasks /query /tn "<business_app> Update" /fo csv /nh
            - findstr /c:"FAIL" <logs>\health_<stamp>.txt
        - file: <logs>\health_<stamp>.txt
