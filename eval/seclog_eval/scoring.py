"""`score`: from a predictions file to its result, for either benchmark."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from seclog_eval.core.answer_key import ID_FIELDS, AnswerKey, Benchmark
from seclog_eval.core.predictions import Run, check_run
from seclog_eval.core.release import Release
from seclog_eval.core.result import FORMAT_VERSION, SCORER_VERSION, Provenance, SlotRecord
from seclog_eval.core.rows import Rows, read_rows, rows_in_memory
from seclog_eval.hunt.scoring import HuntResult, score_hunt
from seclog_eval.windows.answers import WRAPPERS, prepare_rows
from seclog_eval.windows.scoring import WindowsResult, score_windows

Result = WindowsResult | HuntResult

_TELLING_FIELDS: dict[Benchmark, set[str]] = {
    "hunt": {ID_FIELDS["hunt"], "submitted_timestamps"},
    "windows": {ID_FIELDS["windows"], "predicted_stage", *WRAPPERS},
}


def score(
    predictions: str | os.PathLike[str] | Iterable[Mapping[str, Any]],
    dataset: str | Path | None = None,
) -> Result:
    """Score a predictions file, or its rows, against a release.

    The rows tell the benchmark, config and split. `dataset` defaults to `$SECLOG_DATASET`, then
    `./seclog-bench`. The numbers are in `result["metrics"]`. Raises UserError, listing every
    fault in the predictions.
    """
    if isinstance(predictions, str | os.PathLike):
        rows = read_rows(Path(predictions))
    else:
        rows = rows_in_memory(predictions, "predictions")
    benchmark = _keep_one_benchmark(rows)
    key = AnswerKey(Release.open(dataset))
    if benchmark == "windows":
        prepare_rows(rows)
    run = check_run(rows, benchmark, key)
    provenance = _provenance(run, benchmark, key)
    if benchmark == "windows":
        return score_windows(run, key, provenance)
    return score_hunt(run, key, provenance)


def _keep_one_benchmark(rows: Rows) -> Benchmark:
    """The benchmark of most rows. Rows of the other are reported and set aside."""
    kinds = [
        next((kind for kind, names in _TELLING_FIELDS.items() if names & row.fields.keys()), None)
        for row in rows.rows
    ]
    votes = Counter(kind for kind in kinds if kind)
    if not votes:
        if rows.rows:
            rows.fault(rows.rows[0], "no sample_id or campaign_id, here or in any other row")
        elif not rows.faults:
            rows.fault(None, "there are no predictions in it")
        raise rows.error()
    benchmark = votes.most_common(1)[0][0]
    kept = []
    for row, kind in zip(rows.rows, kinds, strict=True):
        if kind in (benchmark, None):
            kept.append(row)
        else:
            rows.fault(
                row, f"a {kind} row among {benchmark} rows; give each benchmark its own file"
            )
    rows.rows = kept
    return benchmark


def _provenance(run: Run, benchmark: Benchmark, key: AnswerKey) -> Provenance:
    digests = key.digests(run.part)
    return Provenance(
        format_version=FORMAT_VERSION,
        scorer_version=SCORER_VERSION,
        benchmark=benchmark,
        config=run.part.config,
        split=run.part.split,
        dataset_version=key.dataset_version,
        inputs_digest=digests.inputs,
        answers_digest=digests.answers,
        models=run.models,
        excerpt=key.is_excerpt(run.part),
        subset=run.n_expected < run.n_in_split,
        partial=bool(run.failed),
        authors_ids=run.uses_aliases,
        n_in_split=run.n_in_split,
        n_scored=len(run.attempts),
        n_rollouts=run.rollouts,
        n_missing=len(run.missing),
        n_failed=len(run.failed),
        missing=[SlotRecord(id=slot.id, rollout=slot.rollout) for slot in run.missing],
        failed=[SlotRecord(id=slot.id, rollout=slot.rollout) for slot in run.failed],
    )
