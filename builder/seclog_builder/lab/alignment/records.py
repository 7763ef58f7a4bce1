"""What the readers give the aligner, whatever the format. Times are microseconds since 1970."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

# The paper's nine core relations, and two of its others, which can be an attack's consequence.
CoreRelation = Literal[
    "FILE_OPEN",
    "FILE_READ",
    "FILE_WRITE",
    "FILE_RENAME",
    "FILE_DELETE",
    "PROCESS_EXEC",
    "PROCESS_FORK",
    "NET_CONNECT",
    "NET_ACCEPT",
    "NET_SEND",
    "NET_RECV",
]


class Origin(NamedTuple):
    """A file of the capture, and a line or packet in it, counted from 1."""

    file: str
    number: int


class Socket(NamedTuple):
    """Each end is `address:port`, or empty where the call does not show it."""

    protocol: str
    local: str
    remote: str


@dataclass(slots=True)
class Call:
    """One finished system call."""

    origin: Origin
    host: str
    begun: int
    ended: int
    pid: int
    thread: int
    program: str
    """The caller's program, before the call. Empty if unknown."""
    name: str
    result: int
    error: str = ""
    path: str = ""
    """The file that it acts on, or the program that it starts."""
    other_path: str = ""
    """A rename's target, or a copy's source."""
    socket: Socket | None = None
    pipe: str = ""
    """Names a pipe or a local socket alike at both its ends."""
    flags: str = ""
    argv: tuple[str, ...] = ()
    data: bytes = b""
    """The start of what was read or written."""
    child: int = 0
    """A new process or thread."""


class Packet(NamedTuple):
    origin: Origin
    time: int
    protocol: str
    source: str
    destination: str
    flags: str
    """Some of S, A, F and R."""
    sequence: int
    """TCP's sequence number, or else the IP id. NAT changes neither."""
    size: int
    """The payload's bytes on the wire, of which `payload` may hold only the first."""
    payload: bytes


class Log(NamedTuple):
    file: str
    host: str
    text: bytes


class Capture(NamedTuple):
    calls: list[Call]
    packets: list[Packet]
    logs: list[Log]


def endpoint(address: str, port: int) -> str:
    """The one spelling of a connection's end. A dual-stack server maps IPv4 into IPv6."""
    address = address.removeprefix("::ffff:") if "." in address else address
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def split_endpoint(end: str) -> tuple[str, str]:
    """An address and a port. A `connect` that came to nothing has neither for its client."""
    address, colon, port = end.rpartition(":")
    return (address.strip("[]"), port) if colon else ("", "")
