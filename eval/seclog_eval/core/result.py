"""What scoring returns. A result is plain JSON data: `score --json` prints it as it is."""

from typing import TypedDict

from seclog_eval.core.answer_key import Benchmark
from seclog_eval.core.intervals import Interval, Method

FORMAT_VERSION = 1
# Raised by every change that can move a score. docs/scoring.md lists the versions.
SCORER_VERSION = 1


class Figures(TypedDict):
    """The metrics of a run. Each null metric has an entry in `null_reasons`."""

    metrics: dict[str, float | None]
    null_reasons: dict[str, str]
    intervals: dict[str, Interval]
    bootstrap: Method


class SlotRecord(TypedDict):
    id: str
    rollout: int


class Provenance(TypedDict):
    """What was scored, against what, and how much of it was there."""

    format_version: int
    scorer_version: int
    benchmark: Benchmark
    config: str
    split: str
    dataset_version: str
    inputs_digest: str
    answers_digest: str
    models: list[str]
    excerpt: bool
    subset: bool
    partial: bool
    authors_ids: bool
    n_in_split: int
    n_scored: int
    n_rollouts: int
    n_missing: int
    n_failed: int
    missing: list[SlotRecord]
    failed: list[SlotRecord]


NOTHING_SCORED = "the provider failed on every row"
