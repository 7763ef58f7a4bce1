"""Every stretch of a recording that would make a sound window of one episode."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from seclog_builder.lab.alignment.records import CoreRelation
from seclog_builder.windows.lab.doubts import Routine, doubt
from seclog_builder.windows.lab.episodes import Episode, Shown
from seclog_builder.windows.lab.procedure import read_facts

TIERS = ("clean", "mixed", "crowded")
# In each tier after the first.
_LEAST_LOOK_ALIKES = (1, 3)
# With the instructions, a prompt then stays under 6,000 tokens.
EDGE_TOKENS = 5000
_LEAST_EDGES, _MOST_EDGES = 10, 64
_RELATIONS = get_args(CoreRelation)
# How many edges of a look-alike must show for it to crowd a window.
_NOTICEABLE = 3


class Crops(NamedTuple):
    """One episode's windows of one stage, as rows of parallel arrays."""

    episode: Episode
    stage: str
    bounds: NDArray[np.int64]
    """The first place in the sequence, and the one after the last."""
    tier: NDArray[np.int64]
    tokens: NDArray[np.int64]
    span: NDArray[np.int64]
    relations: NDArray[np.int64]
    rims: NDArray[np.int64]
    """The relations of the first and last edges."""


def find_crops(episode: Episode, routine: Routine, doubts: Counter[str]) -> Iterator[Crops]:
    """`doubts` counts why a stage that the episode could show is dropped."""
    if not episode.places:
        return
    low, high = _room(episode)
    limits = [low - 1, *episode.places, high]
    bounds: dict[str, list[tuple[int, int]]] = defaultdict(list)
    reasons: dict[str, str] = {}
    for first, last in _parts(episode):
        if episode.places[first] < low or episode.places[last] >= high:
            continue
        part = episode.own[first : last + 1]
        facts = read_facts([each.seen for each in part], episode.marks)
        if facts.stage is None or (facts.inputs and facts.strays):
            continue
        if reason := doubt(episode, part, facts, routine):
            reasons.setdefault(facts.stage, reason)
            continue
        starts = range(max(limits[first], low - 1) + 1, limits[first + 1] + 1)
        ends = range(limits[last + 1] + 1, min(limits[last + 2], high) + 1)
        bounds[facts.stage] += [
            (start, end)
            for start in starts
            for end in ends
            if _LEAST_EDGES <= end - start <= _MOST_EDGES
        ]
    for stage in sorted(bounds.keys() | reasons.keys()):
        crops = _measure(episode, stage, bounds[stage], low, high) if bounds[stage] else None
        if crops and len(crops.bounds):
            yield crops
        elif stage in reasons or crops:
            why = (
                "no window of it is short enough and has every source" if crops else reasons[stage]
            )
            doubts[f"{episode.action.name}, {stage}: {why}"] += 1


def _room(episode: Episode) -> tuple[int, int]:
    """The stretch around the episode that has no other attack, nor anything that fits its marks."""
    marks, facts = episode.marks, episode.facts
    centre = episode.places[facts.operation or (facts.inputs or [0])[0]]

    def is_in_the_way(each: Shown) -> bool:
        if each.owner == episode.index:
            return False
        seen = each.seen
        fits = seen.fits(marks.operation) or seen.fits(marks.consequence) or any(seen.signs(marks))
        return fits or bool(each.action and each.action.marks)

    low, high = centre, centre + 1
    while low > max(0, centre - _MOST_EDGES) and not is_in_the_way(episode.sequence[low - 1]):
        low -= 1
    end = min(len(episode.sequence), centre + _MOST_EDGES)
    while high < end and not is_in_the_way(episode.sequence[high]):
        high += 1
    return low, high


def _parts(episode: Episode) -> Iterator[tuple[int, int]]:
    """The first and last of the attack's own edges that a window might show."""
    facts, count = episode.facts, len(episode.own)
    if not facts.inputs:
        return
    if facts.operation is None:
        yield from ((first, count - 1) for first in range(facts.inputs[0] + 1))
        return
    before = [at for at in facts.inputs if at <= facts.operation][-1]
    # A window shows the input from where it first arrives, or shows none of it.
    with_input = range(facts.inputs[0] + 1)
    without = range(before + 1, facts.deciding + 1)
    for first in (*with_input, *without):
        yield from ((first, last) for last in range(max(first, facts.operation), count))


def _measure(
    episode: Episode, stage: str, found: list[tuple[int, int]], low: int, high: int
) -> Crops:
    near = episode.sequence[low:high]
    look_alikes = sorted({e.owner or 0 for e in near if e.action and e.action.look_alike})
    columns = [
        [each.tokens, bool(each.edge.lines), bool(each.edge.packets)]
        + [each.seen.relation == relation for relation in _RELATIONS]
        + [each.owner == owner for owner in look_alikes]
        for each in near
    ]
    running = np.cumsum(np.array([[0] * len(columns[0]), *columns], dtype=np.int64), axis=0)
    bounds = np.array(found, dtype=np.int64)
    totals = running[bounds[:, 1] - low] - running[bounds[:, 0] - low]
    # Every window has all three sources, so that their presence says nothing.
    fits = (totals[:, 0] <= EDGE_TOKENS) & totals[:, 1:3].all(axis=1)
    bounds, totals = bounds[fits], np.delete(totals[fits], [1, 2], axis=1)
    times = np.array([each.edge.time for each in near], dtype=np.int64)
    kinds = np.array([_RELATIONS.index(each.seen.relation) for each in near], dtype=np.int64)
    crowd = (totals[:, 1 + len(_RELATIONS) :] >= _NOTICEABLE).sum(axis=1)
    return Crops(
        episode,
        stage,
        bounds,
        np.digitize(crowd, _LEAST_LOOK_ALIKES),
        totals[:, 0],
        times[bounds[:, 1] - 1 - low] - times[bounds[:, 0] - low],
        totals[:, 1 : 1 + len(_RELATIONS)],
        kinds[bounds - np.array([low, low + 1], dtype=np.int64)],
    )
