"""Scores a run of the windows benchmark."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypedDict

import numpy as np

from seclog_bench import STAGES
from seclog_eval.core import intervals
from seclog_eval.core.answer_key import AUTHORS_CONFIG, AnswerKey, WindowKey
from seclog_eval.core.intervals import Array, Interval
from seclog_eval.core.predictions import Run
from seclog_eval.core.result import NOTHING_SCORED, Figures, Provenance
from seclog_eval.windows import metrics
from seclog_eval.windows.answers import INVALID_STAGE, read_answer

_NOT_COMPUTED = {
    **dict.fromkeys(
        ("srp", "scc", "srf1"), "they need two judges' checks, which this scorer does not read"
    ),
    "grounding": "this scorer does not check citations against the evidence",
}

# For each window, whether each rollout got it right.
_Hits = dict[str, dict[int, bool]]


class LabelFigures(TypedDict):
    support: int
    precision: float | None
    recall: float | None
    f1: float | None
    recall_interval: Interval | None


class ShareFigures(TypedDict):
    support: int
    accuracy: float | None
    interval: Interval | None


class WindowsResult(Provenance, Figures):
    n_invalid: int
    per_label: dict[str, LabelFigures]
    per_tier: dict[str, ShareFigures]
    n_pairs: int
    confusion_matrix: dict[str, dict[str, float]]


def score_windows(run: Run, key: AnswerKey, provenance: Provenance) -> WindowsResult:
    keys = key.windows(run.part)
    scenarios = defaultdict(list)
    n_invalid = 0
    hits: _Hits = {}
    for sample_id, rows in run.attempts.items():
        outcomes = [
            read_answer(row).predicted_stage if row else metrics.MISSING for row in rows.values()
        ]
        n_invalid += outcomes.count(INVALID_STAGE)
        hits[sample_id] = {
            rollout: outcome == keys[sample_id].stage
            for rollout, outcome in zip(rows, outcomes, strict=True)
        }
        scenarios[keys[sample_id].scenario].append((keys[sample_id].stage, outcomes))
    groups = np.array([metrics.confusion(scenarios[name]) for name in sorted(scenarios)])
    groups = groups.reshape(-1, len(STAGES), len(metrics.OUTCOMES))
    matrix, resampled = groups.sum(axis=0), intervals.resample_sums(groups)

    values = {name: _number(value) for name, value in metrics.label_metrics(matrix).items()}
    reasons = {name: _why_null(name, run) for name, value in values.items() if value is None}
    spreads = {
        name: spread
        for name, draws in metrics.label_metrics(resampled).items()
        if (spread := intervals.interval(draws))
    }
    pairs = _pairs(hits, keys)
    values["pair_accuracy"] = pairs["accuracy"]
    if pairs["accuracy"] is None:
        reasons["pair_accuracy"] = "no contrast pair has both its windows scored"
    elif pairs["interval"]:
        spreads["pair_accuracy"] = pairs["interval"]
    over = "groups of windows that share a container"
    return {
        **provenance,
        "metrics": values | dict.fromkeys(_NOT_COMPUTED),
        "null_reasons": reasons | _NOT_COMPUTED,
        "intervals": spreads,
        "bootstrap": intervals.method(
            over if run.part.config == AUTHORS_CONFIG else "scenarios", len(groups)
        ),
        "n_invalid": n_invalid,
        "per_label": _per_label(matrix, resampled),
        "per_tier": _per_tier(hits, keys),
        "n_pairs": pairs["support"],
        "confusion_matrix": {
            stage: dict(zip(metrics.OUTCOMES, row, strict=True))
            for stage, row in zip(STAGES, matrix.tolist(), strict=True)
        },
    }


def _pairs(hits: _Hits, keys: dict[str, WindowKey]) -> ShareFigures:
    """The share of contrast pairs with both windows right in the same rollout."""
    pairs = defaultdict(list)
    for sample_id in hits:
        if pair_id := keys[sample_id].pair_id:
            pairs[pair_id].append(sample_id)
    return _share(
        (keys[pair[0]].scenario, [all(hits[each][rollout] for each in pair) for rollout in shared])
        for pair in pairs.values()
        # A provider may have failed one window of a pair in some rollout.
        if len(pair) > 1 and (shared := hits[pair[0]].keys() & hits[pair[1]].keys())
    )


def _per_tier(hits: _Hits, keys: dict[str, WindowKey]) -> dict[str, ShareFigures]:
    tiers = defaultdict(list)
    for sample_id, rollouts in hits.items():
        if tier := keys[sample_id].tier:
            tiers[tier].append((keys[sample_id].scenario, list(rollouts.values())))
    return {tier: _share(tiers[tier]) for tier in sorted(tiers)}


def _share(items: Iterable[tuple[str, list[bool]]]) -> ShareFigures:
    """Each item is its scenario, and whether it is right in each rollout."""
    scenarios = defaultdict(list)
    for scenario, rollouts in items:
        scenarios[scenario].append(sum(rollouts) / len(rollouts))
    sums = [(sum(each), len(each)) for _, each in sorted(scenarios.items())]
    groups = np.array(sums, dtype=float).reshape(-1, 2)
    (right, total), resampled = groups.sum(axis=0), intervals.resample_sums(groups)
    return ShareFigures(
        support=int(total),
        accuracy=float(right / total) if total else None,
        interval=intervals.interval(intervals.ratio(resampled[:, 0], resampled[:, 1])),
    )


def _per_label(matrix: Array, resampled: Array) -> dict[str, LabelFigures]:
    labels, recalls = metrics.per_label(matrix), metrics.per_label(resampled).recall
    return {
        stage: LabelFigures(
            support=round(labels.support[index]),
            precision=_number(labels.precision[index]),
            recall=_number(labels.recall[index]),
            f1=_number(labels.f1[index]),
            recall_interval=intervals.interval(recalls[:, index]),
        )
        for index, stage in enumerate(STAGES)
    }


def _why_null(name: str, run: Run) -> str:
    if not run.attempts:
        return NOTHING_SCORED
    return f"no scored window is labelled {' or '.join(metrics.FAILURE_RATES[name].stages)}"


def _number(value: Array) -> float | None:
    return None if np.isnan(value) else float(value)
