import pytest

from seclog_builder.lab.engine.commands import LabError
from seclog_builder.lab.engine.privacy import check_private, trim_trace

# Made-up lines in strace's format.
SET_UP = b"""\
10 1700000000.000001 execve("/usr/sbin/server", ["server"], 0x1 /* 1 var */) = 0 <0.000001>
10 1700000000.000002 read(3</etc/server.conf>, "port 80", 99) = 7 <0.000001>
10 1700000000.000003 accept4(4<TCP:[0.0.0.0:80]>,  <unfinished ...>
"""
PLAYED = b"""\
11 1700000001.000001 read(3</proc/cpuinfo>,  <unfinished ...>
10 1700000001.000002 <... accept4 resumed>NULL, NULL, 0) = 5<TCP:[10.0.0.2:80->10.0.0.3:4000]> <1.0>
11 1700000001.000003 <... read resumed>"model name: ours", 99) = 16 <0.000002>
10 1700000001.000004 openat(AT_FDCWD</>, "/usr/lib/a.so", O_RDONLY) = -1 ENOENT (No such) <0.0>
10 1700000001.000005 read(6</usr/local/bin/tool>, "#!/bin/sh", 99) = 9 <0.000001>
10 1700000001.000006 write(5<TCP:[10.0.0.2:80->10.0.0.3:40000]>, "cut o"""


def test_only_the_process_tree_of_the_set_up_and_nothing_of_the_machine_stays():
    lines = (SET_UP + PLAYED).splitlines(keepends=True)
    assert trim_trace(SET_UP + PLAYED, len(SET_UP)) == b"".join(lines[at] for at in (0, 2, 4, 7))
    assert trim_trace(PLAYED, 0, ["/usr/local/*"]) == b""


def test_a_recording_that_names_the_machine_is_refused():
    secrets = {"name": "build-box-7"}
    check_private({"web/audit.strace": b"web-12"}, secrets)
    with pytest.raises(LabError, match=r"web/app\.log holds this machine's name"):
        check_private({"web/app.log": b"on build-box-7"}, secrets)
