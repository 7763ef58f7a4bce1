"""The records written out here are made up."""

import json

import pytest

from made_up_capture import SERVER, clock, ip_packet, pcap, read
from seclog_builder.lab.alignment.records import Socket
from seclog_builder.lab.alignment.report import align_path
from seclog_eval.core.errors import UserError

CALL = 'arch=c000003e syscall={} exit={} a0=3 a1=0 a2=241 ppid=5 pid=6 exe="/bin/sh"'


def audit(serial, **records):
    stamp = f"{clock(serial)[:-3]}:{serial}"
    return "".join(f"type={kind} msg=audit({stamp}): {text}\n" for kind, text in records.items())


def sysmon(event_id, **data):
    data = {"UtcTime": "2023-11-14 22:13:20.005", "ProcessId": 6, "Image": "/bin/sh"} | data
    return (
        f'<Event><System><Provider Name="Linux-Sysmon"/><EventID>{event_id}</EventID>'
        "<Computer>web</Computer></System><EventData>"
        + "".join(f'<Data Name="{name}">{value}</Data>' for name, value in data.items())
    )


def test_auditds_records_make_one_call():
    text = (
        audit(1, SYSCALL=CALL.format(59, 0), EXECVE='argc=2 a0="sh" a1[0]=6120 a1[1]=62')
        + audit(2, SYSCALL=CALL.format(257, -13), CWD='cwd="/srv"', PATH='name="a" nametype=CREATE')
        + audit(3, SYSCALL=CALL.format(42, 0), SOCKADDR="saddr=020000500A0000020000000000000000")
        + audit(4, USER_LOGIN="pid=1 res=success")
    )
    packets = pcap((4, ip_packet("10.0.0.9:999", SERVER, "S")))
    fork, start, denied, connect = read({"audit.log": text, "a.pcap": packets}).capture.calls
    assert (fork.name, fork.pid, fork.child) == ("ppid", 5, 6)
    assert (start.path, start.argv) == ("/bin/sh", ("sh", "a b"))
    assert (denied.path, denied.error) == ("/srv/a", "EACCES")
    assert denied.flags == "O_WRONLY|O_CREAT|O_TRUNC"
    assert (connect.socket, connect.origin.number) == (Socket("tcp", "10.0.0.9:999", SERVER), 6)


def test_a_start_that_two_auditors_saw_counts_once():
    fields = CALL.format("execve", 0) + ' name="/bin/sh" cmdline="sh -c "id pid=9"" redactors='
    message = f"type=AUOMS_EXECVE audit({clock(1)[:-3]}:1): {fields}"
    files = {
        "auoms.json": json.dumps({"Computer": "web", "SyslogMessage": message}),
        "sysmon.xml": sysmon(1, CommandLine="sh", ParentProcessId=5, ParentImage="/bin/web"),
    }
    fork, start = read(files).capture.calls
    assert (fork.host, fork.program) == ("web", "/bin/web")
    assert (start.pid, start.argv) == (6, ("sh", "-c", "id pid=9"))


def test_in_syslog_only_an_auditors_lines_count():
    event = sysmon(23, TargetFilename="/a&amp;b&amp c")
    reading = read(
        {"syslog": f"Nov 14 22:13:20 web shop[9]: {event}\nNov 14 22:13:20 web sysmon: {event}\n"}
    )
    assert [(call.name, call.path) for call in reading.capture.calls] == [("unlink", "/a&b&c")]
    assert reading.warnings == ["syslog:1: is no audit record. Lines left out: 1."]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (audit(1, SYSCALL="arch=c000003e syscall=59"), "a.log:1: the audit record has no 'pid'"),
        (sysmon(1, UtcTime="noon"), "a.log:1: the Sysmon event is damaged"),
    ],
)
def test_damaged_records_are_refused(text, fault):
    with pytest.raises(UserError, match=fault):
        read({"a.log": text})


def test_the_log4shell_set_reads(mirror):
    report = align_path(mirror / "otrf/datasets/compound/Log4Shell")
    summary, edges = report.summary(), list(report.edges())
    assert sorted(summary["files"].values()) == ["audit log"] * 2 + ["packets"] * 2
    skipped = [name.partition("_")[0] for name in summary["not_understood"]]
    assert skipped == ["securityauditing", "sysmon", "vminsights"]
    assert summary["warnings"] == []
    # `tcpdump -r FILE 'tcp or udp'` counts 125 and 65.
    assert len(report.reading.capture.packets) == 190
    with_traffic = [edge for edge in edges if edge["multisource_context"]["traffic"]]
    assert [edge["object"].rpartition(":")[2] for edge in with_traffic] == ["1389", "8888", "443"]
    java, _, shell = (edge["subject"].split(":")[2] for edge in with_traffic)
    parents = {edge.call.child: edge.call.pid for edge in report.alignment.core if edge.call.child}
    assert parents[parents[parents[int(shell)]]] == int(java)
    assert [edge.get("command") for edge in edges].count("whoami") == 1
