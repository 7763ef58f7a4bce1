"""Tests that run the lab. Each is skipped, with the reason, where its programs are missing."""

import json
import os
import platform
import signal
import socket
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

import seclog_bench
from seclog_builder.cli.main import main
from seclog_builder.lab.engine.launch import check_programs
from seclog_builder.lab.plan import make_plan
from seclog_builder.lab.recording import read_recording
from seclog_builder.lab.scenario import read_scenario
from seclog_eval.core.errors import UserError
from small_scenario import SCENARIO, write_scenario

# Three servers' worth, one of them behind NAT and one with a second host.
AFRESH = ("diagnostics-page", "document-download", "link-preview")


def require(*scenarios):
    leave = pytest.fail if os.environ.get("CI") else pytest.skip
    try:
        for name in scenarios:
            check_programs(make_plan(read_scenario(str(name)), 0, True).needs)
    except UserError as error:
        leave(f"the lab cannot run: {error}")
    as_user = ["--map-root-user", "--map-auto"] if os.geteuid() else []
    if subprocess.run(["unshare", *as_user, "--net", "true"], capture_output=True).returncode:
        leave("the lab cannot run: this user may not create namespaces")


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def processes_with(text):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path] if text.encode() in path.read_bytes() else []
        except OSError:
            continue
    return found


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


def test_fresh_recordings_give_valid_windows(tmp_path):
    require(*AFRESH)
    done = run("record", *AFRESH, "--seed", 5, "--out", tmp_path / "fresh", "--json")
    assert done.exit_code == 0, done.output
    for report in json.loads(done.stdout):
        assert report["windows"] >= 40
        for tally in report["attachment"].values():
            assert tally["right"] >= 0.99 * tally["checked"] > 100

    (tmp_path / "mirror").mkdir()
    release = tmp_path / "release"
    options = ("--recordings", tmp_path / "fresh", "--sources", tmp_path / "mirror")
    assert run("build", "--only", "windows", "--out", release, *options).exit_code == 0
    assert run("verify", "--dataset", release).exit_code == 0
    references = seclog_bench.load("references", dataset=release)
    assert {name for split in references.values() for name in split["scenario"]} == set(AFRESH)
    for windows in seclog_bench.load(dataset=release).values():
        assert Counter(windows["stage"]) == dict.fromkeys(seclog_bench.STAGES, len(windows) / 4)


def test_a_users_own_scenario_is_cut_off_from_the_machine(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ours:
        checks = [
            f"! test -e {tmp_path}",
            "! touch /usr/written 2>/dev/null",
            "! chmod 666 /dev/zero 2>/dev/null && echo >/dev/zero",
            "! chmod 444 /proc/uptime 2>/dev/null",
            "! mount -o remount,rw /usr 2>/dev/null",
            "! test -w /proc/sys/kernel/core_pattern",
            f"! curl -m 2 http://127.0.0.1:{ours.getsockname()[1]}/ 2>/dev/null",
        ]
        ordinary = {"look_around": {"run": " && ".join(checks), "weight": 0.01}}
        folder = write_scenario(tmp_path, ordinary=SCENARIO["ordinary"] | ordinary)
        require(folder)
        done = run("record", folder, "--out", tmp_path / "out", "--json")
        ours.setblocking(False)
        with pytest.raises(BlockingIOError):
            ours.accept()
    assert done.exit_code == 0, done.output
    assert json.loads(done.stdout)[0]["windows"] > 0
    files = read_recording(tmp_path / "out" / "downloads.0.open.tar.xz").files
    everything = b"".join(files.values())
    assert b"f=../key" in everything
    assert platform.release().encode() not in everything


def test_an_attack_that_gets_further_than_declared_is_a_fault(tmp_path):
    folder = write_scenario(tmp_path)
    require(folder)
    application = folder / "app.py"
    never_closed = application.read_text(encoding="utf-8").replace("if not weak", "if false")
    application.write_text(never_closed, encoding="utf-8")
    done = run("record", folder, "--out", tmp_path / "out")
    assert done.exit_code == 1
    assert "closed.tar.xz: read_key should reach preparation, but reads as result" in done.stdout
    (tmp_path / "mirror").mkdir()
    options = ("--recordings", tmp_path / "out", "--sources", tmp_path / "mirror")
    done = run("build", "--out", tmp_path / "release", *options)
    assert (done.exit_code, "should reach preparation" in done.stderr) == (2, True)
    assert not (tmp_path / "release").exists()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"ordinary": {"broken": {"run": "echo no luck; false"}}},
            "broken failed with status 1: no",
        ),
        ({"ordinary": {"tell": {"run": "curl @{web.http.url}/$(uname -r)"}}}, "kernel's release"),
        ({"attacks": {"a": SCENARIO["attacks"]["read_key"] | {"run": "crul"}}}, "crul: not found"),
        ({"hosts": {"web": SCENARIO["hosts"]["web"] | {"setup": "ls /gone"}}}, "/gone"),
    ],
)
def test_a_failed_recording_says_why_and_saves_nothing(tmp_path, changes, message):
    folder = write_scenario(tmp_path, attack_count=1, **changes)
    require(folder)
    done = run("record", folder, "--out", tmp_path / "out")
    assert (done.exit_code, message in done.stderr) == (2, True), done.output
    assert not any((tmp_path / "out").iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="the lab needs Linux")
def test_a_missing_program_gets_the_command_that_installs_it(tmp_path):
    done = run("record", write_scenario(tmp_path, needs={"no-such-server": "its-package"}))
    assert done.exit_code == 2
    assert "no-such-server" in done.stderr
    assert "its-package" in done.stderr.partition("sudo apt-get install")[2]


@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_nothing_is_left_running_or_mounted(tmp_path, ending):
    telltale = f"sleep\0{os.getpid()}.5"
    web = SCENARIO["hosts"]["web"]
    idle = {"start": f"exec setsid sleep {os.getpid()}.5"}
    hosts = {"web": web | {"services": web["services"] | {"idle": idle}}}
    folder = write_scenario(tmp_path, hosts=hosts, pace_ms=2000)
    require(folder)
    mounts = Path("/proc/self/mounts").read_bytes()
    program = [sys.executable, "-c", "from seclog_builder.cli.main import main; main()"]
    with subprocess.Popen(
        [*program, "record", folder, "--out", tmp_path / "out"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as recorder:
        assert wait_for(lambda: len(processes_with(telltale)) == 2)
        recorder.send_signal(getattr(signal, ending))
        assert b"Traceback" not in recorder.communicate(timeout=30)[1]
    assert wait_for(lambda: not processes_with(telltale))
    assert Path("/proc/self/mounts").read_bytes() == mounts
    assert not any((tmp_path / "out").iterdir())
