# Where the recordings show a program, its version fields and hashes are theirs instead.
usual_build: "18362"

# The recordings show these mostly in an attacker's hands, so what they load there is not repeated.
misused: [calc, control, esentutl, hh, installutil, msbuild, mshta, notepad, regsvr32, rundll32, taskmgr, wmic, wscript, wuauclt]

# What a program loads when the recordings do not show it. Paths are below C:\Windows.
libraries:
  console: [System32\ntdll.dll, System32\kernel32.dll, System32\KernelBase.dll, System32\msvcrt.dll,
    System32\advapi32.dll, System32\sechost.dll, System32\rpcrt4.dll, System32\ucrtbase.dll, System32\ws2_32.dll,
    System32\combase.dll, System32\bcryptprimitives.dll, System32\sspicli.dll]
  windowed: [System32\user32.dll, System32\win32u.dll, System32\gdi32.dll, System32\gdi32full.dll,
    System32\msvcp_win.dll, System32\imm32.dll, System32\shell32.dll, System32\SHCore.dll, System32\shlwapi.dll,
    System32\ole32.dll, System32\oleaut32.dll, System32\kernel.appcore.dll, System32\uxtheme.dll]
  x86: [System32\ntdll.dll, SysWOW64\ntdll.dll, System32\wow64.dll, System32\wow64win.dll, System32\wow64cpu.dll,
    SysWOW64\kernel32.dll, SysWOW64\KernelBase.dll, SysWOW64\advapi32.dll, SysWOW64\msvcrt.dll,
    SysWOW64\sechost.dll, SysWOW64\rpcrt4.dll, SysWOW64\user32.dll, SysWOW64\gdi32.dll]

# The calls that open a process, around the caller's own <frames>.
traces:
  launch: C:\Windows\SYSTEM32\ntdll.dll+9d8e4|C:\Windows\System32\KERNELBASE.dll+59e1a|C:\Windows\System32\KERNELBASE.dll+567b6|C:\Windows\System32\KERNEL32.DLL+1be93|<frames>|C:\Windows\System32\KERNEL32.DLL+17bd4|C:\Windows\SYSTEM32\ntdll.dll+6ce51
  conhost.exe: C:\Windows\SYSTEM32\ntdll.dll+9c534|C:\Windows\System32\KERNELBASE.dll+305fe|<frames>|C:\Windows\System32\KERNEL32.DLL+17bd4|C:\Windows\SYSTEM32\ntdll.dll+6ce51
  csrss.exe: C:\Windows\SYSTEM32\ntdll.dll+9c534|C:\Windows\system32\basesrv.DLL+2fba|C:\Windows\SYSTEM32\CSRSRV.dll+5af4|C:\Windows\SYSTEM32\ntdll.dll+6ce5f

# The library from which each service of svchost starts programs.
services: {DcomLaunch: rpcss.dll, Schedule: ubpm.dll, gpsvc: gpsvc.dll, Appinfo: appinfo.dll, TermService: termsrv.dll, wuauserv: wuaueng.dll}

suites:
  - folder: C:\Windows\System32
    console:
      ARP.EXE: TCP/IP Arp Command
      auditpol.exe: Audit Policy Program
      bitsadmin.exe: BITS administration utility
      certreq.exe: CertReq.exe
      certutil.exe: CertUtil.exe
      chkdsk.exe: Check Disk Utility
      cmd.exe: Windows Command Processor
      cscript.exe: "Microsoft ® Console Based Script Host"
      curl.exe: The curl executable
      dcdiag.exe: Domain Controller Diagnostics
      Defrag.exe: Disk Defragmenter Module
      dfsrdiag.exe: DFS Replication Diagnostics
      Dism.exe: Dism Image Servicing Utility
      dnscmd.exe: DNS Server Command Line Tool
      driverquery.exe: Queries the drivers on a system
      dsquery.exe: Microsoft AD DS/LDS query command line utility
      dsregcmd.exe: DSREG commandline tool
      esentutl.exe: Extensible Storage Engine Utilities for Microsoft(R) Windows(R)
      findstr.exe: Find String (QGREP) Utility
      forfiles.exe: ForFiles - Executes a command on selected files
      fsutil.exe: fsutil.exe
      getmac.exe: Displays NIC MAC information
      gpresult.exe: Query Group Policy RSOP Data
      gpupdate.exe: "Microsoft® Group Policy Update Utility"
      HOSTNAME.EXE: Hostname APP
      icacls.exe: ICACLS
      iisreset.exe: IIS control command line utility
      inetsrv\appcmd.exe: Application Server Command Line Admin Tool
      ipconfig.exe: IP Configuration Utility
      klist.exe: Tool for managing the Kerberos ticket cache
      logman.exe: Performance Log Utility
      manage-bde.exe: "BitLocker Drive Encryption: Configuration Tool"
      net.exe: Net Command
      net1.exe: Net Command
      netdom.exe: NETDOM5
      netsh.exe: Network Command Shell
      NETSTAT.EXE: TCP/IP Netstat Command
      nltest.exe: "Microsoft® Logon Server Test Utility"
      nslookup.exe: nslookup
      OpenSSH\ssh.exe: OpenSSH for Windows
      PATHPING.EXE: TCP/IP PathPing Command
      PING.EXE: TCP/IP Ping Command
      pnputil.exe: Microsoft PnP Utility
      powercfg.exe: Power Settings Command-Line Tool
      quser.exe: Query User Utility
      reg.exe: Registry Console Tool
      repadmin.exe: NT5DS
      Robocopy.exe: Microsoft Robocopy
      ROUTE.EXE: TCP/IP Route Command
      runas.exe: Run As Utility
      sc.exe: Service Control Manager Configuration Tool
      schtasks.exe: Task Scheduler Configuration Tool
      setx.exe: Setx - Sets environment variables
      sfc.exe: System Integrity Check and Repair
      shutdown.exe: Windows Shutdown and Annotation Tool
      systeminfo.exe: Displays system information
      tar.exe: bsdtar archive tool
      taskkill.exe: Terminates Processes
      tasklist.exe: Lists the current running tasks
      timeout.exe: timeout - pauses command processing
      TRACERT.EXE: TCP/IP Traceroute Command
      typeperf.exe: Command line performance monitor
      tzutil.exe: Windows Time Zone Utility
      vssadmin.exe: "Command Line Interface for Microsoft® Volume Shadow Copy Service "
      w32tm.exe: Windows Time Service Diagnostic Tool
      wbadmin.exe: "Command Line Interface for Microsoft® BLB Backup"
      wbem\WMIC.exe: WMI Commandline Utility
      wevtutil.exe: Eventing Command Line Utility
      where.exe: Where - Lists location of files
      whoami.exe: whoami - displays logged on user information
      WindowsPowerShell\v1.0\powershell.exe: Windows PowerShell
      xcopy.exe: Extended Copy Utility
    windowed:
      calc.exe: Windows Calculator
      charmap.exe: Character Map
      cleanmgr.exe: Disk Space Cleanup Manager for Windows
      conhost.exe: Console Window Host
      consent.exe: Consent UI for administrative applications
      control.exe: Windows Control Panel
      csrss.exe: Client Server Runtime Process
      dllhost.exe: COM Surrogate
      gpscript.exe: Group Policy Script Application
      lsass.exe: Local Security Authority Process
      Magnify.exe: Microsoft Screen Magnifier
      mmc.exe: Microsoft Management Console
      mshta.exe: Microsoft (R) HTML Application host
      msiexec.exe: "Windows® installer"
      msinfo32.exe: System Information
      mspaint.exe: Paint
      msra.exe: Windows Remote Assistance
      mstsc.exe: Remote Desktop Connection
      notepad.exe: Notepad
      ntoskrnl.exe: NT Kernel & System
      perfmon.exe: Resource and Performance Monitor
      rdpclip.exe: RDP Clipboard Monitor
      regsvr32.exe: Microsoft(C) Register Server
      rundll32.exe: Windows host process (Rundll32)
      ServerManager.exe: Server Manager
      services.exe: Services and Controller app
      SndVol.exe: Volume Mixer
      SnippingTool.exe: Snipping Tool
      spoolsv.exe: Spooler SubSystem App
      svchost.exe: Host Process for Windows Services
      Taskmgr.exe: Task Manager
      VSSVC.exe: "Microsoft® Volume Shadow Copy Service"
      wbem\WmiPrvSE.exe: WMI Provider Host
      WerFault.exe: Windows Problem Reporting
      wscript.exe: "Microsoft ® Windows Based Script Host"
      wsmprovhost.exe: Host process for WinRM plug-ins
      wuauclt.exe: Windows Update
      wusa.exe: Windows Update Standalone Installer
  - folder: C:\Windows
    windowed: {explorer.exe: Windows Explorer, hh.exe: "Microsoft® HTML Help Executable", splwow64.exe: Print driver host for applications}
  - folder: C:\Windows\Microsoft.NET\Framework64\v4.0.30319
    product: "Microsoft® .NET Framework"
    version: "4.8.3752.0 built by: NET48REL1"
    console:
      csc.exe: Visual C# Command Line Compiler
      cvtres.exe: "Microsoft® Resource File To COFF Object Conversion Utility"
      InstallUtil.exe: .NET Framework installation utility
      MSBuild.exe: MSBuild.exe
      ngen.exe: Microsoft Common Language Runtime native compiler
      RegAsm.exe: Microsoft .NET Assembly Registration Utility
  - folder: <office>
    product: Microsoft Office
    version: 16.0.17928.20156
    windowed: {WINWORD.EXE: Microsoft Word, EXCEL.EXE: Microsoft Excel, POWERPNT.EXE: Microsoft PowerPoint, OUTLOOK.EXE: Microsoft Outlook,
      ONENOTE.EXE: Microsoft OneNote, MSACCESS.EXE: Microsoft Access, VISIO.EXE: Microsoft Visio, WINPROJ.EXE: Microsoft Project}
  - {folder: C:\Program Files\Common Files\microsoft shared\ClickToRun, product: Microsoft Office, version: 16.0.17928.20156, windowed: {OfficeC2RClient.exe: Microsoft Office Click-to-Run Client}}
  - {folder: C:\Program Files (x86)\Microsoft\Edge\Application, product: Microsoft Edge, version: 131.0.2903.112, windowed: {msedge.exe: Microsoft Edge}}
  - {folder: <local>\Microsoft\Teams\current, product: Microsoft Teams, version: 1.7.00.33761, windowed: {Teams.exe: Microsoft Teams}}
  - {folder: <local>\Microsoft\OneDrive, product: Microsoft OneDrive, version: 24.226.1110.0004, windowed: {OneDrive.exe: Microsoft OneDrive, OneDriveStandaloneUpdater.exe: Standalone Updater}}
  - {folder: <local>\Programs\Microsoft VS Code, product: Visual Studio Code, version: 1.96.2, windowed: {Code.exe: Visual Studio Code}}
  - {folder: C:\Program Files\dotnet, product: .NET, version: 8.0.1124.51707, console: {dotnet.exe: .NET Host}}
  - {folder: C:\Program Files\Microsoft SQL Server\Client SDK\ODBC\170\Tools\Binn, product: Microsoft SQL Server, version: 15.0.4298.1, console: {SQLCMD.EXE: T-SQL execution command line utility}}
  - {folder: C:\Program Files\Microsoft Power BI Desktop\bin, product: Microsoft Power BI Desktop, version: 2.139.1678.0, windowed: {PBIDesktop.exe: Microsoft Power BI Desktop}}
  - {folder: C:\Program Files\WindowsApps\Microsoft.DesktopAppInstaller_1.24.25200.0_x64__8wekyb3d8bbwe, product: Microsoft Desktop App Installer, version: 1.24.25200.0, console: {winget.exe: Windows Package Manager}}
  - {folder: C:\Windows\CCM, product: Microsoft Configuration Manager, version: 5.00.9128.1007, windowed: {CcmExec.exe: Host Process for Microsoft Configuration Manager, CcmEval.exe: Client Health Evaluation, SCNotification.exe: SCNotification}}
  - folder: C:\Program Files (x86)\Microsoft Intune Management Extension
    product: "Microsoft® Intune™"
    version: 1.86.101.0
    console: {AgentExecutor.exe: AgentExecutor}
    windowed: {Microsoft.Management.Services.IntuneWindowsAgent.exe: Microsoft Intune Management Extension}
  - {folder: C:\Program Files\Microsoft Monitoring Agent\Agent, product: System Center Operations Manager, version: 10.22.10056.0, windowed: {MonitoringHost.exe: System Center Management Service Host Process}}
  - {folder: C:\ProgramData\Microsoft\Windows Defender\Platform\4.18.2009.7-0, version: 4.18.2009.7 (WinBuild.160101.0800), console: {MpCmdRun.exe: Microsoft Malware Protection Command Line Utility}, windowed: {MsMpEng.exe: Antimalware Service Executable}}
  - {folder: C:\Program Files\Microsoft\Exchange Server\V15\Bin, product: "Microsoft® Exchange", version: 15.02.0721.002, console: {eseutil.exe: Extensible Storage Engine Utilities for Microsoft(R) Exchange Server}}
  - {folder: C:\Program Files\Google\Chrome\Application, company: Google LLC, product: Google Chrome, version: 131.0.6778.205, windowed: {chrome.exe: Google Chrome}}
  - {folder: C:\Program Files (x86)\Google\Update, company: Google LLC, product: Google Update, version: 1.3.36.372, windowed: {GoogleUpdate.exe: Google Installer}}
  - {folder: C:\Program Files\Mozilla Firefox, company: Mozilla Corporation, product: Firefox, version: 133.0.3, windowed: {firefox.exe: Firefox, default-browser-agent.exe: Firefox Default Browser Agent}}
  - {folder: C:\Program Files\Adobe\Acrobat DC\Acrobat, company: Adobe Systems Incorporated, product: Adobe Acrobat, version: 24.5.20320.0, windowed: {Acrobat.exe: Adobe Acrobat}}
  - {folder: C:\Program Files (x86)\Common Files\Adobe\ARM\1.0, company: Adobe Inc., product: Adobe Reader and Acrobat Manager, version: 1.824.460.1102, windowed: {AdobeARM.exe: Adobe Reader and Acrobat Manager}}
  - {folder: C:\Program Files\7-Zip, company: Igor Pavlov, product: 7-Zip, version: "24.09", console: {7z.exe: 7-Zip Console}, windowed: {7zG.exe: 7-Zip GUI}}
  - {folder: C:\Program Files\Notepad++, company: Don HO, product: Notepad++, version: 8.7.4, windowed: {notepad++.exe: Notepad++, updater\GUP.exe: WinGup for Notepad++}}
  - {folder: <home>\Downloads, company: Don HO, product: Notepad++, version: 8.7.5.0, windowed: {npp.8.7.5.Installer.x64.exe: Notepad++ installer}}
  - {folder: <home>\Downloads, company: Zoom Video Communications Inc., product: Zoom, version: 6.3.5.54827, windowed: {ZoomInstallerFull.exe: Zoom Meetings Installer}}
  - {folder: <roaming>\Zoom\bin, company: Zoom Video Communications Inc., product: Zoom, version: 6.3.5.54827, windowed: {Zoom.exe: Zoom Meetings, CptHost.exe: Zoom Sharing Host}}
  - {folder: <local>\slack\app-4.41.105, company: Slack Technologies Inc., product: Slack, version: 4.41.105, windowed: {slack.exe: Slack}}
  - {folder: C:\Program Files\VideoLAN\VLC, company: VideoLAN, product: VLC media player, version: 3.0.21, windowed: {vlc.exe: VLC media player}}
  - {folder: C:\Program Files\Autodesk\AutoCAD 2024, company: Autodesk Inc., product: AutoCAD, version: 30.3.61.0, windowed: {acad.exe: AutoCAD Application}}
  - {folder: C:\Program Files\paint.net, company: dotPDN LLC, product: paint.net, version: 5.1.2, windowed: {paintdotnet.exe: paint.net}}
  - {folder: C:\Program Files\PuTTY, company: Simon Tatham, product: PuTTY suite, version: Release 0.82, windowed: {putty.exe: "SSH, Telnet, Rlogin, and SUPDUP client"}}
  - {folder: C:\Program Files\Git\cmd, company: The Git Development Community, product: Git, version: 2.47.1.windows.1, console: {git.exe: Git for Windows}}
  - {folder: C:\Program Files\Git\mingw64\libexec\git-core, company: The Git Development Community, product: Git, version: 2.47.1.windows.1, console: {git-remote-https.exe: Git for Windows}}
  - {folder: <local>\Programs\Python\Python39, company: Python Software Foundation, product: Python, version: 3.9.13, console: {python.exe: Python}}
  - {folder: C:\Program Files\nodejs, company: Node.js, product: Node.js, version: 22.12.0, console: {node.exe: Node.js JavaScript Runtime}}
  - {folder: C:\Program Files\Eclipse Adoptium\jdk-21.0.5.11-hotspot\bin, company: Eclipse Adoptium, product: OpenJDK Platform 21.0.5, version: 21.0.5.0, console: {java.exe: OpenJDK Platform binary, keytool.exe: OpenJDK Platform binary}}
  - {folder: C:\Program Files\Docker\Docker\resources\bin, company: Docker Inc, product: Docker Client, version: 27.4.0, console: {docker.exe: Docker Client, kubectl.exe: kubectl}}
  - {folder: C:\Program Files\PostgreSQL\16\bin, company: PostgreSQL Global Development Group, product: PostgreSQL, version: "16.6", console: {psql.exe: psql - the PostgreSQL interactive terminal}}
  - {folder: C:\Program Files\Zabbix Agent 2, company: Zabbix SIA, product: Zabbix, version: 7.0.7.2400, windowed: {zabbix_agent2.exe: Zabbix Agent 2}}
  - {folder: C:\Program Files (x86)\LansweeperAgent, company: Lansweeper, product: LsAgent, version: 10.4.2.0, windowed: {LansweeperAgentService.exe: Lansweeper Agent Service}}
  - {folder: C:\Program Files\Veeam\Endpoint Backup, company: Veeam Software Group GmbH, product: Veeam Agent for Microsoft Windows, version: 6.3.0.177, console: {Veeam.EndPoint.Manager.exe: Veeam.EndPoint.Manager}, windowed: {Veeam.EndPoint.Service.exe: Veeam.EndPoint.Service}}
  - {folder: C:\Program Files\Dell\CommandUpdate, company: Dell Inc., product: Dell Command | Update, version: 5.4.0.45, console: {dcu-cli.exe: Dell Command Update CLI}}
  - {folder: C:\Program Files (x86)\Cisco\Cisco Secure Client\UI, company: Cisco Systems Inc., product: Cisco Secure Client, version: 5.1.7.80, windowed: {csc_ui.exe: Cisco Secure Client User Interface}}
