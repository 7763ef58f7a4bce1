"""The scores of one submission to one campaign.

Shares are exact fractions until they are reported, so that rounding cannot decide a pass.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from fractions import Fraction
from math import inf
from typing import NamedTuple

from seclog_eval.core.answer_key import CampaignKey, Step
from seclog_eval.hunt.timestamps import canonical

# Each coverage counts the submissions made before this false alarm.
FALSE_ALARM_LIMITS = {
    "coverage_at_50": 50,
    "coverage_at_10": 10,
    "coverage_at_1": 1,
    "coverage": inf,
}
PASS_MARK = Fraction(1, 2)

_COVERING_SEVERITIES = ("high", "critical")
_COVERING_RELEVANCES = (1, 2)

Shares = dict[str, Fraction]


class Tally(NamedTuple):
    """A submission's distinct values, sorted by verdict."""

    # Each malicious timestamp, with the number of false alarms submitted before it.
    found: dict[str, int]
    neutral: int
    false_alarms: int
    # The false alarms that are not timestamps at all.
    unparseable: int


class Instance(NamedTuple):
    """A step, with the timestamps that cover each of its coverable narrative steps."""

    step: Step
    coverable: list[set[str]]


def tally(submitted: Iterable[str], malicious: Collection[str], neutral: Collection[str]) -> Tally:
    """Judge each value where it first appears. Two spellings of one instant are one value."""
    found: dict[str, int] = {}
    neutrals: set[str] = set()
    false_alarms: set[str] = set()
    unparseable: set[str] = set()
    for text in submitted:
        timestamp = canonical(text)
        if timestamp is None:
            unparseable.add(text.strip())
        elif timestamp in malicious:
            found.setdefault(timestamp, len(false_alarms) + len(unparseable))
        elif timestamp in neutral:
            neutrals.add(timestamp)
        else:
            false_alarms.add(timestamp)
    return Tally(found, len(neutrals), len(false_alarms) + len(unparseable), len(unparseable))


def instances(key: CampaignKey) -> list[Instance]:
    """The campaign's steps that can be covered, in order. With no attack there are none.

    As in the Cyber Defense Benchmark paper, a narrative step is coverable if it has a flag of
    high or critical severity and relevance 1 or 2, and only such a flag covers it.
    """
    covering: dict[tuple[int, int], dict[int, set[str]]] = defaultdict(lambda: defaultdict(set))
    for flag in key.malicious:
        if flag.severity in _COVERING_SEVERITIES and flag.relevance in _COVERING_RELEVANCES:
            for narrative_step in flag.narrative_steps:
                covering[flag.chain_index, flag.step_index][narrative_step].add(flag.timestamp)
    return [
        Instance(step, list(narrative.values()))
        for step in sorted(key.steps)
        if (narrative := covering.get((step.chain_index, step.step_index)))
    ]


def coverages(instance: Instance, found: dict[str, int]) -> Shares:
    """The share of an instance's coverable narrative steps covered, under each limit."""
    # A narrative step is covered by the earliest of its flags in the submission.
    costs = [
        min((found[timestamp] for timestamp in timestamps & found.keys()), default=inf)
        for timestamps in instance.coverable
    ]
    return {
        name: Fraction(sum(cost < limit for cost in costs), len(costs))
        for name, limit in FALSE_ALARM_LIMITS.items()
    }


def mean(values: Collection[Fraction | int]) -> Fraction:
    return Fraction(sum(values), len(values))


def mean_shares(shares: Collection[Shares]) -> Shares:
    """The mean of each share. Empty input gives no shares."""
    return {name: mean([each[name] for each in shares]) for name in next(iter(shares), {})}
