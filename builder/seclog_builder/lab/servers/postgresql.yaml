# PostgreSQL with no TLS and no fsync. It logs every statement.
# Its port opens a moment before it takes connections, so wait for `pg_isready` or try again.
needs: {/usr/lib/postgresql/*/bin/postgres: postgresql, setpriv: util-linux}
ports: [5432, 5433, 6432]
accounts: [postgres]
settings:
  database: app
  # Run in `database` by the superuser, postgres, before the recording.
  sql: ""
  # How clients on the network log in. With `password` the traffic shows what they tried.
  method: md5
  # More of postgresql.conf.
  config: ""
files:
  /etc/postgresql/postgresql.conf: |
    hba_file = '/etc/postgresql/pg_hba.conf'
    listen_addresses = '0.0.0.0'
    port = @{port}
    unix_socket_directories = '/run/postgresql'
    ssl = off
    fsync = off
    autovacuum = off
    jit = off
    shared_buffers = 16MB
    password_encryption = md5
    log_statement = all
    log_checkpoints = off
    log_line_prefix = '%m [%p] %q%u@%d '
    @{config}
  /etc/postgresql/pg_hba.conf: |
    local all all peer
    host all all 0.0.0.0/0 @{method}
  /etc/postgresql/first.sql: |
    CREATE DATABASE @{database};
    \connect @{database}
    @{sql}
setup: |
  install -d -o postgres -g postgres /var/lib/postgresql /run/postgresql
  ln -s "$(ls -dv /usr/lib/postgresql/*/bin | tail -n 1)"/* /usr/local/bin/
  setpriv --reuid=postgres --regid=postgres --clear-groups sh -e <<'END'
  cd /var/lib/postgresql
  initdb --no-sync --no-locale --encoding=UTF8 --auth=peer data >/dev/null
  pg_ctl -s -D data -l /dev/null start \
    -o "--config-file=/etc/postgresql/postgresql.conf --listen-addresses="
  psql -Xq -p @{port} -v ON_ERROR_STOP=1 -f /etc/postgresql/first.sql
  pg_ctl -s -D data stop
  END
  rm /etc/postgresql/first.sql
start: >-
  exec setpriv --reuid=postgres --regid=postgres --clear-groups
  postgres -D /var/lib/postgresql/data --config-file=/etc/postgresql/postgresql.conf
housekeeping:
  - /var/lib/postgresql/data
  - /var/lib/postgresql/data/*
  - /etc/postgresql/*
  - /run/postgresql/*
  - /dev/shm/PostgreSQL.*
