# MariaDB over TCP, with one database, one account and every statement logged.
# Tables are MyISAM, which reads and writes its files in the thread that has the statement.
needs: {mariadbd: mariadb-server, mariadb-install-db: mariadb-server}
ports: [3306, 3307, 3316]
settings:
  database: app
  user: app
  password: app
  # What the account may do outside its database, such as FILE.
  privileges: USAGE
  # Statements that fill the database, each ending its line with a semicolon.
  sql: ""
  # More of the server's configuration.
  config: ""
accounts: [mysql]
files:
  /etc/mysql/my.cnf: |
    [mariadbd]
    user = mysql
    bind-address = 0.0.0.0
    port = @{port}
    datadir = /var/lib/mysql
    tmpdir = /run/mysqld
    socket = /run/mysqld/mysqld.sock
    pid-file = /run/mysqld/mysqld.pid
    init-file = /etc/mysql/init.sql
    skip-name-resolve
    skip-innodb
    default-storage-engine = MyISAM
    aria-checkpoint-interval = 0
    aria-pagecache-buffer-size = 8M
    key-buffer-size = 8M
    use-stat-tables = never
    general-log
    general-log-file = /var/log/mysql/query.log
    @{config}
  /etc/mysql/init.sql: |
    SET sql_log_off = 1;
    CREATE DATABASE @{database};
    CREATE USER '@{user}'@'%' IDENTIFIED BY '@{password}';
    GRANT ALL ON @{database}.* TO '@{user}'@'%';
    GRANT @{privileges} ON *.* TO '@{user}'@'%';
    USE @{database};
    @{sql}
setup: |
  mkdir -p /var/lib/mysql /var/log/mysql /run/mysqld
  chown mysql /var/lib/mysql /var/log/mysql /run/mysqld
  mariadb-install-db --no-defaults --user=mysql --datadir=/var/lib/mysql --skip-test-db \
    --skip-name-resolve --innodb-log-file-size=4M --innodb-buffer-pool-size=16M >/dev/null
start: exec mariadbd --defaults-file=/etc/mysql/my.cnf
# Of a table's files, only the one with its rows tells a reader anything.
housekeeping:
  - /run/mysqld/*
  - /var/lib/mysql/mysql/*
  - /var/lib/mysql/aria_log*
  - "*.MYI"
  - "*.frm"
  - "*/db.opt"
