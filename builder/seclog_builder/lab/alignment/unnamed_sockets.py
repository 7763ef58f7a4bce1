"""Finds in the packets a socket's own address, which `strace -y` and auditd do not show."""

from bisect import bisect_left, bisect_right
from collections import defaultdict

from seclog_builder.lab.alignment.records import Call, Packet, Socket

# Stands for the address. The number after it only tells sockets apart.
UNNAMED = "socket:"
# auditd reads a clock that lags by up to one tick of the kernel.
_TICK = 10_000


def name_sockets(calls: list[Call], packets: list[Packet]) -> None:
    """A socket stays unnamed unless exactly one opening packet fits its `accept` or `connect`."""
    unnamed = [
        (call, call.socket)
        for call in calls
        if call.socket and call.socket.remote and call.socket.local.startswith(UNNAMED)
    ]
    if not unnamed:
        return
    sent, received = defaultdict(list), defaultdict(list)
    for packet in sorted((each for each in packets if each.flags == "S"), key=_time):
        sent[packet.source].append(packet)
        received[packet.destination].append(packet)
    names: dict[tuple[str, Socket], str] = {}
    for call, socket in unnamed:
        fitting = set()
        if call.name.startswith("accept"):
            openings = sent[socket.remote]
            before = openings[: bisect_right(openings, call.ended + _TICK, key=_time)]
            fitting = {packet.destination for packet in before[-1:]}
        elif call.name == "connect" and socket.protocol == "tcp":
            openings = received[socket.remote]
            last = call.ended if call.ended > call.begun else call.begun + _TICK
            start = bisect_left(openings, call.begun, key=_time)
            during = openings[start : bisect_right(openings, last, key=_time)]
            # Past a NAT the same packet has another source, and is seen later.
            fitting = set({each.sequence: each.source for each in reversed(during)}.values())
        if len(fitting) == 1:
            names[call.host, socket] = fitting.pop()
    for call, socket in unnamed:
        call.socket = socket._replace(local=names.get((call.host, socket), socket.local))


def _time(packet: Packet) -> int:
    return packet.time
