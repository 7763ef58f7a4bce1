"""One campaign, from its plan to its tables."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np
import orjson
import pyarrow as pa

from seclog_builder.core.seeding import seeded
from seclog_builder.hunt.activity.generate import generate
from seclog_builder.hunt.activity.programs import Programs
from seclog_builder.hunt.campaigns.answers import flag_rows, step_row
from seclog_builder.hunt.campaigns.background import replay, start_times
from seclog_builder.hunt.campaigns.blueprint import Blueprint
from seclog_builder.hunt.campaigns.intrusion import Instance, play
from seclog_builder.hunt.campaigns.network import Network
from seclog_builder.hunt.campaigns.planning import Plan
from seclog_builder.hunt.campaigns.stock import Attack, Benign
from seclog_builder.hunt.campaigns.tables import Row, Tables, make_tables
from seclog_builder.hunt.campaigns.timeline import Piece, Timeline, merge
from seclog_builder.hunt.groups import Rows, group_events
from seclog_builder.hunt.sigma.rules import Rule
from seclog_builder.hunt.sigma.ruleset import RuleSet

# However large the attack, the background is at least this many times larger, up to the limit.
_LEAST_BACKGROUND = 2.5
# Replay can overshoot by one process tree.
_LAST_STRETCH = 2000
_BATCH = 8192


class Campaign(NamedTuple):
    tables: Tables
    events_by_origin: dict[str, int]
    sigma_changes: list[Row]
    change_log: list[Row]


def build_campaign(
    plan: Plan,
    blueprint: Blueprint,
    attacks: Mapping[str, Attack],
    lenders: Mapping[str, Benign],
    programs: Programs,
    rules: RuleSet,
) -> Campaign:
    name = f"{plan.split} {plan.seed}"
    network = Network(name, blueprint.start_time)
    instances = list(play(plan, attacks, network, seeded(name, "intrusion")))
    pieces = [instance.piece for instance in instances]
    pieces += _background(
        name, blueprint, network, lenders, programs, sum(len(each.events) for each in pieces)
    )
    timeline = merge(pieces, name)
    hits = rules.hits(group_events(timeline.events))

    placed = list(zip(instances, timeline.rows, strict=False))
    flags = [
        flag
        for instance, rows in placed
        for flag in flag_rows(instance, [timeline.timestamps[row] for row in rows.tolist()])
    ]
    steps = [step_row(instance) for instance in instances]
    tables = make_tables(
        "windows", blueprint.briefing, _events(timeline), flags, steps, _alerts(hits, timeline)
    )
    origins: Counter[str] = Counter()
    for piece in pieces:
        origins[piece.origin] += len(piece.events)
    return Campaign(
        tables,
        dict(origins),
        [
            change
            for instance, rows in placed
            for change in _sigma_changes(instance, rows, hits, rules)
        ],
        _change_log(pieces, timeline),
    )


def _background(
    name: str,
    blueprint: Blueprint,
    network: Network,
    lenders: Mapping[str, Benign],
    programs: Programs,
    attack_events: int,
) -> list[Piece]:
    starts = start_times(blueprint, seeded(name, "starts"))
    moments = sorted(itertools.islice(starts, blueprint.generated_activities))
    made = generate(network, programs, moments, seeded(name, "activity"))
    times = np.array([time for time, _ in made], dtype=np.int64)
    generated = Piece("generated", None, times, [event for _, event in made], [])
    rng = seeded(name, "replay")
    total = max(rng.randint(*blueprint.usual_events), int(attack_events * (1 + _LEAST_BACKGROUND)))
    wanted = min(total, blueprint.events[1] - _LAST_STRETCH) - attack_events - len(made)
    return [generated, *replay(lenders, wanted, network, starts, rng)]


def _events(timeline: Timeline) -> pa.Table:
    events = timeline.events
    # Sorted keys, since their order would tell the collector.
    lines = (orjson.dumps(event, option=orjson.OPT_SORT_KEYS) for event in events)
    # In batches, since each of orjson's results holds a buffer of several kilobytes.
    batches = iter(lambda: list(itertools.islice(lines, _BATCH)), [])
    return pa.table(
        {
            "TimeCreated": pa.array(timeline.timestamps, pa.string()),
            "EventID": pa.array([int(event["EventID"]) for event in events], pa.int32()),
            "Channel": pa.array([event["Channel"] for event in events], pa.string()),
            "Hostname": pa.array([event["Hostname"] for event in events], pa.string()),
            "raw_json": pa.chunked_array(
                [pa.array(each, pa.string()) for each in batches], pa.string()
            ),
        }
    )


def _alerts(hits: list[tuple[Rule, Rows]], timeline: Timeline) -> list[Row]:
    found = sorted((row, rule.rule_id, rule) for rule, rows in hits for row in rows.tolist())
    return [
        {
            "timestamp": timeline.timestamps[row],
            "rule_id": rule_id,
            "title": rule.title,
            "level": rule.level,
            "author": rule.author,
        }
        for row, rule_id, rule in found
    ]


def _sigma_changes(
    instance: Instance, rows: Rows, hits: list[tuple[Rule, Rows]], rules: RuleSet
) -> Iterator[Row]:
    """How the hits on a procedure's events differ from those on its recording."""
    now = {
        rule.rule_id: set(np.flatnonzero(np.isin(rows, matched)).tolist()) for rule, matched in hits
    }
    for rule in rules.rules:
        before, after = (
            set(instance.attack.hits.get(rule.rule_id, ())),
            now.get(rule.rule_id, set()),
        )
        if before != after:
            yield {
                "procedure": instance.step.procedure.name,
                "rule_id": rule.rule_id,
                "title": rule.title,
                "lost": len(before - after),
                "gained": len(after - before),
            }


def _change_log(pieces: list[Piece], timeline: Timeline) -> list[Row]:
    return [
        {
            "origin": piece.origin,
            "recording": piece.recording,
            "first_event": timeline.timestamps[rows.min()],
            "n_events": len(rows),
            "changes": [change._asdict() for change in piece.changes],
        }
        for piece, rows in zip(pieces, timeline.rows, strict=True)
        if piece.recording
    ]
