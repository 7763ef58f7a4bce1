# Processes that are running before an episode begins. A name that ends in .exe is the network's.
System: {command: ntoskrnl}
lsass.exe: {command: lsass}
services.exe: {command: services}
spoolsv.exe: {command: spoolsv}
explorer.exe: {command: explorer, identity: user}
csrss: {command: csrss}
desktop_csrss: {command: csrss}
conhost: {command: conhost}

dcom: {command: svchost -k DcomLaunch -p}
user_dcom: {command: svchost -k DcomLaunch -p, acts_as: user, label: dcom}
rpc: {command: svchost -k RPCSS -p, identity: network_service}
task: {command: svchost -k netsvcs -p -s Schedule}
user_task: {command: svchost -k netsvcs -p -s Schedule, acts_as: user, label: task}
policy: {command: svchost -k netsvcs -p -s gpsvc}
user_policy: {command: svchost -k netsvcs -p -s gpsvc, acts_as: user, label: policy}
bits: {command: svchost -k netsvcs -p -s BITS}
updates: {command: svchost -k netsvcs -p -s wuauserv}
elevation: {command: svchost -k netsvcs -p -s Appinfo}
user_manager: {command: svchost -k netsvcs -p -s UserManager}
firewall: {command: svchost -k LocalServiceNoNetworkFirewall -p}
prefetcher: {command: svchost -k LocalSystemNetworkRestricted -p -s SysMain}
terminal: {command: svchost -k NetworkService -s TermService, identity: network_service}
wmi: {command: WmiPrvSE -secured -Embedding, identity: network_service}
installer: {command: msiexec /V}

configuration_manager: {command: CcmExec}
intune: {command: Microsoft.Management.Services.IntuneWindowsAgent}
operations_manager: {command: MonitoringHost -Embedding}
zabbix: {command: zabbix_agent2 -c "C:\Program Files\Zabbix Agent 2\zabbix_agent2.conf" -f=false}
inventory: {command: LansweeperAgentService}
backup: {command: Veeam.EndPoint.Service}
defender: {command: MsMpEng}

elevated_explorer: {command: explorer, identity: user, acts_as: elevated, label: explorer.exe}
admin_explorer: {command: explorer, identity: user, acts_as: admin, label: explorer.exe}
outlook: {command: OUTLOOK, identity: user}
browser: {command: chrome, identity: user}
editor: {command: Code, identity: user}

cmd: {command: cmd, identity: user, is_typed_in: true}
powershell: {command: powershell, identity: user, is_typed_in: true}
elevated_cmd: {command: cmd, identity: elevated, is_typed_in: true}
elevated_powershell: {command: powershell, identity: elevated, is_typed_in: true}
admin_cmd: {command: cmd, identity: admin, is_typed_in: true}
admin_powershell: {command: powershell, identity: admin, is_typed_in: true}
