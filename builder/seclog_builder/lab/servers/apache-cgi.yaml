# Apache, which starts a program for each request under /cgi-bin/.
needs: {apache2: apache2}
ports: [80, 631, 8000, 8080, 8631]
settings:
  root: /srv/www
  scripts: /srv/cgi-bin
  # More of Apache's configuration.
  config: ""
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
    DirectoryIndex index.html
    ScriptAlias /cgi-bin/ @{scripts}/
    SetEnv PATH /usr/bin:/bin
    @{config}
setup: |
  mkdir -p /var/log/apache2 @{root} @{scripts}
  for name in mpm_prefork authn_core authz_core authz_host alias dir mime env cgi; do
    echo "LoadModule ${name}_module /usr/lib/apache2/modules/mod_$name.so"
  done >/etc/apache2/modules.conf
start: exec apache2 -f /etc/apache2/apache2.conf -DFOREGROUND
housekeeping: ["@{scripts}/*"]
