"""Chooses a scenario's windows in sets of four, one a stage, that are alike in all but evidence.

A set's windows have the same tier and number of edges, and about the same length of text, time
span and mix of relations, and if possible the same relations at their ends. So none of these says
anything of the label.
"""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from seclog_bench import STAGES
from seclog_builder.windows.lab.crops import TIERS, Crops
from seclog_builder.windows.lab.episodes import Episode

_TRIES = 30
# A difference of one unit costs 1. Whole numbers throughout, so that every machine agrees.
_TOKENS_PERCENT, _SPAN_PERCENT, _RELATION_COUNTS = 2, 6, 2
# Else a window that opens or closes in mid-request would be a sign of its stage.
_OTHER_RIM = 5
_MOST_COST = 28
_PAIR_BONUS = 7
# The first of a pair is chosen freely, and the second from the same step of the same plan.
_PAIRINGS = (
    (("result", "preparation"), ("execution", "stage_unclosed")),
    (("execution", "preparation"), ("result", "stage_unclosed")),
    (("result", "execution"), ("stage_unclosed", "preparation")),
)


class Cut(NamedTuple):
    episode: Episode
    stage: str
    tier: str
    start: int
    end: int

    @property
    def step(self) -> tuple[int, int]:
        """Names one step of one plan, with the weakness open or closed."""
        return _step(self.episode)


class _Pool:
    """All crops of one stage, flat."""

    def __init__(self, crops: Sequence[Crops], steps: dict[tuple[int, int], int]) -> None:
        self.crops = crops
        sizes = [len(each.bounds) for each in crops]
        self.source = np.repeat(np.arange(len(crops)), sizes)
        self.step = np.repeat([steps[_step(each.episode)] for each in crops], sizes)
        self.bounds, self.tier, self.tokens, self.span, self.relations, self.rims = (
            np.concatenate([getattr(each, name) for each in crops])
            for name in ("bounds", "tier", "tokens", "span", "relations", "rims")
        )
        shape = self.tier * 1000 + self.bounds[:, 1] - self.bounds[:, 0]
        self.shape = shape
        self.rows = {int(each): np.flatnonzero(shape == each) for each in np.unique(shape)}

    def costs(self, rows: NDArray[np.int64], other: "_Pool", row: int) -> NDArray[np.int64]:
        def apart(ours: NDArray[np.int64], theirs: int, percent: int) -> NDArray[np.int64]:
            return abs(ours - theirs) * 200 // ((ours + theirs + 1) * percent)

        counts: NDArray[np.int64] = abs(self.relations[rows] - other.relations[row]).sum(axis=1)
        costs: NDArray[np.int64] = (
            apart(self.tokens[rows], other.tokens[row], _TOKENS_PERCENT)
            + apart(self.span[rows], other.span[row], _SPAN_PERCENT)
            + counts // _RELATION_COUNTS
            + (self.rims[rows] != other.rims[row]).sum(axis=1) * _OTHER_RIM
        )
        return costs

    def cut(self, row: int) -> Cut:
        crops, (start, end) = self.crops[self.source[row]], self.bounds[row].tolist()
        return Cut(crops.episode, crops.stage, TIERS[self.tier[row]], start, end)


def choose_sets(crops: Sequence[Crops], rng: random.Random) -> Iterator[list[Cut]]:
    """Sets until no more can be matched. A step gives one window, or the two of a pair."""
    steps = {step: at for at, step in enumerate(sorted({_step(each.episode) for each in crops}))}
    by_stage = {stage: [each for each in crops if each.stage == stage] for stage in STAGES}
    if not all(by_stage.values()):
        return
    pools = {stage: _Pool(each, steps) for stage, each in by_stage.items()}
    free = np.ones(len(steps), dtype=bool)
    tiers, turn = list(reversed(range(len(TIERS)))), 0
    while tiers:
        tier = tiers.pop(0)
        pairing = _PAIRINGS[turn % len(_PAIRINGS)]
        in_tier = {
            stage: np.flatnonzero(free[pool.step] & (pool.tier == tier))
            for stage, pool in pools.items()
        }
        tries = (_try_set(pools, free, tier, in_tier, pairing, rng) for _ in range(_TRIES))
        if best := min(filter(None, tries), key=lambda each: each[0], default=None):
            for stage, row in best[1].items():
                free[pools[stage].step[row]] = False
            yield [pools[stage].cut(best[1][stage]) for stage in STAGES]
            tiers.append(tier)
            turn += 1 + (tier == 0)


def _try_set(
    pools: dict[str, _Pool],
    free: NDArray[np.bool_],
    tier: int,
    in_tier: dict[str, NDArray[np.int64]],
    pairing: Sequence[tuple[str, str]],
    rng: random.Random,
) -> tuple[int, dict[str, int]] | None:
    """The cost and rows of the set nearest to one crop, drawn at random from any stage."""
    stage = rng.choice(STAGES)
    model, open_rows = pools[stage], in_tier[stage]
    if not len(open_rows):
        return None
    model_row = int(open_rows[rng.randrange(len(open_rows))])
    shape = int(model.shape[model_row])
    options = {}
    for stage, pool in pools.items():
        rows = pool.rows.get(shape, np.empty(0, dtype=np.int64))
        rows = rows[free[pool.step[rows]]]
        costs = pool.costs(rows, model, model_row)
        near = np.flatnonzero(costs <= _MOST_COST)
        if not len(near):
            return None
        near = near[np.argsort(costs[near], kind="stable")]
        # For each step, its cheapest row.
        best = near[np.sort(np.unique(pool.step[rows[near]], return_index=True)[1])]
        found = zip(costs[best].tolist(), rows[best].tolist(), strict=True)
        options[stage] = dict(zip(pool.step[rows[best]].tolist(), found, strict=True))
    total = 0
    chosen: dict[str, int] = {}
    used: set[int] = set()
    for first, second in pairing:
        ours, theirs = ([s for s in options[stage] if s not in used] for stage in (first, second))
        both = [(step, step) for step in ours if step in options[second]]
        apart = [(one, other) for one in ours[:2] for other in theirs[:2] if one != other]
        if not both and not apart:
            return None
        cost, one, other = min(
            (options[first][a][0] + options[second][b][0] - _PAIR_BONUS * 2 * (a == b), a, b)
            for a, b in both + apart
        )
        total += cost
        chosen |= {first: options[first][one][1], second: options[second][other][1]}
        used |= {one, other}
    # Narrow windows match most easily, so width must earn something, and more in a harder tier.
    return total - shape % 1000 * (1 + 3 * tier) // 4, chosen


def _step(episode: Episode) -> tuple[int, int]:
    return episode.known.journal.seed, episode.index
