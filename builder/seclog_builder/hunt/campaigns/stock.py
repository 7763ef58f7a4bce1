"""A labelled recording cut into what campaigns use: its procedure, and its benign activity."""

import re
from collections import defaultdict
from typing import NamedTuple

import numpy as np

from seclog_builder.core.identities import Template, in_notation
from seclog_builder.core.moments import SECOND
from seclog_builder.core.seeding import seeded
from seclog_builder.hunt.campaigns.entities import Entity, list_entities
from seclog_builder.hunt.campaigns.labs import read_labs
from seclog_builder.hunt.campaigns.planning import Procedure
from seclog_builder.hunt.campaigns.stencils import Cutter, Roster, Stencil
from seclog_builder.hunt.catalog.entry import Entry
from seclog_builder.hunt.catalog.flags import CORE, Flag
from seclog_builder.hunt.catalog.labelling import Examined
from seclog_builder.hunt.lineage import Process, Session, opens_session
from seclog_builder.hunt.recordings.clock import Times
from seclog_builder.hunt.recordings.layouts import Event

# Of its own recording's benign events, a procedure brings this many along.
_CONTEXT_EVENTS = 800
_LARGEST_UNIT = 1500
_LONGEST_MESSAGE = 2000
# What happens this close to the attack may be an effect that no label caught, so it is never
# replayed where there is no attack.
_NEAR_ATTACK = 2 * SECOND
# These start everything else, so a tree is cut below them.
_LAUNCHERS = {
    "smss.exe",
    "wininit.exe",
    "winlogon.exe",
    "services.exe",
    "svchost.exe",
    "explorer.exe",
}


class Attack(NamedTuple):
    entry: Entry
    roster: Roster
    times: Times
    stencils: list[Stencil]
    flags: list[Flag]
    hits: dict[str, list[int]]
    """The rows that each Sigma rule matched before projection."""
    entities: list[Entity]
    prose: dict[str, Template]
    """Each published text of the entry, which may name a file in a user's folder."""


class Unit(NamedTuple):
    """Events that are replayed together or not at all: a process tree, a logon, or a moment."""

    times: list[int]
    stencils: list[Stencil]


class Benign(NamedTuple):
    roster: Roster
    units: list[Unit]
    """In the order in which they begin."""
    lone_workstation: str | None


class Stock:
    def __init__(self, entry: Entry, examined: Examined, flags: list[Flag]) -> None:
        self._entry, self._examined = entry, examined
        self._flags = _without_outsiders(flags, examined.recording.events)
        self._recording, self._links = examined.recording, examined.links
        self._cutter = Cutter(self._recording, self._links)
        self._logons = {
            link.session: row
            for row, link in enumerate(self._links)
            if link.session and opens_session(self._recording.events[row])
        }
        self._units = self._benign_units()
        host, *others = sorted({event["Hostname"] for event in self._recording.events})
        is_lone = not others and self._cutter.roster.lab.hosts[host].role == "workstation"
        self._lone_workstation = host if is_lone else None

    def attack(self) -> Attack:
        rows = self._with_origins({*self._attacker_rows(), *self._context_rows()})
        position = {row: index for index, row in enumerate(rows)}
        hits = {
            rule.rule_id: [position[row] for row in matched.tolist() if row in position]
            for rule, matched in self._examined.hits
        }
        entry, flags = self._entry, [self._flags[row] for row in rows]
        texts = [entry.title, *(flag.reason for flag in self._flags if flag.reason)]
        texts += [text for step in entry.steps for text in (step.name, step.summary)]
        return Attack(
            entry,
            self._cutter.roster,
            self._recording.times[rows],
            self._stencils(rows),
            flags,
            hits,
            list_entities(
                entry, [self._recording.events[row] for row in rows], flags, self._cutter
            ),
            {text: self._cutter.text(text) for text in dict.fromkeys(texts)},
        )

    def benign(self) -> Benign:
        times = self._recording.times
        core = times[
            [flag.verdict == "malicious" and flag.relevance == CORE for flag in self._flags]
        ]
        near = np.searchsorted(core, times - _NEAR_ATTACK) < np.searchsorted(
            core, times + _NEAR_ATTACK
        )
        return Benign(
            self._cutter.roster,
            [
                Unit(times[rows].tolist(), self._stencils(rows))
                for rows in self._units
                if not near[rows[0]]
            ],
            self._lone_workstation,
        )

    def procedure(self, attack: Attack) -> Procedure:
        entry, hosts = self._entry, self._cutter.roster.lab.hosts
        role = hosts[entry.host].role if entry.host else None
        return Procedure(
            self._recording.name,
            tuple(entry.tags),
            tuple(entry.requires),
            tuple(entry.adds),
            # What ran on a lone workstation, touching no other host, would run on a server too.
            None if self._lone_workstation and not entry.target else role,
            hosts[entry.target].role if entry.target and entry.moves else None,
            len(attack.stencils),
            int(attack.times[-1] - attack.times[0]),
        )

    def _stencils(self, rows: list[int]) -> list[Stencil]:
        return [self._cutter.stencil(self._recording.events[row]) for row in rows]

    def _attacker_rows(self) -> list[int]:
        """Without the implants that other experiments left idling on hosts outside this one."""
        involved = (self._entry.host, self._entry.target)
        return [
            row
            for row, (flag, event) in enumerate(
                zip(self._flags, self._recording.events, strict=True)
            )
            if flag.verdict == "malicious"
            or (flag.verdict == "neutral" and event["Hostname"] in involved)
        ]

    def _context_rows(self) -> list[int]:
        rows: list[int] = []
        for unit in seeded(self._recording.name).sample(self._units, len(self._units)):
            if len(rows) + len(unit) <= _CONTEXT_EVENTS:
                rows += unit
        return rows

    def _with_origins(self, rows: set[int]) -> list[int]:
        """Add the events that created the rows' processes and logons, so that every link joins."""
        sessions = {self._links[row].session for row in rows}
        origins = {row for session, row in self._logons.items() if session in sessions}
        for process in {self._links[row].actor for row in rows}:
            origins.update(row for each in _line(process) for row in each.creation_rows)
        return sorted(rows | {row for row in origins if self._flags[row].verdict != "harness"})

    def _benign_units(self) -> list[list[int]]:
        units: dict[object, list[int]] = defaultdict(list)
        times = self._recording.times.tolist()
        for row, (actor, target, session, connection) in enumerate(self._links):
            if self._flags[row].verdict == "benign":
                logon: Session | None = session if session in self._logons else None
                key = _tree(actor) or _tree(target) or logon or connection
                units[
                    key or (self._recording.events[row]["Hostname"], actor, times[row] // SECOND)
                ].append(row)
        return [rows for rows in units.values() if len(rows) <= _LARGEST_UNIT]


def _without_outsiders(flags: list[Flag], events: list[Event]) -> list[Flag]:
    """Other traffic of an attacker's or operator's machine would look hostile, yet be benign."""
    labs = read_labs()
    addresses = (*labs.attacker_addresses, *labs.public_addresses)
    spellings = (
        in_notation(each, form) for each in addresses for form in ("", "dashed", "reversed")
    )
    outsider = re.compile(rf"(?:{'|'.join(map(re.escape, spellings))})(?!\d)")
    values = {
        value for event in events for value in event.values() if len(value) < _LONGEST_MESSAGE
    }
    naming = set(filter(outsider.search, values))
    return [
        Flag("harness")
        if flag.verdict == "benign" and not naming.isdisjoint(event.values())
        else flag
        for flag, event in zip(flags, events, strict=True)
    ]


def _line(process: Process | None) -> list[Process]:
    """The process and those of its ancestors that the recording saw start."""
    line: list[Process] = []
    while process and process.started and process not in line:
        line.append(process)
        process = process.parent
    return line


def _tree(process: Process | None) -> Process | None:
    line = _line(process)
    below_launcher = (each for each in line if each.parent and each.parent.image in _LAUNCHERS)
    return next(below_launcher, line[-1] if line else None)
