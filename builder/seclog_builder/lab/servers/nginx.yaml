# nginx with one site.
needs: {nginx: nginx}
ports: [80, 8008, 8080, 8081, 8880]
settings:
  root: /srv/www
  log_format: '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent'
  error_level: error
  # More of the configuration: inside `server`, and beside it, where a `map` goes.
  config: ""
  http_config: ""
files:
  /etc/nginx/nginx.conf: |
    daemon off;
    user www-data;
    worker_processes 2;
    pid /run/nginx.pid;
    error_log /var/log/nginx/error.log @{error_level};
    events {}
    http {
      types {
        text/html html;
        text/css css;
        application/javascript js;
        application/json json;
        image/svg+xml svg;
      }
      default_type text/plain;
      server_tokens off;
      etag off;
      msie_padding off;
      keepalive_timeout 0;
      # With sendfile, the audit would not show what is read.
      sendfile off;
      log_format site '@{log_format}';
      access_log /var/log/nginx/access.log site;
      @{http_config}
      server {
        listen @{port};
        root @{root};
        @{config}
      }
    }
setup: mkdir -p /var/log/nginx /var/lib/nginx @{root}
start: exec nginx -c /etc/nginx/nginx.conf
