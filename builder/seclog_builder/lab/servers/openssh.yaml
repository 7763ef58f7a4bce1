# OpenSSH's server, for passwords only and with no PAM. Its cryptography is chosen to be cheap.
needs: {sshd: openssh-server, ssh-keygen: openssh-client, perl: perl-base}
ports: [22, 2022, 2222]
settings:
  # Pairs of account:password, parted by spaces.
  passwords: ""
  # More of sshd's configuration. It comes first, so it wins.
  config: ""
files:
  /etc/ssh/sshd_config: |
    @{config}
    ListenAddress 0.0.0.0:@{port}
    HostKey /etc/ssh/host_key
    PidFile none
    UsePAM no
    PubkeyAuthentication no
    KbdInteractiveAuthentication no
    KexAlgorithms curve25519-sha256
    HostKeyAlgorithms ssh-ed25519
    Ciphers aes128-ctr
    MACs umac-64@openssh.com
    Compression no
setup: |
  mkdir -p /run/sshd
  ssh-keygen -q -t ed25519 -N '' -C '' -f /etc/ssh/host_key
  for pair in @{passwords}; do
    hash=$(perl -e 'print crypt($ARGV[0], q($1$@{hex(8)}))' "${pair#*:}")
    sed -i "s|^${pair%%:*}:[^:]*|${pair%%:*}:$hash|" /etc/shadow
  done
# With -r, sshd does not start itself afresh for each connection.
start: exec /usr/sbin/sshd -D -r -f /etc/ssh/sshd_config -E /var/log/auth.log
housekeeping: [/etc/ssh/*, /proc/*/oom_score_adj]
