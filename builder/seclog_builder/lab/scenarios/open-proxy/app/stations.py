"""The stations' service: readings on its public port, and upkeep on a port meant for insiders."""

import sys
import urllib.request
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

DATA = Path("/var/lib/stations")


class Handler(BaseHTTPRequestHandler):
    wbufsize = -1
    server_version, sys_version = "stations", ""

    def answer(self, status: int, body: bytes = b"") -> None:
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def send_file(self, name: str, url: str) -> None:
        urllib.request.urlopen(url, (DATA / name).read_bytes()).close()


class Public(Handler):
    def do_GET(self) -> None:
        self.answer(200, (DATA / "readings.csv").read_bytes())

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path.endswith("/share"):
            self.send_file("readings.csv", "@{tiles.http.url}/bulletins")
        else:
            (DATA / "remark.txt").write_bytes(body)
        self.answer(204)


class Upkeep(Handler):
    def do_POST(self) -> None:
        url = urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        if url.path.endswith("/export"):
            self.send_file("subscribers.csv", query["to"])
        else:
            (DATA / "operators.conf").write_text(f"{query['user']} role=admin\n", encoding="utf-8")
        self.answer(204)


HTTPServer(("", int(sys.argv[2])), Public if sys.argv[1] == "public" else Upkeep).serve_forever()
