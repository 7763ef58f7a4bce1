"""A recording, taken apart into actions that can each be replayed alone."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from seclog_builder.hunt.linux.events import client_ports, edge_events
from seclog_builder.hunt.linux.grading import Grade, grade, shows_any
from seclog_builder.hunt.linux.stencil import Cutter, Stencil
from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.disguise import Identities
from seclog_builder.lab.recording import AttackNote, Journal, Played
from seclog_builder.lab.truth import Known
from seclog_eval.hunt.metrics import COVERING_SEVERITIES

# A server may log a request just after its client has gone. What a thread does later than this is
# a timer's work, though the thread has touched no other connection since.
_AFTERMATH = 250_000


class Action(NamedTuple):
    name: str
    client: str
    stencil: Stencil
    pids: dict[str, str]
    """The processes and threads that are its alone, each with its host, in order of appearance."""
    ports: list[str]
    """The client ports of the connections that are its alone."""
    grade: Grade | None
    """Set for an attack."""

    @property
    def size(self) -> int:
        return len(self.stencil.times)

    @property
    def succeeded(self) -> bool:
        return self.grade is not None and self.grade.severity in COVERING_SEVERITIES


class Stock(NamedTuple):
    scenario: str
    organisation: str
    addresses: dict[str, str]
    """Of each host, by name."""
    clients: list[str]
    people: list[str]
    notes: dict[str, AttackNote]
    ordinary: dict[str, list[Action]]
    rounds: list[dict[str, Action]]
    """The fullest rounds of attacks, each in the order played."""

    @property
    def can_be_victim(self) -> bool:
        return bool(self.rounds) and any(each.succeeded for each in self.rounds[0].values())


def take_stock(known: Known) -> Stock:
    journal, edges = known.journal, _edges_by_action(known)
    forks = {
        (edge.call.host, edge.call.child): edge.call
        for edge in known.alignment.edges
        if edge.call.child
    }
    ports = {port for own in edges.values() for e in own if e.side for port in client_ports(e.side)}
    cutter = Cutter(Identities(known, ports).scan)
    users = Counter(held for own in edges.values() for held in _held(own))
    ordinary: dict[str, list[Action]] = defaultdict(list)
    rounds: dict[int, dict[str, Action]] = defaultdict(dict)
    for index, own in sorted(edges.items()):
        played = journal.actions[index]
        if not played.marks and _may_hold_an_attack(played, own, journal):
            continue
        events = sorted(
            (event for edge in own for event in edge_events(edge, forks)), key=lambda e: e.time
        )
        action = Action(
            played.name,
            played.client,
            cutter.cut(events),
            _own_pids(own, users),
            _own_ports(own, users),
            grade(events, played.marks, journal.weak) if played.marks else None,
        )
        if played.marks:
            rounds[played.round][played.name] = action
        else:
            ordinary[played.name].append(action)
    return Stock(
        journal.scenario,
        journal.organisation,
        {name: host.address for name, host in journal.hosts.items()},
        sorted({played.client for played in journal.actions}),
        journal.people,
        journal.attacks,
        dict(ordinary),
        [each for each in rounds.values() if each.keys() == max(rounds.values(), key=len).keys()],
    )


def _edges_by_action(known: Known) -> dict[int, list[Edge]]:
    edges = defaultdict(list)
    for edge in known.alignment.core:
        index = known.owners.get(edge)
        if index is not None and edge.time <= known.journal.actions[index].ended + _AFTERMATH:
            edges[index].append(edge)
    return edges


def _may_hold_an_attack(played: Played, edges: list[Edge], journal: Journal) -> bool:
    """Had the aligner given it a line of an attack under way, that would be replayed as benign."""
    beside = [
        other.marks
        for other in journal.actions
        if other.marks and other.begun <= played.ended and played.begun <= other.ended
    ]
    return bool(beside) and shows_any(edges, beside)


def _held(edges: list[Edge]) -> set[object]:
    """The threads, processes and connections that some edges use."""
    calls = [edge.call for edge in edges]
    return {
        *((call.host, pid) for call in calls for pid in (call.pid, call.thread)),
        *(edge.side.connection for edge in edges if edge.side),
    }


def _own_pids(edges: list[Edge], users: Mapping[object, int]) -> dict[str, str]:
    return {
        str(pid): call.host
        for call in (edge.call for edge in edges)
        for pid in (call.pid, call.thread, call.child)
        if pid and (pid == call.child or users[call.host, pid] == 1)
    }


def _own_ports(edges: list[Edge], users: Mapping[object, int]) -> list[str]:
    sides = (edge.side for edge in edges if edge.side and users[edge.side.connection] == 1)
    return sorted({port for side in sides for port in client_ports(side)})
