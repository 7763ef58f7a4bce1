"""Measures the aligner against what the driver knows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple
from urllib.parse import unquote_plus

from seclog_builder.lab.alignment.connections import Ends
from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.truth import Clients, Known

_ADDRESS = re.compile(r"\d+\.\d+\.\d+\.\d+(?::\d+)?")
# With a letter and a digit, so that it is no size, process id or word of the server's own.
_VALUE = re.compile(r"(?=[\w.-]*[a-z])(?=[\w.-]*\d)[\w.-]{6,}")


class Tally(NamedTuple):
    right: int
    checked: int
    """Those whose action the driver can name."""
    total: int


def measure_attachment(*recordings: Known) -> dict[str, Tally]:
    """A line or packet is right if its edge served the action that caused it. A loose one is wrong.

    A line's action is known from a client's address in it, or from a value that only one action
    sent. A packet's is known from its client, through the gateway's own table of translations.
    """
    return {
        "log_lines": _tally(map(_lines, recordings)),
        "packets": _tally(map(_packets, recordings)),
    }


def _tally(outcomes: Iterable[Iterator[bool | None]]) -> Tally:
    counts = Counter(chain.from_iterable(outcomes))
    return Tally(counts[True], counts[True] + counts[False], counts.total())


def _lines(known: Known) -> Iterator[bool | None]:
    clients = Clients(known.journal)
    senders = defaultdict(set)
    for index, played in enumerate(known.journal.actions):
        for value in _VALUE.findall(unquote_plus(played.command)):
            senders[value].add(index)

    def cause(text: str, time: int | None) -> int | None:
        named = {clients.action_named(each, time) for each in _ADDRESS.findall(text) if time} - {
            None
        }
        values = (senders.get(each, set()) for each in _VALUE.findall(unquote_plus(text)))
        named = named or {index for each in values if len(each) == 1 for index in each}
        return named.pop() if len(named) == 1 else None

    for edge in known.alignment.core:
        for line in edge.lines:
            action = cause(line.text, line.time)
            yield None if action is None else known.owners.get(edge) == action
    for loose in known.alignment.loose_lines:
        yield (
            None if cause(loose.text, loose.write.time if loose.write else None) is None else False
        )


def _packets(known: Known) -> Iterator[bool | None]:
    clients = Clients(known.journal)
    traced = {host.address for host in known.journal.hosts.values() if host.traced}
    holders: dict[object, Edge] = {
        (packet.source, packet.sequence): edge
        for edge in known.alignment.edges
        for packet in edge.packets
        if packet.size
    }
    translated = {client for client, _, _ in known.journal.translations}
    seen = set()
    for connection in known.alignment.connections:
        for packet in connection.packets:
            key = (packet.source, packet.sequence)
            ends = {packet.source, packet.destination}
            at_host = any(end.rpartition(":")[0] in traced for end in ends)
            if not packet.size or not at_host or key in seen or ends & translated:
                continue
            seen.add(key)
            ways = (
                Ends(packet.source, packet.destination),
                Ends(packet.destination, packet.source),
            )
            actions = {clients.action_of(way, packet.time) for way in ways} - {None}
            edge = holders.get(key)
            yield (edge is not None and known.owners.get(edge) in actions) if actions else None
