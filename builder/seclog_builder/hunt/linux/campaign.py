"""One Linux campaign, from its recordings to its tables."""

import math
import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import orjson
import pyarrow as pa

from seclog_builder.core.seeding import seeded
from seclog_builder.hunt.campaigns.tables import Row, Tables, make_tables
from seclog_builder.hunt.campaigns.timeline import microsecond_source, own_timestamps
from seclog_builder.hunt.linux.answers import Attempt, answer
from seclog_builder.hunt.linux.blueprint import LinuxBlueprint
from seclog_builder.hunt.linux.events import TYPES
from seclog_builder.hunt.linux.organisation import found_services
from seclog_builder.hunt.linux.planning import Plan
from seclog_builder.hunt.linux.stock import Stock
from seclog_builder.hunt.linux.visits import (
    Replay,
    Target,
    count_events,
    intrusions,
    ordinary_visits,
    schedule,
)


class _Log(NamedTuple):
    table: pa.Table
    lines: list[str]
    """Each event's JSON, replay after replay."""


def build_campaign(plan: Plan, stocks: Sequence[Stock], blueprint: LinuxBlueprint) -> Tables:
    """`stocks` are those of the plan's recordings, in their order."""
    name = f"linux {plan.seed}"
    rng = seeded(name, "visits")
    services = found_services(name, stocks, blueprint)
    by_recording = dict(zip(plan.recordings, services, strict=True))
    targets = [
        Target(by_recording[victim], by_recording[twin] if twin else None)
        for victim, twin in plan.targets
    ]
    size = rng.randint(*blueprint.events)
    least, most = blueprint.malicious_share
    hostile = intrusions(targets, math.ceil(size * least), blueprint, rng)
    malicious = count_events(hostile)
    wanted = max(size, math.ceil(malicious / most)) - malicious
    visits = [*hostile, *ordinary_visits(services, wanted, blueprint, rng)]
    replays = schedule(visits, blueprint, rng)
    log = _write_log(replays, name, rng)
    flags, steps = _answers(replays, log.lines)
    return make_tables("linux", blueprint.briefing, log.table, flags, steps, alerts=[])


def _write_log(replays: Sequence[Replay], name: str, rng: random.Random) -> _Log:
    """Nothing here knows which replays are attacks."""
    members, times, types, hosts = [], [], [], []
    for replay in replays:
        service, stencil, shift = replay.service, replay.action.stencil, replay.shift
        members += service.replay(replay.action, replay.client, shift, rng)
        times += [time + shift for time in stencil.times]
        types += [TYPES[each] for each in stencil.types]
        hosts += [service.host(each) for each in stencil.hosts]
    unordered = np.array(times, dtype=np.int64)
    order = np.argsort(unordered, kind="stable")
    timestamps = own_timestamps(unordered[order], microsecond_source(name))
    lines = [
        f'{{"TimeCreated":"{timestamps[row]}",{text}}}'
        for row, text in zip(np.argsort(order).tolist(), members, strict=True)
    ]
    columns = {
        "EventID": pa.array([each.event_id for each in types], pa.int32()),
        "Channel": pa.array([each.channel for each in types], pa.string()),
        "Hostname": pa.array(hosts, pa.string()),
        "raw_json": pa.array(lines, pa.string()),
    }
    table = pa.table(columns).take(order)
    return _Log(table.add_column(0, "TimeCreated", pa.array(timestamps, pa.string())), lines)


def _answers(replays: Sequence[Replay], lines: list[str]) -> tuple[list[Row], list[Row]]:
    by_visit = defaultdict(list)
    end = 0
    for replay in replays:
        start, end = end, end + replay.action.size
        if grade := replay.action.grade:
            events = [orjson.loads(line) for line in lines[start:end]]
            by_visit[replay.visit].append(Attempt(replay, grade, events))
    flags, steps = [], []
    for chain_index, attempts in enumerate(by_visit.values()):
        own_flags, own_steps = answer(chain_index, sorted(attempts, key=lambda a: a.replay.burst))
        flags += own_flags
        steps += own_steps
    return flags, steps
