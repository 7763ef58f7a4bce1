"""The events that a core edge gives: its system call, its log lines and its packets."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from seclog_builder.core.identities import Token
from seclog_builder.lab.alignment.connections import Side
from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.alignment.evidence import command_line, excerpt, file_mode
from seclog_builder.lab.alignment.records import Call, Packet, split_endpoint

Fields = dict[str, str | Token]
# The call that started each process, by host and pid.
Forks = Mapping[tuple[str, int], Call]

_IDS_BY_CHANNEL = {
    "audit": {
        "PROCESS_EXEC": 1,
        "PROCESS_FORK": 2,
        "FILE_OPEN": 11,
        "FILE_READ": 12,
        "FILE_WRITE": 13,
        "FILE_RENAME": 14,
        "FILE_DELETE": 15,
        "NET_CONNECT": 21,
        "NET_ACCEPT": 22,
        "NET_SEND": 23,
        "NET_RECV": 24,
    },
    "application": {"LOG_LINE": 100},
    "network": {"CONNECTION_OPEN": 200, "CONNECTION_RESET": 201, "PACKET": 202},
}
_MOST_PACKETS = 6
_LINE_CHARACTERS = 2000


class Type(NamedTuple):
    channel: str
    event_id: int


TYPES = {
    name: Type(channel, event_id)
    for channel, ids in _IDS_BY_CHANNEL.items()
    for name, event_id in ids.items()
}


class Event(NamedTuple):
    time: int
    type: str
    edge: Edge
    fields: Fields
    """The same names for every event of a type."""


def edge_events(edge: Edge, forks: Forks) -> Iterator[Event]:
    yield Event(edge.time, edge.relation, edge, _process(edge, forks) | _target(edge))
    for line in edge.lines:
        log_file = "/" + line.origin.file.partition("/")[2]
        fields: Fields = {"LogFile": log_file, "Message": line.text[:_LINE_CHARACTERS]}
        yield Event(line.time, "LOG_LINE", edge, fields)
    if edge.side:
        # The server's half of the handshake adds nothing to the client's.
        packets = [each for each in edge.packets if each.size or each.flags != "SA"]
        for packet in packets[:_MOST_PACKETS]:
            yield _packet(packet, edge, edge.side)


def number_token(value: int | str) -> Token:
    """A pid or a client's port, as the token that is found for it in text."""
    return Token("string", str(value), "lower")


def client_ports(side: Side) -> list[str]:
    """On each side of any NAT."""
    ends = (side.ends, *side.connection.views)
    return [port for each in ends if (port := split_endpoint(each.client)[1])]


def _process(edge: Edge, forks: Forks) -> Fields:
    call = edge.call
    fork = forks.get((call.host, call.pid))
    return {
        "Syscall": call.name,
        "ProcessId": number_token(call.pid),
        "ThreadId": number_token(call.thread),
        "Image": call.path if edge.relation == "PROCESS_EXEC" else call.program,
        "ParentProcessId": number_token(fork.pid) if fork else "",
        "ParentImage": fork.program if fork else "",
    }


def _target(edge: Edge) -> Fields:
    call = edge.call
    if edge.relation == "PROCESS_EXEC":
        return {"CommandLine": command_line(call.argv)}
    if edge.relation == "PROCESS_FORK":
        return {"ChildProcessId": number_token(call.child)}
    file: Fields = {"Path": call.path, "Mode": file_mode(edge)}
    fields = _connection(edge.side) if edge.side else file
    if edge.relation in ("FILE_WRITE", "FILE_RENAME", "NET_SEND"):
        fields["OtherPath"] = call.other_path
    if edge.relation in ("FILE_READ", "FILE_WRITE", "NET_SEND", "NET_RECV"):
        fields["Data"] = excerpt(edge.data)
    return fields | {"Error": edge.error}


def _packet(packet: Packet, edge: Edge, side: Side) -> Event:
    fields = _connection(side)
    fields["Direction"] = "to_server" if packet.source == side.ends.client else "to_client"
    if packet.size:
        fields |= {"Bytes": str(packet.size), "Data": excerpt(packet.payload)}
        return Event(packet.time, "PACKET", edge, fields)
    if "R" in packet.flags:
        return Event(packet.time, "CONNECTION_RESET", edge, fields)
    # The other end knows a translated connection by another address.
    others = [each.client for each in side.connection.views if each.client != side.ends.client]
    address, port = split_endpoint(others[0] if others else "")
    fields |= {"NatClientIp": address, "NatClientPort": port and number_token(port)}
    return Event(packet.time, "CONNECTION_OPEN", edge, fields)


def _connection(side: Side) -> Fields:
    (client, client_port), (server, server_port) = map(split_endpoint, side.ends)
    return {
        "Protocol": side.connection.protocol,
        "ClientIp": client,
        "ClientPort": client_port and number_token(client_port),
        "ServerIp": server,
        "ServerPort": server_port,
    }
