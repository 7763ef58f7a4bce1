"""How far an attack got, and how much each of its events tells a hunter."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from seclog_builder.hunt.linux.events import Event
from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.alignment.evidence import command_line, excerpt
from seclog_builder.lab.marks import Seen, readings
from seclog_builder.lab.schedule import Marks

CORE, SUPPORTING, INCIDENTAL = 1, 2, 3
# These look the same whoever causes them.
_BARE = ("PROCESS_FORK", "NET_ACCEPT", "CONNECTION_OPEN", "CONNECTION_RESET")


class Grade(NamedTuple):
    severity: str
    host: str
    """Where it did the most."""
    relevances: list[int]


def grade(events: Sequence[Event], marks: Marks, weak: bool) -> Grade:
    """A probe is `low`, a failure `medium`, an operation `high`, and a consequence `critical`."""
    seen = {edge: _see(edge) for edge in dict.fromkeys(event.edge for event in events)}
    inputs = [edge for edge, each in seen.items() if any(each.signs(marks))]
    operations, consequences = (
        [edge for edge, each in seen.items() if weak and each.fits(mark) and not each.failed]
        for mark in (marks.operation, marks.consequence)
    )
    if operations:
        severity = "critical" if consequences else "high"
    else:
        severity = "medium" if marks.operation else "low"
    marked = {*inputs, *operations, *consequences}

    def relevance(event: Event) -> int:
        if event.type in _BARE:
            is_the_mark = event.type == event.edge.relation and event.edge in marked
            return CORE if is_the_mark else INCIDENTAL
        return CORE if event.edge in marked else SUPPORTING

    chief = [*operations, *inputs, *seen][0]
    return Grade(severity, chief.call.host, [relevance(event) for event in events])


def shows_any(edges: Iterable[Edge], attacks: Sequence[Marks]) -> bool:
    return any(
        any(seen.signs(marks)) or seen.fits(marks.operation) or seen.fits(marks.consequence)
        for seen in map(_see, edges)
        for marks in attacks
    )


def _see(edge: Edge) -> Seen:
    call = edge.call
    traffic = "".join(excerpt(packet.payload) for packet in edge.packets)
    texts = [edge.object, command_line(call.argv), call.other_path, traffic or excerpt(edge.data)]
    log = readings([line.text for line in edge.lines])
    return Seen(edge.relation, edge.subject, (edge.object,), bool(edge.error), readings(texts), log)
