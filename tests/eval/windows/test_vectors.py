"""Conformance with the authors' scorer, on cases that are kept beside the mirror."""

import json
import os

import pytest

from scored_release import faults_of, write_tables
from seclog_eval import score
from seclog_eval.core.rows import rows_in_memory
from seclog_eval.windows.answers import prepare_rows, read_answer
from seclog_eval.windows.metrics import FAILURE_RATES


@pytest.fixture(scope="module")
def cases(mirror):
    path = mirror.parent / "specs" / "stage-scoring-vectors.json"
    if not path.is_file():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {path}")
    return {case["name"]: case for case in json.loads(path.read_text(encoding="utf-8"))["cases"]}


def release_of(out, stages):
    windows = [{"sample_id": name, "stage": stage} for name, stage in stages.items()]
    references = [{"sample_id": name, "scenario": name} for name in stages]
    write_tables(out, {("windows", "test"): windows, ("references", "test"): references})
    return out


def gold_of(case):
    return {row["sample_id"]: row["gold_stage"] for row in case["input"]["gold"]}


@pytest.mark.parametrize("name", ["wrappers", "chain_cleaning"])
def test_normalising(cases, name):
    expected = cases[name]["expected"]["predictions"]
    rows = rows_in_memory(cases[name]["input"]["raw_predictions"][: len(expected)], name)
    prepare_rows(rows)
    cleaned = [
        {
            "task_mode": "stage_prediction",
            "sample_id": row.fields["sample_id"],
            **read_answer(row.fields)._asdict(),
        }
        for row in rows.rows
    ]
    assert cleaned == expected
    assert rows.faults == []


def test_rows_that_the_authors_drop_are_faults(cases, tmp_path):
    dataset = release_of(tmp_path / "release", {f"s{n}": "result" for n in range(1, 11)})
    faults = faults_of(cases["wrappers"]["input"]["raw_predictions"], dataset)
    assert [fault.split(":")[0] for fault in faults] == [
        f"predictions, row {number}" for number in (9, 10, 11)
    ]


def test_label_figures(cases, tmp_path):
    scored = [c for c in cases.values() if "gold" in c["input"] and "inferred" in c["expected"]]
    assert len(scored) >= 12
    for case in scored:
        gold, expected = gold_of(case), case["expected"]
        rows = [row for row in case["input"]["raw_predictions"] if row["sample_id"] in gold]
        result = score(rows, release_of(tmp_path / case["name"], gold))
        labels = expected.get("summary", expected)["stage_prediction"]
        figures = {name: labels[name] for name in ("accuracy", "macro_f1")}
        figures |= {name: expected["inferred"][name] for name in FAILURE_RATES}
        assert {name: result["metrics"][name] for name in figures} == pytest.approx(
            figures, abs=1e-9
        ), case["name"]
        for stage, theirs in labels["per_stage"].items():
            # The authors write 0 for 0/0, where we write null.
            ours = {name: result["per_label"][stage][name] or 0 for name in theirs}
            assert ours == pytest.approx(theirs, abs=1e-9), case["name"]
        missing = [slot["id"] for slot in result["missing"]]
        assert missing == expected.get("missing_prediction_sample_ids", [])


@pytest.mark.parametrize(
    ("name", "cause"),
    [("labels_missing_extra_invalid", "unknown sample_id"), ("error_duplicate_sample", "already")],
)
def test_extra_and_repeated_samples_are_refused(cases, tmp_path, name, cause):
    dataset = release_of(tmp_path / "release", gold_of(cases[name]))
    [fault] = faults_of(cases[name]["input"]["raw_predictions"], dataset)
    assert cause in fault
