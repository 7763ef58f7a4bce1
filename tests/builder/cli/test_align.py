"""The captures here are made up."""

import json

import pytest
from click.testing import CliRunner

from made_up_capture import ANN, SERVER, accept, ip_packet, moved, opened, pcap, tcp, trace
from seclog_builder.cli.main import main
from seclog_builder.lab.recording import Journal, pack

FILES = {
    "web/audit.strace": trace(
        (7, 2, accept(ANN)),
        (7, 4, moved("read", tcp(SERVER, ANN), "GET /first")),
        (7, 5, opened("/srv/index.php")),
        (7, 6, moved("write", "8</var/log/app.log>", "served\n")),
    ).encode(),
    "web/app.log": b"started\nserved\n",
    "net.pcap": pcap(
        (1, ip_packet(ANN, SERVER, "S")),
        (2, ip_packet(ANN, SERVER, "A", 2)),
        (3, ip_packet(ANN, SERVER, "A", 2, b"GET /first")),
        (9, ip_packet(ANN, SERVER, "A", 12, b"never read")),
    ),
    "notes.md": b"hello",
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "capture/web").mkdir(parents=True)
    for name, data in FILES.items():
        (tmp_path / "capture" / name).write_bytes(data)
    return tmp_path / "capture"


def run(*arguments):
    return CliRunner().invoke(main, ["align", *map(str, arguments)])


def test_edges_and_summary(folder):
    result = run(folder, "--out", folder / "edges.jsonl", "--housekeeping", "*.php")
    assert result.stdout.splitlines()[:6] == [
        "Calls: 4",
        "Core edges: 2",
        "Log lines: 1 attached, 1 loose",
        "Packets: 2 attached, 2 loose (1 with new data)",
        "Connections: 1",
        f"  2023-11-14 22:13:20.001000  tcp  {ANN} -> {SERVER}  packets: 4",
    ]
    assert "Not understood: notes.md" in result.stdout
    _, edge = map(json.loads, (folder / "edges.jsonl").read_bytes().splitlines())
    assert (edge["seq"], edge["edge_id"], edge["relation"]) == (2, "edge_2", "NET_RECV")
    assert edge["origins"] == {
        "audit": ["web/audit.strace:2"],
        "applog": ["web/app.log:2"],
        "traffic": ["net.pcap:3"],
    }
    assert run(folder, "--out", folder / "edges.jsonl").exit_code == 0


def test_packets_alone_list_their_connections_and_a_cut(tmp_path):
    (tmp_path / "net.pcap").write_bytes(FILES["net.pcap"][:-1])
    result = run(tmp_path, "--json")
    (connection,) = json.loads(result.stdout)["connections"]
    assert (connection["client"], connection["server"], connection["packets"]) == (ANN, SERVER, 3)
    assert result.stderr.startswith("warning: net.pcap:4: is cut off")


def test_a_recording_brings_its_own_housekeeping(tmp_path):
    journal = Journal(
        **dict.fromkeys(["scenario", "title", "weakness", "organisation"], "made-up"),
        **{"cwe": 1, "split": "test", "seed": 0, "weak": True, "housekeeping": ["*.php"]},
        **{"hosts": {}, "people": [], "attacks": {}, "actions": [], "translations": []},
    )
    (tmp_path / "a.tar.xz").write_bytes(pack(journal, FILES))
    assert json.loads(run(tmp_path / "a.tar.xz", "--json").stdout)["core_edges"] == 2


def test_the_capture_is_never_overwritten(folder):
    for path in (folder, folder / "net.pcap"):
        result = run(path, "--out", folder / "net.pcap")
        assert result.exit_code == 2
        assert "is part of the capture" in result.stderr
    assert (folder / "net.pcap").read_bytes() == FILES["net.pcap"]


def test_a_folder_with_nothing_to_align_is_refused(tmp_path):
    (tmp_path / "notes.md").write_bytes(b"hello")
    result = run(tmp_path)
    assert result.exit_code == 2
    assert "holds no system calls" in result.stderr
    assert "notes.md: not understood" in result.stderr
