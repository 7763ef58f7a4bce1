import errno
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import seclog_eval.core
from seclog_builder.release import Facts, check_destination, load_line, write_part, write_release
from seclog_builder.release.verify import verify_release
from seclog_builder.sources import LeftOut
from seclog_eval.core.errors import UserError
from seclog_eval.core.release import Release
from tiny_release import campaign, edit_manifest, everything, snapshot, table, windows, write


@pytest.fixture
def out(tmp_path):
    return tmp_path / "release"


def test_a_release_holds_its_tables_scripts_and_schemas(out):
    missing = LeftOut("Rules", "not in the mirror", "Save them.", ("sigma.tar.gz",))
    manifest = write(out, seeds={"test": [2, 1]}, left_out=[missing], excerpts=["windows_216"])
    assert manifest == json.loads((out / "manifest.json").read_text(encoding="utf-8"))
    assert snapshot(out).keys() == {*manifest["files"], "manifest.json"}
    schemas = list(Path(seclog_eval.core.__file__).parent.glob("schemas/*.json"))
    companions = {"README.md", "seclog_bench.py", "cyber_defense.py"}
    assert schemas
    assert companions | {f"schemas/{path.name}" for path in schemas} < manifest["files"].keys()
    assert (manifest["seeds"], manifest["excerpts"]) == ({"test": [2, 1]}, ["windows_216"])
    assert manifest["left_out"][0]["files"] == ["sigma.tar.gz"]

    def files_of(config):
        return [(e["split"], e["rows"]) for e in manifest["data"] if e["config"] == config]

    assert files_of("events") == [("test", 5), ("test", 5), ("clean", 5)]
    assert files_of("campaigns") == [("test", 2), ("clean", 1)]
    assert files_of("flags") == [("test", 6)]
    assert Release.open(out).read("campaigns", "test")["campaign_id"].to_pylist() == ["c2", "c1"]


def test_a_rebuild_gives_the_bytes_of_a_first_build(out, tmp_path):
    write(out)
    write(out, windows())
    write(tmp_path / "fresh", windows())
    assert snapshot(out) == snapshot(tmp_path / "fresh")
    assert not (out / "data/events").exists()


def test_the_working_directory_can_be_the_destination(out, monkeypatch):
    out.mkdir()
    monkeypatch.chdir(out)
    write(Path())
    write(Path(), windows())
    assert verify_release(Release.open(".")) == []


@pytest.mark.parametrize(
    "files",
    [
        {"thesis.txt": "mine"},
        {"manifest.json": '{"name": "a web app", "files": {}}', "index.html": ""},
        {"manifest.json": '{"format_version": 99}'},
    ],
)
def test_another_folder_is_left_alone(out, files):
    out.mkdir()
    for name, text in files.items():
        (out / name).write_text(text, encoding="utf-8")
    for attempt in (check_destination, write):
        with pytest.raises(UserError, match="left alone"):
            attempt(out)
    assert snapshot(out) == {name: text.encode() for name, text in files.items()}


def test_unusable_destinations_are_refused_early(tmp_path):
    (tmp_path / "file").touch()
    for name, message in [
        ("file", "is a file"),
        ("file/below", "is a file"),
        ("seclog_bench", "dataset script"),
        ("out.py", "dataset script"),
        ("runs[1]/out", "as a pattern"),
    ]:
        with pytest.raises(UserError, match=message):
            check_destination(tmp_path / name)
    check_destination(tmp_path / "new/nested")
    assert not (tmp_path / "new").exists()


def test_a_users_files_and_edits_survive(out, capsys):
    write(out)
    own = {"run.jsonl": b"1", ".git/HEAD": b"2", "data/events/notes.txt": b"3"}
    for name, content in {**own, "README.md": b"edited"}.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(content)
    write(out, windows())
    assert {**own, "README.md.kept-1": b"edited"}.items() < snapshot(out).items()
    assert "README.md.kept-1" in capsys.readouterr().err


def test_an_old_manifest_cannot_remove_files_elsewhere(out, tmp_path):
    write(out)
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/keep").write_bytes(b"mine")
    (out / "data/link").symlink_to(tmp_path / "elsewhere")
    edit_manifest(out, lambda manifest: manifest["files"].update({"data/link/keep": "0"}))
    write(out, windows())
    assert (tmp_path / "elsewhere/keep").read_bytes() == b"mine"


def test_an_empty_build_says_why_but_never_replaces_data(out, capsys):
    manifest = write(out, {}, left_out=[LeftOut("Everything", "not in the mirror", "Get it.")])
    assert manifest["data"] == []
    assert Release.open(out).manifest["left_out"][0]["what"] == "Everything"
    assert "load_dataset" not in load_line(out, manifest)

    write(out)
    before = snapshot(out)
    assert write(out, {("flags", "clean", "c3"): []})["data"] == []
    assert snapshot(out) == before
    assert "unchanged" in capsys.readouterr().err


def test_a_damaged_part_is_refused(out, tmp_path):
    rows = table("events", campaign("c1")["events", "test", "c1"])
    part = write_part(rows, "events", "test", tmp_path / "part.parquet", "c1")
    with pytest.raises(ValueError, match="same campaign id"):
        write_release(out, [part, part], Facts("1"))
    part.path.write_bytes(b"damaged")
    with pytest.raises(UserError, match=r"part\.parquet: this cached file"):
        write_release(out, [part], Facts("1"))


@pytest.mark.parametrize(("module", "name"), [(shutil, "copyfile"), (os, "fsync")])
def test_a_full_disk_leaves_the_previous_release(out, monkeypatch, module, name):
    def full(*args):
        raise OSError(errno.ENOSPC, "No space left on device")

    write(out)
    before = snapshot(out)
    monkeypatch.setattr(module, name, full)
    with pytest.raises(OSError, match="No space"):
        write(out, everything("second"))
    assert snapshot(out) == before


@pytest.mark.parametrize("first_build", [False, True])
def test_a_kill_at_any_step_loses_nothing(out, tmp_path, monkeypatch, first_build):
    """The folder is copied before each rename and removal, as a kill there would leave it."""
    old, new, later = (campaign(name, "clean") for name in ("old", "new", "later"))
    write(tmp_path / "expected", later)
    if not first_build:
        write(out, old)
    states = []

    def watched(operation):
        def run(path, *args, **options):
            if path.is_relative_to(out):
                states.append(shutil.copytree(out, tmp_path / f"killed-{len(states)}"))
            return operation(path, *args, **options)

        return run

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", watched(Path.replace))
        patch.setattr(Path, "unlink", watched(Path.unlink))
        write(out, new)

    seen = set()
    for state in states:
        if (state / "manifest.json").exists() or not first_build:
            release = Release.open(state)
            ids = {
                value
                for config in ("campaigns", "events", "alerts")
                for value in release.read(config, "clean")["campaign_id"].to_pylist()
            }
            assert len(ids) == 1
            seen |= ids
        write(state, later)
        assert snapshot(state) == snapshot(tmp_path / "expected")
    assert seen == ({"new"} if first_build else {"old", "new"})


def test_builds_at_once_take_turns(out):
    with ThreadPoolExecutor(3) as pool:
        manifests = list(pool.map(lambda note: write(out, everything(note)), "abc"))
    release = Release.open(out)
    assert release.manifest in manifests
    assert verify_release(release) == []
