"""The scores of one submission to one campaign.

Shares are exact fractions until they are reported, so that rounding cannot decide a pass.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from math import inf, lcm
from typing import NamedTuple

from seclog_eval.hunt.timestamps import canonical

# Each coverage counts the submissions made before this false alarm.
FALSE_ALARM_LIMITS = {
    "coverage_at_50": 50,
    "coverage_at_10": 10,
    "coverage_at_1": 1,
    "coverage": inf,
}
PASS_MARK = Fraction(1, 2)
# As in the Cyber Defense Benchmark paper, only such a flag makes a narrative step coverable, or
# covers it.
COVERING_SEVERITIES = ("high", "critical")
COVERING_RELEVANCES = (1, 2)

Shares = dict[str, Fraction]


@dataclass
class CampaignFlags:
    """`malicious`, `neutral` and the sets in `coverable` hold only timestamps asked about."""

    total_malicious: int = 0
    malicious: set[str] = field(default_factory=set)
    neutral: set[str] = field(default_factory=set)
    # (chain, step) to each of its coverable narrative steps, to the timestamps that cover that.
    coverable: dict[tuple[int, int], dict[int, set[str]]] = field(default_factory=dict)


class Tally(NamedTuple):
    """A submission's distinct values, sorted by verdict."""

    # Each malicious timestamp, with the number of false alarms submitted before it.
    found: dict[str, int]
    neutral: int
    false_alarms: int
    # The false alarms that are not timestamps at all.
    unparseable: int


class Submission(NamedTuple):
    """Distinct values in the order first submitted. Two spellings of one instant are one value."""

    values: list[str]
    # Those of them that are not timestamps at all.
    unparseable: set[str]


def read_submission(submitted: Iterable[str]) -> Submission:
    values: dict[str, None] = {}
    unparseable = set()
    for text in submitted:
        value = canonical(text)
        if value is None:
            unparseable.add(value := text.strip())
        values[value] = None
    return Submission(list(values), unparseable)


def tally(submission: Submission, flags: CampaignFlags) -> Tally:
    """A false alarm is any value that is neither a malicious nor a neutral flag."""
    found = {}
    neutral = false_alarms = 0
    for value in submission.values:
        if value in flags.malicious:
            found[value] = false_alarms
        elif value in flags.neutral:
            neutral += 1
        else:
            false_alarms += 1
    return Tally(found, neutral, false_alarms, len(submission.unparseable))


def coverages(coverable: Collection[set[str]], found: dict[str, int]) -> Shares:
    """The share of one instance's coverable narrative steps covered, under each limit.

    `coverable` has, for each such step, the timestamps that cover it. It is never empty.
    """
    # A narrative step is covered by the earliest of its flags in the submission.
    costs = [
        min((found[timestamp] for timestamp in timestamps if timestamp in found), default=inf)
        for timestamps in coverable
    ]
    return {
        name: Fraction(sum(cost < limit for cost in costs), len(costs))
        for name, limit in FALSE_ALARM_LIMITS.items()
    }


def mean(values: Collection[Fraction | int]) -> Fraction:
    # Adding over one denominator is many times faster than adding fractions one by one.
    common = lcm(*(value.denominator for value in values))
    total = sum(value.numerator * common // value.denominator for value in values)
    return Fraction(total, common * len(values))


def mean_shares(shares: Collection[Shares]) -> Shares:
    """The mean of each share. Empty input gives no shares."""
    if len(shares) == 1:
        return dict(*shares)
    return {name: mean([each[name] for each in shares]) for name in next(iter(shares), {})}
