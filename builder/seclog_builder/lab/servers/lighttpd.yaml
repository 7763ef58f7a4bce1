# lighttpd, serving files.
needs: {lighttpd: lighttpd}
ports: [80, 81, 8080, 8090]
settings:
  root: /srv/www
  log_format: '%h %u %t \"%r\" %>s %b'
  # More of the configuration.
  config: ""
files:
  /etc/lighttpd/lighttpd.conf: |
    server.modules = ("mod_rewrite", "mod_access", "mod_auth", "mod_authn_file", "mod_accesslog")
    server.port = @{port}
    server.username = "www-data"
    server.groupname = "www-data"
    server.document-root = "@{root}"
    server.tag = "lighttpd"
    server.max-keep-alive-requests = 0
    server.errorlog = "/var/log/lighttpd/error.log"
    # The cache and sendfile would keep opening and reading out of the audit.
    server.stat-cache-engine = "disable"
    server.network-backend = "writev"
    # Lines for a file are held back for a second, but those for a pipe are not.
    accesslog.filename = "|exec cat >>/var/log/lighttpd/access.log"
    accesslog.format = "@{log_format}"
    index-file.names = ("index.html")
    mimetype.assign = (".html" => "text/html", ".json" => "application/json", "" => "text/plain")
    @{config}
setup: |
  mkdir -p /var/log/lighttpd @{root}
  chown www-data /var/log/lighttpd
start: exec lighttpd -D -f /etc/lighttpd/lighttpd.conf
