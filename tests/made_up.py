"""Small invented events, in the flat layout, for tests that need no sources."""

from seclog_builder.hunt.recordings.files import Record
from seclog_builder.hunt.recordings.layouts import SYSMON
from seclog_builder.hunt.recordings.normalise import normalise


def at(seconds):
    return f"2020-05-01 10:{int(seconds) // 60:02}:{seconds % 60:06.3f}"


def guid(pid):
    return f"{{aaaaaaaa-f000-5eab-{pid:04x}-000000000100}}"


def event(seconds, channel, event_id, host="WORKSTATION5", **fields):
    return {
        "TimeCreated": at(seconds),
        "Channel": channel,
        "EventID": event_id,
        "Hostname": host,
        **fields,
    }


def sysmon(seconds, event_id, pid, image, **fields):
    process = {"ProcessGuid": guid(pid), "ProcessId": str(pid), "Image": f"C:\\bin\\{image}"}
    return event(seconds, SYSMON, event_id, UtcTime=at(seconds), **process, **fields)


def started(seconds, pid, image, parent_pid, parent, **fields):
    return sysmon(
        seconds,
        1,
        pid,
        image,
        ParentProcessGuid=guid(parent_pid),
        ParentProcessId=str(parent_pid),
        ParentImage=f"C:\\bin\\{parent}",
        **{"CommandLine": image, **fields},
    )


def recording(*records):
    return normalise(
        "made_up", [Record("made_up", line, each) for line, each in enumerate(records, 1)]
    )
