"""Which procedures a seed's campaign holds, and which seeds together use them all.

Nothing here knows a platform: a procedure is its tags, its conditions and the kind of host that
it needs.
"""

import math
import random
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from seclog_builder.core.seeding import seeded
from seclog_builder.hunt.campaigns.blueprint import Blueprint, ChainTemplate

# What an attacker takes along to another host. Any other condition holds on one host only.
_CARRIED = frozenset({"foothold", "credentials", "domain_admin"})
_GENERAL = _CARRIED | {"local_admin"}
# A procedure that continues one particular other would seldom be drawn without this logit.
_SEQUEL_BONUS = 4.0
_ATTEMPTS = 40
# The rest of a campaign's events is background.
_MOST_ATTACK = 0.5


class Procedure(NamedTuple):
    name: str
    tags: tuple[str, ...]
    requires: tuple[str, ...]
    adds: tuple[str, ...]
    role: str | None
    """The kind of host that the foothold must be, or None for any."""
    moves_to: str | None
    """The kind of host that becomes the foothold."""
    n_events: int
    duration: int


class Step(NamedTuple):
    slot: int
    tag: str
    procedure: Procedure
    start: int


class Chain(NamedTuple):
    template: str
    steps: tuple[Step, ...]


class Plan(NamedTuple):
    split: str
    seed: int
    chains: tuple[Chain, ...] = ()

    @property
    def procedures(self) -> list[str]:
        return [step.procedure.name for chain in self.chains for step in chain.steps]


def plan_campaign(seed: int, blueprint: Blueprint, procedures: Sequence[Procedure]) -> Plan:
    rng = seeded("plan", seed)
    templates = blueprint.draw_chains(rng)
    uses: Counter[str] = Counter()
    room = int(blueprint.events[1] * _MOST_ATTACK)
    chains = []
    for name, times in zip(templates, blueprint.draw_times(templates, rng), strict=True):
        template = blueprint.templates[name]
        picks = _fill_best(template, procedures, uses, room, blueprint.temperature, rng)
        steps, free_at = [], 0
        for index, procedure in picks.items():
            tag = next(tag for tag in template.slots[index] if tag in procedure.tags)
            steps.append(Step(index, tag, procedure, max(times[index], free_at)))
            free_at = steps[-1].start + procedure.duration
            uses[procedure.name] += 1
            room -= procedure.n_events
        if steps:
            chains.append(Chain(name, tuple(steps)))
    return Plan("test", seed, tuple(chains))


def cover(blueprint: Blueprint, procedures: Sequence[Procedure]) -> list[Plan]:
    """Greedy set cover over the seeds. Once all is used, more seeds even out the uses."""
    plans = [plan_campaign(seed, blueprint, procedures) for seed in range(blueprint.seeds_searched)]
    candidates = {plan: sorted(set(plan.procedures)) for plan in plans if plan.chains}
    unused = {name for names in candidates.values() for name in names}
    uses: Counter[str] = Counter()
    chosen: list[Plan] = []
    fewest, most = blueprint.test_campaigns
    while candidates and len(chosen) < (most if unused else fewest):
        # Whole numbers keep the choice the same on every platform.
        best = max(
            candidates,
            key=lambda plan: sum(1 << 3 * max(12 - uses[name], 0) for name in candidates[plan]),
        )
        names = candidates.pop(best)
        uses.update(names)
        unused.difference_update(names)
        chosen.append(best)
    return sorted(chosen, key=lambda plan: plan.seed)


def _fill_best(
    template: ChainTemplate,
    procedures: Sequence[Procedure],
    uses: Counter[str],
    room: int,
    temperature: float,
    rng: random.Random,
) -> dict[int, Procedure]:
    """An early pick can leave a later slot with nothing that fits, so the chain is drawn again."""
    slots = {
        index: fitting
        for index, tags in enumerate(template.slots)
        if (fitting := [each for each in procedures if not set(tags).isdisjoint(each.tags)])
    }
    best: dict[int, Procedure] = {}
    for _ in range(_ATTEMPTS):
        picks = _fill(slots, set(template.assumes), uses.copy(), room, temperature, rng)
        best = max(best, picks, key=len)
        if len(best) == len(slots):
            break
    return best


def _fill(
    slots: dict[int, list[Procedure]],
    held: set[str],
    uses: Counter[str],
    room: int,
    temperature: float,
    rng: random.Random,
) -> dict[int, Procedure]:
    picks: dict[int, Procedure] = {}
    role: str | None = None
    for index, fitting in slots.items():
        ready = [
            each
            for each in fitting
            if held.issuperset(each.requires)
            and (not picks or each.role in (None, role))
            and each.n_events <= room
            and each not in picks.values()
        ]
        if not ready:
            continue
        logits = [
            (0 if _GENERAL.issuperset(each.requires) else _SEQUEL_BONUS)
            - uses[each.name] / temperature
            for each in ready
        ]
        highest = max(logits)
        pick = picks[index] = rng.choices(ready, [math.exp(each - highest) for each in logits])[0]
        role = pick.moves_to or role or pick.role or "workstation"
        held = (held & _CARRIED if pick.moves_to else held) | set(pick.adds)
        room -= pick.n_events
    return picks
