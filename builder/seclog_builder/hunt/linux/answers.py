"""An intrusion's rows of `flags` and `steps`."""

import itertools
import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cyber_defense import SEVERITIES
from seclog_builder.hunt.campaigns.tables import Row, entity_flags
from seclog_builder.hunt.linux.grading import CORE, Grade
from seclog_builder.hunt.linux.visits import Replay
from seclog_builder.lab.recording import LABELLED_BY, AttackNote
from seclog_eval.hunt.metrics import COVERING_SEVERITIES


class Attempt(NamedTuple):
    """One attack as the campaign shows it."""

    replay: Replay
    grade: Grade
    events: list[dict[str, str]]


class _Told(NamedTuple):
    """A narrative step: the variants of one attack on one service."""

    attempts: list[Attempt]

    @property
    def furthest(self) -> Attempt:
        return max(self.attempts, key=lambda each: SEVERITIES.index(each.grade.severity))

    @property
    def note(self) -> AttackNote:
        replay = self.furthest.replay
        return replay.service.stock.notes[replay.action.name]

    @property
    def is_coverable(self) -> bool:
        return self.furthest.grade.severity in COVERING_SEVERITIES


def answer(chain_index: int, attempts: Sequence[Attempt]) -> tuple[list[Row], list[Row]]:
    """The flags and steps of one intrusion, whose attempts are in order."""
    bursts = itertools.groupby(attempts, lambda each: each.replay.burst)
    flags, steps = [], []
    for step_index, narrative in enumerate(_group([_Told(list(own)) for _, own in bursts])):
        place = {"chain_index": chain_index, "step_index": step_index}
        flags += [place | flag for flag in _flags(narrative)]
        steps.append(place | _step(narrative))
    return flags, steps


def _group(told: list[_Told]) -> list[list[_Told]]:
    """A step is one attack that succeeded, with the probes and failures that led up to it."""
    steps: list[list[_Told]] = [[]]
    for each in told:
        steps[-1].append(each)
        if each.is_coverable:
            steps.append([])
    trailing = steps.pop()
    steps[-1] += trailing
    return steps


def _flags(narrative: list[_Told]) -> Iterator[Row]:
    for index, told in enumerate(narrative):
        for _, grade, events in told.attempts:
            for event, relevance in zip(events, grade.relevances, strict=True):
                yield {
                    "timestamp": event["TimeCreated"],
                    "verdict": "malicious",
                    "narrative_steps": [index],
                    "severity": grade.severity,
                    "relevance": relevance,
                    "flagged_by": ["driver", "marks"] if relevance == CORE else ["driver"],
                    "reason": None,
                }


def _step(narrative: list[_Told]) -> Row:
    chief = next(told for told in narrative if told.is_coverable)
    replay, grade, _ = chief.furthest
    scenario = replay.service.stock.scenario
    return {
        "template": scenario,
        "tag": chief.note.tactic,
        "procedure": f"{scenario}/{replay.action.name}",
        "title": chief.note.summary,
        "tactics": [chief.note.tactic],
        "techniques": list(dict.fromkeys(told.note.technique for told in narrative)),
        "host": replay.service.host(grade.host),
        "user": "",
        "narrative": json.dumps([_narrate(*each) for each in enumerate(narrative)]),
        "entity_flags": json.dumps(entity_flags(list(_entities(narrative)))),
        "labelled_by": LABELLED_BY,
    }


def _narrate(index: int, told: _Told) -> Row:
    replay, grade, _ = told.furthest
    failure = (
        f" It fails on {replay.service.host(grade.host)}." if grade.severity == "medium" else ""
    )
    return {
        "index": index,
        "name": replay.action.name.replace("_", " "),
        "summary": told.note.summary + failure,
        "tactic": told.note.tactic,
        "techniques": [told.note.technique],
        "severity": grade.severity,
    }


def _entities(narrative: list[_Told]) -> Iterator[tuple[str, str]]:
    for replay, grade, events in (each for told in narrative for each in told.attempts):
        yield "attacker_ip", replay.client
        yield "victim_host", replay.service.host(grade.host)
        yield "victim_ip", replay.service.address(grade.host)
        for event, relevance in zip(events, grade.relevances, strict=True):
            if relevance == CORE and "CommandLine" in event:
                yield "malicious_command", event["CommandLine"]
