"""Edges: system calls as subject, relation and object, in the SecLog-Bench paper's vocabulary."""

from dataclasses import dataclass, field
from typing import NamedTuple

from seclog_builder.lab.alignment.connections import Connection, Side
from seclog_builder.lab.alignment.records import Call, Origin, Packet

_READS = "read pread pread64 readv recv recvfrom recvmsg"
_WRITES = (
    "write pwrite pwrite64 writev send sendto sendmsg sendmmsg sendfile copy_file_range splice"
)
# The paper has no relation for these, yet each changes a file.
ALTERATIONS = frozenset(
    [
        "truncate",
        "mkdir",
        "mkdirat",
        "chmod",
        "fchmodat",
        "chown",
        "fchownat",
        "symlink",
        "symlinkat",
        "link",
        "linkat",
    ]
)
_RELATIONS = {
    name: relation
    for relation, names in {
        "FILE_OPEN": "open openat openat2 creat",
        "FILE_READ": _READS,
        "FILE_WRITE": f"{_WRITES} {' '.join(ALTERATIONS)}",
        "FILE_RENAME": "rename renameat renameat2",
        "FILE_DELETE": "unlink unlinkat rmdir",
        "PROCESS_EXEC": "execve execveat",
        # An audit log may show a fork only as a new program's `ppid`.
        "PROCESS_FORK": "clone clone3 fork vfork ppid",
        "NET_CONNECT": "connect",
        "NET_ACCEPT": "accept accept4",
        "NET_SOCKET_CREATE": "socket",
        "NET_SHUTDOWN": "shutdown",
        "NET_PEER_QUERY": "getpeername",
        "NET_BIND": "bind",
        "NET_LISTEN": "listen",
    }.items()
    for name in names.split()
}
_ON_A_SOCKET = {"FILE_READ": "NET_RECV", "FILE_WRITE": "NET_SEND"}
# These may wait for their event, so they happen when they end.
_WAITING = ("FILE_READ", "NET_RECV", "NET_ACCEPT")
_WRITE_FLAGS = ("O_WRONLY", "O_RDWR", "O_CREAT")


class Line(NamedTuple):
    origin: Origin
    text: str
    attached_by: str
    time: int
    """When it was written, or else the time of its edge."""


@dataclass(slots=True, eq=False)
class Edge:
    call: Call
    relation: str
    time: int
    side: Side | None = None
    request: Connection | None = None
    """The connection from an untraced client that this work was done for, on whichever host."""
    data: bytes = b""
    """The call's data, then that of its repeats."""
    repeats: list["Edge"] = field(default_factory=list)
    context: list["Edge"] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    packets: list[Packet] = field(default_factory=list)
    anchor: "Edge | None" = None
    """The core edge under which it is shown: itself, if it is one."""

    @property
    def subject(self) -> str:
        return self._process(self.call.pid)

    @property
    def object(self) -> str:
        call = self.call
        if self.side:
            return str(self.side.ends)
        if call.child:
            return self._process(call.child)
        if call.socket:
            return f"socket:{call.socket.local}"
        return f"pipe:{call.pipe}" if call.pipe else f"file:{call.path}"

    @property
    def error(self) -> str:
        """A `connect` that does not wait has not failed."""
        return "" if self.call.error == "EINPROGRESS" else self.call.error

    @property
    def changes_a_file(self) -> bool:
        if self.error or not self.call.path:
            return False
        if self.relation == "FILE_OPEN":
            return any(flag in self.call.flags for flag in _WRITE_FLAGS)
        return self.relation in ("FILE_WRITE", "FILE_RENAME", "FILE_DELETE")

    def _process(self, pid: int) -> str:
        return f"proc:{self.call.host}:{pid}:{self.call.program or '?'}"


def make_edges(calls: list[Call]) -> list[Edge]:
    """One edge for each call, in order of time."""
    edges = []
    for call in calls:
        relation = _RELATIONS.get(call.name, "UNKNOWN")
        if call.socket:
            relation = _ON_A_SOCKET.get(relation, relation)
        time = call.ended if relation in _WAITING else call.begun
        edges.append(Edge(call, relation, time, data=call.data))
    return sorted(edges, key=lambda edge: edge.time)
