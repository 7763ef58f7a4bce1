# A variable takes one of its words, and keeps it for the episode.
words:
  wait_seconds: ['<##>0']
  home: ['C:\Users\<user>']
  local: ['<home>\AppData\Local']
  roaming: ['<home>\AppData\Roaming']
  temp: ['<local>\Temp']
  hkcu: ['HKU\<user_sid>\Software']
  tools: ['C:\Program Files\<org> IT']
  logs: ['C:\ProgramData\<org>\Logs']
  netlogon: ['\\<dns>\NETLOGON']
  policy: ['<dns>\Policies\{<upper_guid>}']
  cache: ['C:\Windows\ccmcache\<#><a|b|c|d|e|f|g|h|k|m|p|r>']
  ticket: ['INC00<#####>', 'REQ00<#####>']
  change: ['CHG00<#####>']
  team: [Finance, Sales, Marketing, Legal, Facilities, Logistics, Engineering, Purchasing, Support, Quality, Training, Design]
  topic: [Budget, Forecast, Roadmap, Price list, Supplier review, Site plan, Meeting notes, Travel policy, Stock count,
    Rota, Tender response, Risk register, Onboarding, Newsletter, Service report, Project charter, Timesheet, Org chart]
  document: ['<topic> <earlier>', '<team> <topic> v<#>', '<topic> Q<1|2|3|4> <draft|final|for review>', '<customer> - <topic>']
  customer: [Ashgrove, Beaumont, Carrick, Dunmore, Ellery, Foxhall, Glenrock, Hartwell, Ivybridge, Kelso, Lowther, Merrow]
  folder: ['<home>\Documents', '<home>\Desktop', '<home>\Documents\<team>', '<home>\OneDrive - <org>\<customer>']
  project: [billing-api, order-portal, stock-sync, route-planner, intranet, label-printer, quote-engine, shift-planner]
  solution: [Billing, Orders, StockSync, Dispatch, Reporting, Labels, Quotes, Timesheets]
  repo: ['<home>\source\repos\<project>']
  issue: ['<ORD|BIL|OPS|WEB>-<####>']
  branch: ['<feature|bugfix>/<issue>-<paging|vat-rounding|retry|export|layout|timezones>']
  release: ['<#>.<#>.<##>']
  python_package: [pandas, requests, openpyxl, pytest, sqlalchemy, matplotlib, black, flask, pydantic]
  server: [<files>, <mail>, <sts>, <app>, <app>, <dc>]
  printer: ['<team>-<MFP|Colour|Mono>-<##>']
  group: ['<team>-<Share-RW|Share-RO|Printers|Staff|VPN>']
  group_sid: ['<domain_sid>-4<###>']
  hire: ['<a|c|d|e|j|l|m|r|s|t><whitaker|lambert|oconnor|prescott|villanueva|thackeray|sorensen|macleod|dacosta|ellison>']
  hire_sid: ['<domain_sid>-5<###>']
  local_sid: ['<machine_sid>-100<#>']
  kiosk: ['<kiosk|training|signage|reception>0<#>']
  hour: ['<01|02|03|04|05|19|21|22>:<00|15|30|45>']
  port: ['<8080|8081|9000|5000>']
  kb: ['KB50<#####>']
  scratch: ['<t|k|q|w|b><fn|zx|0r|ub|3h><aqe|y1n|dk5|c4o><w2|ja|0s|mi>']
  job: ['<#####>']
  windows_service: [Spooler, W32Time, wuauserv, Dnscache, BITS, CcmExec, LanmanWorkstation, Netlogon, WSearch, Dhcp]
  business_app: [LedgerLink, DispatchBoard, LabelStudio, TimeClock, StockScan, QuoteDesk]
  app_folder: ['C:\Program Files\<org>\<business_app>']
  applet: [intl, main, mmsys, timedate, powercfg, inetcpl, appwiz, desk]
  snap_in: [devmgmt, printmanagement, diskmgmt, eventvwr, services]
  office: ['C:\Program Files\Microsoft Office\root\Office16']
  attachments: ['<local>\Microsoft\Windows\INetCache\Content.Outlook\<%%%%%%%%>']

# Public sites, and the first three parts of an address in their owners' ranges.
sites:
  login.microsoftonline.com: 20.190.160
  outlook.office365.com: 52.97.146
  graph.microsoft.com: 20.190.159
  teams.microsoft.com: 52.113.194
  manage.microsoft.com: 52.182.141
  officecdn.microsoft.com: 23.48.23
  download.microsoft.com: 23.212.89
  go.microsoft.com: 23.35.229
  learn.microsoft.com: 23.50.131
  cdn.winget.microsoft.com: 13.107.246
  dev.azure.com: 13.107.42
  api.nuget.org: 13.107.253
  www.powershellgallery.com: 13.107.213
  update.code.visualstudio.com: 13.107.226
  watson.events.data.microsoft.com: 20.42.65
  github.com: 140.82.121
  pypi.org: 151.101.64
  registry.npmjs.org: 104.16.24
  repo.maven.apache.org: 151.101.12
  www.google.com: 142.250.185
  dl.google.com: 142.250.186
  update.googleapis.com: 142.250.74
  aus5.mozilla.org: 35.244.181
  armmf.adobe.com: 23.57.22
  zoom.us: 170.114.52
  slack.com: 18.169.120
  notepad-plus-plus.org: 104.21.33
  downloads.dell.com: 23.45.238
