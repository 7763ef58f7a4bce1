"""Reads strace's output. It tells most when run as `strace -f -ttt -T -yy`."""

import codecs
import posixpath
import re
from functools import lru_cache
from typing import NamedTuple

from seclog_builder.lab.alignment.records import Call, Log, Socket, endpoint
from seclog_builder.lab.alignment.strace_lines import FORKS, HOW_TO_TRACE, whole_calls
from seclog_builder.lab.alignment.unnamed_sockets import UNNAMED
from seclog_eval.core.errors import UserError

_QUOTED = r'"([^"\\]*(?:\\.[^"\\]*)*)"'
_STRING = re.compile(_QUOTED)
_DESCRIPTOR = re.compile(r"(\d+|AT_FDCWD)<((?:TCP|UDP|UNIX)\S*?:\[.*?\](?=>)|[^<>]*)")
_FOLDER_OR_STRING = re.compile(rf"<([^<>]*)>|{_QUOTED}")
_EXEC = re.compile(rf"(?:\w+(?:<[^<>]*>)?, )?{_QUOTED}(?:\.\.\.)?, (?:\[(?:{_QUOTED}[., ]*)*)?")
_INET = re.compile(r"(TCP|UDP)(?:v6)?:\[(?:\d+|(\S+?:\d+)(?:->(\S+))?)\]")
_ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|AF_INET6, )"([^"]+)"')
_FLAGS = re.compile(r"\b(?:O_[A-Z_|]+|MSG_PEEK|CLONE_THREAD)")
_BUFFER = re.compile(rf"iov_base={_QUOTED}(\.\.\.)?")

_BUFFERED = {"read", "pread64", "write", "pwrite64", "send", "sendto", "recv", "recvfrom"}
_VECTORED = {"readv", "writev", "sendmsg", "sendmmsg", "recvmsg"}
# Which of a call's two descriptors is written to.
_COPIES = {"sendfile": 0, "copy_file_range": 1, "splice": 1}
_ON_SOCKETS = {"connect", "bind", "listen", "shutdown", "getpeername"}
_ON_A_DESCRIPTOR = _BUFFERED | _VECTORED | _ON_SOCKETS
_RETURN_DESCRIPTOR = {"open", "openat", "openat2", "creat", "accept", "accept4", "socket"}
_NAME_A_SOCKET = ("connect", "accept", "accept4", "bind", "socket")


class _Target(NamedTuple):
    path: str = ""
    socket: Socket | None = None
    pipe: str = ""


def read_strace(traces: list[Log], warnings: list[str]) -> list[Call]:
    """The finished calls in one host's traces, in the order in which they began."""
    parsed = []
    for index, trace in enumerate(traces):
        own = []
        for call, arguments, returned in whole_calls(trace, index, warnings):
            try:
                own.append((call, _read_arguments(call, arguments, returned)))
            except ValueError:
                place = f"{trace.file}:{call.origin.number}"
                raise UserError(f"{place}: a string has a broken backslash escape") from None
        named = (descriptor for call, descriptor in own if call.name in _ON_A_DESCRIPTOR)
        if not any(named) and any(call.name in _ON_A_DESCRIPTOR for call, _ in own):
            warnings.append(
                f"{trace.file}: descriptors have no names, so reads, writes and connections "
                f"are not core edges. {HOW_TO_TRACE}"
            )
        parsed += own
    parsed.sort(key=lambda each: each[0].begun)
    pids: dict[int, int] = {}
    programs: dict[int, str] = {}
    sockets: dict[tuple[int, str], Call] = {}
    by_inode: dict[str, Socket] = {}
    for call, descriptor in parsed:
        call.pid = pids.get(call.thread, call.thread)
        call.program = programs.get(call.pid, "")
        if call.child:
            pids[call.child] = call.pid if "CLONE_THREAD" in call.flags else call.child
            programs[pids[call.child]] = call.program
        elif call.argv and not call.error:
            programs[call.pid] = call.path
        elif call.socket and call.socket.local.startswith(UNNAMED):
            _recall_socket(call, call.socket, by_inode)
        elif call.socket:
            _complete_socket(call, sockets.get((call.pid, descriptor)))
            sockets[call.pid, descriptor] = call
    return [call for call, _ in parsed]


def _complete_socket(call: Call, previous: Call | None) -> None:
    """`connect` shows no source port, and a socket that its peer has reset shows no address."""
    if not (previous and previous.socket and call.socket) or call.name in _NAME_A_SOCKET:
        return
    if previous.name == "connect" and previous.socket.remote == call.socket.remote:
        previous.socket = call.socket
    elif not call.socket.remote and call.socket.local in ("", previous.socket.local):
        call.socket = previous.socket


def _recall_socket(call: Call, shown: Socket, by_inode: dict[str, Socket]) -> None:
    """With one `-y` a socket shows only its inode. Its peer is the one last named for it."""
    known = by_inode.get(shown.local, shown)
    call.socket = by_inode[shown.local] = known._replace(remote=shown.remote or known.remote)
    if not call.socket.remote and call.name not in _NAME_A_SOCKET:
        call.socket, call.pipe = None, shown.local.removeprefix(UNNAMED)


def _read_arguments(call: Call, arguments: str, returned: str) -> str:
    """Fill the call in, and return the number of the descriptor that it acts on."""
    name = call.name
    if name in _ON_A_DESCRIPTOR:
        descriptor = _DESCRIPTOR.match(arguments)
        after = _read_data(call, arguments, descriptor.end() if descriptor else 0)
        return _read_descriptor(call, descriptor, after)
    if name in FORKS:
        call.child = max(call.result, 0)
        call.flags = "CLONE_THREAD" if "CLONE_THREAD" in arguments else ""
    elif name in ("execve", "execveat"):
        command = _EXEC.match(arguments)
        call.path, *argv = map(_text, _STRING.findall(command[0]) if command else [""])
        if name == "execveat" and command:
            call.path = _paths(command[0])[0][0].removesuffix("/")
        call.argv = tuple(argv) or (call.path,)
    elif name in _COPIES:
        if len(ends := list(_DESCRIPTOR.finditer(arguments))) == 2:
            call.other_path = _target(ends[1 - _COPIES[name]][2]).path
            return _read_descriptor(call, ends[_COPIES[name]], "")
    else:
        if not name.startswith("accept"):
            _read_paths(call, arguments)
        if name in _RETURN_DESCRIPTOR and returned:
            return _read_descriptor(call, _DESCRIPTOR.match(returned), arguments)
    return ""


def _read_data(call: Call, arguments: str, start: int) -> str:
    """Returns the arguments apart from the data, which could imitate them."""
    if call.name in _VECTORED:
        for buffer in _BUFFER.finditer(arguments, start):
            call.data += _bytes(buffer[1])
            if buffer[2]:  # It was cut short, so the next would not follow on.
                break
        arguments = _BUFFER.sub("", arguments)
    elif call.name in _BUFFERED and (data := _STRING.search(arguments, start)):
        call.data, arguments = _bytes(data[1]), arguments[data.end() :]
    call.data = call.data[: max(call.result, 0)] if call.name != "sendmmsg" else call.data
    call.flags = "MSG_PEEK" if "MSG_PEEK" in arguments else ""
    return arguments


def _read_paths(call: Call, arguments: str) -> None:
    paths, end = _paths(arguments)
    if paths:
        # A link is named last, after what it points to.
        paths = paths[::-1] if call.name.startswith(("link", "symlink")) else paths
        call.path, call.other_path = paths[0], paths[1] if len(paths) > 1 else ""
    if flags := _FLAGS.search(arguments, end):
        call.flags = flags[0]


def _paths(arguments: str) -> tuple[list[str], int]:
    """Each string, joined to the folder named before it, and where the last string ends."""
    paths, folder, end = [], "", 0
    for found in _FOLDER_OR_STRING.finditer(arguments):
        if found[2] is None:
            folder = _text(found[1])
        else:
            paths.append(posixpath.join(folder, _text(found[2])))
            folder, end = "", found.end()
    return paths, end


def _read_descriptor(call: Call, descriptor: re.Match[str] | None, arguments: str) -> str:
    if not descriptor:
        return ""
    path, socket, call.pipe = _target(descriptor[2])
    call.path = path or call.path
    if socket and not socket.remote and call.name != "bind":
        if named := _ADDRESS.search(arguments):
            socket = socket._replace(remote=endpoint(_text(named[2]), int(named[1])))
        elif call.name == "socket" and "SOCK_DGRAM" in arguments:
            socket = socket._replace(protocol="udp")
    call.socket = socket
    return descriptor[1]


@lru_cache(maxsize=4096)
def _target(escaped: str) -> _Target:
    target = _text(escaped)
    if target.startswith("/"):
        return _Target(path=target.removesuffix(" (deleted)"))
    if inet := _INET.match(target):
        protocol, local, remote = inet.groups("")
        return _Target(socket=Socket(protocol.lower(), _endpoint(local), _endpoint(remote)))
    inodes = "-".join(sorted(re.findall(r"\d+", target.partition(",")[0])))
    if target.startswith("socket:") and inodes.isdigit():
        return _Target(socket=Socket("tcp", UNNAMED + inodes, ""))
    return _Target(pipe=inodes if target.startswith(("pipe:", "UNIX")) else "")


def _endpoint(text: str) -> str:
    address, _, port = text.rpartition(":")
    return endpoint(address.strip("[]"), int(port)) if port.isdigit() else ""


def _bytes(escaped: str) -> bytes:
    return codecs.escape_decode(escaped.encode())[0]


def _text(escaped: str) -> str:
    return _bytes(escaped).decode(errors="replace") if "\\" in escaped else escaped
