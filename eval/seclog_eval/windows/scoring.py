"""Scores a run of the windows benchmark."""

from collections import defaultdict
from typing import TypedDict

import numpy as np

from seclog_bench import STAGES
from seclog_eval.core import intervals
from seclog_eval.core.answer_key import AUTHORS_CONFIG, AnswerKey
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


class LabelFigures(TypedDict):
    support: int
    precision: float | None
    recall: float | None
    f1: float | None
    recall_interval: Interval | None


class WindowsResult(Provenance, Figures):
    n_invalid: int
    per_label: dict[str, LabelFigures]
    confusion_matrix: dict[str, dict[str, float]]


def score_windows(run: Run, key: AnswerKey, provenance: Provenance) -> WindowsResult:
    keys = key.windows(run.part)
    scenarios = defaultdict(list)
    n_invalid = 0
    for sample_id, rows in run.attempts.items():
        outcomes = [read_answer(row).predicted_stage if row else metrics.MISSING for row in rows]
        n_invalid += outcomes.count(INVALID_STAGE)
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
        "confusion_matrix": {
            stage: dict(zip(metrics.OUTCOMES, row, strict=True))
            for stage, row in zip(STAGES, matrix.tolist(), strict=True)
        },
    }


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
