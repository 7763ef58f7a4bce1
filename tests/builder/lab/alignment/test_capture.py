"""All files here are made up."""

import gzip
import io
import zipfile

import pytest

from made_up_capture import ANN, SERVER, accept, ip_packet, moved, pcap, read, trace
from seclog_builder.lab.alignment.report import align_path
from seclog_eval.core.errors import UserError

TRACE = trace((7, 1, accept(ANN)), (7, 2, moved("write", "5</srv/visits>", "Ann came\n")))


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        ("strace.log", TRACE, "strace"),
        ("dump", pcap((1, ip_packet(ANN, SERVER))), "packets"),
        ("web/var/log/anything", "hello\n", "log"),
        ("access.log.1", "hello\n", "log"),
        ("error_log", "", "log"),
        ("sums.log", "round(1.5) = 2\n", "log"),
        ("app.log", f"started\nlistening\nready\n{TRACE}", "log"),
        ("app.log", "started\ntype=SYSCALL msg=audit(1700000000.001:1): pid=1\n", "log"),
    ],
    ids=range(8),
)
def test_formats(name, data, expected):
    assert read({name: data}).formats == {name: expected}


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("README.md", "hello\n", "no known format"),
        ("logs/security.log", '{"EventID": 4688}\n', "Windows events"),
        ("logs/wtmp", b"\x07\0\0\0", "not text"),
        ("a.scap", b"\x0a\x0d\x0d\x0a", "sysdig -r"),
        ("a.log", "1 10:00:01.000000001 0 web (7) > read fd=3\n", "sysdig -r"),
        ("a.log", "----\ntype=SYSCALL msg=audit(11/14/23 22:13:20.001:1) : pid=1\n", "--raw"),
        ("a.log", TRACE.encode("utf-16"), "UTF-16"),
    ],
    ids=range(7),
)
def test_other_files_are_not_taken_for_logs(name, data, reason):
    reading = read({name: data})
    assert reading.capture.logs == []
    assert reason in dict(reading.not_understood)[name]


def test_a_file_that_a_traced_program_wrote_is_its_log():
    (log,) = read({"web/a.strace": TRACE, "kept/visits": "Ann came\n"}).capture.logs
    assert log.host == "web"


def test_archives_count_as_unpacked_where_they_stand(tmp_path):
    (tmp_path / "db").mkdir()
    (tmp_path / "db/a.strace.gz").write_bytes(gzip.compress(TRACE.encode()))
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "more.zip").write_bytes(zipped({"web/a.strace": TRACE, "__MACOSX/._a": "\0"}))
    reading = align_path(tmp_path).reading
    assert {(call.host, call.origin.file) for call in reading.capture.calls} == {
        ("db", "db/a.strace.gz/a.strace"),
        ("web", "more.zip/web/a.strace"),
    }
    assert reading.not_understood == []


def test_a_zip_of_a_whole_folder_keeps_its_hosts_apart(tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"a/web/t": TRACE, "a/db/t": TRACE}))
    assert {edge["container_id"] for edge in align_path(tmp_path / "a.zip").edges()} == {
        "web",
        "db",
    }


@pytest.mark.parametrize("name", ["a.zip", "a.gz"])
def test_a_damaged_archive_is_refused(tmp_path, name):
    (tmp_path / name).write_bytes(zipped({"a": TRACE})[:-30])
    with pytest.raises(UserError, match=f"{name}: the archive is damaged"):
        align_path(tmp_path)
