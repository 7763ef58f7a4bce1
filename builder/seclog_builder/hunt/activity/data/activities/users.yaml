# Office staff at their own desks.
write a document:
  by: [explorer.exe]
  weight: 2
  then:
    - run: WINWORD /n "<folder>\<document>.docx" /o ""
      then:
        - file: <roaming>\Microsoft\Office\Recent\<document>.docx.LNK
        - web: login.microsoftonline.com
edit a team workbook:
  by: [explorer.exe]
  weight: 2
  then:
    - run: EXCEL "\\<files>\<team>\<document>.xlsx"
      then: [{via: smb, to: files, then: [read_share: '<team> ~ D:\Shares\<team> ~ <document>.xlsx']}]
rehearse slides:
  by: [explorer.exe]
  then:
    - run: POWERPNT "<folder>\<document>.pptx" /ou ""
      then: [file: '<folder>\~$<document>.pptx']
read an attached PDF:
  by: [outlook]
  weight: 2
  then:
    - file: <attachments>\<document>.pdf
    - Acrobat "<attachments>\<document>.pdf"
open an attached workbook:
  by: [outlook]
  then:
    - download: <attachments>\<document>.xlsx
    - EXCEL /dde "<attachments>\<document>.xlsx"
follow a link to a ticket:
  by: [outlook]
  then:
    - run: msedge --single-argument https://<app>.<dns>/servicedesk/<ticket>
      then: [connect: '<app>.<dns> ~ 443']
join a Teams meeting:
  by: [outlook]
  then:
    - run: Teams "msteams:/l/meetup-join/19:meeting_<%%%%%%%%%%%%%%%%>@thread.v2/0"
      then: [web: teams.microsoft.com]
share a screen in Zoom:
  by: [browser]
  then:
    - run: Zoom "--url=zoommtg://zoom.us/join?action=join&confno=8<##########>"
      then:
        - web: zoom.us
        - CptHost -event <%%%%%%%%> -pid <####> -evtname cpthost.exe<####>
browse the web:
  by: [browser]
  then:
    - chrome --type=renderer --lang=en-US --device-scale-factor=1 --num-raster-threads=2 --renderer-client-id=<###> --launch-time-ticks=<###########> /prefetch:1
    - web: www.google.com
    - web: learn.microsoft.com
download a statement:
  by: [browser]
  then:
    - connect: <app>.<dns> ~ 443
    - download: <home>\Downloads\<customer>_statement_<earlier>.pdf
    - Acrobat "<home>\Downloads\<customer>_statement_<earlier>.pdf"
unpack photographs:
  by: [explorer.exe]
  then:
    - run: 7zG x -o"<home>\Downloads\<customer> site photos\" -an -ai#7zMap<#####>:<###>:7zEvent<####>
      then:
        - file: <home>\Downloads\<customer> site photos\IMG_<####>.jpg
        - file: <home>\Downloads\<customer> site photos\IMG_<####>.jpg
touch up a picture:
  by: [explorer.exe]
  then: ['<mspaint|paintdotnet> "<home>\Pictures\Screenshot <earlier> <######>.png"']
jot down notes:
  by: [explorer.exe]
  at: any
  then:
    - run: <notepad|notepad++> "<folder>\<document>.txt"
      then: [file: '<folder>\<document>.txt']
use an accessory:
  by: [explorer.exe]
  then: ['<calc|charmap|SnippingTool|Magnify|SndVol|msinfo32|ONENOTE>']
watch a training video:
  by: [explorer.exe]
  then: ['vlc --started-from-file "<home>\Videos\<team> induction part <#>.mp4"']
open a drawing:
  by: [explorer.exe]
  weight: 0
  then:
    - run: acad "\\<files>\Design\<customer>\Floor <#> rev <A|B|C>.dwg"
      then: [connect: '<app> ~ 27000']
update a plan:
  by: [explorer.exe]
  then: [{pick: 1, then: ['VISIO "<folder>\<document>.vsdx"', 'WINPROJ "<folder>\<document>.mpp"']}]
refresh a dashboard:
  by: [explorer.exe]
  weight: 0
  then:
    - run: PBIDesktop "<folder>\<document>.pbix"
      then: [connect: '<app>.<dns> ~ 1433']
open the team database:
  by: [explorer.exe]
  weight: 0
  then:
    - run: MSACCESS /NOSTARTUP "\\<files>\<team>\<topic>.accdb"
      then: [{via: smb, to: files, then: [write_share: '<team> ~ D:\Shares\<team> ~ <topic>.laccdb']}]
print a document:
  by: [explorer.exe]
  then:
    - run: WINWORD /q /n "<folder>\<document>.docx" /mFilePrintDefault /mFileExit
      then:
        - splwow64 8192
        - {via: smb, to: files, then: [remote_pipe: spoolss, use_pipe: \spoolss]}
add a printer:
  by: [explorer.exe, cmd]
  then:
    - run: rundll32 printui.dll,PrintUIEntry /in /n "\\<files>\<printer>"
      then:
        - {via: smb, to: files, then: [remote_pipe: spoolss, use_pipe: \spoolss]}
        - key: HKU\<user_sid>\Printers\Connections\,,<files>,<printer>
change a setting in Control Panel:
  by: [explorer.exe]
  at: any
  then:
    - run: control "C:\Windows\System32\<applet>.cpl",
      then: ['rundll32 Shell32.dll,Control_RunDLL "C:\Windows\System32\<applet>.cpl",']
read an application's help:
  by: [explorer.exe]
  then: ['hh <app_folder>\Help\<business_app>_<UserGuide|Reports|WhatsNew>.chm']
open the IT self-service menu:
  by: [explorer.exe]
  then:
    - run: mshta "<tools>\SelfService\<Printers|Signature|DriveMaps|RoomBooking>.hta" {1E460BD7-F1C3-4B2E-88BF-4E770A288AF5}{1E460BD7-F1C3-4B2E-88BF-4E770A288AF5}
      then: [read_key: '\REGISTRY\MACHINE\SYSTEM\ControlSet001\Control\Lsa']
look for a slow program:
  by: [elevated_explorer]
  at: any
  then:
    - run: Taskmgr /<4|7|0>
      then:
        - inspect: lsass.exe ~ 0x1400
        - inspect: services.exe ~ 0x1400
        - inspect: explorer.exe ~ 0x1410
map a team drive:
  by: [cmd, powershell]
  then:
    - run: 'net use <S|T|P|M>: \\<files>\<team> /persistent:yes'
      then: [{via: smb, to: files, then: [read_share: '<team> ~ D:\Shares\<team> ~ desktop.ini']}]
save work to the team share:
  by: [explorer.exe]
  then: [{via: smb, to: files, then: [write_share: '<team> ~ D:\Shares\<team> ~ <year>\<document>.docx']}]
fetch a scan by an old shortcut:
  by: [explorer.exe]
  then:
    - {via: ntlm_smb, to: files, then: [read_share: 'Scans ~ D:\Shares\Scans ~ <user>\scan_<stamp>.pdf']}
    - Acrobat "S:\<user>\scan_<stamp>.pdf"
mistype the password at the lock screen:
  by: [user_manager]
  at: any
  weight: 3
  then: [mistype: "7"]
install Zoom:
  by: [browser]
  weight: 0
  then:
    - web: zoom.us
    - download: <home>\Downloads\ZoomInstallerFull.exe
    - run: ZoomInstallerFull
      then:
        - file: <roaming>\Zoom\bin\Zoom.exe
        - set: <hkcu>\Microsoft\Windows\CurrentVersion\Uninstall\ZoomUMX\DisplayName ~ Zoom Workplace
start Slack with Windows:
  by: [explorer.exe]
  then:
    - run: slack
      then:
        - set: <hkcu>\Microsoft\Windows\CurrentVersion\Run\com.squirrel.slack.slack ~ "<local>\slack\slack.exe" --process-start-args --startup
        - slack --type=utility --utility-sub-type=network.mojom.NetworkService --lang=en-US --mojo-platform-channel-handle=<####> /prefetch:11
        - web: slack.com
restart OneDrive:
  by: [explorer.exe]
  then:
    - run: OneDrive /background
      then:
        - set: <hkcu>\Microsoft\Windows\CurrentVersion\Run\OneDrive ~ "<local>\Microsoft\OneDrive\OneDrive.exe" /background
        - web: graph.microsoft.com
        - file: <home>\OneDrive - <org>\<document>.docx
send a note to OneNote:
  by: [explorer.exe]
  weight: 0
  then:
    - run: ONENOTE /sidenote
      then: [file: '<roaming>\Microsoft\Windows\Start Menu\Programs\Startup\Send to OneNote.lnk']
start Outlook in safe mode:
  by: [explorer.exe]
  then:
    - run: OUTLOOK /<safe|resetnavpane|cleanviews|cleanreminders>
      then: [connect: '<mail>.<dns> ~ 443', web: outlook.office365.com]
open the intranet in Firefox:
  by: [explorer.exe]
  then:
    - run: firefox -osint -url "http://<app>.<dns>/wiki/<team>/<####>"
      then:
        - firefox -contentproc --channel=<####> -childID <##> -isForBrowser -prefsLen <#####> tab
        - connect: <app>.<dns> ~ 80
open the VPN client:
  by: [explorer.exe]
  weight: 0
  then: [{run: csc_ui, then: [connect: '<app>.<dns> ~ 443']}]
preview pictures in a folder:
  by: [user_dcom]
  then:
    - run: dllhost /Processid:{AB8902B4-09CA-4BB6-B78D-A8F59079A8D5}
      then: [file: '<local>\Microsoft\Windows\Explorer\thumbcache_<96|256|768>.db']
report a crash:
  by: [outlook, browser]
  then:
    - run: WerFault -u -p <####> -s <####>
      then:
        - file: C:\ProgramData\Microsoft\Windows\WER\Temp\WER<%%%%>.tmp.WERInternalMetadata.xml
        - web: watson.events.data.microsoft.com
