import re
import subprocess
import sys

import datasets
import pytest

import cyber_defense
import seclog_bench
from seclog_builder.release import load_line
from tiny_release import campaign, everything, table, windows, write


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    # `datasets` fixes its cache folder when it is imported, before any fixture has run.
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "datasets")


@pytest.fixture
def out(tmp_path, monkeypatch):
    write(tmp_path / "seclog-bench")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "seclog-bench"


def test_every_config_loads_with_its_rows(out):
    expected = {}
    for (config, split, _), rows in everything().items():
        if rows:
            splits = expected.setdefault(config, {})
            splits.setdefault(split, []).extend(table(config, rows).to_pylist())
    for config, splits in expected.items():
        loaded = datasets.load_dataset("seclog-bench", config)
        assert {split: rows.to_list() for split, rows in loaded.items()} == splits


def test_the_default_config_is_the_first_present(out):
    assert "messages" in datasets.load_dataset("seclog-bench", split="test").column_names
    write(out, campaign("c1"))
    assert "briefing" in datasets.load_dataset("seclog-bench", split="test").column_names


def test_a_rebuild_is_never_served_from_the_cache(out):
    for note in ("first", "other", "first"):
        write(out, everything(note))
        assert note in datasets.load_dataset("seclog-bench", "events")["test"][0]["raw_json"]
        assert note in cyber_defense.load("events", campaign_id="c1")[0]["raw_json"]


def test_a_stray_file_is_not_loaded(out):
    path = next(out.glob("data/flags/*"))
    path.with_name("test-copy.parquet").write_bytes(path.read_bytes())
    assert len(datasets.load_dataset("seclog-bench", "flags", split="test")) == 6


def test_a_release_with_no_data_loads_nothing(tmp_path):
    write(tmp_path / "empty", {})
    with pytest.raises(FileNotFoundError):
        datasets.load_dataset(str(tmp_path / "empty"))
    with pytest.raises(seclog_bench.ReleaseError, match="it has: none"):
        seclog_bench.load(dataset=tmp_path / "empty")


@pytest.mark.parametrize("name", ["plain", "it's my é 1.0"])
def test_the_printed_line_works_from_anywhere(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    out = (tmp_path / name).relative_to(tmp_path)
    line = load_line(out, write(out))
    monkeypatch.chdir(tmp_path.parent)
    assert eval(line, {"load_dataset": datasets.load_dataset})["test"][0]["campaign_id"] == "c2"


def test_the_scripts_have_defaults(out):
    assert list(seclog_bench.load()["test"]["stage"]) == ["result", "execution"]
    assert len(seclog_bench.load("references_216", "test")) == 2
    assert cyber_defense.load().num_rows == {"test": 2, "clean": 1}
    assert next(iter(cyber_defense.load("events", "clean", streaming=True)))["campaign_id"] == "c3"


def test_one_campaign_is_read_without_the_rest(out):
    next(out.glob("data/events/test-c2-*")).unlink()
    assert list(cyber_defense.load("events", campaign_id="c1")["campaign_id"]) == ["c1"] * 5
    assert list(cyber_defense.load("flags", campaign_id="c1")["campaign_id"]) == ["c1"] * 3
    assert len(cyber_defense.load("flags", campaign_id="c3")) == 0
    with pytest.raises(seclog_bench.ReleaseError, match="no campaign 'c1' in split 'clean'"):
        cyber_defense.load("events", "clean", campaign_id="c1")


@pytest.mark.parametrize("script", [seclog_bench, cyber_defense])
def test_a_folder_with_no_manifest_is_refused(tmp_path, script):
    (tmp_path / "pins.json").write_text('{"looks": "like data"}', encoding="utf-8")
    with pytest.raises(seclog_bench.ReleaseError, match=r"no manifest\.json"):
        script.load(dataset=tmp_path)


def test_a_missing_benchmark_is_named(out):
    write(out, windows())
    with pytest.raises(seclog_bench.ReleaseError, match="no config 'campaigns'; it has: windows"):
        cyber_defense.load()


def test_the_cards_examples_run_on_the_copied_scripts_alone(out):
    examples = re.findall("```python\n(.*?)```", (out / "README.md").read_text("utf-8"), re.DOTALL)
    code = "\n".join(
        [
            "import sys",
            "sys.modules.update(seclog_eval=None, seclog_builder=None, seclog_cards=None)",
            "import cyber_defense",
            "assert 'datasets' not in sys.modules",
            *examples,
            "print(len(rows['test']), len(windows['test']), len(events), seclog_bench.__file__)",
        ]
    ).replace("path/to/this/folder", out.as_posix())
    result = subprocess.run([sys.executable, "-c", code], cwd=out, capture_output=True, text=True)
    assert result.stdout == f"2 2 5 {out / 'seclog_bench.py'}\n", result.stderr
