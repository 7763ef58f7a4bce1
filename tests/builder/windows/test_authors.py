import json
import re

import pytest

import seclog_bench
import seclog_eval
from scored_release import jsonl, write_tables
from seclog_bench import STAGES
from seclog_builder.windows.authors import convert
from seclog_eval.core.errors import UserError
from seclog_eval.windows.prompt import render_messages


def sample(number, event=None, stage="result", containers=("aa", "aa"), **edge_keys):
    """A made-up sample's row in each of the four files."""
    name = f"sample_{number:06}"
    refs = [{"seq": 10 + n, "edge_id": f"{name}_edge_{n:06}"} for n in (1, 2)]
    edges = [
        {
            **ref,
            "evt_num": event or number,
            "timestamp": "2026-04-21 12:00:00.000000001",
            "container_id": container,
            "multisource_context": {"applog": [{"attach_to_backbone_edge_id": ref["edge_id"]}]},
            **edge_keys,
        }
        for ref, container in zip(refs, containers, strict=True)
    ]
    claim = f"In {name}, {refs[0]['edge_id']}, then edge_000002."
    rows = {
        "evidence_windows": {"selected_spine": edges, "evidence_refs_inventory": refs},
        "gold_labels": {"gold_stage": stage, "supportability_tier": "strong"},
        "reference_reasoning_chains": {
            "gold_stage": stage,
            "reference_reasoning_chain": [{"claim": claim, "evidence_refs": refs[:1]}],
        },
        "sample_index": {"stage": stage},
    }
    return {file: {"sample_id": name, **row} for file, row in rows.items()}


@pytest.fixture
def folder(tmp_path):
    def save(*samples):
        (tmp_path / "data").mkdir(exist_ok=True)
        for file in sample(0):
            rows = [each[file] for each in samples if file in each]
            (tmp_path / "data" / f"{file}.jsonl").write_text(jsonl(rows), encoding="utf-8")
        return tmp_path

    return save


def rows_of(folder):
    converted = convert(folder)
    pairs = zip(converted.windows.to_pylist(), converted.references.to_pylist(), strict=True)
    return [window | reference for window, reference in pairs]


def test_the_excerpt_loses_nothing_but_its_ids(mirror):
    excerpt = mirror / "seclog-216-excerpt"

    def source(file):
        lines = (excerpt / "data" / f"{file}.jsonl").read_text(encoding="utf-8").splitlines()
        return {row["sample_id"]: row for row in map(json.loads, lines)}

    converted = convert(excerpt)
    assert converted.excerpt
    assert converted.windows.schema == seclog_bench.SCHEMAS["windows_216"]
    assert converted.references.schema == seclog_bench.SCHEMAS["references_216"]
    rows = rows_of(excerpt)
    assert sorted(row["source_id"] for row in rows) == sorted(source("gold_labels"))
    for row in rows:
        name, texts = row["source_id"], [row["evidence"], row["reasoning_chain"]]
        assert not re.search(r"sample_\d|edge_0{5}", json.dumps([texts, row["messages"]]))
        assert not re.search("stage|tier", row["evidence"])
        assert row["messages"] == render_messages(json.loads(row["evidence"]))
        for ours, theirs in json.loads(row["source_edge_ids"]).items():
            texts = [text.replace(ours, theirs) for text in texts]
        evidence, chain = map(json.loads, texts)
        original = source("evidence_windows")[name]
        del original["sample_id"], original["schema_version"]
        assert evidence == original
        assert chain == source("reference_reasoning_chains")[name]["reference_reasoning_chain"]
        gold = source("gold_labels")[name]
        assert (row["stage"], row["tier"]) == (gold["gold_stage"], gold["supportability_tier"])
        assert "SecLog contributors" in row["labelled_by"]


def test_a_full_release_is_shuffled_and_scores_under_either_id(folder, tmp_path):
    samples = [sample(number, stage=STAGES[number % 4]) for number in range(216)]
    converted = convert(folder(*samples))
    assert not converted.excerpt
    assert convert(folder(*samples[::-1])) == converted
    rows = rows_of(tmp_path)
    assert sum(row["stage"] == STAGES[place % 4] for place, row in enumerate(rows)) < 80

    tables = {
        ("windows_216", "test"): converted.windows.to_pylist(),
        ("references_216", "test"): converted.references.to_pylist(),
    }
    write_tables(tmp_path / "release", tables)
    for column in ("sample_id", "source_id"):
        said = [{"sample_id": row[column], "predicted_stage": row["stage"]} for row in rows]
        assert seclog_eval.score(said, tmp_path / "release")["metrics"]["accuracy"] == 1


def test_an_id_follows_what_the_model_sees_and_nothing_else(folder, monkeypatch):
    def seen(one):
        [row] = rows_of(folder(one))
        return row["sample_id"], row["messages"], row["evidence"]

    first = seen(sample(1))
    assert seen(sample(99, event=1, stage="execution")) == first
    assert seen(sample(1, fd_name="/etc/passwd"))[0] != first[0]
    monkeypatch.setattr(
        "seclog_builder.windows.authors.render_messages", lambda e: render_messages(e)[1:]
    )
    assert seen(sample(1))[0] != first[0]


def test_repeats_are_marked_and_keep_their_own_ids(folder):
    copies = [sample(1), sample(2, event=1), sample(3, event=1, fd_name="more context")]
    rows = rows_of(folder(*copies, sample(4)))
    assert len({row["sample_id"] for row in rows}) == 4
    first, *repeats = (row for row in rows if row["source_id"] != "sample_000004")
    assert {row["sample_id"]: row["repeat_of"] for row in rows if row["repeat_of"]} == {
        row["sample_id"]: first["sample_id"] for row in repeats
    }


def test_windows_linked_by_containers_share_a_scenario(folder):
    links = [("a", "a"), ("c", "d"), ("a", "b"), ("b", "c"), ("e", "e"), (None, None)]
    samples = [sample(n, containers=link) for n, link in enumerate(links, start=1)]
    rows = rows_of(folder(*samples, sample(7, event=6, containers=(None, None))))
    scenarios = [row["scenario"] for row in sorted(rows, key=lambda row: row["source_id"])]
    assert scenarios[:5] == ["container-a"] * 4 + ["container-e"]
    assert scenarios[5] == scenarios[6] not in scenarios[:5]


def test_unfamiliar_keys_pass_through_without_ids_or_labels(folder):
    extra = {
        "note": "see sample_000001_context_000004 and sample_000050_edge_000001",
        "by_edge": {"sample_000001_edge_000002": 1},
        "frontier": {"message": "result", "gold_stage": "x", "phase": "result", "tier": "strong"},
    }
    [row] = rows_of(folder(sample(1, **extra)))
    first, second = json.loads(row["evidence"])["selected_spine"]
    assert re.fullmatch(r"see ref_\w{8} and ref_\w{8}", first["note"])
    assert first["by_edge"] == {second["edge_id"]: 1}
    assert first["frontier"] == {"message": "result"}
    claim = json.loads(row["reasoning_chain"])[0]["claim"]
    assert claim == f"In this_window, {first['edge_id']}, then {second['edge_id']}."


def test_every_fault_of_a_broken_folder_is_named(folder):
    samples = [sample(number) for number in range(1, 6)]
    samples[0]["evidence_windows"]["selected_spine"][0]["seq"] = "11"
    samples[1]["gold_labels"]["gold_stage"] = "benign"
    samples[2]["evidence_windows"]["selected_spine"].pop(0)
    samples[3]["sample_index"]["stage"] = "execution"
    del samples[4]["sample_index"]
    with pytest.raises(UserError) as caught:
        convert(folder(*samples, {"gold_labels": sample(4)["gold_labels"]}))
    expected = [
        "evidence_windows.jsonl, line 1: selected_spine.0.seq",
        "gold_labels.jsonl, line 2: gold_stage 'benign'",
        "gold_labels.jsonl, line 6: 'sample_000004' is in the file twice",
        "reference_reasoning_chains.jsonl, line 3: its window has no edge",
        "sample_index.jsonl: lacks 'sample_000005'",
        "sample_index.jsonl, line 4: stage is 'execution'",
    ]
    for fault, part in zip(caught.value.faults, expected, strict=True):
        assert part in fault


def test_a_wrong_or_empty_folder(folder, tmp_path):
    with pytest.raises(UserError, match=r"gold_labels\.jsonl: no such file"):
        convert(tmp_path)
    with pytest.raises(UserError, match="no samples"):
        convert(folder())
