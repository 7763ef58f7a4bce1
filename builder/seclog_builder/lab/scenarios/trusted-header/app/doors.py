"""Door control. Staff have a cookie, and the console trusts whoever seems to be local."""

import json
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

DATA = Path("@{data}")


def run(*command: str) -> None:
    subprocess.run(command, stdout=subprocess.DEVNULL, check=False)


def post(file: Path, url: str) -> None:
    run("/usr/bin/curl", "-s", "-T", str(file), "-H", "Expect:", url)


def for_staff(method: str, argument: str) -> str | None:
    name = Path(argument).name
    match method:
        case "door.hours" | "badge.mine" | "console.contacts":
            return (DATA / "public" / method).read_text(encoding="utf-8")
        case "console.selftest":
            run("/bin/sh", "-c", 'grep -q "$0" "$1"', name, str(DATA / "public/door.hours"))
        case "visitor.book":
            (DATA / "visitors" / name).write_text("expected today\n", encoding="utf-8")
        case "fault.report":
            post(DATA / "public/door.hours", "@{locksmith.http.url}/faults")
    return None


def for_console(method: str, argument: str) -> str | None:
    match method:
        case "console.shell":
            run("/bin/sh", "-c", argument)
        case "console.reload":
            (DATA / argument).read_bytes()
        case "console.dump":
            return (DATA / argument).read_text(encoding="utf-8")
        case "console.upload_pins":
            post(DATA / "private/pins.csv", argument)
        case "console.grant_master":
            (DATA / "masters" / argument).write_text("doors=all expires=never\n", encoding="utf-8")
        case "console.erase":
            (DATA / argument).unlink(missing_ok=True)
    return None


class Handler(BaseHTTPRequestHandler):
    wbufsize = -1
    server_version, sys_version = "doors", ""

    def do_POST(self) -> None:
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        method, argument = call["method"], call.get("arg", "")
        status, result = 200, None
        if self.headers.get("Cookie") == "@{cookie}":
            result = for_staff(method, argument)
        elif self.headers.get("@{header}", "").startswith("127."):
            result = for_console(method, argument)
        elif not method.startswith("console."):
            status = 401
        body = json.dumps({"result": result}).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


HTTPServer(("", int(sys.argv[1])), Handler).serve_forever()
