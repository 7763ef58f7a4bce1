"""The aligner, from a capture to its core sequence."""

from collections.abc import Iterable
from typing import NamedTuple

from seclog_builder.lab.alignment.connections import Connection, Connections
from seclog_builder.lab.alignment.core_sequence import choose_core
from seclog_builder.lab.alignment.edges import Edge, make_edges
from seclog_builder.lab.alignment.logs import Written, attach_lines, find_writers
from seclog_builder.lab.alignment.records import Capture
from seclog_builder.lab.alignment.requests import assign_requests
from seclog_builder.lab.alignment.traffic import attach_packets


class Alignment(NamedTuple):
    core: list[Edge]
    edges: list[Edge]
    """Core or not, one for each call."""
    connections: list[Connection]
    loose_lines: list[Written]


def align(capture: Capture, housekeeping: Iterable[str] = ()) -> Alignment:
    edges = make_edges(capture.calls)
    connections = Connections(capture.packets)
    assign_requests(edges, connections)
    lines = find_writers(capture.logs, edges)
    core = choose_core(edges, housekeeping, {line.write for line in lines if line.write})
    attach_packets(edges)
    return Alignment(core, edges, connections.all, attach_lines(lines, core))
