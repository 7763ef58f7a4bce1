# Gunicorn with workers that take one request at a time. It serves `app` from a module in `root`.
needs: {gunicorn: gunicorn}
ports: [5000, 8000, 8001, 8080, 9090]
settings:
  root: /srv/app
  app: app:app
  user: www-data
  workers: 3
  # More of Gunicorn's configuration, in Python.
  config: ""
files:
  /etc/gunicorn/@{service}.py: |
    bind = "0.0.0.0:@{port}"
    chdir = "@{root}"
    user = group = "@{user}"
    workers = @{workers}
    preload_app = True
    sendfile = False
    worker_tmp_dir = "/run/gunicorn"
    accesslog = "/var/log/gunicorn/@{service}-access.log"
    access_log_format = '%(h)s %(l)s %(u)s %(t)s "%(r)s" %(s)s %(b)s'
    @{config}
setup: mkdir -p /var/log/gunicorn /run/gunicorn @{root}
start: exec gunicorn --config /etc/gunicorn/@{service}.py @{app}
housekeeping: [/etc/gunicorn/*, /run/gunicorn/*, "@{root}/*.py"]
