"""Reads the output of `strace -f -ttt -T -yy`."""

import codecs
import posixpath
import re
from collections.abc import Iterator

from seclog_builder.lab.alignment.records import Call, Origin, Socket, endpoint
from seclog_eval.core.errors import UserError

_LINE = re.compile(
    r"(?:\[pid +)?(\d+)(?:<[^>]*>)?\]? +(\d{9,})\.(\d{6})\d* (?:<\.\.\. (\w+) resumed>|(\w+)\()(.*)"
)
_END = re.compile(r"(-?\d+)(<.*?>(?= <|$))?(?: /\*.*?\*/)?(?: (E[A-Z]+) [^<]*)?(?:.*<(\d+\.\d+)>)?")
_UNFINISHED = " <unfinished ...>"
_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"')
_DESCRIPTOR = re.compile(r"(\d+|AT_FDCWD)<((?:TCP|UDP|UNIX)\S*?:\[.*?\](?=>)|[^<>]*)")
_INET = re.compile(r"(TCP|UDP)(?:v6)?:\[(?:\d+|(\S+?:\d+)(?:->(\S+))?)\]")
_ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?(?:inet_addr\(|AF_INET6, )"([^"]+)"')
_FLAGS = re.compile(r"\b(?:O_[A-Z_|]+|MSG_PEEK|CLONE_THREAD)")
_BUFFER = re.compile(r'iov_base="([^"\\]*(?:\\.[^"\\]*)*)"(\.\.\.)?')

_FORKS = {"clone", "clone3", "fork", "vfork"}
_BUFFERED = {"read", "pread64", "write", "pwrite64", "sendto", "recvfrom"}
_VECTORED = {"readv", "writev", "sendmsg", "sendmmsg", "recvmsg"}
# Which of a call's two descriptors is written to.
_COPIES = {"sendfile": 0, "copy_file_range": 1, "splice": 1}
_ON_SOCKETS = {"connect", "bind", "listen", "shutdown", "getpeername"}
_RETURN_DESCRIPTOR = {"open", "openat", "creat", "accept", "accept4", "socket"}


def read_strace(file: str, host: str, text: bytes) -> list[Call]:
    """The finished calls, in the order in which they began."""
    parsed = sorted(_parse(file, host, text.decode("latin-1")), key=lambda each: each[0].begun)
    if not parsed and text.strip():
        raise UserError(f"{file}:1: no system call found. Trace with `strace -f -ttt -T -yy`.")
    pids: dict[int, int] = {}
    programs: dict[int, str] = {}
    sockets: dict[tuple[int, str], Call] = {}
    for call, descriptor in parsed:
        call.pid = pids.get(call.thread, call.thread)
        call.program = programs.get(call.pid, "")
        if call.child:
            pids[call.child] = call.pid if "CLONE_THREAD" in call.flags else call.child
            programs[pids[call.child]] = call.program
        elif call.argv and not call.error:
            programs[call.pid] = call.path
        elif call.socket:
            _complete_socket(call, sockets.get((call.pid, descriptor)))
            sockets[call.pid, descriptor] = call
    return [call for call, _ in parsed]


def _complete_socket(call: Call, previous: Call | None) -> None:
    """`connect` shows no source port, and a socket that its peer has reset shows no address."""
    if not (previous and previous.socket and call.socket):
        return
    if call.name in ("connect", "accept", "accept4", "bind", "socket"):
        return
    if previous.name == "connect" and previous.socket.remote == call.socket.remote:
        previous.socket = call.socket
    elif not call.socket.local and not call.socket.remote:
        call.socket = previous.socket


def _parse(file: str, host: str, text: str) -> Iterator[tuple[Call, str]]:
    waiting: dict[str, tuple[int, int, str]] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not (found := _LINE.match(line.rstrip("\r"))):
            continue
        thread, seconds, fraction, resumed, name, rest = found.groups()
        begun = ended = int(seconds + fraction)
        if resumed:
            if thread not in waiting:
                continue
            number, begun, start = waiting.pop(thread)
            name, rest = resumed, start + rest
        if rest.endswith(_UNFINISHED):
            waiting[thread] = (number, begun, rest.removesuffix(_UNFINISHED))
            continue
        arguments, _, outcome = rest.rpartition(" = ")
        if not (end := _END.match(outcome)):  # The call never returned.
            continue
        result, returned, error, duration = end.groups()
        if duration and not resumed:
            ended += round(float(duration) * 1e6)
        tid = int(thread)
        call = Call(Origin(file, number), host, begun, ended, tid, tid, "", name, int(result))
        call.error = error or ""
        yield call, _read_arguments(call, arguments, result + returned if returned else "")


def _read_arguments(call: Call, arguments: str, returned: str) -> str:
    """Fill the call in, and return the number of the descriptor that it acts on."""
    name = call.name
    if name in _BUFFERED or name in _VECTORED or name in _ON_SOCKETS:
        descriptor = _DESCRIPTOR.match(arguments)
        after = _read_data(call, arguments, descriptor.end() if descriptor else 0)
        return _read_descriptor(call, descriptor, after)
    if name in _FORKS:
        call.child = max(call.result, 0)
        call.flags = "CLONE_THREAD" if "CLONE_THREAD" in arguments else ""
    elif name == "execve":
        call.path, *argv = [*map(_text, _STRING.findall(arguments.partition("], 0x")[0]))] or [""]
        call.argv = tuple(argv) or (call.path,)
    elif name in _COPIES:
        if len(ends := list(_DESCRIPTOR.finditer(arguments))) == 2:
            source = ends[1 - _COPIES[name]][2]
            call.other_path = _text(source) if source.startswith("/") else ""
            return _read_descriptor(call, ends[_COPIES[name]], "")
    else:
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
    paths, position = [], 0
    for found in _STRING.finditer(arguments):
        folder = _DESCRIPTOR.search(arguments, position, found.start())
        paths.append(posixpath.join(_text(folder[2]) if folder else "", _text(found[1])))
        position = found.end()
    if paths and not call.name.startswith("accept"):
        # A link is named last, after what it points to.
        paths = paths[::-1] if call.name.startswith(("link", "symlink")) else paths
        call.path, call.other_path = paths[0], paths[1] if len(paths) > 1 else ""
    if flags := _FLAGS.search(arguments, position):
        call.flags = flags[0]


def _read_descriptor(call: Call, descriptor: re.Match[str] | None, arguments: str) -> str:
    if not descriptor:
        return ""
    number, target = descriptor.groups()
    if target.startswith("/"):
        call.path = _text(target).removesuffix(" (deleted)")
    elif inet := _INET.match(target):
        protocol, local, remote = inet.groups("")
        if not remote and call.name != "bind" and (named := _ADDRESS.search(arguments)):
            remote = f"{named[2]}:{named[1]}"
        call.socket = Socket(protocol.lower(), _endpoint(local), _endpoint(remote))
    elif target.startswith(("pipe:", "UNIX")):
        call.pipe = "-".join(sorted(re.findall(r"\d+", target.partition(",")[0])))
    return number


def _endpoint(text: str) -> str:
    address, _, port = text.rpartition(":")
    return endpoint(address.strip("[]"), int(port)) if port.isdigit() else ""


def _bytes(escaped: str) -> bytes:
    return codecs.escape_decode(escaped.encode("latin-1"))[0]


def _text(escaped: str) -> str:
    return _bytes(escaped).decode(errors="replace")
