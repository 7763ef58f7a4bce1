"""All lines here are made up, in the forms that sysdig 0.29 prints with `-j`."""

import json

import pytest

from made_up_capture import ANN, SERVER, micros, read
from seclog_builder.lab.alignment.align import align
from seclog_builder.lab.alignment.records import Socket
from seclog_eval.core.errors import UserError

CONNECTION = f"fd=4(<4t>{ANN}->{SERVER})"


def lines(*events, **fields):
    """From (thread, direction and call, arguments), one millisecond apart."""
    return "".join(
        json.dumps(
            {
                "evt.dir": call[0],
                "evt.info": f"{info} ",
                "evt.outputtime": micros(ms) * 1000 + 999,
                "evt.type": call[1:],
                "proc.name": "web",
                "thread.tid": thread,
                **fields,
            }
        )
        + "\n"
        for ms, (thread, call, info) in enumerate(events, 1)
    )


def calls(text):
    return read({"events.json": text}).capture.calls


def test_enter_and_exit_are_paired_by_thread():
    first, second = calls(
        lines(
            (7, ">read", "fd=3(<f>/a (1).txt) size=80"),
            (7, ">switch", "next=8"),
            (8, ">write", "fd=3(<f>/b) size=3"),
            (8, "<write", "res=-13(EACCES) data=two"),
            (7, "<read", "res=18 data=a res=1 fd=9(<f>/)"),
        )
    )
    assert (first.path, first.data, first.result) == ("/a (1).txt", b"a res=1 fd=9(<f>/)", 18)
    assert (first.begun, first.ended, first.origin.number) == (micros(1), micros(5), 1)
    assert (second.path, second.error, second.data) == ("/b", "EACCES", b"")


def test_both_ends_of_a_connection():
    found = calls(
        lines(
            (8, ">connect", "fd=3(<4>)"),
            (8, "<connect", f"res=-115(EINPROGRESS) tuple={ANN}->{SERVER}"),
            (7, "<accept", f"{CONNECTION} tuple={ANN}->{SERVER} queuepct=0"),
            (7, ">write", f"{CONNECTION} size=2"),
            (7, "<write", "res=2 data=hi"),
            (8, ">recvfrom", f"fd=3(<4t>{ANN}->{SERVER}) size=80"),
            (8, "<recvfrom", "res=2 data=hi tuple=NULL"),
        )
    )
    client, server = Socket("tcp", ANN, SERVER), Socket("tcp", SERVER, ANN)
    assert [call.socket for call in found] == [client, server, server, client]
    assert found[-1].data == b"hi"


def test_a_fork_in_a_container_leads_to_the_child_by_its_outer_id():
    fork, start = calls(
        lines(
            (70, "<clone", "res=6 exe=web args= tid=70(web) pid=70(web) flags=0 vtid=1 vpid=1"),
            (75, "<clone", "res=0 exe=web args= tid=75(web) pid=75(web) flags=0 vtid=6 vpid=6"),
            (75, ">execve", "filename=/bin/ls"),
            (75, "<execve", "res=0 exe=ls args=-l. tid=75(ls) pid=75(ls) env=A=1 pid=2."),
        )
    )
    assert (fork.pid, fork.child) == (70, 75)
    assert (start.pid, start.program, start.path, start.argv) == (
        75,
        "web",
        "/bin/ls",
        ("ls", "-l"),
    )


def test_base64():
    start, write = calls(
        lines(
            (7, "<execve", "res=0 exe=cat args=LW4AYS5iAA== tid=7(cat) pid=7(cat)"),
            (7, "<write", "res=3 data=aGkK"),
        )
    )
    assert (start.argv, write.data) == (("cat", "-n", "a.b"), b"hi\n")


@pytest.mark.parametrize("time", ["2023-11-14 22:13:20.001000999", micros(1) * 1000])
def test_flat_fields(time):
    common = {"evt.datetime": time, "evt.dir": "<", "container.id": "c0ffee", "fd.name": "null"}
    common |= {"proc.pid": 70, "proc.vpid": 1, "thread.vtid": "2", "proc.exepath": "/bin/web"}
    socket = {"fd.name": f"{ANN}->{SERVER}", "fd.type": "ipv4", "fd.is_server": True}
    events = [
        {"evt.type": "sendto", "evt.rawres": 2, "evt.buffer": "hi", **socket},
        {"evt.type": "openat", "evt.rawres": "-2", "fd.name": "/a", "fd.type": "null"},
        {"evt.type": "execve", "evt.rawres": 0, "proc.cmdline": "id -u", "evt.arg.filename": "/i"},
    ]
    send, failed, start = calls("".join(f"{json.dumps(common | each)}\n" for each in events))
    assert (send.host, send.pid, send.thread, send.program) == ("c0ffee", 1, 2, "/bin/web")
    assert (send.begun, send.socket, send.data) == (micros(1), Socket("tcp", SERVER, ANN), b"hi")
    assert (failed.path, failed.error) == ("/a", "ENOENT")
    assert (start.path, start.argv) == ("/i", ("id", "-u"))


def test_a_log_finds_its_container_and_its_writes_though_line_ends_are_dots():
    events = lines(
        (7, "<accept", f"{CONNECTION} tuple={ANN}->{SERVER}"),
        (7, ">write", "fd=5(<f>/var/log/app.log) size=12"),
        (7, "<write", "res=12 data=one.two.end."),
        **{"container.name": "shop"},
    )
    capture = read({"events.json": events, "app.log": "old\none\ttwo\nend\n"}).capture
    alignment = align(capture)
    assert alignment.core[0].subject == "proc:shop:7:web"
    assert [line.text for line in alignment.core[0].lines] == ["one\ttwo", "end"]
    assert [line.text for line in alignment.loose_lines] == ["old"]


def test_an_array_and_a_cut_off_end():
    line = lines((7, "<unlink", "res=0 path=a(/srv/a)")).strip()
    reading = read({"events.json": f"[{line},\r\n{line},\r\n{line[:30]}"})
    assert [call.path for call in reading.capture.calls] == ["/srv/a"] * 2
    assert reading.warnings[0].startswith("events.json:3: is cut off")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("{oops}", "not valid JSON"),
        ("5", "is not a JSON object"),
        ('{"evt.num": 1}', "the event has no evt.type"),
        ('{"evt.type": "read", "evt.time": "10:00:01.5"}', "the event needs nanoseconds"),
        ('{"evt.type": "read", "evt.time": 1700000000000000000}', "the event has no thread"),
    ],
)
def test_bad_lines_are_refused(line, fault):
    with pytest.raises(UserError, match=f"events.json:2: {fault}"):
        calls(lines((7, "<read", "res=0")) + f"{line}\n")
