# Support work at, or on, somebody's workstation.
check the network:
  by: [cmd, powershell, elevated_cmd]
  at: any
  weight: 3
  then:
    - pick: 4
      then:
        - ipconfig /<all|flushdns|displaydns>
        - {run: 'ping -n <#> <server>', then: [lookup: <server>]}
        - nslookup <server>.<dns>
        - TRACERT -d -h <##> <app_ip>
        - PATHPING -n -q <##> <app_ip>
        - ARP -a <app_ip>
find out why a share is refused:
  by: [cmd, powershell]
  weight: 2
  then:
    - whoami /groups
    - icacls \\<files>\<team>\<year>
    - {run: 'net use \\<files>\<team>', then: [{via: smb, to: files, then: [remote_pipe: srvsvc, use_pipe: \srvsvc]}]}
read out details for a ticket:
  by: [cmd, powershell]
  weight: 5
  then:
    - <whoami|whoami|whoami /upn|whoami /fqdn>
    - <HOSTNAME|getmac /v|wmic bios get serialnumber>
    - {run: ping <app>.<dns>, then: [lookup: <app>.<dns>]}
collect a support bundle:
  by: [elevated_explorer]
  then:
    - run: cmd /c ""<tools>\Collect-SupportInfo.cmd" <ticket>"
      then:
        - systeminfo /fo list
        - driverquery /v /fo csv
        - {run: 'gpresult /h <logs>\<ticket>\policy.html /f', then: [file: '<logs>\<ticket>\policy.html']}
        - {run: 'wevtutil epl Application <logs>\<ticket>\Application.evtx', then: [file: '<logs>\<ticket>\Application.evtx']}
refresh policy:
  by: [cmd, elevated_cmd]
  then:
    - gpupdate /force /wait:<##>0
    - by: policy
      then: [{via: smb, to: dc, then: [read_share: 'SYSVOL ~ C:\Windows\SYSVOL\sysvol ~ <policy>\gpt.ini']}]
    - gpresult /r /user <domain>\<user>
check the secure channel:
  by: [elevated_cmd, elevated_powershell]
  then:
    - {run: 'nltest /sc_query:<dns>', then: [use_pipe: \lsass]}
    - nltest /dsgetdc:<dns> /<force|pdc|kdc|timeserv>
    - w32tm /stripchart /computer:<dc> /samples:<#> /dataonly
renew tickets after a group change:
  by: [cmd]
  then:
    - klist purge
    - {run: 'net view \\<files>', then: [{via: smb, to: files, then: [remote_pipe: srvsvc, use_pipe: \srvsvc]}]}
see when a password expires:
  by: [cmd, powershell]
  then: [{run: net user <user> /domain, then: [{via: smb, to: dc, then: [remote_pipe: samr]}]}]
see who is in a team's group:
  by: [cmd, admin_cmd]
  then:
    - run: net group "<group>" /domain
      then: [{via: smb, to: dc, then: [remote_pipe: samr, read_group: <group_sid>]}]
restart the print spooler:
  by: [elevated_cmd]
  then:
    - {run: net stop spooler, then: [service_state: 'Print Spooler ~ stopped']}
    - delete: C:\Windows\System32\spool\PRINTERS\00<###>.SPL
    - {run: net start spooler, then: [service_state: 'Print Spooler ~ running']}
repair system files:
  by: [elevated_cmd, elevated_powershell]
  at: any
  then:
    - Dism /Online /Cleanup-Image /<ScanHealth|RestoreHealth> /LogPath:<logs>\dism_<ticket>.log
    - <sfc /scannow|sfc /verifyonly|chkdsk /scan>
close a hung program:
  by: [cmd, powershell]
  then:
    - tasklist /fi "imagename eq <business_app>.exe" /v
    - taskkill /pid <####> /f
report on the battery:
  by: [elevated_cmd]
  then:
    - run: powercfg /batteryreport /output <home>\Desktop\battery_<ticket>.html
      then: [file: '<home>\Desktop\battery_<ticket>.html']
diagnose the wireless link:
  by: [cmd, elevated_cmd]
  then:
    - netsh wlan show <interfaces|drivers|networks mode=bssid>
    - netsh interface ipv4 show <config|subinterfaces|dnsservers> "<Wi-Fi|Ethernet|Ethernet 2>"
    - ROUTE print <app_ip>
install a printer driver:
  by: [elevated_cmd]
  then:
    - run: pnputil /add-driver \\<files>\Software\Drivers\<printer>\oemsetup.inf /install
      then: [{via: smb, to: files, then: [read_share: 'Software ~ D:\Shares\Software ~ Drivers\<printer>\oemsetup.inf']}]
open a console with a technician's account:
  by: [cmd]
  weight: 2
  then:
    - run: runas /user:<domain>\<technician> "mmc <snap_in>.msc"
      then: [{by: runas, then: ['mmc.exe <snap_in>.msc']}]
let a colleague use a shared desk remotely:
  by: [admin_cmd, admin_powershell]
  then:
    - run: net localgroup "Remote Desktop Users" <domain>\<colleague> /add
      then: [join_local_group: '<colleague_sid> ~ Remote Desktop Users ~ S-1-5-32-555']
    - run: net localgroup "Remote Desktop Users"
      then: [list_members: 'Remote Desktop Users ~ S-1-5-32-555']
set up a kiosk account:
  by: [admin_cmd]
  weight: 0
  then:
    - run: net user <kiosk> * /add /comment:"Standard user for the lobby screen, <change>"
      then:
        - new_account: <host> ~ <kiosk> ~ <local_sid>
        - join_local_group: <local_sid> ~ Users ~ S-1-5-32-545
point an application at its new server:
  by: [cmd, powershell]
  weight: 2
  then:
    - reg query HKCU\Software\<org>\<business_app> /v Server
    - run: reg add HKCU\Software\<org>\<business_app> /v Server /t REG_SZ /d <app>.<dns> /f
      then: [set: '<hkcu>\<org>\<business_app>\Server ~ <app>.<dns>']
save settings before a reinstall:
  by: [elevated_cmd]
  then:
    - run: reg export HKLM\SOFTWARE\<org>\<business_app> <home>\Documents\<business_app>_<ticket>.reg
      then: [file: '<home>\Documents\<business_app>_<ticket>.reg']
    - msiexec /fa {<upper_guid>} /qb
stop a program from starting with Windows:
  by: [cmd]
  then:
    - reg query HKCU\Software\Microsoft\Windows\CurrentVersion\Run
    - run: reg delete HKCU\Software\Microsoft\Windows\CurrentVersion\Run /v <business_app>Tray /f
      then: [unset: '<hkcu>\Microsoft\Windows\CurrentVersion\Run\<business_app>Tray']
register a component again:
  by: [elevated_cmd, elevated_powershell]
  then:
    - run: regsvr32 /s "<app_folder>\<business_app><Grid|Print|Scan>.ocx"
      then: [key: 'HKCR\CLSID\{<upper_guid>}\InprocServer32']
repair the search index:
  by: [elevated_cmd]
  then:
    - {run: sc stop WSearch, then: [service_state: 'Windows Search ~ stopped']}
    - esentutl /<g|d|mh> C:\ProgramData\Microsoft\Search\Data\Applications\Windows\Windows.edb
    - {run: sc start WSearch, then: [service_state: 'Windows Search ~ running']}
check the licence:
  by: [elevated_cmd]
  then:
    - <cscript //nologo C:\Windows\System32\slmgr.vbs /dlv|cscript C:\Windows\System32\slmgr.vbs /xpr|dsregcmd /status>
    - cscript "C:\Program Files\Microsoft Office\Office16\OSPP.VBS" /<dstatus|act|dhistorykms>
check disk encryption:
  by: [elevated_powershell]
  weight: 0
  then: ['manage-bde -status C:', 'fsutil volume diskfree C:']
free disk space:
  by: [elevated_powershell]
  at: any
  then:
    - ps: Get-ChildItem -Path <home>\Downloads -Recurse -File | Sort-Object -Property Length -Descending | Select-Object -First <##>
    - cleanmgr /sagerun:<##>
offer remote assistance:
  by: [admin_explorer]
  then: [{run: msra /offerra <pc>, then: [{via: wmi, to: pc}]}]
ask a workstation for its model:
  by: [admin_cmd, admin_powershell]
  weight: 2
  then:
    - {run: 'ping -n 1 <pc>', then: [lookup: <pc>]}
    - run: wmic /node:<pc> <computersystem get model,totalphysicalmemory|os get lastbootuptime,version|logicaldisk get name,freespace|bios get smbiosbiosversion>
      then: [{via: wmi, to: pc}]
refresh a workstation's policy from afar:
  by: [admin_cmd]
  then:
    - run: wmic /node:<pc> process call create "gpupdate.exe /target:computer /wait:<wait_seconds>"
      then: [{via: wmi, to: pc, then: ['gpupdate.exe /target:computer /wait:<wait_seconds>']}]
register a workstation in DNS from afar:
  by: [admin_powershell]
  then:
    - ps: Invoke-WmiMethod -ComputerName <pc> -Class Win32_Process -Name Create -ArgumentList 'ipconfig.exe /registerdns'
    - {via: wmi, to: pc, then: [ipconfig.exe /registerdns]}
fetch a workstation's setup log:
  by: [admin_cmd]
  then:
    - run: xcopy \\<pc>\ADMIN$\CCM\Logs\AppEnforce.log <home>\Documents\<ticket>\ /y
      then:
        - {via: smb, to: pc, then: [read_share: 'ADMIN$ ~ C:\Windows ~ CCM\Logs\AppEnforce.log']}
        - file: <home>\Documents\<ticket>\AppEnforce.log
copy a template to a desktop:
  by: [admin_powershell]
  then:
    - ps: Copy-Item -Path '<home>\Documents\<topic>.dotx' -Destination \\<pc>\C$\Users\Public\Documents
    - {via: smb, to: pc, then: [write_share: 'C$ ~ C:\ ~ Users\Public\Documents\<topic>.dotx']}
schedule a restart and think again:
  by: [elevated_cmd]
  at: any
  then:
    - shutdown /r /t <3|4|5><###>0 /d p:2:17 /c "Restart tonight to finish <kb>, <change>"
    - shutdown /a
work out why an application cannot connect:
  by: [cmd, elevated_cmd, powershell]
  weight: 7
  then:
    - pick: 8
      then:
        - {run: 'ping -n <#> <app>', then: [lookup: <app>]}
        - nslookup -type=<A|CNAME> <app>.<dns> <dc>
        - {run: 'curl -v http://<app>.<dns>:<port>/<business_app>/status', then: [connect: '<app>.<dns> ~ <port>']}
        - findstr /i "server" "<app_folder>\<business_app>.exe.config"
        - reg query HKCU\Software\<org>\<business_app>\<Connection|Proxy|Recent>
        - TRACERT -w <#>00 <app>.<dns>
        - sc queryex <business_app>Service
        - notepad <local>\<business_app>\Logs\client_<earlier>.log
move somebody to a new computer:
  by: [cmd, elevated_cmd]
  weight: 6
  then:
    - pick: 6
      then:
        - run: Robocopy \\<files>\Home\<user>\Transfer\Favorites <home>\Favorites /E /LOG+:<logs>\<ticket>.log
          then: [{via: smb, to: files, then: [read_share: 'Home ~ D:\Shares\Home ~ <user>\Transfer\Favorites\Intranet.url']}]
        - xcopy H:\Transfer\Signatures <roaming>\Microsoft\Signatures /s /i
        - {run: 'reg import H:\Transfer\<business_app>_<ticket>.reg', then: [set: '<hkcu>\<org>\<business_app>\Server ~ <app>.<dns>']}
        - rundll32 printui.dll,PrintUIEntry /y /n "<printer>"
        - 'net use <K|L|Q|R>: \\<files>\<team>\<customer>'
        - gpresult /scope user /x <temp>\policy_<ticket>.xml
look into a failed update:
  by: [elevated_cmd, elevated_powershell]
  at: any
  weight: 6
  then:
    - pick: 7
      then:
        - findstr /c:"<kb>" C:\Windows\Logs\CBS\CBS.log
        - wmic qfe where "HotFixID='<kb>'" list brief
        - Dism /Online /Get-PackageInfo /PackageName:Package_for_<kb>~31bf3856ad364e35~amd64~~10.0.1.<#>
        - bitsadmin /info {<upper_guid>} /verbose
        - wevtutil qe Setup /c:<##> /rd:true /f:text
        - certutil -hashfile <cache>\Windows10.0-<kb>-x64.cab SHA1
        - esentutl /mh C:\Windows\SoftwareDistribution\DataStore\DataStore.edb
look into a slow computer:
  by: [elevated_cmd, elevated_powershell]
  weight: 6
  then:
    - pick: 6
      then:
        - tasklist /fi "memusage gt <###>000"
        - wmic process where processid=<####> get name,workingsetsize
        - powercfg /energy /duration <##> /output <logs>\energy_<ticket>.html
        - schtasks /query /tn "<business_app> Update" /v /fo list
        - typeperf "\Process(<business_app>)\Private Bytes" -sc <#>
        - msinfo32 /report <logs>\system_<ticket>.txt
