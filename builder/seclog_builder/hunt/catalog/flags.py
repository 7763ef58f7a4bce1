"""A verdict for every event: the catalog's selections, spread to their neighbours by lineage."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.catalog.entry import Entry
from seclog_builder.hunt.catalog.selection import Selected
from seclog_builder.hunt.lineage import Links, Process, Session, file_name, opens_session
from seclog_builder.hunt.recordings.layouts import (
    POWERSHELL,
    POWERSHELL_CLASSIC,
    SECURITY,
    SYSMON,
    Event,
)
from seclog_builder.hunt.recordings.normalise import Recording

Verdict = Literal["malicious", "neutral", "harness", "benign"]

CORE, SUPPORTING, INCIDENTAL = 1, 2, 3

# What any process or logon leaves behind, whatever it is for.
_ROUTINE = {
    SYSMON: {"5", "7", "9", "10", "12"},
    SECURITY: {
        *("4627", "4634", "4656", "4658", "4670", "4672", "4673", "4674", "4689", "4690"),
        *("4703", "4985", "5154", "5158"),
    },
    POWERSHELL: {
        "4105",
        "4106",
        "8193",
        "8194",
        "8195",
        "8196",
        "8197",
        "12039",
        "40961",
        "40962",
        "53504",
    },
    POWERSHELL_CLASSIC: {"403", "600"},
}
_LAUNCH = 2 * SECOND
_TRACE_DELAY = 30 * SECOND
# Windows notes each program that ran in a prefetch file and under the activity moderator's key.
_PROGRAM_TRACE = re.compile(
    r"\\prefetch\\([^\\]+)-[0-9a-f]{8}\.pf$|\\services\\bam\\.*\\([^\\]+\.exe)$", re.IGNORECASE
)
_SECTIONS: dict[str, Verdict] = {
    "benign": "benign",
    "harness": "harness",
    "neutral": "neutral",
    "implant": "neutral",
}
_Key = TypeVar("_Key")


@dataclass(frozen=True)
class Flag:
    verdict: Verdict
    """`harness` is the making of the recording itself, which no campaign includes."""
    sources: tuple[str, ...] = ()
    steps: frozenset[int] = frozenset()
    relevance: int = INCIDENTAL
    reason: str | None = None

    def neighbour(self, relevance: int) -> "Flag":
        if self.verdict != "malicious":
            return self
        return replace(
            self, sources=("consequent_procedure",), relevance=max(relevance, self.relevance)
        )


BENIGN = Flag("benign")
_TOUCHES = Flag("neutral", ("neighbour",), reason="Another process opens one of the attacker's.")
_MENTIONS = Flag(
    "neutral", ("neighbour",), reason="Names something that the attacker made or owns."
)


def flag_events(
    entry: Entry, recording: Recording, links: list[Links], selected: list[Selected]
) -> list[Flag]:
    spread = _Spread(recording, links)
    for each in selected:
        if flag := _flag_of(entry, each):
            spread.select(each.rows.tolist(), flag, each.selector.lineage)
    flags = spread.neighbours()
    for each in selected:
        if each.place.startswith(("entities.attacker_", "entities.malicious_")):
            for row in each.rows.tolist():
                flags.setdefault(row, _MENTIONS)
    return [flags.get(row, BENIGN) for row in range(len(links))]


def _flag_of(entry: Entry, selected: Selected) -> Flag | None:
    if selected.section == "steps":
        return Flag("malicious", ("procedure",), frozenset({selected.position}), CORE)
    if selected.section not in _SECTIONS:
        return None
    reason = getattr(entry, selected.section)[selected.position].reason
    return Flag(_SECTIONS[selected.section], (selected.section,), reason=reason)


def _claim(claims: dict[_Key, Flag], key: _Key, flag: Flag) -> None:
    """The first claim stands, but what shows two steps equally well belongs to both."""
    held = claims.setdefault(key, flag)
    if held.verdict == flag.verdict == "malicious" and held.relevance == flag.relevance:
        claims[key] = replace(held, steps=held.steps | flag.steps)


class _Spread:
    def __init__(self, recording: Recording, links: list[Links]) -> None:
        self._events, self._times, self._links = recording.events, recording.times.tolist(), links
        self._rows: dict[int, Flag] = {}
        self._processes: dict[Process, Flag] = {}
        self._sessions: dict[Session, Flag] = {}
        self._unfollowed: set[int] = set()

    def select(self, rows: list[int], flag: Flag, lineage: str) -> None:
        for row in rows:
            actor, _, session, _ = self._links[row]
            creates = actor is not None and row in actor.creation_rows
            # Sysmon and the Security log each record a process creation.
            for witness in actor.creation_rows if actor and creates else (row,):
                _claim(self._rows, witness, flag)
            if lineage == "none":
                self._unfollowed.add(row)
                continue
            if actor and (creates or lineage == "actor"):
                _claim(self._processes, actor, flag)
            if session and opens_session(self._events[row]):
                _claim(self._sessions, session, flag)

    def neighbours(self) -> dict[int, Flag]:
        flags = dict(self._rows)
        self._by_process(flags)
        # A connection leads to a logon at its far end, and that logon to more processes.
        self._by_connection(flags)
        self._by_process(flags)
        self._by_target(flags)
        self._by_trace(flags)
        return flags

    def _owner(self, process: Process | None) -> Flag | None:
        """The claim on the nearest ancestor that has one, or else on the logon session."""
        line: list[Process] = []
        while process and process not in line:
            if process in self._processes:
                flag = self._processes[process]
                helper = line and line[0].image == "conhost.exe"
                return flag.neighbour(INCIDENTAL if helper else SUPPORTING)
            line.append(process)
            process = process.parent
        for member in line:
            if member.session in self._sessions:
                return self._sessions[member.session].neighbour(INCIDENTAL)
        return None

    def _by_process(self, flags: dict[int, Flag]) -> None:
        owners = {actor: self._owner(actor) for actor in {link.actor for link in self._links}}
        for row, (actor, _, session, _) in enumerate(self._links):
            if row not in flags and (
                flag := owners[actor] or (session and self._sessions.get(session))
            ):
                flags[row] = flag.neighbour(_relevance(self._events[row]))

    def _by_connection(self, flags: dict[int, Flag]) -> None:
        connections: dict[tuple[str, ...], Flag] = {}
        followed = [
            row for row in flags if self._links[row].connection and row not in self._unfollowed
        ]
        for row in sorted(
            followed, key=lambda row: (flags[row].verdict != "malicious", flags[row].relevance, row)
        ):
            if (connection := self._links[row].connection) and flags[row].verdict != "benign":
                _claim(connections, connection, flags[row])
        for row, (_, _, session, connection) in enumerate(self._links):
            flag = connections.get(connection or ())
            # The implant's own connection is the procedure's once a step is seen to use it.
            outranked = row not in flags or (
                row not in self._rows and flags[row].verdict == "neutral"
            )
            if flag and outranked:
                flags[row] = flag.neighbour(SUPPORTING)
                if session and opens_session(self._events[row]):
                    _claim(self._sessions, session, flags[row])

    def _by_target(self, flags: dict[int, Flag]) -> None:
        for row, link in enumerate(self._links):
            if row in flags or not link.target or not (owner := self._owner(link.target)):
                continue
            at_launch = self._times[row] - (link.target.started or 0) <= _LAUNCH
            later = owner.verdict == "malicious" and not at_launch
            flags[row] = _TOUCHES if later else owner.neighbour(INCIDENTAL)

    def _by_trace(self, flags: dict[int, Flag]) -> None:
        """A trace belongs to the process of that name that was active nearest in time."""
        activity: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        for time, (actor, *_) in zip(self._times, self._links, strict=True):
            if actor and actor.started:
                activity[actor.host, actor.image].append((time, actor.creation_rows[0]))
        for row, event in enumerate(self._events):
            path = event.get("TargetFilename") or event.get("TargetObject") or ""
            if row not in flags and (found := _PROGRAM_TRACE.search(path)):
                seen = activity[event["Hostname"], file_name(found[1] or found[2])]
                gaps = [(abs(time - self._times[row]), creation) for time, creation in seen]
                gap, creation = min(gaps, default=(0, -1))
                if creation in flags and gap <= _TRACE_DELAY:
                    flags[row] = flags[creation].neighbour(INCIDENTAL)


def _relevance(event: Event) -> int:
    return INCIDENTAL if event["EventID"] in _ROUTINE.get(event["Channel"], ()) else SUPPORTING
