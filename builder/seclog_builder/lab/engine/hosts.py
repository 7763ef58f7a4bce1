"""A running host: its own namespaces, root and process tree."""

import selectors
import shlex
import subprocess
import time
from pathlib import Path

from seclog_builder.lab.engine.commands import WORK, LabError
from seclog_builder.lab.engine.roots import READY, lay_out
from seclog_builder.lab.plan import Machine, Plan

_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
    "HOME": "/root",
    "TZ": "UTC",
    "PYTHONDONTWRITEBYTECODE": "1",
    "PYTHONUNBUFFERED": "1",
}
_START_SECONDS = 90
_ACTION_SECONDS = 20
_LISTENING, _UNCONNECTED = "0A", "07"


class Running:
    def __init__(self, machine: Machine, plan: Plan) -> None:
        self.machine = machine
        self._root = WORK / machine.name
        self._trace = WORK / f"{machine.name}.strace"
        self._errors = WORK / f"{machine.name}.errors"
        lay_out(self._root, machine, plan)
        boot = [
            *("nsenter", f"--net=/run/netns/{machine.name}"),
            *("unshare", "--mount", "--pid", "--uts", "--ipc", "--fork"),
            *("sh", "-c", Path(__file__).with_name("boot.sh").read_text(encoding="utf-8"), "boot"),
            *(str(self._root), machine.name, str(machine.first_pid)),
        ]
        self._process = subprocess.Popen(
            ["sh", "-c", f'exec "$@" 2>{self._errors} 3>{self._trace}', "sh", *boot],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ENVIRONMENT,
            encoding="utf-8",
        )

    def wait_until_ready(self) -> None:
        assert self._process.stdout
        deadline = time.monotonic() + _START_SECONDS
        with selectors.DefaultSelector() as selector:
            selector.register(self._process.stdout, selectors.EVENT_READ)
            answered = selector.select(_START_SECONDS)
        if not answered or self._process.stdout.readline().strip() != READY:
            raise LabError(f"the set-up of {self.machine.role} failed\n{self.last_words()}")
        while closed := set(self.machine.ports) - self._open_ports():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise LabError(
                    f"nothing listens on port {min(closed)} of {self.machine.role}\n"
                    + self.last_words()
                )
            time.sleep(0.02)

    def _open_ports(self) -> set[int]:
        ports = set()
        for table in ("tcp", "tcp6", "udp"):
            try:
                text = Path(f"/proc/{self._process.pid}/net/{table}").read_text(encoding="ascii")
            except OSError:  # The host has stopped, or the kernel has no IPv6.
                continue
            for _, local, _, state, *_ in map(str.split, text.splitlines()[1:]):
                if state == (_UNCONNECTED if table == "udp" else _LISTENING):
                    ports.add(int(local.rpartition(":")[2], 16))
        return ports

    def perform(self, command: str) -> str | None:
        """Run a command on a client. If it fails, return what it printed."""
        assert self._process.stdin
        assert self._process.stdout
        limited = f"timeout {_ACTION_SECONDS} sh -c {shlex.quote(command)}"
        print(f"{limited} </dev/null >/boot/said 2>&1; echo $?", file=self._process.stdin)
        self._process.stdin.flush()
        status = self._process.stdout.readline().strip()
        return None if status == "0" else f"status {status}: {_tail(self._root / 'boot/said')}"

    def trace(self) -> bytes:
        return self._trace.read_bytes()

    def logs(self) -> dict[str, bytes]:
        return {
            f"/{path.relative_to(self._root)}": path.read_bytes()
            for path in sorted(self._root.glob("var/log/**/*"))
            if _is_own_file(path)
        }

    def last_words(self) -> str:
        paths = [self._errors, *(self._root / name[1:] for name in self.logs())]
        tails = {path.name: _tail(path) for path in paths}
        return "\n".join(
            f"{self.machine.role}, {name}: {tail}" for name, tail in tails.items() if tail
        )


def _is_own_file(path: Path) -> bool:
    """A link that a host made would be followed in the real machine's root."""
    return path.is_file() and path.resolve() == path


def _tail(path: Path) -> str:
    text = path.read_text(encoding="utf-8", errors="replace") if _is_own_file(path) else ""
    return text.strip()[-700:]
