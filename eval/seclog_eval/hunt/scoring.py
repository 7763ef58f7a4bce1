"""Scores a run of the hunt: over the split, and per campaign, tactic and chain."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import chain
from typing import TypedDict

from seclog_eval.core import intervals
from seclog_eval.core.answer_key import AnswerKey
from seclog_eval.core.intervals import Interval
from seclog_eval.core.predictions import Run
from seclog_eval.core.result import NOTHING_SCORED, Figures, Provenance
from seclog_eval.hunt.campaign_score import CampaignScore, score_campaign
from seclog_eval.hunt.metrics import (
    FALSE_ALARM_LIMITS,
    PASS_MARK,
    Shares,
    mean,
    mean_shares,
    read_submission,
)

COVERAGES = (*FALSE_ALARM_LIMITS, "tactic_coverage")
_TOTALS = (
    "false_alarms",
    "n_unparseable",
    "n_neutral_in_submitted",
    "n_flags_in_submitted",
    "total_flags",
)
COUNTS = ("false_alarms_per_campaign", *_TOTALS)
_NEED_REPLAY = dict.fromkeys(
    ("n_flags_in_query", "coverage_per_turn", "turns"),
    "they need a replay of the actions, which this scorer does not do",
)
_NOT_SUMMED = dict.fromkeys(("tokens", "cost"), "this scorer does not read the rows' usage")
_NO_ATTACK = "there is no attack to cover"
_NO_VERDICTS = "no malicious flag and no false alarm was submitted"
_SILENCE = "rows are missing, and with no attack an empty submission would look perfect"

Metrics = dict[str, float | None]


class Passes(TypedDict):
    """Whether every tactic reaches 0.5, on `coverage` and on `coverage_at_50`."""

    passed: bool | None
    passed_at_50: bool | None


class ChainFigures(TypedDict):
    chain_index: int
    template: str
    metrics: Metrics


class CampaignFigures(Passes):
    metrics: Metrics
    null_reasons: dict[str, str]
    per_tactic: dict[str, Metrics]
    per_chain: list[ChainFigures]


class GroupFigures(TypedDict):
    """A tactic or a chain template, averaged over the campaigns that have it."""

    n_campaigns: int
    metrics: Metrics
    intervals: dict[str, Interval]


class HuntResult(Provenance, Figures, Passes):
    per_tactic: dict[str, GroupFigures]
    per_chain: dict[str, GroupFigures]
    per_campaign: dict[str, CampaignFigures]


def score_hunt(run: Run, key: AnswerKey, provenance: Provenance) -> HuntResult:
    """Every campaign weighs the same in a coverage. Counts are added up, and give `precision`."""
    scores = _score_campaigns(run, key)
    silent = {slot.id for slot in run.missing if not scores[slot.id].shares}
    campaigns = list(scores.values())
    values, reasons = _metrics(campaigns, bool(silent))
    tactics = _gather(score.tactics for score in campaigns)
    templates = _gather(map(_by_template, campaigns))
    return {
        **provenance,
        "metrics": values | dict.fromkeys(_NEED_REPLAY | _NOT_SUMMED),
        "null_reasons": reasons | _NEED_REPLAY | _NOT_SUMMED,
        "intervals": {
            name: spread for name, spread in _intervals(campaigns).items() if name not in reasons
        },
        "bootstrap": intervals.method("campaigns", len(campaigns)),
        **_passes([mean_shares(shares) for shares in tactics.values()]),
        "per_tactic": {name: _group_figures(shares) for name, shares in tactics.items()},
        "per_chain": {name: _group_figures(shares) for name, shares in templates.items()},
        "per_campaign": {
            name: _campaign_figures(score, name in silent) for name, score in scores.items()
        },
    }


def _score_campaigns(run: Run, key: AnswerKey) -> dict[str, CampaignScore]:
    # Imported here to spare a windows run the loading of pyarrow.compute.
    from seclog_eval.hunt.flags import look_up

    submissions = {
        name: [read_submission(row["submitted_timestamps"] if row else []) for row in rows.values()]
        for name, rows in run.attempts.items()
    }
    timestamps = {
        value
        for submission in chain.from_iterable(submissions.values())
        for value in submission.values
        if value not in submission.unparseable
    }
    steps, flags = key.steps(run.part), look_up(key.flags(run.part), timestamps)
    return {
        name: score_campaign(steps[name], flags[name], each) for name, each in submissions.items()
    }


def _metrics(campaigns: Sequence[CampaignScore], silent: bool) -> tuple[Metrics, dict[str, str]]:
    """The metrics of some campaigns, and the reason for each that is null."""
    names = (*COVERAGES, "precision", *COUNTS)
    if not campaigns:
        return dict.fromkeys(names), dict.fromkeys(names, NOTHING_SCORED)
    values = {name: mean(column) for name, column in _columns(campaigns).items()}
    values |= {name: Fraction(sum(score.counts[name] for score in campaigns)) for name in _TOTALS}
    reasons = {name: _NO_ATTACK for name in COVERAGES if name not in values}
    if judged := values["n_flags_in_submitted"] + values["false_alarms"]:
        values["precision"] = values["n_flags_in_submitted"] / judged
    else:
        reasons["precision"] = _NO_VERDICTS
    if silent:
        reasons |= dict.fromkeys(("false_alarms_per_campaign", "false_alarms"), _SILENCE)
    return {
        name: None if name in reasons else _number(name, values[name]) for name in names
    }, reasons


def _columns(campaigns: Sequence[CampaignScore]) -> dict[str, list[Fraction]]:
    """For each metric that is a mean over campaigns, its value in every campaign that has one."""
    columns = defaultdict(list)
    for score in campaigns:
        for name, value in score.shares.items():
            columns[name].append(value)
        columns["false_alarms_per_campaign"].append(score.counts["false_alarms"])
    return columns


def _intervals(campaigns: Sequence[CampaignScore]) -> dict[str, Interval]:
    spreads = {name: intervals.mean_interval(each) for name, each in _columns(campaigns).items()}
    found = [score.counts["n_flags_in_submitted"] for score in campaigns]
    judged = [
        hits + score.counts["false_alarms"] for hits, score in zip(found, campaigns, strict=True)
    ]
    spreads["precision"] = intervals.ratio_interval(found, judged)
    return {name: spread for name, spread in spreads.items() if spread}


def _by_template(score: CampaignScore) -> dict[str, Shares]:
    templates = _gather({each.template: shares} for each, shares in score.chains.items())
    return {template: mean_shares(shares) for template, shares in templates.items()}


def _gather(breakdowns: Iterable[dict[str, Shares]]) -> dict[str, list[Shares]]:
    gathered = defaultdict(list)
    for breakdown in breakdowns:
        for name, shares in breakdown.items():
            gathered[name].append(shares)
    return dict(sorted(gathered.items()))


def _passes(tactics: Sequence[Shares]) -> Passes:
    def passed(name: str) -> bool | None:
        return all(shares[name] >= PASS_MARK for shares in tactics) if tactics else None

    return Passes(passed=passed("coverage"), passed_at_50=passed("coverage_at_50"))


def _group_figures(shares: Sequence[Shares]) -> GroupFigures:
    return GroupFigures(
        n_campaigns=len(shares),
        metrics=_numbers(mean_shares(shares)),
        intervals={
            name: spread
            for name in ("coverage_at_50", "coverage")
            if (spread := intervals.mean_interval([each[name] for each in shares]))
        },
    )


def _campaign_figures(score: CampaignScore, silent: bool) -> CampaignFigures:
    values, reasons = _metrics([score], silent)
    return {
        "metrics": values,
        "null_reasons": reasons,
        **_passes(list(score.tactics.values())),
        "per_tactic": {tactic: _numbers(shares) for tactic, shares in score.tactics.items()},
        "per_chain": [
            ChainFigures(chain_index=index, template=template, metrics=_numbers(shares))
            for (index, template), shares in score.chains.items()
        ],
    }


def _number(name: str, value: Fraction) -> float:
    return int(value) if name in COUNTS and value.denominator == 1 else float(value)


def _numbers(shares: Shares) -> Metrics:
    return {name: float(value) for name, value in shares.items()}
