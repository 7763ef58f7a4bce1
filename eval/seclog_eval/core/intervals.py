"""Percentile bootstrap intervals over whole campaigns or scenarios (Efron, 1979)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import SupportsFloat, TypedDict

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]

LEVEL = 0.95
RESAMPLES = 2000
SEED = 0


class Interval(TypedDict):
    low: float
    high: float


class Method(TypedDict):
    """How a result's intervals were made."""

    over: str
    n_groups: int
    level: float
    resamples: int
    seed: int


def method(over: str, n_groups: int) -> Method:
    return Method(over=over, n_groups=n_groups, level=LEVEL, resamples=RESAMPLES, seed=SEED)


def resample_sums(groups: Array) -> Array:
    """Draw as many groups as there are, with replacement, and add up their counts, many times.

    `groups` has one group's counts in each row. The result has one draw's sums in each row, and
    no rows when there are fewer than two groups, since one group shows no spread.
    """
    n_groups = len(groups)
    if n_groups < 2:
        return np.empty((0, *groups.shape[1:]))
    sums: Array = np.einsum("dg,g...->d...", _times_drawn(n_groups), groups)
    return sums


@lru_cache(maxsize=16)
def _times_drawn(n_groups: int) -> Array:
    """For each draw, how often it took each group."""
    # Unlike Generator, RandomState gives the same numbers in every version of numpy.
    chosen = np.random.RandomState(SEED).randint(n_groups, size=(RESAMPLES, n_groups), dtype="i8")
    cells = chosen + n_groups * np.arange(RESAMPLES)[:, None]
    return np.bincount(cells.ravel(), minlength=cells.size).reshape(cells.shape).astype(float)


def ratio(numerator: Array, denominator: Array) -> Array:
    """Elementwise division that gives NaN where the denominator is 0."""
    undefined = np.full(np.shape(numerator), np.nan)
    result: Array = np.divide(numerator, denominator, out=undefined, where=denominator != 0)
    return result


def interval(values: Array) -> Interval | None:
    """The middle 95% of a metric's resampled values, where it is defined. None if it never is."""
    defined = np.sort(values[~np.isnan(values)])
    if not len(defined):
        return None
    tail = int(len(defined) * (1 - LEVEL) / 2)
    return Interval(low=float(defined[tail]), high=float(defined[-1 - tail]))


def ratio_interval(
    numerators: Sequence[SupportsFloat], denominators: Sequence[SupportsFloat]
) -> Interval | None:
    """The interval of sum(numerators) / sum(denominators), given one of each for every group."""
    sums = resample_sums(np.array([numerators, denominators], dtype=float).T)
    return interval(ratio(sums[:, 0], sums[:, 1]))


def mean_interval(values: Sequence[SupportsFloat]) -> Interval | None:
    return ratio_interval(values, [1] * len(values))
