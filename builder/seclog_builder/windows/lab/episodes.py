"""Episodes: each attack action of a recording, among the edges that a window of it would show."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.alignment.evidence import Record, edge_record
from seclog_builder.lab.marks import Seen
from seclog_builder.lab.recording import Played
from seclog_builder.lab.schedule import Marks
from seclog_builder.lab.truth import Known
from seclog_builder.windows.lab.procedure import Facts, read_facts, see
from seclog_builder.windows.lab.tokens import estimate_tokens
from seclog_eval.windows.compression import compress_edge
from seclog_eval.windows.prompt import compressed_line

# In a larger network a window covers only the last hosts that the attack reached.
_MOST_HOSTS, _HOSTS_OF_MANY = 4, 2


class Shown(NamedTuple):
    """A core edge, with what a reader sees of it and what the driver knows of it."""

    edge: Edge
    record: Record
    seen: Seen
    tokens: int
    owner: int | None
    action: Played | None


@dataclass(frozen=True, eq=False)
class Episode:
    known: Known
    index: int
    marks: Marks
    sequence: list[Shown]
    """Every core edge of the hosts in view."""
    places: list[int]
    """Where the attack's own edges stand in the sequence."""

    @property
    def action(self) -> Played:
        return self.known.journal.actions[self.index]

    @cached_property
    def own(self) -> list[Shown]:
        return [self.sequence[place] for place in self.places]

    @cached_property
    def facts(self) -> Facts:
        """Of the whole attack, with places among its own edges."""
        return read_facts([each.seen for each in self.own], self.marks)


def show_recording(known: Known) -> list[Shown]:
    begun = known.journal.begun
    shown = []
    for edge in known.alignment.core:
        if edge.time >= begun:
            record = {"seq": 10, "edge_id": "e0a1b", **edge_record(edge)}
            owner = known.owners.get(edge)
            action = None if owner is None else known.journal.actions[owner]
            compressed = compress_edge(record)
            tokens = estimate_tokens(compressed_line(compressed))
            shown.append(Shown(edge, record, see(compressed), tokens, owner, action))
    return shown


def find_episodes(known: Known, shown: list[Shown]) -> Iterator[Episode]:
    reached: dict[int | None, dict[str, None]] = defaultdict(dict)
    for each in shown:
        reached[each.owner][each.edge.call.host] = None
    is_large = sum(host.traced for host in known.journal.hosts.values()) > _MOST_HOSTS
    sequences = {frozenset[str](): shown}
    for index, action in enumerate(known.journal.actions):
        if action.marks:
            hosts = frozenset(list(reached[index])[-_HOSTS_OF_MANY:] if is_large else ())
            if hosts not in sequences:
                sequences[hosts] = [each for each in shown if each.edge.call.host in hosts]
            places = [at for at, each in enumerate(sequences[hosts]) if each.owner == index]
            yield Episode(known, index, action.marks, sequences[hosts], places)
