# A plain web server for an untraced host, such as a mirror or a webhook's receiver.
# It serves the files under `root`, and accepts whatever is posted or put.
needs: {python3: python3}
ports: [80, 8080, 8443, 9000]
settings: {root: /srv/files}
files:
  /opt/partner.py: |
    import functools, http.server

    class Handler(http.server.SimpleHTTPRequestHandler):
        wbufsize = -1
        server_version, sys_version = "httpd", ""

        def do_POST(self):
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            self.send_response(200)
            self.send_header("Content-Length", "3")
            self.end_headers()
            self.wfile.write(b"ok\n")

        do_PUT = do_POST

    handler = functools.partial(Handler, directory="@{root}")
    http.server.ThreadingHTTPServer(("", @{port}), handler).serve_forever()
setup: mkdir -p @{root}
start: exec python3 /opt/partner.py
