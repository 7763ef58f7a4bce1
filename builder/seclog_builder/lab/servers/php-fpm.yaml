# PHP's FastCGI server. It listens on TCP, so that a web server's calls to it are edges.
needs: {/usr/sbin/php-fpm*: php-fpm}
ports: [9000, 9001, 9074]
settings:
  # More of the pool's configuration, and of PHP's.
  config: ""
  php_ini: ""
files:
  /etc/php-fpm/php-fpm.conf: |
    [global]
    error_log = /var/log/php-fpm/error.log
    [www]
    user = www-data
    group = www-data
    listen = 0.0.0.0:@{port}
    pm = static
    pm.max_children = 3
    env[PATH] = /usr/local/bin:/usr/bin:/bin
    access.log = /var/log/php-fpm/pool.log
    access.format = "%t %m %f %s %{milli}dms"
    @{config}
  /etc/php-fpm/php.ini: |
    expose_php = Off
    display_errors = Off
    log_errors = On
    date.timezone = UTC
    @{php_ini}
setup: mkdir -p /var/log/php-fpm
start: >-
  exec "$(ls /usr/sbin/php-fpm* | tail -n 1)" --nodaemonize
  -y /etc/php-fpm/php-fpm.conf -c /etc/php-fpm/php.ini
