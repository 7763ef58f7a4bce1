import csv
import hashlib
import io
import re
import socket
import tarfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from local_server import serve
from seclog_builder.sources import Sources, cache_home, download
from seclog_builder.sources.pins import Pin, read_pins
from seclog_builder.sources.rule_archive import digest_rules
from seclog_eval.core.errors import UserError

RECORDINGS = {f"host/r{n:02}.zip": f"recording {n}".encode() for n in range(39)}
RECORDINGS["other/last.tar.gz"] = b"the last recording"
RULES = {"rules/windows/b.yml": "title: é".encode(), "rules/windows/a/a.yml": b"title: A"}
WINDOWS = {"data/a.jsonl": b"{}\n", "data/b.jsonl": b"[]\n"}


def archive(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as tar:
        for name, content in members.items():
            member = tarfile.TarInfo(f"sigma-abc/{name}")
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


UPSTREAM = {
    **{f"otrf/{path}": content for path, content in RECORDINGS.items()},
    **{f"seclog-216/{path}": content for path, content in WINDOWS.items()},
    "sigma.tar.gz": archive(RULES),
}


def pins_at(url):
    def digests(files):
        return {path: hashlib.sha256(content).hexdigest() for path, content in files.items()}

    return {
        "otrf": Pin("o/r", "abc", url + "/otrf/{path}", digests(RECORDINGS)),
        "sigma": Pin("s/r", "abc", url + "/sigma.tar.gz", {"rules/windows": digest_rules(RULES)}),
        "seclog-216": Pin("w/r", "abc", url + "/seclog-216/{path}", digests(WINDOWS)),
    }


def fill(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def ask_for_all(sources):
    return sources.recordings(), sources.sigma_rules(), sources.seclog_216()


@pytest.fixture(autouse=True)
def _quick_and_direct(monkeypatch):
    monkeypatch.setattr(download, "FIRST_WAIT_SECONDS", 0.001)
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def server():
    with serve() as server:
        server.files = {f"/{path}": content for path, content in UPSTREAM.items()}
        yield server


@pytest.fixture
def online(server, tmp_path):
    return lambda: Sources(None, tmp_path / "cache", pins_at(server.url))


@pytest.fixture
def mirrored(server, tmp_path):
    def make(files):
        fill(tmp_path / "mirror", files)
        return Sources(tmp_path / "mirror", tmp_path / "cache", pins_at(server.url))

    yield make
    assert server.gets == []


def test_everything_is_downloaded_once(server, online, capsys):
    for _ in range(2):
        sources = online()
        recordings, rules, windows = ask_for_all(sources)
        assert len(recordings) == 40
        assert recordings["last"].path.read_bytes() == b"the last recording"
        assert rules.texts == {
            "rules/windows/a/a.yml": "title: A",
            "rules/windows/b.yml": "title: é",
        }
        assert (windows / "data/b.jsonl").read_bytes() == b"[]\n"
        assert sources.left_out == []
    assert sorted(server.gets) == sorted(server.files)
    printed = capsys.readouterr()
    assert "Downloading recordings" in printed.err
    assert printed.out == ""


def test_the_cache_serves_as_a_mirror(server, online, tmp_path):
    downloaded = ask_for_all(online())
    mirror = Sources(tmp_path / "cache/sources", tmp_path / "other", pins_at(server.url))
    assert ask_for_all(mirror) == downloaded


def test_downloads_run_in_parallel(server, online):
    server.on_get = threading.Barrier(2, timeout=5).wait
    assert online().seclog_216() is not None
    assert len(server.gets) == 2


def test_builds_at_once_share_each_download(server, online):
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(lambda _: online().recordings(), range(3)))
    assert [len(recordings) for recordings in found] == [40, 40, 40]
    assert len(server.gets) == 40


def test_passing_failures_are_retried(server, online):
    server.failures["/otrf/host/r03.zip"] = [503, "cut", 429]
    assert online().recordings()["r03"].path.read_bytes() == b"recording 3"
    assert server.gets.count("/otrf/host/r03.zip") == 4


def test_failed_files_are_named_by_cause_and_fetched_next_time(server, online, tmp_path):
    server.failures = {"/otrf/host/r01.zip": [404], "/otrf/host/r02.zip": ["cut"] * 4}
    sources = online()
    assert len(sources.recordings()) == 38
    gone, cut = sources.left_out
    assert gone.what == "1 of 40 Windows recordings (r01)"
    assert "HTTP 404" in gone.why
    assert f"{server.url}/otrf/host/r01.zip" in gone.how
    assert (cut.files, "broke off" in cut.why) == (("otrf/host/r02.zip",), True)
    assert not list(tmp_path.rglob("r0[12]*"))
    assert len(online().recordings()) == 40


def test_a_wrong_download_stops_the_build_and_is_not_kept(server, online, tmp_path):
    server.files["/otrf/host/r05.zip"] = b"<html>Please log in</html>"
    with pytest.raises(UserError, match=r"r05\.zip: the download has digest \w+, but the pin"):
        online().recordings()
    assert not list(tmp_path.rglob("r05*"))


def test_a_damaged_cache_is_fetched_again(online):
    online().recordings()["r00"].path.write_bytes(b"damaged")
    assert online().recordings()["r00"].path.read_bytes() == b"recording 0"


def test_an_endless_download_is_cut_off(online, monkeypatch):
    monkeypatch.setattr(download, "MAX_BYTES", 10)
    sources = online()
    assert sources.sigma_rules() is None
    assert "more than 10 bytes" in sources.left_out[0].why


@pytest.mark.parametrize("listening", [False, True], ids=["refusing", "silent"])
def test_an_unreachable_host_is_found_out_once(tmp_path, monkeypatch, listening):
    monkeypatch.setattr(download, "READ_SECONDS", 0.5)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        if listening:
            own.listen(64)
        sources = Sources(None, tmp_path, pins_at(f"http://127.0.0.1:{own.getsockname()[1]}"))
        started = time.monotonic()
        assert ask_for_all(sources) == ({}, None, None)
    # A timeout for each wave of downloads would come to 3.5 s, and four times that with retries.
    assert time.monotonic() - started < 2.5
    assert len(sources.left_out) == 3
    assert all("could not be reached" in item.why for item in sources.left_out)


def test_a_failing_host_is_given_up_on(server, online):
    server.failures = {path: [503] * 4 for path in server.files}
    sources = online()
    assert sources.recordings() == {}
    assert len(set(server.gets)) <= 2 * download.WORKERS
    assert [item.what for item in sources.left_out] == ["All 40 Windows recordings"]


def test_an_empty_mirror_is_three_lines(mirrored, tmp_path):
    sources = mirrored({})
    assert ask_for_all(sources) == ask_for_all(sources) == ({}, None, None)
    assert [item.what for item in sources.left_out] == [
        "All 40 Windows recordings",
        "Sigma's Windows rules",
        "SecLog-Bench-216",
    ]
    assert tmp_path.name not in repr(sources.left_out)


def test_a_partial_mirror_gives_the_rest(mirrored):
    sources = mirrored({path: data for path, data in UPSTREAM.items() if "/r0" not in path})
    assert len(sources.recordings()) == 30
    (item,) = sources.left_out
    assert item.what == "10 of 40 Windows recordings (r00, r01, r02 and 7 more)"
    assert len(item.files) == 10


def test_every_wrong_file_of_a_mirror_is_named(mirrored):
    sources = mirrored({**UPSTREAM, "otrf/host/r07.zip": b"", "otrf/host/r09.zip": b"x"})
    with pytest.raises(UserError) as raised:
        sources.recordings()
    assert [re.search(r"r\d\d\.zip", fault)[0] for fault in raised.value.faults] == [
        "r07.zip",
        "r09.zip",
    ]


def test_sigma_is_pinned_by_its_windows_rules_and_never_extracted(mirrored, tmp_path):
    repacked = {"rules/linux/c.yml": b"", "../../x.yml": b"", **dict(reversed(RULES.items()))}
    rules = mirrored({"sigma.tar.gz": archive(repacked)}).sigma_rules()
    assert list(rules.texts) == sorted(RULES)
    assert not list(tmp_path.rglob("*.yml"))


@pytest.mark.parametrize(
    "content",
    [
        archive({**RULES, "rules/windows/b.yml": b"title: edited"}),
        archive({**RULES, "rules/windows/added.yml": b""}),
        archive(RULES)[:60],
        b"not an archive",
    ],
    ids=["edited", "added", "truncated", "garbage"],
)
def test_other_sigma_rules_stop_the_build(mirrored, content):
    with pytest.raises(UserError, match=r"sigma\.tar\.gz: has digest"):
        mirrored({"sigma.tar.gz": content}).sigma_rules()


def test_the_excerpt_stands_in_only_for_a_missing_release(mirrored):
    sources = mirrored({f"seclog-216-excerpt/{path}": b"unpinned" for path in WINDOWS})
    assert sources.seclog_216().name == "seclog-216-excerpt"
    assert "excerpt" in sources.left_out[0].why
    assert mirrored(UPSTREAM).seclog_216().name == "seclog-216"
    with pytest.raises(UserError, match="has digest"):
        mirrored({"seclog-216/data/a.jsonl": b"edited"}).seclog_216()


def test_the_committed_pins_name_commits_and_distinct_recordings():
    pins = read_pins()
    assert len({path.rpartition("/")[2] for path in pins["otrf"].files}) == 119
    assert len(pins["otrf"].files) == 119
    for pin in pins.values():
        assert re.fullmatch("[0-9a-f]{40}", pin.commit)
        assert re.match(f"https://.*/{pin.repository}/.*{pin.commit}", pin.url_of("file"))


def test_the_committed_pins_match_the_mirror(mirror, tmp_path):
    recordings, rules, windows = ask_for_all(Sources(mirror, tmp_path))
    with (mirror / "sigma-hits.tsv").open(encoding="utf-8") as file:
        named = {row["recording"] for row in csv.DictReader(file, delimiter="\t")}
    assert len(recordings) == 119
    assert named < recordings.keys()
    assert len(rules.texts) == 2407
    assert (windows / "data/gold_labels.jsonl").is_file()


def test_the_cache_follows_its_variable(monkeypatch, tmp_path):
    monkeypatch.setenv("SECLOG_CACHE", str(tmp_path))
    assert cache_home() == tmp_path.resolve()
    monkeypatch.delenv("SECLOG_CACHE")
    assert "seclog-bench" in cache_home().parts
