"""A river gauge's station. It answers the messages for itself, and passes the others upstream.

A message is one line: its number, a station, a verb and the verb's argument.
"""

import os
import re
import socket
import sys
import threading
from pathlib import Path

NAME, PORT = "@{host.name}", int("@{host.relay.port}")
DATA = Path("@{data}")
# Each line has a neighbour's address and port, then the stations that it leads to.
ROUTES = {
    station: (address, int(port))
    for address, port, *stations in map(str.split, sys.argv[1].strip().splitlines())
    for station in stations
}
FORMULAS_ARE_CHECKED = "@{weak}".lower() == "false"
ARITHMETIC = re.compile(r"(?:round|abs|max|min|[x\d.,()*/+ -])+")
REPORTS = {"uptime": "id -un", "crew": "cat @{settings}/crew", "settle": "sleep 0.01"}
UPLOAD = "curl -so /dev/null -T @{data}/level @{agency.http.url}/levels/"


def convert(formula: str) -> object:
    level = float((DATA / "level").read_text(encoding="utf-8"))
    if FORMULAS_ARE_CHECKED and not ARITHMETIC.fullmatch(formula):
        return 0
    return eval(formula, {"x": level}) or 0


def answer(verb: str, argument: str) -> str:
    if verb == "PING":
        return "OK"
    if verb == "CALC":
        return f"OK {str(convert(argument)).strip()}"
    if verb == "SHOW" and argument in ("level", "calibration"):
        return f"OK {(DATA / argument).read_text(encoding='utf-8').strip()}"
    if verb == "REPORT" and argument in REPORTS:
        with os.popen(REPORTS[argument]) as report:
            return f"OK {report.read().strip()}"
    if verb == "PUBLISH":
        return f"OK {os.system(UPLOAD)}"
    if verb == "NOTE":
        with (DATA / "notes").open("a", encoding="utf-8") as notes:
            notes.write(f"{argument}\n")
        return "OK 0"
    return "ERR not understood"


def serve(peer: socket.socket) -> None:
    with peer:
        message = peer.recv(2000)
        os.write(1, b"received " + message)
        number, station, verb, *argument = message.decode().strip().split(" ", 3)
        if station in ROUTES:
            with socket.socket() as upstream:
                upstream.connect(ROUTES[station])
                upstream.sendall(message)
                peer.sendall(upstream.recv(2000))
        else:
            reply = answer(verb, "".join(argument)) if station == NAME else "ERR no such station"
            peer.sendall(f"{number} {reply}\n".encode())


with socket.create_server(("", PORT)) as listener:
    while True:
        threading.Thread(target=serve, args=(listener.accept()[0],)).start()
