import json
import random

import pytest
from jsonschema import Draft202012Validator

from scored_release import GOLD, answer, at, faults_of, hunt, jsonl
from seclog_eval import score
from seclog_eval.core.release import Release
from seclog_eval.core.row_schema import SCHEMA_FOLDER, RowSchema

RIGHT = [answer(name) for name in GOLD]


def test_all_faults_come_in_one_pass(dataset, tmp_path):
    rows = [
        answer("w1"),
        answer("w1", rollout=0),
        answer("nope"),
        answer("t0"),
        answer("w2", rollout="1"),
        answer("w3", status="done"),
        {"predicted_stage": "result"},
        hunt("c1", []),
        ["w4"],
        answer("w5", inputs_digest="0ther"),
        answer("w6", format_version=2),
    ]
    path = tmp_path / "run.jsonl"
    path.write_text(f'{{oops}}\n{jsonl(rows)}{{"sample_id": "w7', encoding="utf-8")
    causes = [
        "not valid JSON",
        None,
        "already on line 2",
        "unknown sample_id 'nope'",
        "is in windows/train",
        "rollout must be of type integer",
        "status must be ok or provider_error",
        "'sample_id' is a required",
        "a hunt row among windows rows",
        "must be a JSON object",
        "made on other inputs",
        "format_version must be 1",
        "cut off",
    ]
    expected = [(line, cause) for line, cause in enumerate(causes, start=1) if cause]
    for fault, (line, cause) in zip(faults_of(path, dataset), expected, strict=True):
        assert fault.startswith(f"{path}, line {line}: ")
        assert cause in fault


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([], "no predictions"),
        ([{"id": "w0"}, {"id": "w1"}], "no sample_id or campaign_id"),
        ([{"sample_id": name, "stage": "result"} for name in GOLD], "no predicted_stage"),
        ([answer("x"), answer("y")], "no id in the file is in this release"),
        ([answer("a0"), answer("sample_000007")], "already on row 1"),
        ([answer("w0", subset=["w0"]), answer("w1")], "not in the subset"),
        ([answer("w0", subset=["w0", "t0"])], "subset names 't0'"),
        ([answer("w0", subset=True), answer("w1", subset=False)], "subset differs"),
        ([answer(name, inputs_digest="old") for name in GOLD], "(and on 7 more)"),
        ([{"campaign_id": "c1", "timestamps": []}], "'submitted_timestamps' is a required"),
        ([hunt("c1", at(1))], "must be of type array"),
        ([hunt("c1", [at(1), 1768348801250, at(2)])], "must be of type string, not 1768348801250"),
    ],
)
def test_refusals(dataset, rows, cause):
    [fault] = faults_of(rows, dataset)
    assert cause in fault


def test_the_result_says_what_was_scored(dataset):
    digests = Release.open(dataset).digests("windows", "test")
    result = score(
        [row | {"inputs_digest": digests.inputs, "model": "m"} for row in RIGHT], dataset
    )
    assert (result["inputs_digest"], result["answers_digest"]) == digests
    assert (result["config"], result["split"], result["models"]) == ("windows", "test", ["m"])
    assert not any(result[mark] for mark in ("subset", "partial", "excerpt", "authors_ids"))
    assert score([answer("t0", "result")], dataset)["split"] == "train"


def test_the_authors_ids(dataset):
    result = score([answer("sample_000007", "result")], dataset)
    assert (result["config"], result["metrics"]["accuracy"]) == ("windows_216", 1)
    assert result["authors_ids"] is result["excerpt"] is True


@pytest.mark.parametrize(
    ("subset", "accuracy", "n_missing", "marked"),
    [
        (None, 0.25, 6, False),
        (False, 0.25, 6, False),
        (True, 1, 0, True),
        (["w0", "w1", "w2", "w3"], 0.5, 2, True),
        (list(GOLD), 0.25, 6, False),
    ],
)
def test_missing_rows_are_wrong_outside_a_declared_subset(
    dataset, subset, accuracy, n_missing, marked
):
    result = score([answer("w0", subset=subset), answer("w1")], dataset)
    assert result["metrics"]["accuracy"] == accuracy
    assert (result["n_missing"], result["subset"]) == (n_missing, marked)


def test_dropping_a_rollout_cannot_raise_a_score(dataset):
    result = score([*RIGHT, answer("w0", rollout=1.0)], dataset)
    assert (result["metrics"]["accuracy"], result["n_missing"]) == (9 / 16, 7)


def test_a_providers_failure_is_not_the_models_answer(dataset):
    result = score([{"sample_id": "w0", "status": "provider_error"}, *RIGHT[1:]], dataset)
    assert (result["metrics"]["accuracy"], result["partial"], result["n_scored"]) == (1, True, 7)
    assert result["failed"] == [{"id": "w0", "rollout": 0}]


@pytest.mark.parametrize("row", [{"sample_id": "w0"}, {"campaign_id": "c1"}])
def test_a_run_that_failed_throughout_has_no_metrics(dataset, row):
    result = score([row | {"status": "provider_error", "subset": True}], dataset)
    assert set(result["metrics"].values()) == {None}
    assert result["null_reasons"].keys() == result["metrics"].keys()


@pytest.mark.parametrize("benchmark", ["windows", "hunt"])
def test_the_quick_check_agrees_with_the_published_schema(benchmark):
    path = SCHEMA_FOLDER / f"{benchmark}-predictions.schema.json"
    schema = json.loads(path.read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    full, quick = Draft202012Validator(schema), RowSchema(benchmark)
    values = [None, True, 0, 1, -1, 1.0, 1.5, "", "ok", "provider_error", {}, {"a": 1}]
    values += [[], ["a"], ["a", ""], ["a", 1, "b"], [None], [["a"]], [{}, {}]]
    rng = random.Random(0)
    verdicts = []
    for _ in range(3000):
        row = answer("w0") if benchmark == "windows" else hunt("c1", ["a"])
        row |= {rng.choice(list(schema["properties"])): rng.choice(values) for _ in range(2)}
        if rng.random() < 0.2:
            del row[rng.choice(list(row))]
        verdicts.append(full.is_valid(row))
        assert (not quick.faults(row)) == verdicts[-1], row
    assert min(verdicts.count(True), verdicts.count(False)) > 100
