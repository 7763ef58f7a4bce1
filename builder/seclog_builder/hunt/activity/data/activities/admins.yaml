# Administrators of the domain and its servers.
reset a forgotten password:
  by: [admin_powershell]
  at: [workstation, domain_controller]
  weight: 2
  then:
    - ps: Get-ADUser -Identity <colleague> -Properties LockedOut,PasswordLastSet
    - ps: 'Set-ADAccountPassword -Identity <colleague> -Reset -Server <dc>; Set-ADUser -Identity <colleague> -ChangePasswordAtLogon $true # <ticket>'
    - {via: ldap, to: dc, then: [password_reset: '<domain> ~ <colleague> ~ <colleague_sid>']}
take on a new starter:
  by: [admin_powershell]
  then:
    - ps: New-ADUser -Name <hire> -Path 'OU=<team>,OU=Staff,<dn>' -Department <team> -Description 'New starter, <ticket>'
    - {via: ldap, to: dc, then: [new_account: '<domain> ~ <hire> ~ <hire_sid>']}
    - ps: Add-ADGroupMember -Identity <group> -Members <hire>
    - {via: ldap, to: dc, then: [join_group: 'CN=<hire>,OU=<team>,OU=Staff,<dn> ~ <hire_sid> ~ <group> ~ <group_sid>']}
remove a leaver:
  by: [admin_powershell]
  weight: 0
  then:
    - ps: Remove-ADUser -Identity 'CN=<hire>,OU=Leavers,<dn>'
    - {via: ldap, to: dc, then: [account_deleted: '<domain> ~ <hire> ~ <hire_sid>']}
add somebody to a team's group:
  by: [admin_cmd]
  then:
    - run: net group "<group>" <colleague> /add /domain
      then:
        - via: smb
          to: dc
          then:
            - remote_pipe: samr
            - join_group: CN=<colleague>,OU=Staff,<dn> ~ <colleague_sid> ~ <group> ~ <group_sid>
correct a job title:
  by: [admin_explorer]
  at: [workstation, domain_controller]
  then: [{run: 'mmc "C:\Windows\system32\dsa.msc"', then: [{via: ldap, to: dc, then: [edit_user: <guid>]}]}]
find stale computers:
  by: [admin_cmd]
  at: [domain_controller]
  then: ['dsquery computer "OU=<team>,OU=Workstations,<dn>" -inactive <##>']
check replication:
  by: [admin_cmd, admin_powershell]
  at: [domain_controller]
  weight: 2
  then:
    - pick: 3
      then:
        - {run: repadmin /<showrepl|queue|replsummary> <dc>, then: [{via: rpc, to: dc}]}
        - dcdiag /s:<dc> /test:<dns|replications|advertising|sysvolcheck> /f:<logs>\dcdiag_<stamp>.txt
        - dfsrdiag backlog /rgname:"Domain System Volume" /rfname:"SYSVOL Share" /smem:<host> /rmem:<dc>
        - netdom query fsmo
replicate the directory:
  by: [lsass.exe]
  at: [domain_controller]
  weight: 5
  then: [{via: rpc, to: dc, then: [replicate: '<domain_guid> ~ 1131f6aa', replicate: '<domain_guid> ~ <1131f6aa|1131f6ad>']}]
add a name for a test site:
  by: [admin_cmd]
  at: [domain_controller]
  then:
    - dnscmd <host> /recordadd <dns> <project>-test CNAME <app>.<dns>
    - nslookup <project>-test.<dns> <host>
back up group policy:
  by: [admin_powershell]
  at: [domain_controller]
  then:
    - ps: Backup-GPO -Name '<team> Desktop Settings' -Path D:\GPOBackups -Comment 'Before <change>'
    - file: D:\GPOBackups\{<upper_guid>}\Backup.xml
edit a policy:
  by: [admin_explorer]
  then:
    - run: mmc "C:\Windows\system32\gpme.msc" /s /gpobject:"LDAP://<dc>.<dns>/cn={<upper_guid>},cn=policies,cn=system,<dn>"
      then: [{via: smb, to: dc, then: [write_share: 'SYSVOL ~ C:\Windows\SYSVOL\sysvol ~ <policy>\User\Preferences\Printers\Printers.xml']}]
show the audit policy to an auditor:
  by: [admin_cmd, admin_powershell]
  at: servers
  then:
    - auditpol /get /category:"<Logon/Logoff|Account Management|Object Access|Policy Change>" /r
    - {run: 'auditpol /backup /file:<logs>\auditpol_<host>_<change>.csv', then: [file: '<logs>\auditpol_<host>_<change>.csv']}
make an event log larger:
  by: [admin_cmd]
  at: servers
  then:
    - wevtutil gl Application
    - run: wevtutil sl Application /ms:1073741824
      then: [set: 'HKLM\System\CurrentControlSet\Services\EventLog\Application\MaxSize ~ DWORD (0x40000000)']
find why a server restarted:
  by: [admin_cmd, admin_powershell]
  at: servers
  then:
    - wevtutil qe System /q:"*[System[(EventID=<1074|6008|41>)]]" /c:<##> /rd:true /f:text
    - wmic qfe where "HotFixID='<kb>'" get InstalledOn
trace a lockout:
  by: [admin_powershell]
  at: [domain_controller]
  then:
    - ps: Get-WinEvent -FilterHashtable @{LogName='Security';Id=4740} -MaxEvents <##> | Where-Object Message -match <colleague>
    - ps: Unlock-ADAccount -Identity <colleague>
check a server over remoting:
  by: [admin_powershell]
  weight: 2
  then:
    - ps: Invoke-Command -ComputerName <files> -ScriptBlock { Get-Volume -DriveLetter D }
    - {via: winrm, to: files, then: [ps: Get-Volume -DriveLetter D]}
look into a workstation over remoting:
  by: [admin_powershell]
  weight: 2
  then:
    - ps: Enter-PSSession -ComputerName <pc>
    - via: winrm
      to: pc
      then:
        - ps: Get-HotFix -Id <kb>
        - pick: 3
          then: [HOSTNAME, sc qc <windows_service>, 'reg query HKLM\SOFTWARE\<org>\<business_app> /v Version', 'ping -n 2 <app_ip>']
recycle a mail application pool:
  by: [admin_powershell]
  then:
    - ps: Enter-PSSession -ComputerName <mail>
    - {via: winrm, to: mail, then: ['appcmd recycle apppool /apppool.name:MSExchange<OWA|Sync|Autodiscover|Services>AppPool']}
open a desktop on the file server:
  by: [admin_explorer, admin_cmd]
  then: [{run: 'mstsc /v:<files> <|/admin |/public >/w:<1280|1600|1920> /h:<800|900|1080>', then: [{via: rdp, to: files, then: [rdpclip.exe]}]}]
open a desktop on a domain controller:
  by: [admin_explorer]
  then: [{run: 'mstsc "<home>\Documents\RDP\<dc>.rdp"', then: [{via: rdp, to: dc, then: [rdpclip.exe]}]}]
query a remote service:
  by: [admin_cmd, admin_powershell]
  weight: 2
  then:
    - run: sc \\<pc> <query|qc|queryex> <windows_service>
      then: [{via: smb, to: pc, then: [remote_pipe: svcctl]}]
query a remote task:
  by: [admin_cmd]
  then:
    - run: schtasks /query /s <files> /tn "\<org>\Archive <team> scans" /v /fo list
      then: [{via: smb, to: files, then: [remote_pipe: atsvc]}]
read a remote version:
  by: [admin_cmd]
  then:
    - run: reg query \\<pc>\HKLM\SOFTWARE\<org>\<business_app> /v Version
      then: [{via: smb, to: pc, then: [remote_pipe: winreg]}]
see who is on before maintenance:
  by: [admin_cmd]
  at: servers
  then: ['quser /server:<host>', 'sc query <windows_service>', 'schtasks /query /tn "\<org>\Patch window <change>"']
create a team folder:
  by: [admin_cmd]
  at: [file_server]
  then:
    - icacls "D:\Shares\<team>\<customer>" /grant "<domain>\<team>-Share-RW:(OI)(CI)M"
    - run: net share <customer>="D:\Shares\<team>\<customer>" /grant:"<domain>\<team>-Share-RW",CHANGE /remark:"<ticket>"
      then: [set: 'HKLM\System\CurrentControlSet\Services\LanmanServer\Shares\<customer> ~ Binary Data']
archive last year's files:
  by: [admin_cmd, admin_powershell]
  at: [file_server]
  then:
    - run: Robocopy "D:\Shares\<team>\Closed" "E:\Archive\<team>" /E /COPY:DAT /MINAGE:365 /R:1 /LOG:<logs>\archive_<change>.log
      then: [file: '<logs>\archive_<change>.log', file: 'E:\Archive\<team>\<document>.docx']
look for an earlier version of a file:
  by: [admin_cmd]
  at: [file_server]
  then: ['vssadmin list <shadows|shadowstorage> /for=D:', 'Robocopy "E:\Archive\<team>" "D:\Shares\<team>\Restored" "<document>.xlsx"']
release a locked file:
  by: [admin_powershell]
  at: [file_server]
  then: [ps: "Get-SmbOpenFile -ClientUserName <domain>\\<colleague> | Where-Object Path -like '*<topic>*' | Close-SmbOpenFile -Force"]
check a failed backup:
  by: [admin_cmd]
  at: servers
  then: ['vssadmin list <writers|providers|volumes>', 'wbadmin get <versions|status|disks>']
look at mail queues:
  by: [admin_powershell]
  at: [mail_server]
  then:
    - ps: Get-Queue -Server <host> | Sort-Object -Property MessageCount
    - ps: Get-MessageTrackingLog -Recipients <colleague>@<dns> -Start <earlier> -ResultSize <##>
raise a mailbox quota:
  by: [admin_powershell]
  at: [mail_server]
  then:
    - ps: Get-MailboxStatistics -Identity <colleague> | Format-List -Property TotalItemSize
    - ps: Set-Mailbox -Identity <colleague> -ProhibitSendQuota <##>GB
    - {via: ldap, to: dc, then: [edit_user: <guid>]}
check a restored mail database:
  by: [admin_cmd]
  at: [mail_server]
  weight: 0
  then: ['eseutil /mh E:\Recovery\DB0<#>.edb', 'iisreset /status']
check federation certificates:
  by: [admin_powershell]
  at: [federation_server]
  then:
    - ps: Get-AdfsSslCertificate | Format-Table -Property HostName,CertificateHash
    - netsh http show sslcert hostnameport=<host>.<dns>:443
    - ps: Get-AdfsRelyingPartyTrust -Name <business_app> | Select-Object -Property Enabled,LastUpdateTime
renew a web certificate:
  by: [admin_cmd]
  at: [mail_server, federation_server]
  then:
    - {run: 'certreq -new C:\Certs\<host>_<change>.inf C:\Certs\<host>_<change>.req', then: [file: 'C:\Certs\<host>_<change>.req']}
    - certutil -dump C:\Certs\<host>_<change>.req
open a port for monitoring:
  by: [admin_cmd, admin_powershell]
  at: servers
  then:
    - run: netsh advfirewall firewall add rule name="Zabbix agent <change>" dir=in action=allow protocol=TCP localport=10050 remoteip=<app_ip> profile=domain
      then: [firewall_rule: 'Zabbix agent <change> ~ LPort=10050|RA4=<app_ip>']
    - netsh advfirewall firewall show rule name="Zabbix agent <change>"
close a retired application's port:
  by: [admin_cmd]
  at: servers
  then:
    - run: netsh advfirewall firewall delete rule name="Allow <business_app> <release>"
      then: [firewall_rule_deleted: Allow <business_app> <release>]
schedule a nightly clean-up:
  by: [admin_cmd, admin_powershell]
  at: servers
  then:
    - run: schtasks /create /tn "<org>\Trim <business_app> exports" /tr "'<tools>\Trim-Exports.cmd' <business_app>" /sc daily /st <hour> /ru SYSTEM
      then: [task: '<org>\Trim <business_app> exports ~ <date>T<hour> ~ S-1-5-18 ~ "<tools>\Trim-Exports.cmd" ~ <business_app>']
move a task out of the backup window:
  by: [admin_cmd]
  at: servers
  then:
    - run: schtasks /change /tn "<org>\<team> usage report" /st <hour>
      then: [task_changed: '<org>\<team> usage report ~ <date>T<hour> ~ S-1-5-18 ~ "<tools>\Usage-Report.cmd" ~ <team>']
remove an old task:
  by: [admin_cmd]
  at: any
  then:
    - run: schtasks /delete /tn "<org>\<business_app> migration" /f
      then: [task_deleted: '<org>\<business_app> migration']
register an application's service:
  by: [admin_cmd]
  at: [file_server]
  then:
    - run: sc create <business_app>Sync binPath= "\"<app_folder>\<business_app>Sync.exe\"" start= auto DisplayName= "<business_app> Sync <release>"
      then: [service: '<business_app>Sync ~ "<app_folder>\<business_app>Sync.exe"']
    - sc failure <business_app>Sync reset= 86400 actions= restart/60000
turn off a service that servers do not need:
  by: [admin_cmd]
  at: servers
  then:
    - run: sc config MapsBroker start= disabled
      then: [service_start: 'MapsBroker ~ Downloaded Maps Manager ~ auto start ~ disabled ~ 4']
measure a slow server:
  by: [admin_cmd]
  at: servers
  then:
    - typeperf "\<Processor(_Total)\% Processor Time|Memory\Available MBytes>" -sc <##>
    - logman create counter Perf_<ticket> -c "\LogicalDisk(*)\*" -si 15 -o C:\PerfLogs\<ticket>
test a port:
  by: [admin_powershell, powershell]
  at: any
  weight: 2
  then:
    - ps: Test-NetConnection -ComputerName <app_ip> -Port <port>
    - connect: <app_ip> ~ <port>
open a management console:
  by: [admin_explorer]
  at: servers
  then: ['<ServerManager|perfmon /res|mmc services.msc|mmc diskmgmt.msc|mmc certlm.msc|mmc taskschd.msc /s>']
fetch an update by hand:
  by: [admin_cmd]
  at: servers
  then:
    - bitsadmin /transfer <kb> /download /priority normal https://download.microsoft.com/download/<#>/<%>/windows10.0-<kb>-x64.msu D:\Patches\<kb>.msu
    - {by: bits, then: [web: download.microsoft.com, file: 'D:\Patches\BIT<%%%%>.tmp']}
    - wusa D:\Patches\<kb>.msu /quiet /norestart
check a server after patching:
  by: [admin_cmd, admin_powershell]
  at: servers
  weight: 7
  then:
    - pick: 8
      then:
        - wmic qfe where "InstalledOn like '%<year>'" get HotFixID,Description
        - sc query <windows_service>
        - w32tm /stripchart /computer:<dc>.<dns> /samples:<##>
        - nltest /server:<dc> /sc_query:<domain>
        - wevtutil qe System /q:"*[System[Level=2]]" /c:<###> /f:text
        - {run: 'ping -n <#> <server>.<dns>', then: [lookup: <server>.<dns>]}
        - findstr /i "error" <logs>\patch_<change>.log
        - {run: 'notepad <logs>\checklist_<change>.txt', then: [file: '<logs>\checklist_<change>.txt']}
release a new version of an application:
  by: [admin_cmd]
  at: [file_server]
  weight: 3
  then:
    - {run: sc stop <business_app>Sync, then: [service_state: '<business_app> Sync ~ stopped']}
    - {run: '7z a D:\Rollback\<business_app>_<change>.7z "<app_folder>"', then: [file: 'D:\Rollback\<business_app>_<change>.7z']}
    - certutil -hashfile D:\Shares\Software\<business_app>\<release>\<business_app>Sync.exe SHA256
    - {run: 'Robocopy D:\Shares\Software\<business_app>\<release> "<app_folder>" /E', then: [file: '<app_folder>\<business_app>Sync.exe']}
    - {run: sc start <business_app>Sync, then: [service_state: '<business_app> Sync ~ running']}
    - findstr /c:"Started <release>" <logs>\<business_app>Sync.log
review a folder's permissions:
  by: [admin_cmd, admin_powershell]
  at: [file_server]
  weight: 3
  then:
    - icacls D:\Shares\<team>\<customer> /save <logs>\acl_<ticket>.txt /t
    - {run: net group "<group>" /domain, then: [{via: smb, to: dc, then: [remote_pipe: samr, read_group: <group_sid>]}]}
    - {run: net user <colleague> /domain, then: [{via: smb, to: dc, then: [remote_pipe: samr]}]}
    - icacls D:\Shares\<team>\<customer> /remove <domain>\<colleague>
look after name resolution:
  by: [admin_cmd]
  at: [domain_controller]
  weight: 3
  then:
    - pick: 5
      then:
        - dnscmd <dc> /enumrecords <dns> <project>
        - nslookup <app_ip> <dc>
        - dcdiag /test:dns /s:<host> /f:<logs>\dns_<ticket>.txt
        - repadmin /showobjmeta <dc> "CN=<pc>,OU=Workstations,<dn>"
        - ping -a -n <#> <app_ip>
