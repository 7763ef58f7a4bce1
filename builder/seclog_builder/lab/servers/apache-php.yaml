# Apache with PHP inside its worker processes.
needs: {apache2: apache2, /usr/lib/apache2/modules/libphp*.so: libapache2-mod-php}
ports: [80, 8000, 8080, 8088, 8800]
settings:
  root: /srv/www
  # More of Apache's configuration, and of PHP's.
  config: ""
  php_ini: ""
files:
  /etc/apache2/apache2.conf: |
    ServerName @{host.name}
    Listen 0.0.0.0:@{port}
    PidFile /run/apache2.pid
    DefaultRuntimeDir /run
    User www-data
    Group www-data
    Include /etc/apache2/modules.conf
    StartServers 4
    MinSpareServers 1
    MaxSpareServers 8
    KeepAlive Off
    EnableMMAP Off
    ServerTokens Prod
    FileETag None
    TypesConfig /dev/null
    ErrorLog /var/log/apache2/error.log
    CustomLog /var/log/apache2/access.log "%h %l %u %t \"%r\" %>s %b"
    <Directory />
      AllowOverride None
    </Directory>
    DocumentRoot @{root}
    DirectoryIndex index.php index.html
    PHPIniDir /etc/php
    <FilesMatch \.php$>
      SetHandler application/x-httpd-php
    </FilesMatch>
    @{config}
  /etc/php/php.ini: |
    expose_php = Off
    display_errors = Off
    log_errors = On
    date.timezone = UTC
    @{php_ini}
setup: |
  mkdir -p /var/log/apache2 @{root}
  cd /usr/lib/apache2/modules
  for name in mpm_prefork authn_core authz_core authz_host alias dir mime; do
    echo "LoadModule ${name}_module $PWD/mod_$name.so"
  done >/etc/apache2/modules.conf
  echo "LoadModule php_module $PWD/$(ls libphp*.so | tail -n 1)" >>/etc/apache2/modules.conf
  cd /
start: exec apache2 -f /etc/apache2/apache2.conf -DFOREGROUND
