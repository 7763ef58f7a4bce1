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
            **dict.fromkeys(("srp", "scc", "srf1", "grounding", "pair_accuracy")),
        }
    )
    assert result["null_reasons"].keys() == {"srp", "scc", "srf1", "grounding", "pair_accuracy"}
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


@pytest.fixture
def paired(tmp_path):
    """w0 and w1 are a pair, as are w2 and w3, and w4 and w5. The first four are crowded."""
    windows = [{"sample_id": name, "stage": stage} for name, stage in GOLD.items()]
    references = [
        {
            "sample_id": name,
            "scenario": f"s{at // 4}",
            "tier": "crowded" if at < 4 else "clean",
            "pair_id": f"p{at // 2}" if at < 6 else None,
        }
        for at, name in enumerate(GOLD)
    ]
    write_tables(tmp_path / "r", {("windows", "test"): windows, ("references", "test"): references})
    return tmp_path / "r"


def test_a_pair_counts_only_with_both_windows_right(paired):
    rows = [answer(name, "result" if name == "w0" else None) for name in GOLD if name != "w3"]
    result = score(rows, paired)
    assert (result["metrics"]["pair_accuracy"], result["n_pairs"]) == (pytest.approx(1 / 3), 3)
    tiers = {tier: (each["support"], each["accuracy"]) for tier, each in result["per_tier"].items()}
    assert tiers == {"clean": (4, 1), "crowded": (4, 0.5)}


def test_both_must_be_right_in_the_same_rollout(paired):
    wrong = {("w0", 0), ("w1", 1), ("w2", 0), ("w3", 0)}
    rows = [
        answer(name, "no idea" if (name, rollout) in wrong else None, rollout=rollout)
        for name in GOLD
        for rollout in (0, 1)
    ]
    assert score(rows, paired)["metrics"]["pair_accuracy"] == pytest.approx((0 + 0.5 + 1) / 3)


def test_a_subset_is_scored_on_its_whole_pairs(paired):
    rows = [answer(name, subset=True) for name in ("w0", "w1")] + [answer("w2", "x", subset=True)]
    result = score(rows, paired)
    assert (result["metrics"]["pair_accuracy"], result["n_pairs"]) == (1, 1)


def test_a_rollout_that_the_provider_failed_is_left_out_of_its_pair(paired):
    rows = [
        {"sample_id": "w0", "rollout": 0, "status": "provider_error", "subset": True},
        answer("w1", "no idea", rollout=0, subset=True),
        *(answer(name, rollout=1, subset=True) for name in ("w0", "w1")),
    ]
    assert score(rows, paired)["metrics"]["pair_accuracy"] == 1
