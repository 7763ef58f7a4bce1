"""Reads the lines of `sysdig -j`, with its default fields or with chosen ones."""

import base64
import posixpath
import re
from collections import defaultdict

from seclog_builder.lab.alignment.error_names import error_name
from seclog_builder.lab.alignment.json_lines import read_objects
from seclog_builder.lab.alignment.records import Call, Log, Socket, endpoint
from seclog_builder.lab.alignment.strace_lines import FORKS
from seclog_builder.lab.alignment.sysdig_events import Event, read_event
from seclog_eval.core.errors import UserError

_NUMBER = re.compile(r"(-?\d+)(?:\((E[A-Z_\d]+)\)|\(.*\))?", re.DOTALL)
_DESCRIPTOR = re.compile(r"(\d+)\(<(\w+)>(.*)\)", re.DOTALL)
_ENDS = re.compile(r"([\da-f:.]+):(\d+)->([\da-f:.]+):(\d+)")
# A relative path is followed by the whole one.
_RESOLVED = re.compile(r"[^/].*?\((/.*)\)", re.DOTALL)
_FLAG = re.compile(r"\b(?:O_[A-Z]+|CLONE_THREAD)\b")
_BASE64 = re.compile(rb"(?:[A-Za-z\d+/]{4})*(?:[A-Za-z\d+/]{2}==|[A-Za-z\d+/]{3}=)?")
_KINDS = {"file": "f", "directory": "d", "ipv4": "4", "ipv6": "6", "unix": "u", "pipe": "p"}
_RECEIVES = ("read", "readv", "recv", "recvfrom", "recvmsg", "accept", "accept4")
_SOCK_DGRAM = 2


def read_sysdig(log: Log, warnings: list[str]) -> list[Call]:
    """A call for each exit event, joined to its thread's enter event. A container is a host."""
    reader = _Reader(log.host)
    for origin, values in read_objects(log, warnings):
        reader.add(read_event(origin, values))
    calls = reader.finish()
    if not calls:
        warnings.append(f"{log.file}: has no exit events, so it gives no calls.")
    _decode_base64(calls)
    return calls


class _Reader:
    def __init__(self, host: str) -> None:
        self._host = host
        self._calls: list[Call] = []
        self._entered: dict[tuple[str, int, str], Event] = {}
        self._pids: dict[tuple[str, int], int] = {}
        self._programs: dict[tuple[str, int], str] = {}
        self._protocols: dict[tuple[str, int, str], str] = {}
        # By host and ends: whether each process, or each descriptor number, holds the server's.
        self._serving: dict[tuple[str, ...], dict[int | str, bool]] = defaultdict(dict)
        # A fork in a container returns the id inside it. The child's own event has both ids.
        self._inner_forks: list[Call] = []
        self._born: dict[int, list[tuple[int, int]]] = defaultdict(list)

    def finish(self) -> list[Call]:
        for call in self._inner_forks:
            if births := self._born[call.child]:
                call.child = min((abs(time - call.ended), tid) for time, tid in births)[1]
        return sorted(self._calls, key=lambda call: call.begun)

    def add(self, event: Event) -> None:
        name = event.fields["evt.type"]
        container = event.first("container.name", "container.id")
        host = self._host if container in ("", "host") else container
        # Ids inside a container are those that its forks return.
        is_inner = host != self._host and "thread.vtid" in event.fields
        ids = ("thread.tid", "thread.vtid", "proc.pid", "proc.vpid")
        thread = _integer(event.first("thread.vtid") if is_inner else event.first(*ids))
        if event.first("evt.dir") == ">":
            self._entered[host, thread, name] = event
            return
        enter = self._entered.pop((host, thread, name), event)
        if thread <= 0:
            if name in _RECEIVES or "data" in event.arguments:
                place = f"{event.origin.file}:{event.origin.number}"
                raise UserError(f"{place}: the event has no thread.tid or thread.vtid")
            return
        arguments = enter.arguments | event.arguments
        own = event.first("proc.vpid") if is_inner else event.first("proc.pid", "proc.vpid")
        if "exe" in arguments:
            own = own or arguments.get("vpid" if is_inner else "pid", "")
        pid = self._pids[host, thread] = _integer(own) or self._pids.get((host, thread), thread)
        program = self._programs.get((host, pid)) or enter.first("proc.exepath", "proc.name")
        returned = event.arguments.get("res") or event.arguments.get("fd", "")
        result = _integer(event.first("evt.rawres") or returned)
        call = Call(enter.origin, host, enter.time, event.time, pid, thread, program, name, result)
        if result < 0:
            named = _NUMBER.fullmatch(returned)
            call.error = (named and named[2]) or event.first("evt.res") or error_name(result)
        call.flags = "|".join(_FLAG.findall(arguments.get("flags", "")))
        if name in FORKS and not result:
            self._born[_integer(arguments.get("vtid", ""))].append((event.time, thread))
            return
        if name in FORKS:
            self._fork(
                call, not is_inner and _integer(arguments.get("vtid", "")) not in (0, thread)
            )
        elif name in ("execve", "execveat"):
            self._execute(call, event, arguments)
        else:
            call.data = arguments.get("data", "").removeprefix("\n").encode() * (result > 0)
            _read_paths(call, arguments)
            self._read_descriptor(call, event, arguments)
        self._calls.append(call)

    def _fork(self, call: Call, returns_inner_id: bool) -> None:
        call.child = max(call.result, 0)
        if returns_inner_id:
            self._inner_forks.append(call)
        elif call.child:
            pid = call.pid if "CLONE_THREAD" in call.flags else call.child
            self._pids[call.host, call.child] = pid
            if pid != call.pid and self._programs.get((call.host, call.pid)):
                self._programs.setdefault((call.host, pid), call.program)

    def _execute(self, call: Call, event: Event, arguments: dict[str, str]) -> None:
        asked = _path(arguments.get("filename") or arguments.get("pathname", ""))
        call.path = asked or event.first("proc.exepath") or arguments.get("exe", "")
        if "proc.cmdline" in event.fields and not call.error:
            call.argv = tuple(event.fields["proc.cmdline"].split())
        elif "exe" in arguments:
            call.argv = (arguments["exe"], *_words(arguments.get("args", "")))
        call.path = call.path or "".join(call.argv[:1])
        call.argv = call.argv or (call.path,)
        if not call.error:
            self._programs[call.host, call.pid] = call.path

    def _read_descriptor(self, call: Call, event: Event, arguments: dict[str, str]) -> None:
        written = next(filter(None, map(arguments.get, ("out_fd", "fd_out", "fdout", "fd"))), "")
        if found := _DESCRIPTOR.fullmatch(written):
            number, kind, target = found.groups()
        else:
            number, target = event.first("fd.num"), event.first("fd.name")
            kind = _KINDS.get(event.first("fd.type"), "f" if target.startswith("/") else "")
            kind = kind or ("4" if _ENDS.fullmatch(target) else "")
        if kind in ("f", "d"):
            call.path = target or call.path
            if source := _DESCRIPTOR.fullmatch(arguments.get("in_fd", "")):
                call.other_path = source[3]
        elif kind in ("p", "u"):
            ends = "-".join(sorted(target.partition(" ")[0].split("->")))
            inode = event.first("fd.ino") if kind == "p" else ""
            call.pipe = inode or ends or f"{call.pid}.{number}"
        elif kind.startswith(("4", "6")):
            key = (call.host, call.pid, number)
            if call.name == "socket":
                is_udp = _integer(arguments.get("type", "")) & 15 == _SOCK_DGRAM
                self._protocols[key] = "udp" if is_udp else "tcp"
            shown = {"t": "tcp", "u": "udp"}.get(kind[1:]) or event.first("fd.l4proto")
            protocol = shown or self._protocols.get(key, "tcp")
            local, remote = self._ends(call, event, number, target, arguments.get("tuple", ""))
            call.socket = Socket(protocol, local, remote)

    def _ends(
        self, call: Call, event: Event, number: str, target: str, passage: str
    ) -> tuple[str, str]:
        """A descriptor names the client first, and a `tuple` argument names the sender first."""
        if not (found := _ENDS.fullmatch(passage) or _ENDS.fullmatch(target)):
            return "", ""
        first, second = endpoint(found[1], int(found[2])), endpoint(found[3], int(found[4]))
        serving = self._serving[call.host, first, second]
        is_second = call.name in _RECEIVES
        if call.name.startswith(("accept", "connect")):
            serving[call.pid] = serving[number] = is_second
        elif found[0] == passage:
            pass
        elif "fd.is_server" in event.fields:
            is_second = event.fields["fd.is_server"].lower() in ("true", "1")
        else:
            # With no opening in view, whoever receives first is taken for the server.
            holders = (number, call.pid, *serving)
            is_second = next((serving[each] for each in holders if each in serving), is_second)
            serving.setdefault(number, is_second)
        local, remote = (second, first) if is_second else (first, second)
        return "" if local.endswith(":0") else local, remote


def _read_paths(call: Call, arguments: dict[str, str]) -> None:
    new = next(filter(None, map(arguments.get, ("newpath", "linkpath"))), "")
    names = ("name", "path", "filename", "oldpath", "target")
    old = next(filter(None, map(arguments.get, names)), "")
    folder = _DESCRIPTOR.fullmatch(arguments.get("dirfd", ""))
    paths = posixpath.join(folder[3] if folder else "", _path(old)), _path(new)
    # A link is named last, after what it points to.
    call.path, call.other_path = paths[::-1] if call.name.startswith(("link", "symlink")) else paths


def _words(written: str) -> list[str]:
    """With `-b` a zero byte ends each argument. Without, a dot does, like any dot inside one."""
    if written and _BASE64.fullmatch(written.encode()):
        return base64.b64decode(written).decode(errors="replace").removesuffix("\0").split("\0")
    return [written.removesuffix(".")] if written else []


def _path(written: str) -> str:
    return found[1] if (found := _RESOLVED.fullmatch(written)) else written


def _integer(written: str) -> int:
    return int(found[1]) if (found := _NUMBER.fullmatch(written)) else 0


def _decode_base64(calls: list[Call]) -> None:
    """`sysdig -b` shows itself by padding, or by more characters than the call moved."""
    carrying = [call for call in calls if call.data]
    if all(_BASE64.fullmatch(call.data) for call in carrying) and any(
        len(call.data) > call.result or call.data.endswith(b"=") for call in carrying
    ):
        for call in carrying:
            call.data = base64.b64decode(call.data)
    for call in carrying:
        call.data = call.data[: call.result]
