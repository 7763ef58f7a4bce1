import random

import pyarrow as pa
import pytest

from scored_release import FLAGS, STEPS, at, benign, hunt, write_tables
from seclog_eval import score
from seclog_eval.core.release import Release
from seclog_eval.hunt.flags import look_up

ALL = [at(second) for second in range(1, 9)]
COVERAGES = ("coverage_at_1", "coverage_at_10", "coverage_at_50", "coverage")


@pytest.fixture
def c1(dataset):
    return lambda submitted: score([hunt("c1", submitted, subset=True)], dataset)["metrics"]


def test_the_malicious_flags_score_one(dataset):
    result = score([hunt("c1", ALL), hunt("c2", [at(20)])], dataset)
    metrics = result["metrics"]
    assert {metrics[name] for name in (*COVERAGES, "tactic_coverage", "precision")} == {1.0}
    assert metrics["false_alarms"] == 0
    assert metrics["n_flags_in_submitted"] == metrics["total_flags"] == 9
    assert result["passed"] is result["passed_at_50"] is True
    assert result["intervals"]["coverage_at_50"] == {"low": 1.0, "high": 1.0}


def test_submitting_everything_passes_only_the_papers_rule(dataset):
    everything = [at(second) for second in range(-100, 100)]
    result = score([hunt("c1", everything), hunt("c2", everything)], dataset)
    assert (result["metrics"]["coverage"], result["metrics"]["coverage_at_50"]) == (1, 0)
    assert (result["passed"], result["passed_at_50"]) == (True, False)
    assert result["metrics"]["false_alarms"] == 191 + 199
    assert result["metrics"]["precision"] == 9 / 399


@pytest.mark.parametrize(
    ("seconds", "coverage"),
    [([1], 1 / 6), ([2], 1 / 6), ([1, 2], 1 / 6), ([1, 3], 1 / 3), ([7], 1 / 3), ([4, 5, 8], 0)],
)
def test_only_weighty_flags_cover_and_instances_weigh_the_same(c1, seconds, coverage):
    metrics = c1([at(second) for second in seconds])
    assert metrics["coverage"] == coverage
    assert (metrics["precision"], metrics["n_flags_in_submitted"]) == (1, len(seconds))


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        (0, [1, 1, 1, 1]),
        (1, [0, 1, 1, 1]),
        (9, [0, 1, 1, 1]),
        (10, [0, 0, 1, 1]),
        (49, [0, 0, 1, 1]),
        (50, [0, 0, 0, 1]),
    ],
)
def test_the_nth_false_alarm_closes_the_count(c1, before, expected):
    metrics = c1([*benign(before), *ALL, *benign(60, start=2000), *ALL])
    assert [metrics[name] for name in COVERAGES] == expected
    assert metrics["false_alarms"] == before + 60


def test_a_value_counts_once_however_it_is_spelled(c1):
    spellings = ["2026-01-14T00:30:00Z", "2026-01-14 01:30:00.000+01:00", "none", " none"]
    metrics = c1([*spellings * 30, "2026-01-14 00:00:07.25", at(7)])
    assert (metrics["false_alarms"], metrics["n_unparseable"]) == (2, 1)
    assert (metrics["coverage_at_10"], metrics["precision"]) == (1 / 3, 1 / 3)


def test_unparseable_values_use_up_the_limit(c1):
    assert c1([*(f"guess é {n}" for n in range(50)), *ALL])["coverage_at_50"] == 0


def test_near_misses_and_another_campaigns_flags_are_false_alarms(c1):
    metrics = c1(["2026-01-14T00:00:07.2500001Z", "2026-01-14T00:00:07.2499999Z", at(20)])
    assert (metrics["coverage"], metrics["false_alarms"]) == (0, 3)


def test_a_neutral_flag_earns_and_costs_nothing(c1):
    assert c1([at(9), at(7)]) == {**c1([at(7)]), "n_neutral_in_submitted": 1}
    assert c1([at(9)])["precision"] is None


def test_breakdowns(dataset):
    result = score([hunt("c1", [at(1), at(6)]), hunt("c2", [])], dataset)

    def coverage(groups):
        return {name: group["metrics"]["coverage"] for name, group in groups.items()}

    assert coverage(result["per_campaign"]) == {"c1": 0.5, "c2": 0}
    assert coverage(result["per_tactic"]) == {"discovery": 0, "execution": 0.375, "persistence": 1}
    assert coverage(result["per_chain"]) == {"long": 0, "short": 0.375}
    chains = result["per_campaign"]["c1"]["per_chain"]
    assert [(c["template"], c["metrics"]["coverage"]) for c in chains] == [
        ("short", 0.75),
        ("long", 0),
    ]
    assert result["metrics"]["coverage"] == 0.25
    assert result["metrics"]["tactic_coverage"] == (0.75 + 1 + 0) / 3 / 2
    assert result["intervals"]["coverage"] == {"low": 0, "high": 0.5}
    assert result["passed"] is False


def test_rollouts_are_averaged_not_united_and_one_half_passes(dataset):
    rows = [hunt("c1", ALL, subset=True), hunt("c1", benign(3), rollout=1)]
    result = score(rows, dataset)
    assert (result["metrics"]["coverage"], result["metrics"]["false_alarms"]) == (0.5, 1.5)
    assert result["passed"] is True


def test_a_missing_campaign_covers_nothing(dataset):
    result = score([hunt("c1", ALL)], dataset)
    assert (result["metrics"]["coverage_at_50"], result["metrics"]["total_flags"]) == (0.5, 9)
    assert result["missing"] == [{"id": "c2", "rollout": 0}]


def test_with_no_attack_coverage_is_null(dataset):
    result = score([hunt("q1", benign(3)), hunt("q2", [])], dataset)
    assert result["split"] == "clean"
    for name in (*COVERAGES, "tactic_coverage"):
        assert result["metrics"][name] is None
        assert "no attack" in result["null_reasons"][name]
    assert result["metrics"]["false_alarms"] == 3
    assert result["metrics"]["false_alarms_per_campaign"] == 1.5
    assert result["passed"] is None


def test_leaving_out_a_clean_campaign_cannot_lower_false_alarms(dataset):
    result = score([hunt("q2", [])], dataset)
    assert result["metrics"]["false_alarms"] is None
    assert "false_alarms_per_campaign" not in result["intervals"]
    assert result["per_campaign"]["q2"]["metrics"]["false_alarms"] == 0


def test_each_null_has_a_reason(dataset):
    result = score([hunt("c1", []), hunt("c2", [])], dataset)
    nulls = {name for name, value in result["metrics"].items() if value is None}
    assert nulls == result["null_reasons"].keys() >= {"precision", "n_flags_in_query"}


def test_rounding_does_not_fail_a_pass(tmp_path):
    # In doubles, (0.1 + 0.7 + 0.7) / 3 is below 0.5.
    own = {"campaign_id": "c"}
    flags = [
        FLAGS["c2"][0] | own | {"timestamp": at(n), "step_index": n // 10, "narrative_steps": [n]}
        for n in range(30)
    ]
    steps = [STEPS["c2"][0] | own | {"step_index": n} for n in range(3)]
    tables = {("campaigns", "test"): [own], ("flags", "test"): flags, ("steps", "test"): steps}
    write_tables(tmp_path / "release", tables)
    submitted = [at(n) for n in (0, *range(10, 17), *range(20, 27))]
    assert score([hunt("c", submitted)], tmp_path / "release")["passed"] is True


@pytest.mark.parametrize("seed", range(20))
def test_a_limit_equals_coverage_of_the_submission_cut_there(c1, seed):
    known = {flag["timestamp"] for flag in FLAGS["c1"]}
    submitted = random.Random(seed).choices([*known, *benign(90)], k=150)
    alarms = list(dict.fromkeys(value for value in submitted if value not in known))
    metrics = c1(submitted)
    for limit in (1, 10, 50):
        cut = submitted[: submitted.index(alarms[limit - 1])]
        assert metrics[f"coverage_at_{limit}"] == c1(cut)["coverage"]


def test_flags_read_in_several_chunks(dataset):
    flags = Release.open(dataset).read("flags", "test")
    chunked = pa.Table.from_batches(flags.to_batches(max_chunksize=2))
    assert look_up(chunked, [at(2), at(7)])["c1"].coverable == {
        (0, 0): {0: {at(2)}, 1: set()},
        (0, 1): {0: set()},
        (1, 0): {0: {at(7)}, 1: {at(7)}},
    }
