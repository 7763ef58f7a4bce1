# The events that each small act leaves. A step may name a record that has `takes`.
# An event with `by` is logged by that resident, on behalf of the process.
parts:
  sysmon: &sysmon {Channel: Microsoft-Windows-Sysmon/Operational, SourceName: Microsoft-Windows-Sysmon}
  sysmon_process: &sysmon_process {<<: *sysmon, ProcessGuid: <guid>, ProcessId: <pid>, Image: <spelled>}
  version: &version
    FileVersion: <version>
    Description: <description>
    Product: <product>
    Company: <company>
    OriginalFileName: <original_name>
    Hashes: <hashes>
  set_value: &set_value {<<: *sysmon_process, EventID: "13", EventType: SetValue}
  create_key: &create_key {<<: *sysmon_process, EventID: "12", EventType: CreateKey}
  create_file: &create_file {<<: *sysmon_process, EventID: "11", TargetFilename: <path>, CreationUtcTime: <now>}
  connection: &connection
    <<: *sysmon_process
    EventID: "3"
    Image: <image>
    User: <user>
    Protocol: tcp
    SourceIsIpv6: "false"
    SourceIp: <client>
    SourceHostname: "-"
    SourcePort: <client_port>
    SourcePortName: "-"
    DestinationIsIpv6: "false"
    DestinationIp: <server>
    DestinationHostname: "-"
    DestinationPort: <server_port>
    DestinationPortName: "-"
  security: &security {Channel: Security, SourceName: Microsoft-Windows-Security-Auditing, Keywords: Audit Success}
  subject: &subject
    <<: *security
    SubjectUserSid: <subject_sid>
    SubjectUserName: <subject>
    SubjectDomainName: <domain>
    SubjectLogonId: <subject_logon>
  audited: &audited {<<: *subject, ProcessId: <hex_pid>, ProcessName: <image>}
  filtered: &filtered {<<: *security, ProcessId: <pid>, Application: <device_path>, Protocol: "6"}
  permitted: &permitted
    <<: *filtered
    EventID: "5156"
    SourceAddress: <client>
    SourcePort: <client_port>
    DestAddress: <server>
    DestPort: <server_port>
    FilterRTID: <filter>
    RemoteUserID: S-1-0-0
    RemoteMachineID: S-1-0-0
  nobody: &nobody {SubjectUserSid: S-1-0-0, SubjectUserName: "-", SubjectDomainName: "-", SubjectLogonId: "0x0"}
  computer: &computer {SubjectUserSid: S-1-5-18, SubjectUserName: <host>$, SubjectDomainName: <domain>, SubjectLogonId: "0x3e7"}
  caller: &caller {SubjectUserSid: <caller_sid>, SubjectUserName: <caller>, SubjectDomainName: <domain>, SubjectLogonId: <caller_logon>}
  session: &session
    <<: *security
    TargetUserSid: <subject_sid>
    TargetUserName: <subject>
    TargetDomainName: <domain>
    TargetLogonId: <subject_logon>
  logon: &logon
    <<: *session
    EventID: "4624"
    LogonGuid: "{00000000-0000-0000-0000-000000000000}"
    TransmittedServices: "-"
    LmPackageName: "-"
    KeyLength: "0"
    ImpersonationLevel: "%%1833"
    RestrictedAdminMode: "-"
    TargetOutboundUserName: "-"
    TargetOutboundDomainName: "-"
    VirtualAccount: "%%1843"
    TargetLinkedLogonId: "0x0"
  network_logon: &network_logon
    <<: [*nobody, *logon]
    LogonType: "3"
    ProcessId: "0x0"
    ProcessName: "-"
    IpAddress: <client>
    IpPort: <client_port>
    ElevatedToken: "%%1842"
  local_logon: &local_logon
    <<: [*computer, *logon]
    by: user_manager
    LogonProcessName: "User32 "
    AuthenticationPackageName: Negotiate
    WorkstationName: <host>
    ProcessId: <hex_pid>
    ProcessName: <image>
    IpPort: "0"
    ElevatedToken: "%%1843"
  groups: &groups {<<: *session, EventID: "4627", EventIdx: "1", EventCountTotal: "1", GroupMembership: <groups>}
  ticket: &ticket {<<: *security, TicketEncryptionType: "0x12", IpAddress: <client>, IpPort: <client_port>, Status: "0x0"}
  handle: &handle
    <<: *audited
    TransactionId: "{00000000-0000-0000-0000-000000000000}"
    AccessReason: "-"
    PrivilegeList: "-"
    RestrictedSidCount: "0"
  key: &key
    ObjectServer: Security
    ObjectType: Key
    ObjectName: <key>
    HandleId: <handle>
    AccessList: "%%4432\r\n\t\t\t\t"
    AccessMask: "0x1"
    ResourceAttributes: "-"
  share: &share
    <<: *subject
    ObjectType: File
    IpAddress: <client>
    IpPort: <client_port>
    ShareName: \\*\<share>
    ShareLocalPath: \??\<folder>
  share_opened: &share_opened {<<: *share, EventID: "5140", AccessMask: "0x1", AccessList: "%%4416\r\n\t\t\t\t"}
  share_file: &share_file {<<: *share, EventID: "5145", RelativeTargetName: <name>, AccessReason: "-"}
  account: &account {<<: *subject, TargetUserName: <account>, TargetDomainName: <authority>, TargetSid: <sid>}
  attributes: &attributes
    <<: *account
    PrivilegeList: "-"
    SamAccountName: <account>
    DisplayName: "%%1793"
    UserPrincipalName: "-"
    HomeDirectory: "%%1793"
    HomePath: "%%1793"
    ScriptPath: "%%1793"
    ProfilePath: "%%1793"
    UserWorkstations: "%%1793"
    PasswordLastSet: "%%1794"
    AccountExpires: "%%1794"
    PrimaryGroupId: "513"
    AllowedToDelegateTo: "-"
    UserParameters: "%%1793"
    SidHistory: "-"
    LogonHours: "%%1797"
  membership: &membership {<<: *subject, MemberSid: <member_sid>, TargetUserName: <group>, TargetSid: <sid>, PrivilegeList: "-"}
  caller_process: &caller_process {CallerProcessId: <hex_pid>, CallerProcessName: <image>}
  directory: &directory
    <<: *subject
    EventID: "4662"
    ObjectServer: DS
    ObjectName: "%{<object>}"
    OperationType: Object Access
    HandleId: "0x0"
    AdditionalInfo: "-"
  service_manager: &service_manager {Channel: System, SourceName: Service Control Manager}
  operational: &operational {Channel: Microsoft-Windows-PowerShell/Operational, SourceName: Microsoft-Windows-PowerShell}
  classic: &classic {Channel: Windows PowerShell, SourceName: PowerShell}
  task:
    xml: &task_xml "<?xml version=\"1.0\" encoding=\"UTF-16\"?>\r\n\
      <Task version=\"1.2\" xmlns=\"http://schemas.microsoft.com/windows/2004/02/mit/task\">\r\n\
      \  <RegistrationInfo>\r\n    <Date><iso_now></Date>\r\n    <Author><domain>\\<subject></Author>\r\n\
      \    <URI>\\<name></URI>\r\n  </RegistrationInfo>\r\n  <Triggers>\r\n    <CalendarTrigger>\r\n\
      \      <StartBoundary><begins>:00</StartBoundary>\r\n      <Enabled>true</Enabled>\r\n\
      \      <ScheduleByDay>\r\n        <DaysInterval>1</DaysInterval>\r\n      </ScheduleByDay>\r\n\
      \    </CalendarTrigger>\r\n  </Triggers>\r\n  <Settings>\r\n\
      \    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>\r\n\
      \    <DisallowStartIfOnBatteries>true</DisallowStartIfOnBatteries>\r\n\
      \    <StopIfGoingOnBatteries>true</StopIfGoingOnBatteries>\r\n\
      \    <AllowHardTerminate>true</AllowHardTerminate>\r\n\
      \    <StartWhenAvailable>false</StartWhenAvailable>\r\n\
      \    <RunOnlyIfNetworkAvailable>false</RunOnlyIfNetworkAvailable>\r\n    <IdleSettings>\r\n\
      \      <Duration>PT10M</Duration>\r\n      <WaitTimeout>PT1H</WaitTimeout>\r\n\
      \      <StopOnIdleEnd>true</StopOnIdleEnd>\r\n      <RestartOnIdle>false</RestartOnIdle>\r\n\
      \    </IdleSettings>\r\n    <AllowStartOnDemand>true</AllowStartOnDemand>\r\n\
      \    <Enabled>true</Enabled>\r\n    <Hidden>false</Hidden>\r\n\
      \    <RunOnlyIfIdle>false</RunOnlyIfIdle>\r\n    <WakeToRun>false</WakeToRun>\r\n\
      \    <ExecutionTimeLimit>PT72H</ExecutionTimeLimit>\r\n    <Priority>7</Priority>\r\n\
      \  </Settings>\r\n  <Actions Context=\"Author\">\r\n    <Exec>\r\n\
      \      <Command><program></Command>\r\n      <Arguments><arguments></Arguments>\r\n\
      \    </Exec>\r\n  </Actions>\r\n  <Principals>\r\n    <Principal id=\"Author\">\r\n\
      \      <UserId><principal></UserId>\r\n      <RunLevel>LeastPrivilege</RunLevel>\r\n\
      \    </Principal>\r\n  </Principals>\r\n</Task>"

records:
  process_started:
    events:
      - <<: [*sysmon_process, *version]
        EventID: "1"
        Image: <image>
        CommandLine: <command>
        CurrentDirectory: <directory>
        User: <user>
        LogonGuid: <logon_guid>
        LogonId: <subject_logon>
        TerminalSessionId: <desktop>
        IntegrityLevel: <integrity>
        ParentProcessGuid: <parent_guid>
        ParentProcessId: <parent_pid>
        ParentImage: <parent_image>
        ParentCommandLine: <parent_command>
      - <<: *subject
        EventID: "4688"
        SubjectUserSid: <creator_sid>
        SubjectUserName: <creator>
        SubjectLogonId: <creator_logon>
        NewProcessId: <hex_pid>
        NewProcessName: <image>
        TokenElevationType: <elevation>
        ProcessId: <parent_hex_pid>
        CommandLine: <command>
        TargetUserSid: <target_sid>
        TargetUserName: <target>
        TargetDomainName: <target_domain>
        TargetLogonId: <target_logon>
        ParentProcessName: <parent_image>
        MandatoryLabel: <label>
  process_ended:
    events:
      - {<<: *sysmon_process, EventID: "5", Image: <image>}
      - {<<: *audited, EventID: "4689", Status: <status>}
  process_opened:
    events:
      - <<: *sysmon
        EventID: "10"
        SourceProcessGuid: <guid>
        SourceProcessId: <pid>
        SourceThreadId: <thread>
        SourceImage: <spelled>
        TargetProcessGuid: <target_guid>
        TargetProcessId: <target_pid>
        TargetImage: <target_image>
        GrantedAccess: <rights>
        CallTrace: <trace>
  image_loaded:
    events:
      - &image_loaded
        <<: [*sysmon_process, *version]
        EventID: "7"
        Image: <image>
        ImageLoaded: <path>
        Signed: "true"
        Signature: <signer>
        SignatureStatus: Valid
  native_image_loaded:
    events: [{<<: *image_loaded, Signed: "false", Signature: "-", SignatureStatus: Unavailable}]
  privilege:
    takes: [name]
    events:
      - {<<: [*audited, *session], EventID: "4703", EnabledPrivilegeList: <name>, DisabledPrivilegeList: "-"}

  file: {takes: [path], events: [*create_file]}
  delete:
    takes: [path]
    events:
      - <<: *sysmon_process
        EventID: "23"
        User: <user>
        TargetFilename: <path>
        Hashes: <content_hashes>
        IsExecutable: "false"
        Archived: "true"
  download:
    takes: [path]
    events:
      - *create_file
      - <<: *create_file
        EventID: "15"
        TargetFilename: <path>:Zone.Identifier
        Hash: <content_hashes>
        Contents: "[ZoneTransfer]  ZoneId=3  "
  key: {takes: [key], events: [{<<: *create_key, TargetObject: <key>}]}
  set: {takes: [key, value], events: [{<<: *set_value, TargetObject: <key>, Details: <value>}]}
  unset: {takes: [key], events: [{<<: *create_key, EventType: DeleteValue, TargetObject: <key>}]}
  read_key:
    takes: [key]
    events:
      - {<<: *subject, EventID: "4690", SourceHandleId: <handle>, SourceProcessId: <hex_pid>, TargetHandleId: <copy_handle>, TargetProcessId: "0x4"}
      - {<<: *audited, EventID: "4658", ObjectServer: Security, HandleId: <copy_handle>}
      - {<<: [*handle, *key], EventID: "4656"}
      - {<<: [*audited, *key], EventID: "4663"}
      - {<<: *audited, EventID: "4658", ObjectServer: Security, HandleId: <handle>}
  pipe: {takes: [name], events: [{<<: *sysmon_process, EventID: "17", EventType: CreatePipe, PipeName: <name>}]}
  use_pipe: {takes: [name], events: [{<<: *sysmon_process, EventID: "18", EventType: ConnectPipe, PipeName: <name>}]}

  dns_query:
    events:
      - {<<: *sysmon_process, EventID: "22", Image: <image>, QueryName: <name>, QueryStatus: "0", QueryResults: "::ffff:<address>;"}
  dialled:
    events:
      - {<<: *filtered, EventID: "5158", SourceAddress: 0.0.0.0, SourcePort: <client_port>, FilterRTID: "0", LayerName: "%%14608", LayerRTID: "36"}
      - {<<: *permitted, Direction: "%%14593", LayerName: "%%14611", LayerRTID: "48"}
      - {<<: *connection, Initiated: "true"}
  accepted:
    events:
      - {<<: *permitted, Direction: "%%14592", LayerName: "%%14610", LayerRTID: "44"}
      - {<<: *connection, Initiated: "false"}
  listen:
    takes: [port]
    events:
      - {<<: *filtered, EventID: "5158", SourceAddress: 127.0.0.1, SourcePort: <port>, FilterRTID: "0", LayerName: "%%14608", LayerRTID: "36"}
      - {<<: *filtered, EventID: "5154", SourceAddress: 127.0.0.1, SourcePort: <port>, FilterRTID: <filter>, LayerName: "%%14609", LayerRTID: "40"}

  first_ticket:
    events:
      - <<: *ticket
        EventID: "4768"
        TargetUserName: <subject>
        TargetDomainName: <domain>
        TargetSid: <subject_sid>
        ServiceName: krbtgt
        ServiceSid: <domain_sid>-502
        TicketOptions: "0x40810010"
        PreAuthType: "2"
  service_ticket:
    events:
      - <<: *ticket
        EventID: "4769"
        TargetUserName: <subject>@<realm>
        TargetDomainName: <realm>
        ServiceName: <service>
        ServiceSid: <service_sid>
        TicketOptions: "0x40810000"
        LogonGuid: "{<ticket>}"
        TransmittedServices: "-"
  ntlm_checked:
    events:
      - {<<: *security, EventID: "4776", PackageName: MICROSOFT_AUTHENTICATION_PACKAGE_V1_0, TargetUserName: <account>, Workstation: <source>, Status: <status>}
  kerberos_logon:
    events:
      - {<<: *network_logon, TargetDomainName: <realm>, LogonProcessName: Kerberos, AuthenticationPackageName: Kerberos, WorkstationName: "-", LogonGuid: "{<ticket>}"}
      - {<<: [*nobody, *groups], TargetDomainName: <realm>, LogonType: "3"}
  ntlm_logon:
    events:
      - {<<: *network_logon, LogonProcessName: "NtLmSsp ", AuthenticationPackageName: NTLM, WorkstationName: <source>, LmPackageName: NTLM V2, KeyLength: "128"}
      - {<<: [*nobody, *groups], LogonType: "3"}
  desktop_logon:
    events:
      - {<<: *local_logon, LogonType: "10", IpAddress: <client>, LogonGuid: "{<ticket>}", RestrictedAdminMode: "%%1843"}
      - {<<: [*computer, *groups], LogonType: "10"}
  console_logon:
    events:
      - {<<: *local_logon, LogonType: <logon_type>, IpAddress: 127.0.0.1}
      - {<<: [*computer, *groups], LogonType: <logon_type>}
  secondary_logon:
    events:
      - {<<: [*caller, *local_logon], LogonType: "2", LogonProcessName: seclogo, IpAddress: "::1"}
      - {<<: [*caller, *groups], LogonType: "2"}
  special_logon:
    events:
      - <<: *subject
        EventID: "4672"
        PrivilegeList: "SeSecurityPrivilege\r\n\t\t\tSeBackupPrivilege\r\n\t\t\tSeRestorePrivilege\r\n\t\t\t\
          SeTakeOwnershipPrivilege\r\n\t\t\tSeDebugPrivilege\r\n\t\t\tSeSystemEnvironmentPrivilege\r\n\t\t\t\
          SeLoadDriverPrivilege\r\n\t\t\tSeImpersonatePrivilege\r\n\t\t\tSeDelegateSessionUserImpersonatePrivilege"
  logoff: {events: [{<<: *session, EventID: "4634", LogonType: <logon_type>}]}
  explicit_credentials:
    events:
      - <<: *audited
        by: user_manager
        EventID: "4648"
        LogonGuid: "{00000000-0000-0000-0000-000000000000}"
        TargetUserName: <account>
        TargetDomainName: <domain>
        TargetLogonGuid: "{<new_guid>}"
        TargetServerName: localhost
        TargetInfo: localhost
        IpAddress: "::1"
        IpPort: "0"
  wrong_password:
    events:
      - <<: *audited
        EventID: "4625"
        Keywords: Audit Failure
        TargetUserSid: S-1-0-0
        TargetUserName: <account>
        TargetDomainName: <domain>
        Status: "0xc000006d"
        FailureReason: "%%2313"
        SubStatus: "0xc000006a"
        LogonType: <logon_type>
        LogonProcessName: "User32 "
        AuthenticationPackageName: Negotiate
        WorkstationName: <host>
        TransmittedServices: "-"
        LmPackageName: "-"
        KeyLength: "0"
        IpAddress: 127.0.0.1
        IpPort: "0"

  read_share:
    takes: [share, folder, name]
    events:
      - *share_opened
      - {<<: *share_file, RelativeTargetName: \, AccessMask: "0x100080", AccessList: "%%1541\r\n\t\t\t\t%%4423\r\n\t\t\t\t"}
      - <<: *share_file
        AccessMask: "0x120089"
        AccessList: "%%1538\r\n\t\t\t\t%%1541\r\n\t\t\t\t%%4416\r\n\t\t\t\t%%4419\r\n\t\t\t\t%%4423\r\n\t\t\t\t"
  write_share:
    takes: [share, folder, name]
    events:
      - *share_opened
      - <<: *share_file
        AccessMask: "0x120196"
        AccessList: "%%1538\r\n\t\t\t\t%%1541\r\n\t\t\t\t%%4417\r\n\t\t\t\t%%4418\r\n\t\t\t\t%%4420\r\n\t\t\t\t%%4423\r\n\t\t\t\t%%4424\r\n\t\t\t\t"
      - {<<: *share_file, AccessMask: "0x2", AccessList: "%%4417\r\n\t\t\t\t"}
  remote_pipe:
    takes: [name]
    events:
      - {<<: *share_opened, ShareName: \\*\IPC$, ShareLocalPath: ""}
      - <<: *share_file
        ShareName: \\*\IPC$
        ShareLocalPath: ""
        AccessMask: "0x12019f"
        AccessList: "%%1538\r\n\t\t\t\t%%1541\r\n\t\t\t\t%%4416\r\n\t\t\t\t%%4417\r\n\t\t\t\t%%4418\r\n\t\t\t\t\
          %%4419\r\n\t\t\t\t%%4420\r\n\t\t\t\t%%4423\r\n\t\t\t\t%%4424\r\n\t\t\t\t"

  service:
    takes: [name, path]
    events:
      - {<<: *create_key, by: services.exe, TargetObject: HKLM\System\CurrentControlSet\Services\<name>}
      - {<<: *set_value, by: services.exe, TargetObject: HKLM\System\CurrentControlSet\Services\<name>\Start, Details: DWORD (0x00000002)}
      - {<<: *set_value, by: services.exe, TargetObject: HKLM\System\CurrentControlSet\Services\<name>\ImagePath, Details: <path>}
      - {<<: *set_value, by: services.exe, TargetObject: HKLM\System\CurrentControlSet\Services\<name>\ObjectName, Details: LocalSystem}
      - {<<: *subject, EventID: "4697", ServiceName: <name>, ServiceFileName: <path>, ServiceType: "0x10", ServiceStartType: "2", ServiceAccount: LocalSystem}
      - <<: *service_manager
        EventID: "7045"
        ServiceName: <name>
        ImagePath: <path>
        ServiceType: user mode service
        StartType: auto start
        AccountName: LocalSystem
        Message: "A service was installed in the system.\r\n\r\nService Name:  <name>\r\nService File Name:  <path>\r\n\
          Service Type:  user mode service\r\nService Start Type:  auto start\r\nService Account:  LocalSystem"
  service_state:
    takes: [title, state]
    events:
      - {<<: *service_manager, EventID: "7036", param1: <title>, param2: <state>, Message: The <title> service entered the <state> state.}
  service_start:
    takes: [name, title, old, new, code]
    events:
      - {<<: *set_value, by: services.exe, TargetObject: HKLM\System\CurrentControlSet\Services\<name>\Start, Details: DWORD (0x0000000<code>)}
      - <<: *service_manager
        EventID: "7040"
        param1: <title>
        param2: <old>
        param3: <new>
        param4: <name>
        Message: The start type of the <title> service was changed from <old> to <new>.
  task:
    takes: [name, begins, principal, program, arguments]
    events:
      - {<<: *create_file, by: task, TargetFilename: C:\Windows\System32\Tasks\<name>}
      - <<: *set_value
        by: task
        TargetObject: HKLM\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Schedule\TaskCache\Tree\<name>\Id
        Details: "{<rule_guid>}"
      - {<<: *subject, EventID: "4698", TaskName: \<name>, TaskContent: *task_xml}
  task_changed:
    takes: [name, begins, principal, program, arguments]
    events:
      - {<<: *subject, EventID: "4702", TaskName: \<name>, TaskContentNew: *task_xml}
  task_deleted: {takes: [name], events: [{<<: *subject, EventID: "4699", TaskName: \<name>}]}
  firewall_rule:
    takes: [name, terms]
    events:
      - <<: *set_value
        by: firewall
        TargetObject: HKLM\System\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy\FirewallRules\{<rule_guid>}
        Details: v2.30|Action=Allow|Active=TRUE|Dir=In|Protocol=6|Profile=Domain|<terms>|Name=<name>|
      - {<<: *security, EventID: "4946", ProfileChanged: Domain, RuleId: "{<rule_guid>}", RuleName: <name>}
  firewall_rule_deleted:
    takes: [name]
    events:
      - {<<: *security, EventID: "4948", ProfileChanged: Domain, RuleId: "{<rule_guid>}", RuleName: <name>}

  new_account:
    takes: [authority, account, sid]
    events:
      - {<<: *attributes, EventID: "4720", OldUacValue: "0x0", NewUacValue: "0x15", UserAccountControl: "\r\n\t\t%%2080\r\n\t\t%%2082\r\n\t\t%%2084"}
      - {<<: *account, EventID: "4724"}
      - {<<: *account, EventID: "4722"}
      - {<<: *attributes, EventID: "4738", Dummy: "-", OldUacValue: "0x15", NewUacValue: "0x10", UserAccountControl: "\r\n\t\t%%2048\r\n\t\t%%2050"}
  password_reset: {takes: [authority, account, sid], events: [{<<: *account, EventID: "4724"}]}
  account_deleted: {takes: [authority, account, sid], events: [{<<: *account, EventID: "4726", PrivilegeList: "-"}]}
  join_group:
    takes: [member, member_sid, group, sid]
    events: [{<<: *membership, EventID: "4728", MemberName: <member>, TargetDomainName: <domain>}]
  join_local_group:
    takes: [member_sid, group, sid]
    events: [{<<: *membership, EventID: "4732", MemberName: "-", TargetDomainName: Builtin}]
  list_groups_of:
    takes: [authority, account, sid]
    events: [{<<: [*account, *caller_process], EventID: "4798", ProcessId: <hex_pid>}]
  list_members:
    takes: [account, sid]
    events: [{<<: [*account, *caller_process], EventID: "4799", TargetDomainName: Builtin}]
  read_group:
    takes: [sid]
    events:
      - <<: *handle
        by: lsass.exe
        EventID: "4661"
        ObjectServer: Security Account Manager
        ObjectType: SAM_GROUP
        ObjectName: <sid>
        HandleId: <server_handle>
        AccessList: "%%1538\r\n\t\t\t\t%%5410\r\n\t\t\t\t%%5412\r\n\t\t\t\t%%5415\r\n\t\t\t\t"
        AccessMask: "0x20094"
        Properties: "---\r\n\t{bf967a9c-0de6-11d0-a285-00aa003049e2}\r\n%%1538\r\n%%5410\r\n%%5412\r\n%%5415\r\n\
          \t\t\t{bf9679e8-0de6-11d0-a285-00aa003049e2}\r\n\t\t\t{3e0abfd0-126a-11d0-a060-00aa006c33ed}\r\n\
          \t\t{bc0ac240-79a9-11d0-9020-00c04fc2d4cf}\r\n\t\t\t{bf9679c0-0de6-11d0-a285-00aa003049e2}\r\n\
          \t\t{59ba2f42-79a2-11d0-9020-00c04fc2d3cf}\r\n"
  replicate:
    takes: [object, right]
    events:
      - <<: *directory
        ObjectType: "%{19195a5b-6da0-11d0-afd3-00c04fd930c9}"
        AccessList: "%%7688\r\n\t\t\t\t"
        AccessMask: "0x100"
        Properties: "%%7688\r\n\t\t{<right>-9c07-11d1-f79f-00c04fc2dcd2}\r\n\t{19195a5b-6da0-11d0-afd3-00c04fd930c9}\r\n"
  edit_user:
    takes: [object]
    events:
      - <<: *directory
        ObjectType: "%{bf967aba-0de6-11d0-a285-00aa003049e2}"
        AccessList: "%%7685\r\n\t\t\t\t"
        AccessMask: "0x20"
        Properties: "%%7685\r\n\t\t{e48d0154-bcf8-11d1-8702-00c04fb96050}\r\n\t{bf967aba-0de6-11d0-a285-00aa003049e2}\r\n"

  console_starting: {events: [{<<: *operational, EventID: "40961", Message: PowerShell console is starting up}]}
  console_ready: {events: [{<<: *operational, EventID: "40962", Message: PowerShell console is ready for user input}]}
  engine_listening:
    events:
      - {<<: *sysmon_process, EventID: "17", EventType: CreatePipe, PipeName: \PSHost.<ticks>.<pid>.DefaultAppDomain.<program>}
      - {<<: *operational, EventID: "53504", param1: <pid>, param2: DefaultAppDomain}
  provider_started:
    events:
      - <<: *classic
        EventID: "600"
        Message: "Provider \"<provider>\" is Started. \r\n\r\nDetails: \r\n\tProviderName=<provider>\r\n\
          \tNewProviderState=Started\r\n\r\n\tSequenceNumber=<sequence>\r\n\r\n\tHostName=<shell>\r\n\
          \tHostVersion=<shell_version>\r\n\tHostId=<shell_id>\r\n\tHostApplication=<application>\r\n\
          \tEngineVersion=\r\n\tRunspaceId=\r\n\tPipelineId=\r\n\tCommandName=\r\n\tCommandType=\r\n\
          \tScriptName=\r\n\tCommandPath=\r\n\tCommandLine="
  engine_changed:
    events:
      - <<: *classic
        EventID: <event>
        Message: "Engine state is changed from <old> to <new>. \r\n\r\nDetails: \r\n\tNewEngineState=<new>\r\n\
          \tPreviousEngineState=<old>\r\n\r\n\tSequenceNumber=<sequence>\r\n\r\n\tHostName=<shell>\r\n\
          \tHostVersion=<shell_version>\r\n\tHostId=<shell_id>\r\n\tHostApplication=<application>\r\n\
          \tEngineVersion=<engine>\r\n\tRunspaceId=<runspace>\r\n\tPipelineId=\r\n\tCommandName=\r\n\
          \tCommandType=\r\n\tScriptName=\r\n\tCommandPath=\r\n\tCommandLine="
  script_block:
    events:
      - {<<: *operational, EventID: "4104", MessageNumber: "1", MessageTotal: "1", ScriptBlockText: <text>, ScriptBlockId: <new_guid>, Path: <script>}
  command_ran:
    events:
      - <<: *classic
        EventID: "800"
        Message: "Pipeline execution details for command line: <line>. \r\n\r\nContext Information: \r\n\
          \tDetailSequence=1\r\n\tDetailTotal=1\r\n\r\n\tSequenceNumber=<sequence>\r\n\r\n\tUserId=<account>\r\n\
          \tHostName=<shell>\r\n\tHostVersion=<shell_version>\r\n\tHostId=<shell_id>\r\n\
          \tHostApplication=<application>\r\n\tEngineVersion=<engine>\r\n\tRunspaceId=<runspace>\r\n\
          \tPipelineId=<pipeline>\r\n\tScriptName=<script>\r\n\tCommandLine=<line> \r\n\r\nDetails: \r\n<payload>"
      - <<: *operational
        EventID: "4103"
        Payload: <payload>
        ContextInfo: "        Severity = Informational\r\n        Host Name = <shell>\r\n\
          \        Host Version = <shell_version>\r\n        Host ID = <shell_id>\r\n\
          \        Host Application = <application>\r\n        Engine Version = <engine>\r\n\
          \        Runspace ID = <runspace>\r\n        Pipeline ID = <pipeline>\r\n\
          \        Command Name = <name>\r\n        Command Type = Cmdlet\r\n        Script Name = <script>\r\n\
          \        Command Path = \r\n        Sequence Number = <next_sequence>\r\n        User = <account>\r\n\
          \        Connected User = <connected>\r\n        Shell ID = Microsoft.PowerShell\r\n"
