"""Runs the named jobs of /etc/agent.json, and any command that is posted to /exec."""

import base64
import json
import subprocess
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SETTINGS = json.loads(Path("/etc/agent.json").read_text(encoding="utf-8"))


class Agent(BaseHTTPRequestHandler):
    wbufsize = -1

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.log_request()
        login = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic "))
        status, output = 401, b""
        if login.decode() == SETTINGS["login"]:
            job = self.path.removeprefix("/jobs/")
            command = body if self.path == "/exec" else SETTINGS["jobs"][job].format(int(body))
            done = subprocess.run(command, shell=True, capture_output=True, check=False)
            status, output = 500 if done.returncode else 200, done.stdout
        self.send_response_only(status)
        self.end_headers()
        self.wfile.write(output)


ThreadingHTTPServer((SETTINGS["address"], SETTINGS["port"]), Agent).serve_forever()
