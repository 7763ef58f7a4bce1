import json
import os
import subprocess
import sys

import pytest

from local_server import serve
from seclog_eval.core.errors import UserError
from seclog_eval.core.release import Release
from tiny_release import edit_manifest, snapshot, windows, write

COMMIT = "a" * 40


@pytest.fixture
def out(tmp_path):
    write(tmp_path / "seclog-bench")
    return tmp_path / "seclog-bench"


def python(code, **environment):
    result = subprocess.run(
        [sys.executable, "-c", f"from seclog_eval.core.release import Release\n{code}"],
        env={**os.environ, **environment},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_reading(out):
    release = Release.open(out)
    assert release.manifest["dataset_version"] == "1.0"
    assert release.splits("events") == ["test", "clean"]
    assert release.splits("windows") == []
    events = release.read("events", "test", ["EventID", "campaign_id"])
    assert events.to_pydict() == {"EventID": [1] * 10, "campaign_id": ["c2"] * 5 + ["c1"] * 5}
    assert len({*release.digests("campaigns", "test"), *release.digests("campaigns", "clean")}) == 4


def test_the_default_is_the_variable_then_the_working_directory(out, tmp_path, monkeypatch):
    write(tmp_path / "other", windows(), dataset_version="2.0")
    monkeypatch.chdir(tmp_path)
    assert Release.open(None).manifest["dataset_version"] == "1.0"
    monkeypatch.setenv("SECLOG_DATASET", "other")
    assert Release.open(None).manifest["dataset_version"] == "2.0"
    with pytest.raises(UserError, match="typo is not a release"):
        Release.open("other/typo")


def test_what_is_absent_is_named(out):
    release = Release.open(out)
    with pytest.raises(UserError, match="no config 'windows'; it has: windows_216, "):
        release.read("windows", "test")
    with pytest.raises(UserError, match="no split 'linux'; it has: test, clean"):
        release.read("events", "linux")
    with pytest.raises(UserError, match="no digests for split 'linux'"):
        release.digests("campaigns", "linux")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{", "not valid JSON: .* line 1"),
        ("[]", "not a release's manifest"),
        ('{"format_version": 1}', "'dataset_version' is missing"),
        ('{"format_version": 2}', "format version 2.*Upgrade"),
    ],
)
def test_a_bad_manifest_is_refused(tmp_path, text, message):
    (tmp_path / "manifest.json").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=message):
        Release.open(tmp_path)


@pytest.mark.parametrize("path", ["../x", "data/../../x", "/x", "C:/x", "data\\..\\..\\x", ""])
def test_a_manifest_cannot_lead_outside(out, path):
    edit_manifest(out, lambda manifest: manifest["data"][0].update(path=path))
    with pytest.raises(UserError, match="not under `files`"):
        Release.open(out)
    edit_manifest(out, lambda manifest: manifest["files"].update({path: "0"}))
    with pytest.raises(UserError, match="not a plain path inside"):
        Release.open(out)


def test_a_link_cannot_lead_outside(out, tmp_path):
    (out / "data/flags").rename(tmp_path / "outside")
    (out / "data/flags").symlink_to(tmp_path / "outside")
    with pytest.raises(UserError, match="leads outside"):
        Release.open(out).read("flags", "test")


def test_changed_answers_are_never_read(out):
    next(out.glob("data/flags/*")).write_bytes(next(out.glob("data/steps/*")).read_bytes())
    with pytest.raises(UserError, match="sha256 differs"):
        Release.open(out).read("flags", "test")


def test_reading_is_light(out):
    code = """
import sys
release = Release.open()
release.read("events", "test").to_pylist(), release.read("flags", "test", ["verdict"])
print({"pandas", "datasets", "huggingface_hub"} & sys.modules.keys())
"""
    assert python(code, SECLOG_DATASET=str(out)) == "set()\n"


def test_the_hub_gives_only_the_files_needed_from_one_commit(out, tmp_path):
    code = """
import json, pytest, cyber_defense
from seclog_eval.core.errors import UserError
release = Release.open("owner/name")
with pytest.raises(UserError, match="owner/gone is no folder here, and the Hub did not give"):
    Release.open("owner/gone")
print(json.dumps([
    release.read("flags", "test").num_rows,
    len(cyber_defense.load("events", campaign_id="c1", dataset="owner/name@v1")),
    Release.open(release.files.path("README.md").parent).read("flags", "test").num_rows,
]))
"""
    base = "/datasets/owner/name/resolve"
    files = snapshot(out)
    with serve() as hub:
        hub.headers = {"X-Repo-Commit": COMMIT}
        hub.files = {f"{base}/{COMMIT}/{name}": content for name, content in files.items()}
        for revision in ("main", "v1"):
            hub.files[f"{base}/{revision}/manifest.json"] = files["manifest.json"]
        printed = python(
            code,
            HF_ENDPOINT=hub.url,
            HF_HOME=str(tmp_path / "hub"),
            HF_HUB_OFFLINE="0",
            HF_HUB_DISABLE_TELEMETRY="1",
            HF_HUB_DISABLE_IMPLICIT_TOKEN="1",
            no_proxy="127.0.0.1",
        )
    assert json.loads(printed) == [6, 5, 6]
    wanted = [name for name in files if name.startswith(("data/flags/", "data/events/test-c1"))]
    assert {path for path in hub.gets if "/data/" in path} == {
        f"{base}/{COMMIT}/{name}" for name in wanted
    }
