import random

import pytest
from sklearn.metrics import accuracy_score, f1_score, recall_score

from scored_release import GOLD, answer, write_tables
from seclog_bench import STAGES
from seclog_eval import score


def release_of(out, stages, scenario):
    windows = [{"sample_id": name, "stage": stage} for name, stage in stages.items()]
    references = [{"sample_id": name, "scenario": scenario(name)} for name in stages]
    write_tables(out, {("windows", "test"): windows, ("references", "test"): references})
    return out


def test_wrong_invalid_and_missing_answers(dataset):
    said = {"w0": "execution", "w2": "no idea", "w3": "result", "w5": "stage_unclosed"}
    result = score([answer(name, said.get(name)) for name in GOLD if name != "w6"], dataset)
    assert result["metrics"] == pytest.approx(
        {
            "accuracy": 3 / 8,
            "macro_f1": (2 / 3 + 1 / 2 + 0 + 1 / 2) / 4,
            "non_exec_as_exec": 1 / 6,
            "result_as_non_result": 1,
            "unclosed_as_stage": 1 / 2,
            "stage_as_unclosed": 1 / 6,
            **dict.fromkeys(("srp", "scc", "srf1", "grounding")),
        }
    )
    assert result["null_reasons"].keys() == {"srp", "scc", "srf1", "grounding"}
    assert result["confusion_matrix"]["result"] == {
        **dict.fromkeys(STAGES, 0),
        "invalid_stage": 1,
        "missing": 1,
    }
    assert (result["n_invalid"], result["n_missing"]) == (1, 1)


def test_a_rate_with_no_windows_is_null(dataset):
    result = score([answer("w0", subset=True)], dataset)
    assert (result["metrics"]["accuracy"], result["metrics"]["macro_f1"]) == (1, 0.25)
    assert result["metrics"]["unclosed_as_stage"] is None
    assert "stage_unclosed" in result["null_reasons"]["unclosed_as_stage"]
    assert result["per_label"]["result"]["recall"] is None
    assert result["intervals"] == {}


def test_each_window_weighs_one_whatever_its_rollouts(dataset):
    rows = [
        *(answer("w0", rollout=number, subset=True) for number in range(3)),
        answer("w1", "result"),
        *(answer("w1", rollout=number, status="provider_error") for number in (1, 2)),
    ]
    assert score(rows, dataset)["metrics"]["accuracy"] == 0.5


def test_agrees_with_scikit_learn(tmp_path):
    rng = random.Random(1)
    stages = {f"w{number}": rng.choice(STAGES) for number in range(200)}
    said = [rng.choice([stage, *STAGES, "?"]) for stage in stages.values()]
    dataset = release_of(tmp_path / "release", stages, lambda name: name[-1])
    result = score(map(answer, stages, said), dataset)
    gold = list(stages.values())
    assert result["metrics"]["accuracy"] == pytest.approx(accuracy_score(gold, said))
    assert result["metrics"]["macro_f1"] == pytest.approx(
        f1_score(gold, said, labels=STAGES, average="macro")
    )
    assert [label["recall"] for label in result["per_label"].values()] == pytest.approx(
        recall_score(gold, said, labels=STAGES, average=None)
    )


def test_intervals_resample_whole_scenarios(tmp_path):
    stages = {f"w{number:03}": "result" for number in range(400)}
    rows = [answer(name, "result" if name < "w200" else "execution") for name in stages]
    apart = score(rows, release_of(tmp_path / "apart", stages, lambda name: name))
    halves = score(rows, release_of(tmp_path / "halves", stages, lambda name: str(name < "w200")))
    # The normal approximation gives 0.5 +- 1.96 * 0.025.
    assert apart["intervals"]["accuracy"] == pytest.approx({"low": 0.451, "high": 0.549}, abs=0.006)
    assert halves["intervals"]["accuracy"] == {"low": 0, "high": 1}
    assert score(rows[::-1], tmp_path / "apart") == apart
