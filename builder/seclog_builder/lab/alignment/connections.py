"""Connections, each one the same object at both its ends and on both sides of a NAT."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from seclog_builder.lab.alignment.records import Call, Packet

# One packet is seen on each network that it crosses, well within this time.
_CROSSING = 500_000
# A `connect` that does not wait may return just before its first packet is captured.
_SLACK = 5_000
_ANY = ("0.0.0.0:", "[::]:")
_LOOPBACK = ("127.", "[::1]")


class Ends(NamedTuple):
    client: str
    server: str

    def __str__(self) -> str:
        return f"conn:{self.client}->{self.server}"


@dataclass(slots=True, eq=False)
class Connection:
    protocol: str
    begun: int
    views: list[Ends]
    """Its ends as the client knows them, then as each NAT rewrote them."""
    packets: list[Packet] = field(default_factory=list)
    """Every sighting of each of its packets."""
    accepted: bool = False


class Side(NamedTuple):
    """A connection as one process holds it."""

    connection: Connection
    ends: Ends
    is_server: bool


class Connections:
    def __init__(self, packets: list[Packet]) -> None:
        self.all: list[Connection] = []
        self._sides: dict[tuple[str, ...], list[Side]] = defaultdict(list)
        openers: dict[tuple[object, ...], Connection] = {}
        for packet in sorted(packets, key=lambda packet: packet.time):
            ends = Ends(packet.source, packet.destination)
            known = self._find((packet.protocol, *ends), packet.time)
            if known and packet.flags != "S":
                known.connection.packets.append(packet)
                continue
            if packet.protocol == "tcp" and packet.flags != "S" and _looks_like_server(*ends):
                ends = Ends(packet.destination, packet.source)
            likeness = (packet.protocol, packet.sequence, packet.payload)
            connection = openers.get(likeness)
            is_retry = known is not None and known.connection is connection
            if not connection or (not is_retry and packet.time - connection.begun > _CROSSING):
                connection = openers[likeness] = self._open(packet.protocol, packet.time)
            if ends not in connection.views:
                self._add_view(connection, ends, "")
            connection.packets.append(packet)

    def side(self, call: Call) -> Side | None:
        """None for a socket that has no peer. Calls must come in order of time."""
        if not call.socket or not call.socket.remote:
            return None
        protocol, local, remote = call.socket
        if not local:  # A `connect` that came to nothing.
            ends = Ends("?", remote)
            return Side(Connection(protocol, call.begun, [ends]), ends, False)
        if local.startswith(_ANY):
            local = _any_address(local)
        scope = call.host if remote.startswith(_LOOPBACK) else ""
        side = self._find((protocol + scope, local, remote), call.ended + _SLACK)
        if scope and not side:  # Packets captured on a loopback do not say whose it is.
            side = self._find((protocol, local, remote), call.ended + _SLACK)
        accepts, connects = call.name.startswith("accept"), call.name == "connect"
        # With no packets to tell, a second opening of the same ends is a new connection.
        if side is None or (side.connection.accepted and (accepts or connects)):
            is_server = accepts or (not connects and _looks_like_server(local, remote))
            ends = Ends(remote, local) if is_server else Ends(local, remote)
            side = Side(self._open(protocol, call.begun), ends, is_server)
            self._add_view(side.connection, ends, scope)
        side.connection.accepted |= accepts
        return side

    def _open(self, protocol: str, time: int) -> Connection:
        self.all.append(Connection(protocol, time, []))
        return self.all[-1]

    def _add_view(self, connection: Connection, ends: Ends, scope: str) -> None:
        connection.views.append(ends)
        for is_server, (local, remote) in ((False, ends), (True, ends[::-1])):
            # A UDP socket bound to every address does not know which one a packet came to.
            for name in {local, _any_address(local)}:
                key = (connection.protocol + scope, name, remote)
                self._sides[key].append(Side(connection, ends, is_server))

    def _find(self, key: tuple[str, ...], time: int) -> Side | None:
        """Ports are used again, so the latest connection that had begun by then."""
        sides = self._sides.get(key)
        if not sides:
            return None
        return next((each for each in reversed(sides) if each.connection.begun <= time), sides[0])


def _any_address(end: str) -> str:
    return _ANY[0] + end.rpartition(":")[2]


def _looks_like_server(end: str, other: str) -> bool:
    """For a connection whose opening was not seen: clients get the high ports."""
    return int(end.rpartition(":")[2]) < int(other.rpartition(":")[2])
