import gzip
import json
import tarfile
import zipfile

import pytest

from made_up import at, event, guid, recording, started, sysmon
from seclog_builder.hunt.recordings.layouts import POWERSHELL, SYSMON, parse_time
from seclog_builder.hunt.recordings.normalise import read_recording
from seclog_builder.hunt.recordings.shape import reshape
from seclog_eval.core.errors import UserError

RECORDS = [sysmon(1, 11, 8, "é.exe"), event(2, "Security", 4624, IpAddress="-")]
LINES = "".join(json.dumps(each) + "\n" for each in RECORDS)


def nxlog(local_time, channel, event_id, number, **fields):
    return {
        "EventTime": local_time,
        "@timestamp": "2020-05-01T10:00:09.000Z",
        "Channel": channel,
        "EventID": event_id,
        "Hostname": "PC",
        "RecordNumber": number,
        "ExecutionProcessID": 4,
        "tags": ["lab"],
        "host": "collector",
        "port": 5,
        **fields,
    }


def write_zip(path):
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("__MACOSX/._log.json", b"\0\5\26\7")
        archive.writestr("log.json", LINES)


def write_tar(path):
    plain = path.with_name("log.json")
    plain.write_text(LINES, encoding="utf-8")
    with tarfile.open(path, "w:gz") as archive:
        archive.add(plain, "log.json")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.zip", write_zip),
        ("a.tar.gz", write_tar),
        ("a.jsonl.gz", gzip.compress(LINES.encode())),
        ("a.json", ("\ufeff\r\n" + LINES.replace("\n", "\r\n\r\n")).encode()),
        ("a.json", json.dumps(RECORDS).encode()),
        ("a.json", json.dumps(RECORDS, indent=2).encode()),
        ("a.json", "\n".join(json.dumps(each, indent=2) for each in RECORDS).encode()),
    ],
)
def test_every_container_gives_the_same_events(tmp_path, name, content):
    path = tmp_path / name
    content(path) if callable(content) else path.write_bytes(content)
    read = read_recording(path)
    assert (read.name, read.events) == ("a", recording(*RECORDS).events)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", LINES[:-20].encode(), r"a.json:2: not valid JSON .* cut off"),
        ("a.json", LINES.encode("utf-16"), "not UTF-8"),
        (
            "a.json",
            b'{"a": 1}\n[3]\n',
            r"a.json:1: not a Windows event.*\n.*a.json:2: an event must",
        ),
        ("a.json", LINES.replace(at(2), "noon").encode(), "a.json:2: .*noon"),
        ("a.json", b"\n", "holds no events"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.zip", b"PK", "damaged"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_is_named_with_its_line_and_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(UserError, match=message):
        read_recording(tmp_path / name)


def test_four_layouts_give_one_event():
    data = {"TargetUserName": "ann", "LogonType": "3"}
    time = "2020-05-01T10:00:01Z"
    layouts = [
        event(1, "security", 4625, "PC", Keywords="0x8010000000000000", **data),
        nxlog("2020-05-01 06:00:01", "Security", 4625, 1, Keywords=-9218868437227405312, **data),
        {
            "@timestamp": time,
            "log_name": "Security",
            "event_id": 4625,
            "computer_name": "PC",
            "keywords": ["Audit Failure"],
            "event_data": data,
            "user": {},
            "beat": {},
        },
        {
            "Event": {
                "System": {
                    "Channel": "Security",
                    "EventID": {"#text": 4625},
                    "Computer": "PC",
                    "Keywords": "0x8010000000000000",
                    "TimeCreated": {"#attributes": {"SystemTime": time}},
                },
                "EventData": {"TargetUserName": "ann", "LogonType": 3},
            }
        },
    ]
    for layout in layouts:
        read = reshape(recording(layout))
        assert read.events == [
            {
                "Channel": "Security",
                "EventID": "4625",
                "Hostname": "PC",
                "Keywords": "Audit Failure",
                "SourceName": "Microsoft-Windows-Security-Auditing",
                **data,
            }
        ]
        assert read.times[0] // 10**6 == parse_time(time) // 10**6


def test_sysmon_corrects_a_local_clock_but_not_from_its_drifting_network_events():
    local = {"TimeCreated": "2020-05-01T03:00:01.004Z"}
    read = recording(
        sysmon(1, 11, 8, "a.exe") | local,
        sysmon(0, 3, 8, "a.exe")
        | {"TimeCreated": "2020-05-01T03:00:02Z", "UtcTime": "2020-04-20 00:00:00.000"},
        event(0, "Security", 4624) | {"TimeCreated": "2020-05-01T03:00:03.250Z"},
    )
    assert read.times.tolist() == [parse_time(at(each)) for each in (1, 2, 3.25)]


def test_whole_seconds_keep_the_logs_order_around_sysmons_twin():
    second = "2020-05-01 06:00:01"
    read = recording(
        nxlog(second, "Security", 4689, 12),
        nxlog(second, "Security", 4624, 10),
        nxlog(second, "Security", 4688, 11, NewProcessId="0x10"),
        nxlog(second, SYSMON, 1, 70, ProcessId="16", UtcTime=at(1.9)),
    )
    times = dict(zip((each["EventID"] for each in read.events), read.times.tolist(), strict=True))
    assert parse_time(at(1)) <= times["4624"] < times["4688"] < times["4689"] < parse_time(at(2))
    assert times["4688"] == times["1"] == parse_time(at(1.9))


def test_a_log_exported_newest_first_keeps_its_order_within_a_millisecond():
    read = recording(
        *(event(time, "System", number) for time, number in [(3, 4), (2, 3), (2, 2), (1, 1)])
    )
    assert [each["EventID"] for each in read.events] == ["1", "2", "3", "4"]


def test_fields_that_nxlog_lost_come_back():
    second = "2020-05-01 06:00:01"
    common = {"ProcessGuid": guid(8), "Image": "a.exe", "UtcTime": at(1), "EventType": "INFO"}
    first, second_event, script = recording(
        nxlog(
            second, SYSMON, 12, 1, Message="Key:\r\nEventType: DeleteKey\r\nProcessId: 8", **common
        ),
        nxlog(second, SYSMON, 17, 2, PipeName="&lt;Anonymous Pipe&gt;", **common),
        nxlog(second, POWERSHELL, 4104, 3, Message="Creating Scriptblock text (1 of 1):\r\ndir"),
    ).events
    assert (first["EventType"], first["ProcessId"]) == ("DeleteKey", "8")
    assert (second_event["PipeName"], second_event["ProcessId"]) == ("<Anonymous Pipe>", "8")
    assert script["ScriptBlockText"] == "dir"
    assert not {"tags", "host", "port", "RecordNumber"} & first.keys()


def test_aliases_merge_and_other_lookalikes_stay_apart():
    read = recording(event(1, "System", 1, Ipaddress="a", ProcessID="4", Port="80", port=9))
    assert read.events[0].items() >= {"IpAddress": "a", "ProcessId": "4", "Port": "80"}.items()


def test_the_shape_hides_the_sysmon_version_and_drops_only_blank_events():
    old = started(1, 8, "a.exe", 4, "b.exe", User="u")
    new = old | {"ParentUser": "u", "RuleName": "-", "Message": "Process Create", "Level": "4"}
    shaped = reshape(
        recording(
            old,
            new,
            event(2, "Windows PowerShell", 800),
            event(3, "System", 104, Message="Cleared"),
        )
    )
    assert shaped.events[0] == shaped.events[1]
    assert [each.get("Message") for each in shaped.events] == [None, None, "Cleared"]
