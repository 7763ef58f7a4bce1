"""Which recordings a campaign runs, and which of them are attacked."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from seclog_builder.core.seeding import number, seeded
from seclog_builder.hunt.linux.blueprint import LinuxBlueprint
from seclog_builder.lab.recording import SUFFIX


class Pair(NamedTuple):
    """The file names of the recordings that are used of one scenario."""

    main: str
    twin: str | None
    """With the weakness closed."""


class Plan(NamedTuple):
    seed: int
    recordings: list[str]
    targets: list[Pair]


def choose_pairs(by_scenario: Mapping[str, Sequence[Path]], twin_every: int) -> list[Pair]:
    """In an order that keeps scenarios with like names apart."""
    pairs = []
    for place, scenario in enumerate(sorted(by_scenario, key=number)):
        names = [path.name for path in by_scenario[scenario]]
        closed = [name for name in names if name.endswith(f".closed{SUFFIX}")]
        main = next((name for name in names if name not in closed), names[0])
        has_twin = closed and main not in closed and place % twin_every == 0
        pairs.append(Pair(main, closed[0] if has_twin else None))
    return pairs


def plan_campaign(
    seed: int, pairs: Sequence[Pair], attackable: Collection[str], blueprint: LinuxBlueprint
) -> Plan:
    """Consecutive seeds take their victims in turn, so that few campaigns share one."""
    rng = seeded("linux", seed, "plan")
    deck = [pair for pair in pairs if pair.main in attackable]
    first = seed * blueprint.intrusions[1]
    count = min(rng.randint(*blueprint.intrusions), len(deck))
    targets = [deck[(first + offset) % len(deck)] for offset in range(count)]
    others = [pair for pair in pairs if pair not in targets]
    rng.shuffle(others)
    running = [*targets, *others[: max(blueprint.services - count, 0)]]
    return Plan(seed, sorted(name for pair in running for name in pair if name), targets)
