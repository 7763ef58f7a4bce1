"""The release that the shipped recordings give, with no mirror."""

import json
import re
from collections import Counter, defaultdict

import pytest
from click.testing import CliRunner
from datasets import load_dataset

import cyber_defense
import seclog_bench
import seclog_eval
from seclog_builder.cli.main import main
from seclog_builder.lab.recording import RECORDINGS, read_recording
from seclog_builder.windows.lab.tokens import estimate_tokens
from seclog_eval.windows.prompt import EDGES, render_messages


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    home = tmp_path_factory.mktemp("project")
    (home / "mirror").mkdir()
    options = ["--sources", str(home / "mirror"), "--out", str(home / "seclog-bench")]
    assert CliRunner().invoke(main, ["build", *options]).exit_code == 0
    return home / "seclog-bench"


@pytest.fixture(scope="module")
def rows(release):
    windows, references = (
        seclog_bench.load(config, dataset=release) for config in ("windows", "references")
    )
    return [
        {**window, **reference, "split": split, "edges": json.loads(window["evidence"])[EDGES]}
        for split in windows
        for window, reference in zip(windows[split].to_list(), references[split], strict=True)
    ]


def pairs_of(rows):
    pairs = defaultdict(list)
    for row in rows:
        pairs[row["pair_id"] or row["sample_id"]].append(row)
    return list(pairs.values())


def deciding_line(row):
    origins = json.loads(row["origins"])
    last = json.loads(row["reasoning_chain"])[-1]["evidence_refs"][-1]["edge_id"]
    return origins["recording"], origins["edges"][last]["audit"][0]


def test_the_default_config_is_the_windows_and_linux_hunts_come_too(release, monkeypatch):
    monkeypatch.chdir(release.parent)
    windows = load_dataset("seclog-bench")
    assert list(windows) == ["train", "validation", "test"]
    assert sum(map(len, windows.values())) >= 2160
    assert len(windows["test"]) >= 800
    sizes = cyber_defense.load("campaigns", "linux")["n_events"]
    assert len(sizes) >= 6
    assert min(sizes) >= 75_000
    assert CliRunner().invoke(main, ["verify"]).exit_code == 0


def test_labels_are_balanced_in_every_scenario_tier_and_width(rows):
    cells = defaultdict(Counter)
    for row in rows:
        cells[row["scenario"], row["tier"], len(row["edges"])][row["stage"]] += 1
    assert all(len(cell) == 4 and len(set(cell.values())) == 1 for cell in cells.values())
    assert {row["tier"] for row in rows if row["split"] == "test"} == {"clean", "mixed", "crowded"}


def test_splits_share_no_scenario_and_nothing_repeats(rows):
    scenarios = {row["scenario"] for row in rows}
    assert len({(row["scenario"], row["split"]) for row in rows}) == len(scenarios) >= 32
    assert len({row["messages"][1]["content"] for row in rows}) == len(rows)
    deciding = [line for group in pairs_of(rows) for line in set(map(deciding_line, group))]
    assert len(set(deciding)) == len(deciding)
    assert len({row["technique"] for row in rows}) >= 30
    assert len({row["tactic"] for row in rows}) >= 10


def test_a_pair_is_one_attack_under_two_labels(rows, release):
    pairs = [pair for pair in pairs_of(rows) if pair[0]["pair_id"]]
    for first, second in pairs:
        assert first["stage"] != second["stage"]
        assert (first["scenario"], first["technique"]) == (second["scenario"], second["technique"])
    test = [row for row in rows if row["split"] == "test"]
    right = [{"sample_id": row["sample_id"], "predicted_stage": row["stage"]} for row in test]
    result = seclog_eval.score(right, release)
    assert result["n_pairs"] >= 200
    assert result["metrics"]["pair_accuracy"] == 1
    constant = [row | {"predicted_stage": "result"} for row in right]
    assert seclog_eval.score(constant, release)["metrics"]["pair_accuracy"] == 0


def test_a_prompt_is_short_and_is_its_evidence_rendered(rows):
    for row in rows:
        assert sum(estimate_tokens(each["content"]) for each in row["messages"]) < 6500
        assert row["scenario"] not in row["evidence"]
    for row in rows[::20]:
        assert row["messages"] == render_messages(json.loads(row["evidence"]))


def test_references_cite_edges_and_quote_only_what_those_show(rows):
    for row in rows:
        edges = {(edge["seq"], edge["edge_id"]): edge for edge in row["edges"]}
        chain, conditions = json.loads(row["reasoning_chain"]), json.loads(row["conditions"])
        assert (len(chain), row["labelled_by"]) == (4, "rule-generated")
        assert row["stage"] in chain[-1]["claim"]
        for each in chain + conditions:
            cited = [edges[ref["seq"], ref["edge_id"]] for ref in each["evidence_refs"]]
            text = each.get("claim") or each["description"]
            assert {int(seq) for seq in re.findall(r"\b[Ss]eq (\d+)", text)} <= {
                e["seq"] for e in cited
            }
            assert set(re.findall(r"proc:[\w-]+:\d+:\S*\w", text)) <= {
                name for edge in cited for name in (edge["subject"], edge["object"])
            }


def test_every_edge_leads_to_its_raw_line_and_no_identity_survives(rows):
    by_recording = defaultdict(list)
    for row in rows:
        by_recording[json.loads(row["origins"])["recording"]].append(row)
    for name, own in by_recording.items():
        journal, files = read_recording(RECORDINGS / name)
        lines = {file: data.split(b"\n") for file, data in files.items()}
        first_day = re.search(rb"\d\d/\w{3}/20\d\d|$", b"".join(files.values()))[0].decode()
        kept = Counter()
        for row in own:
            origins = json.loads(row["origins"])["edges"]
            for edge in row["edges"]:
                file, _, number = origins[edge["edge_id"]]["audit"][0].rpartition(":")
                assert f" {edge['raw_evt_type']}(".encode() in lines[file][int(number) - 1]
                attached = edge["multisource_context"]
                assert {
                    source: len(origins[edge["edge_id"]].get(source, ())) for source in attached
                } == {source: len(items) for source, items in attached.items()}
            identities = [*journal.hosts, *(host.address for host in journal.hosts.values())]
            identities += [journal.organisation, first_day or "no date"]
            words = set(re.findall(r"[\w/.-]+", row["evidence"]))
            kept.update(each for each in identities if each in words)
        # An alias is drawn at random, so now and then it is the name that it replaces.
        assert max(kept.values(), default=0) <= 3 + len(own) // 5, name
