"""A user's own scenario, small enough to record in a second or two."""

import copy

import yaml

APPLICATION = """\
import http.server, sys, urllib.parse

class Handler(http.server.BaseHTTPRequestHandler):
    wbufsize = -1

    def do_GET(self):
        name = urllib.parse.unquote(self.path.partition("=")[2])
@[ if not weak ]
        name = name.rpartition("/")[2]
@[ endif ]
        try:
            body = open("/srv/files/" + name, "rb").read()
        except OSError:
            body = b"no such file"
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body)

http.server.HTTPServer(("", @{web.http.port}), Handler).serve_forever()
"""
SCENARIO = {
    "title": "Downloads",
    "weakness": "path traversal",
    "cwe": 22,
    "closed_by": "Only a file's last name is used.",
    "values": {"secret": "key-@{hex(10)}", "owner": "@{person()}"},
    "hosts": {
        "web": {
            "copies": {"app.py": "/opt/app.py"},
            "files": {"/srv/files/a.txt": "by @{owner}\n", "/srv/key": "@{secret}\n"},
            "services": {
                "http": {
                    "needs": {"python3": "python3"},
                    "ports": [8000, 8001, 8002],
                    "start": "exec python3 /opt/app.py",
                }
            },
        }
    },
    "ordinary": {
        "fetch": {"run": "curl -f '@{web.http.url}/@{word()}@{number(10, 9999)}?f=a.txt'"}
    },
    "attacks": {
        "read_key": {
            "summary": "Reads a key.",
            "tactic": "credential_access",
            "technique": "T1552.001",
            "run": "curl '@{web.http.url}/get?f=../key'",
            "sign": "../key",
            "operation": {"relation": "FILE_OPEN", "shows": ["/srv/key"]},
            "consequence": {"relation": "NET_SEND", "shows": ["@{secret}"]},
        }
    },
    "attack_count": 12,
    "pace_ms": 8,
}


def write_scenario(parent, **changes):
    folder = parent / "downloads"
    folder.mkdir(exist_ok=True)
    (folder / "app.py").write_text(APPLICATION, encoding="utf-8")
    text = yaml.safe_dump(copy.deepcopy(SCENARIO) | changes, sort_keys=False)
    (folder / "scenario.yaml").write_text(text, encoding="utf-8")
    return folder
