import json

import pytest
from click.testing import CliRunner

from seclog_builder.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mirror").mkdir()
    return lambda *arguments: CliRunner().invoke(main, [*arguments, "--sources", "mirror"])


def test_an_empty_mirror_ends_cleanly_and_names_what_is_missing(run, tmp_path):
    result = run("build")
    assert result.exit_code == 0
    manifest = json.loads((tmp_path / "seclog-bench" / "manifest.json").read_bytes())
    assert len(manifest["left_out"]) == 3
    for each in manifest["left_out"]:
        assert each["what"] in result.stderr
        assert each["how"] in result.stderr


def test_only_asks_for_no_other_source(run):
    left_out = json.loads(run("build", "--only", "windows", "--json").stdout)["left_out"]
    assert [each["what"] for each in left_out] == ["SecLog-Bench-216"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["build", "--seeds", "1-3"], "whole numbers"),
        (["build", "--only", "hunts"], "windows, hunt"),
        (["build", "--version", "1\n---"], "not a version"),
        (["build", "--out", "."], "not a release"),
        (["build", "--change-log", "seclog-bench/log"], "keep it out of the release"),
        (["build", "--blueprint", "notes.txt"], "notes.txt:1: "),
        (["detect", "notes.txt"], "Sigma's Windows rules: not in the mirror"),
        (["catalog", "nothing"], "nothing: no such recording"),
    ],
)
def test_a_mistake_gets_a_message_and_loses_nothing(run, tmp_path, arguments, message):
    (tmp_path / "notes.txt").write_text("mine", encoding="utf-8")
    result = run(*arguments)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["mirror", "notes.txt"]
