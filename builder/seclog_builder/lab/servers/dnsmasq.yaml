# A name server that logs every query and forwards none. It knows the lab's hosts and `config`,
# and answers that any other name does not exist.
needs: {dnsmasq: dnsmasq-base}
ports: [53]
settings:
  # More of dnsmasq.conf, such as `host-record=NAME,ADDRESS`.
  config: ""
files:
  /etc/dnsmasq.conf: |
    port=@{port}
    listen-address=@{host.address}
    bind-interfaces
    no-resolv
    no-poll
    local=/#/
    user=nobody
    group=nobody
    pid-file=
    log-queries
    log-facility=/var/log/dnsmasq-queries.log
    @{config}
start: exec dnsmasq --keep-in-foreground --conf-file=/etc/dnsmasq.conf
housekeeping: [/etc/dnsmasq.conf]
