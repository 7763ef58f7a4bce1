"""Label metrics, each a function of the confusion matrix.

A matrix has a row for each true stage and a column for each outcome. Every function also takes a
stack of matrices, so that a metric and its bootstrap share one definition. NaN means undefined.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from seclog_bench import STAGES
from seclog_eval.core.intervals import Array, ratio
from seclog_eval.windows.answers import INVALID_STAGE

MISSING = "missing"
OUTCOMES = (*STAGES, INVALID_STAGE, MISSING)


class FailureRate(NamedTuple):
    """The share of the windows with one of these true stages that got one of these outcomes."""

    stages: Sequence[str]
    outcomes: Sequence[str]


def _other_than(name: str, names: Sequence[str]) -> list[str]:
    return [other for other in names if other != name]


_CLOSED = _other_than("stage_unclosed", STAGES)
# The four failure modes of the SecLog-Bench paper, as inferred from its figures.
FAILURE_RATES = {
    "non_exec_as_exec": FailureRate(_other_than("execution", STAGES), ["execution"]),
    "result_as_non_result": FailureRate(["result"], _other_than("result", OUTCOMES)),
    "unclosed_as_stage": FailureRate(["stage_unclosed"], _CLOSED),
    "stage_as_unclosed": FailureRate(_CLOSED, ["stage_unclosed"]),
}


class PerLabel(NamedTuple):
    """Each array has one value a stage in its last axis."""

    support: Array
    precision: Array
    recall: Array
    f1: Array


def confusion(windows: Iterable[tuple[str, Sequence[str]]]) -> Array:
    """Count (true stage, outcome of each rollout) pairs. A window's rollouts share one count."""
    matrix = np.zeros((len(STAGES), len(OUTCOMES)))
    for stage, outcomes in windows:
        for outcome in set(outcomes):
            share = outcomes.count(outcome) / len(outcomes)
            matrix[STAGES.index(stage), OUTCOMES.index(outcome)] += share
    return matrix


def per_label(matrix: Array) -> PerLabel:
    right = np.diagonal(matrix, axis1=-2, axis2=-1)
    support = matrix.sum(axis=-1)
    predicted = matrix.sum(axis=-2)[..., : len(STAGES)]
    return PerLabel(
        support=support,
        precision=ratio(right, predicted),
        recall=ratio(right, support),
        f1=ratio(2 * right, support + predicted),
    )


def label_metrics(matrix: Array) -> dict[str, Array]:
    """Accuracy, macro-F1 and the failure rates. All are undefined for an empty matrix.

    As in the authors' scorer, macro-F1 always averages four labels, with 0/0 as 0.
    """
    labels = per_label(matrix)
    total = labels.support.sum(axis=-1)
    return {
        "accuracy": ratio(np.trace(matrix, axis1=-2, axis2=-1), total),
        "macro_f1": ratio(np.nansum(labels.f1, axis=-1), (total > 0) * len(STAGES)),
        **{name: _failure_rate(matrix, rate) for name, rate in FAILURE_RATES.items()},
    }


def _failure_rate(matrix: Array, rate: FailureRate) -> Array:
    rows = matrix[..., [STAGES.index(stage) for stage in rate.stages], :]
    failures = rows[..., [OUTCOMES.index(outcome) for outcome in rate.outcomes]]
    return ratio(failures.sum(axis=(-2, -1)), rows.sum(axis=(-2, -1)))
