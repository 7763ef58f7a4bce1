# Redis with no password and no saving on a timer. It logs each connection, but not its commands.
needs: {redis-server: redis-server, setpriv: util-linux}
ports: [6379, 6380, 7379]
settings:
  folder: /var/lib/redis
  # Commands, one a line, that make the data with which it starts.
  data: ""
  # More of its configuration.
  config: ""
accounts: [redis]
files:
  /etc/redis/@{service}.conf: |
    bind 0.0.0.0
    port @{port}
    protected-mode no
    dir @{folder}
    save ""
    rdbcompression no
    loglevel verbose
    @{config}
  /etc/redis/@{service}.data: |
    @{data}
setup: |
  mkdir -p @{folder}
  redis-server --port 0 --unixsocket /run/@{service}.sock --dir @{folder} --save '' >/dev/null &
  until [ -S /run/@{service}.sock ]; do kill -0 $!; sleep 0.02; done
  redis-cli -s /run/@{service}.sock </etc/redis/@{service}.data >/dev/null
  redis-cli -s /run/@{service}.sock shutdown save
  wait $!
  rm /etc/redis/@{service}.data
  chown -R redis: @{folder}
start: exec setpriv --reuid=redis --regid=redis --clear-groups redis-server /etc/redis/@{service}.conf
