import json

import pyarrow.parquet as pq
import pytest
from click.testing import CliRunner

from seclog_bench import file_sha256
from seclog_builder.cli.main import main
from tiny_release import campaign, edit_manifest, everything, stamp, write


@pytest.fixture
def out(tmp_path):
    write(tmp_path)
    return tmp_path


def run(out, *options):
    return CliRunner().invoke(main, ["verify", "--dataset", str(out), *options])


def findings(out):
    result = run(out, "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"]) == ((1, False) if report["findings"] else (0, True))
    return "\n".join(f"{item['where']}: {item['problem']}" for item in report["findings"])


def rewrite(out, config, change):
    """Change a data file and its sha256 in the manifest, so that only deeper checks can tell."""
    path = next(out.glob(f"data/{config}/test-*"))
    change(path)
    name = path.relative_to(out).as_posix()
    edit_manifest(out, lambda manifest: manifest["files"].update({name: file_sha256(path)}))


def test_a_good_release_passes_beside_a_users_files(out):
    (out / "predictions.jsonl").touch()
    (out / "data/.DS_Store").touch()
    assert findings(out) == ""
    assert "OK" in run(out).stdout


def test_no_release_is_a_users_mistake(tmp_path):
    result = run(tmp_path)
    assert result.exit_code == 2
    assert "no manifest.json" in result.stderr


def test_every_damaged_file_is_listed(out):
    next(out.glob("data/flags/*")).unlink()
    next(out.glob("data/steps/*")).write_bytes(b"x")
    (out / "README.md").write_bytes(b"edited")
    (out / "data/events/test-\x1b[2J.parquet").touch()
    result = run(out)
    assert result.exit_code == 1
    stray, card, flags, steps, total = result.stdout.splitlines()
    assert stray.startswith(r"data/events/test-\x1b[2J.parquet: is a data file that")
    assert card == "README.md: its sha256 differs from the manifest's"
    assert flags.endswith(".parquet: is in the manifest, but missing")
    assert steps.startswith("data/steps/")
    assert total.endswith("4 findings")


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda table: table[1:], "has 5 rows; the manifest says 6"),
        (lambda table: table[:0], "is empty"),
        (lambda table: table.sort_by("timestamp"), "the digest of its rows differs"),
        (lambda table: table.sort_by("timestamp"), "'digests.campaigns.test.answers'"),
        (lambda table: table.drop_columns("verdict"), "column 'verdict' is missing"),
    ],
)
def test_changed_rows_are_found(out, change, expected):
    rewrite(out, "flags", lambda path: pq.write_table(change(pq.read_table(path)), path))
    assert expected in findings(out)


def test_a_file_that_is_not_parquet_is_found(out):
    rewrite(out, "events", lambda path: path.write_bytes(b"not Parquet"))
    assert "not a readable Parquet file" in findings(out)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda m: m["digests"]["campaigns"]["test"].update(inputs="0"), "campaigns.test.inputs"),
        (lambda m: m["digests"].pop("windows_216"), "digests.windows_216.test.answers"),
        (lambda m: m["data"].append(m["data"][0]), "lists a data file twice"),
        (lambda m: m["data"].pop(), "gives no config for a data file"),
        (lambda m: m["data"][0].update(config="other"), "no config 'other'"),
        (lambda m: m["files"].pop("README.md"), "does not list README.md"),
    ],
)
def test_a_wrong_manifest_is_found(out, change, expected):
    edit_manifest(out, change)
    assert expected in findings(out)


@pytest.mark.parametrize(
    ("config", "values", "expected"),
    [
        ("campaigns", {"n_events": 6}, "campaign c2: has 5 events, but n_events is 6"),
        ("campaigns", {"campaign_id": "c3"}, "campaign_id is not unique: 'c3'"),
        ("campaigns", {"campaign_id": "c9"}, "campaign has no events: 'c9'"),
        ("events", {"TimeCreated": stamp(4)}, f"events share a timestamp: '{stamp(4)}'"),
        ("events", {"TimeCreated": "2026-01-14 00:00:00"}, "malformed timestamp"),
        ("events", {"TimeCreated": None}, "malformed timestamp: None"),
        ("flags", {"timestamp": stamp(59)}, "flag names no event"),
        ("flags", {"timestamp": stamp(3)}, "event has several flags"),
        ("flags", {"campaign_id": "c3"}, "flags/test: unknown campaign: 'c3'"),
        ("flags", {"verdict": "benign"}, "unknown verdict"),
        ("flags", {"severity": "High"}, "unknown severity"),
        ("flags", {"relevance": 0}, "unknown relevance"),
        ("flags", {"step_index": 7}, "malicious flag names no (chain, step): (0, 7)"),
        ("flags", {"severity": "medium"}, "has no coverable flag: (0, 0)"),
        ("flags", {"relevance": 3}, "has no coverable flag"),
        ("flags", {"narrative_steps": []}, "has no coverable flag"),
        ("flags", {"narrative_steps": None}, "null that scoring needs: 'narrative_steps'"),
        ("flags", {"verdict": "neutral"}, "has no coverable flag"),
        ("steps", {"campaign_id": "c1"}, "campaign c1: (chain, step) is not unique"),
        ("steps", {"campaign_id": "c1"}, "campaign c2: has no attack"),
        ("alerts", {"timestamp": stamp(59)}, "alert names no event"),
        ("windows_216", {"sample_id": "w2"}, "sample_id is not unique"),
        ("windows_216", {"sample_id": None}, "sample_id is empty"),
        ("windows_216", {"stage": "impact"}, "unknown stage: 'impact'"),
        ("references_216", {"sample_id": "w9"}, "window has no reference: 'w1'"),
        ("references_216", {"sample_id": "w9"}, "reference names no window: 'w9'"),
        ("references_216", {"sample_id": "w2"}, "window has several references"),
        ("references_216", {"repeat_of": "w9"}, "repeat_of names no window"),
    ],
)
def test_tables_that_disagree_are_found(tmp_path, config, values, expected):
    tables = everything()
    next(rows for key, rows in tables.items() if key[0] == config)[0].update(values)
    write(tmp_path, tables)
    assert expected in findings(tmp_path)


def test_an_attack_in_the_clean_split_is_found(tmp_path):
    write(tmp_path, {(key[0], "clean", "c1"): rows for key, rows in campaign("c1").items()})
    assert findings(tmp_path) == "campaign c1: is in the clean split, but has an attack"
