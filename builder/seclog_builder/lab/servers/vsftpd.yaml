# vsftpd for anonymous users, who need no password and act as the account `ftp`.
needs: {vsftpd: vsftpd}
ports: [21, 2021, 2121]
accounts: [ftp]
settings:
  # What anonymous users see as /. They must not be able to write to it.
  root: /srv/ftp
  # More of vsftpd's configuration. It comes last, so it wins.
  config: ""
files:
  /etc/vsftpd.conf: |
    listen=YES
    listen_port=@{port}
    anonymous_enable=YES
    no_anon_password=YES
    anon_root=@{root}
    ftpd_banner=@{host.name} ready
    xferlog_enable=YES
    vsftpd_log_file=/var/log/vsftpd.log
    secure_chroot_dir=/run/vsftpd
    # One process serves a session, and its reads show in the audit.
    one_process_model=YES
    use_sendfile=NO
    # A lab host may not make namespaces, and the audit has its own seccomp filter.
    isolate=NO
    isolate_network=NO
    seccomp_sandbox=NO
    @{config}
setup: mkdir -p /run/vsftpd @{root}
start: exec vsftpd /etc/vsftpd.conf
