"""All traces here are made up, in the forms that strace 6.1 prints."""

import pytest

from made_up_capture import (
    ANN,
    SERVER,
    accept,
    clock,
    connect,
    ip_packet,
    micros,
    moved,
    opened,
    pcap,
    read,
    tcp,
    trace,
)
from seclog_builder.lab.alignment.records import Socket
from seclog_eval.core.errors import UserError

EXEC = 'execve("/bin/sh", ["sh", "-c", "id"], 0x7ffd /* 3 vars */) = 0'


def calls(text, name="audit.strace"):
    reading = read({name: text})
    assert reading.warnings == []
    return reading.capture.calls


def only(text):
    (call,) = calls(trace((7, 1, text)))
    return call


def test_split_lines_are_joined_by_thread():
    first, second = calls(
        trace(
            (7, 1, "read(3</a>,  <unfinished ...>"),
            (8, 2, "read(3</b>,  <unfinished ...>"),
            (8, 3, '<... read resumed>"two", 9) = 3'),
            (7, 4, '<... read resumed>"one", 9) = 3'),
            (7, 5, "read(3</a>,  <unfinished ...>"),
            (7, 6, "<... read resumed> <unfinished ...>) = ?"),
        )
    )
    assert (first.path, first.data, first.origin.number) == ("/a", b"one", 1)
    assert (first.begun, first.ended) == (micros(1), micros(4))
    assert (second.path, second.data) == ("/b", b"two")


def test_a_child_that_runs_before_its_clone_returns_has_its_parents_program():
    *_, child, later = calls(
        trace(
            (7, 1, 'execve("/bin/web", ["web"], NULL) = 0'),
            (7, 2, "clone(flags=CLONE_VM|CLONE_THREAD) = 8"),
            (8, 3, "vfork( <unfinished ...>"),
            (9, 4, EXEC),
            (8, 5, "<... vfork resumed>) = 9"),
            (8, 6, opened("/a")),
        )
    )
    assert (child.pid, child.program, child.argv) == (9, "/bin/web", ("sh", "-c", "id"))
    assert (later.pid, later.thread, later.program) == (7, 8, "/bin/web")


def test_a_thread_that_starts_a_program_takes_its_leaders_id():
    (call,) = calls(
        trace(
            (8, 1, 'execve("/bin/id", ["id"], 0x1 /* 1 var */ <pid changed to 7 ...>'),
            (7, 2, "<... execve resumed>) = 0"),
        )
    )
    assert (call.pid, call.path) == (7, "/bin/id")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('write(2</dev/null<char 1:3>>, "x", 1) = 1', {"path": "/dev/null", "data": b"x"}),
        (
            'open("/dev/null", O_RDWR) = 3</dev/null<char 1:3>> <0.000020>',
            {"path": "/dev/null", "flags": "O_RDWR", "ended": micros(1.02)},
        ),
        ('read(3</tmp/a>(deleted), "x", 1) = 1', {"path": "/tmp/a"}),
        ('open("a) = 5", O_RDONLY) = 3</s/a) = 5> <0.000010>', {"result": 3, "path": "/s/a) = 5"}),
        (r'unlinkat(3</a\"b>, "<c>", 0) = 0', {"path": '/a"b/<c>'}),
        (r'read(3<\x2f\x61>, "\x68\x69", 9) = 2', {"path": "/a", "data": b"hi"}),
        (r'unlink("/caf\303\251") = 0', {"path": "/café"}),
        (
            'open("/a", O_RDONLY) = -1 ENOENT (No such file or directory)',
            {"error": "ENOENT", "result": -1, "path": "/a"},
        ),
        ('renameat(3</a>, "b", 4</c>, "d") = 0', {"path": "/a/b", "other_path": "/c/d"}),
        ('execve("/e", ["e", "], 0x", "a"...], ["KEY=x"]) = 0', {"argv": ("e", "], 0x", "a")}),
        ('execveat(3</bin>, "id", ["id", "-u"], NULL, 0) = 0', {"path": "/bin/id"}),
        ("vfork() = 2 /* 908 in strace's PID NS */", {"child": 908}),
        ("vfork()           = 908<sh> <0.000010>", {"child": 908}),
        ("[  39] [00007f5f82db1ad7] getpid() = 7", {"name": "getpid"}),
        ('read(3<UNIX-STREAM:[12->11,"/run/a"]>, "x", 1) = 1', {"pipe": "11-12"}),
        (
            'read(3<TCPv6:[[::ffff:10.0.0.2]:80->[2001:db8::1]:5]>, "x", 1) = 1',
            {"socket": Socket("tcp", SERVER, "[2001:db8::1]:5")},
        ),
    ],
)
def test_arguments(text, expected):
    call = only(text)
    assert {name: getattr(call, name) for name in expected} == expected


@pytest.mark.parametrize(
    "data",
    [
        '", 1) = -1 EPERM (no) <9.0>',
        " <unfinished ...>",
        f'x\n9 {clock(2)} unlink("/a") = 0\n',
        'MSG_PEEK sin_port=htons(1), sin_addr=inet_addr("6.6.6.6")',
        "strace: Process 9 attached",
    ],
)
@pytest.mark.parametrize("prefix", ["7 ", ""])
def test_data_that_imitates_strace_stays_data(data, prefix):
    (call,) = calls(f"{prefix}{clock(1)} {moved('sendto', '3<UDP:[10.0.0.2:53]>', data)}\n")
    assert (call.data, call.result, call.error, call.flags) == (data.encode(), len(data), "", "")
    assert call.socket == Socket("udp", "10.0.0.2:53", "")


def test_standard_error_with_prefixes_only_while_there_are_several_threads():
    reading = read(
        {
            "out.txt": f"{clock(1)} {EXEC}\n"
            f"{clock(2)} clone(child_stack=NULL, flags=SIGCHLDstrace: Process 21 attached\n"
            ", child_tidptr=0x7f) = 21\n"
            f'[pid    21] {clock(3)} write(2</dev/pts/0>, "f() = 1\\n", 8f() = 1\n'
            ") = 8\n"
            f"[pid    20] {clock(4)} exit_group(0) = ?\n"
            f"[pid    20] {clock(5)} +++ exited with 0 +++\n"
            "the program's own words\n"
            f"{clock(6)} {opened('/a')}\n"
        }
    )
    found = [(call.pid, call.name, call.result) for call in reading.capture.calls]
    assert found == [(20, "execve", 0), (20, "clone", 21), (21, "write", 8), (21, "openat", 9)]
    assert reading.warnings == ["out.txt:8: is cut off or not strace's. Lines left out: 1."]


@pytest.mark.parametrize(
    ("start", "pid"),
    [("", 0), ("strace: Process 31 attached\n", 31), (f"{clock(0)} getpid() = 32\n", 32)],
)
def test_one_process_with_no_prefix(start, pid):
    assert calls(f"{start}{clock(1)} {EXEC}\n", "strace.log")[-1].pid == pid


def test_a_file_for_each_thread():
    files = {
        "t.20": f"{clock(1)} {EXEC}\n{clock(2)} clone(flags=CLONE_THREAD) = 21\n",
        "t.21": f"{clock(3)} {moved('read', '3</a>', 'x')}\n{clock(9)} +++ exited with 0 +++\n",
    }
    last = read(files).capture.calls[-1]
    assert (last.pid, last.thread, last.program) == (20, 21, "/bin/sh")
    assert last.ended == micros(9)


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_other_line_ends_and_a_byte_order_mark(end):
    text = trace((7, 1, "read(3</a>,  <unfinished ...>"), (7, 2, '<... read resumed>"x", 1) = 1'))
    assert calls("\ufeff" + text.replace("\n", end)) == calls(text) != []


@pytest.mark.parametrize(("fraction", "ms"), [("250", 250), ("250001999", 250.001)])
def test_other_precisions(fraction, ms):
    assert calls(f"7 1700000000.{fraction} {EXEC}\n")[0].begun == micros(ms)


def test_with_one_y_the_packets_name_each_socket():
    peer = '{sa_family=AF_INET, sin_port=htons(40001), sin_addr=inet_addr("192.0.2.1")}'
    text = trace(
        (7, 2, f"accept(3<socket:[50]>, {peer}, [16]) = 4<socket:[51]> <0.000010>"),
        (7, 3, moved("read", "4<socket:[51]>", "hello")),
        (7, 4, connect("10.0.0.3:5432", "5<socket:[52]>")),
        (7, 5, moved("write", "5<socket:[52]>", "hello")),
    )
    assert calls(text)[1].socket == Socket("tcp", "socket:51", ANN)
    packets = pcap(
        (1, ip_packet(ANN, SERVER, "S")), (4.005, ip_packet("10.0.0.2:999", "10.0.0.3:5432", "S"))
    )
    _, received, _, sent = read({"a.strace": text, "a.pcap": packets}).capture.calls
    assert received.socket == Socket("tcp", SERVER, ANN)
    assert sent.socket == Socket("tcp", "10.0.0.2:999", "10.0.0.3:5432")


def test_a_reset_socket_keeps_its_ends():
    text = trace((7, 1, accept(ANN)), (7, 2, moved("read", "4<TCP:[123]>", "x")))
    assert calls(text)[1].socket == Socket("tcp", SERVER, ANN)


def test_descriptors_with_no_names_are_reported():
    (warning,) = read({"a.strace": trace((7, 1, moved("read", "3", "x")))}).warnings
    assert "a.strace: descriptors have no names" in warning


@pytest.mark.parametrize("end", ['write(3</a>, "ab', 'write(3</a>, "f() = 5', "wri"])
def test_a_cut_off_line_is_reported_and_not_guessed_at(end):
    whole = trace((7, 1, moved("read", tcp(SERVER, ANN), "x")))
    reading = read({"a.strace": f"{whole}7 {clock(2)} {end}"})
    assert len(reading.capture.calls) == 1
    assert reading.warnings[0].startswith("a.strace:2: is cut off")


@pytest.mark.parametrize(
    "prefix",
    ["", "7 ", "7 10:00:01 ", "[pid 7] 10:00:01.000001 ", "     0.000012 ", "7 1700000000 "],
)
def test_a_trace_with_no_usable_times_is_refused(prefix):
    with pytest.raises(UserError, match=r"out\.txt:2: the call has no time.*-ttt"):
        read({"out.txt": f"\n{prefix}{EXEC}\n"})


def test_every_faulty_file_is_named():
    with pytest.raises(UserError) as caught:
        read({"a/a.strace": "hello\n", "b/b.strace": trace((7, 1, r'unlink("\xZZ") = 0'))})
    first, second = caught.value.faults
    assert first.startswith("a/a.strace:1: no system call")
    assert second.startswith("b/b.strace:1: a string has a broken")
