"""Ties each packet to the system call that sent or received it, at each traced end."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator

from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.alignment.records import Packet


def attach_packets(edges: list[Edge]) -> None:
    """The connection chooses the process. Time only chooses among that connection's calls."""
    by_side = defaultdict(list)
    for edge in edges:
        if edge.side and edge.anchor and (edge.call.result > 0 or edge.relation == "NET_CONNECT"):
            by_side[edge.side].append(edge)
    for side, own in by_side.items():
        local = side.ends.server if side.is_server else side.ends.client
        sends, receives, openings = (
            [edge for edge in own if edge.relation in relations and edge.call.flags != "MSG_PEEK"]
            for relations in (("NET_SEND",), ("NET_RECV",), ("NET_ACCEPT", "NET_CONNECT"))
        )
        for packet in _once(side.connection.packets, set(side.ends)):
            if not packet.size:
                chosen = openings[:1] if "S" in packet.flags or "R" in packet.flags else []
            elif packet.source == local:
                at = bisect_right(sends, packet.time, key=lambda edge: edge.time)
                chosen = sends[max(at - 1, 0) :][:1]
            else:
                chosen = receives[bisect_left(receives, packet.time, key=lambda e: e.time) :][:1]
            for edge in chosen:
                is_repeat = edge.anchor is not None and edge in edge.anchor.repeats
                (edge.anchor if edge.anchor and is_repeat else edge).packets.append(packet)


def _once(packets: list[Packet], ends: set[str]) -> Iterator[Packet]:
    """The packets as this end's network saw them, with no second sighting or retransmission."""
    seen = set()
    for packet in packets:
        likeness = (packet.source, packet.sequence, packet.flags, packet.size)
        if {packet.source, packet.destination} == ends and likeness not in seen:
            seen.add(likeness)
            yield packet
