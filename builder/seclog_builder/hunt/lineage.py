"""Which process, logon session and connection each event of a recording belongs to."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.recordings.clock import decimal
from seclog_builder.hunt.recordings.layouts import (
    POWERSHELL,
    POWERSHELL_CLASSIC,
    SECURITY,
    SYSMON,
    Event,
)
from seclog_builder.hunt.recordings.normalise import Recording

BUILT_IN_SESSIONS = frozenset({"0x0", "0x3e3", "0x3e4", "0x3e5", "0x3e6", "0x3e7"})

# Two logs' clocks for one moment can differ by this much.
_SLACK = 2 * SECOND
# Each names a process by its GUID, id and image, in order of preference.
_ACTOR_FIELDS = (
    ("SourceProcessGuid", "SourceProcessId", "SourceImage"),
    ("ProcessGuid", "ProcessId", "Image"),
    ("", "CallerProcessId", "CallerProcessName"),
    ("", "ClientProcessId", ""),
    ("", "ProcessId", "ProcessName"),
    ("", "ProcessId", "Application"),
    ("", "SourceProcessId", ""),
    ("", "ExecutionProcessID", ""),
)
_TARGET_FIELDS = ("TargetProcessGuid", "TargetProcessId", "TargetImage")
_ENDPOINT_FIELDS = (
    ("SourceIp", "SourcePort"),
    ("DestinationIp", "DestinationPort"),
    ("SourceAddress", "SourcePort"),
    ("DestAddress", "DestPort"),
    ("IpAddress", "IpPort"),
)
_FIRST_CLIENT_PORT = 10000
_SHELL_ID = re.compile(r"Host ?I[dD] ?= ?([-\w]{36})")
_SHELL_COMMAND = re.compile(r"Host ?Application ?= ?([^\r\n]*)")


@dataclass(eq=False)
class Process:
    host: str
    pid: str | None
    image: str
    """The file's name in lower case, or empty when no event gives it."""
    started: int | None = None
    """None for a process that was running before the recording began."""
    command: str = ""
    parent: "Process | None" = None
    session: "Session | None" = None
    creation_rows: list[int] = field(default_factory=list)


class Session(NamedTuple):
    host: str
    logon_id: str


class Links(NamedTuple):
    actor: Process | None
    """For a process creation, the new process."""
    target: Process | None
    session: Session | None
    connection: tuple[str, ...] | None
    """The client's address and port, which both ends of a connection log."""


def trace(recording: Recording) -> list[Links]:
    processes = _Processes(recording)
    return [
        Links(
            processes.actor(row, event, time),
            processes.find(event, time, *_TARGET_FIELDS) if "TargetImage" in event else None,
            _session(event),
            _connection(event),
        )
        for row, (event, time) in enumerate(
            zip(recording.events, recording.times.tolist(), strict=True)
        )
    ]


def opens_session(event: Event) -> bool:
    return event["EventID"] == "4624" and event["Channel"] == SECURITY


def plain_address(address: str) -> str:
    """An address as the Security log writes it; Sysmon spells IPv6 out."""
    return re.sub(r"(^|:)(0:){3,}", "::", address, count=1).removeprefix("::ffff:")


def file_name(path: str) -> str:
    return "" if path.startswith("<unknown") or path == "-" else path.rpartition("\\")[2].lower()


class _Processes:
    def __init__(self, recording: Recording) -> None:
        self._by_guid: dict[str, Process] = {}
        self._by_pid: dict[tuple[str, str | None], list[Process]] = defaultdict(list)
        self._by_row: dict[int, Process] = {}
        self._shells: dict[tuple[str, str], Process] = {}
        rows = list(enumerate(zip(recording.events, recording.times.tolist(), strict=True)))
        for kind in ((SYSMON, "1"), (SECURITY, "4688")):
            for row, (event, time) in rows:
                if (event["Channel"], event["EventID"]) == kind:
                    self._create(row, event, time)
        for row, process in self._by_row.items():
            event, time = rows[row][1]
            if process.parent is None:
                parent = self.find(event, time, *_parent_fields(event))
                process.parent = None if parent is process else parent
        for _, (event, time) in rows:
            shell = event["Channel"] == POWERSHELL and _SHELL_ID.search(
                event.get("ContextInfo", "")
            )
            if shell and (host := self.find(event, time, "", "ExecutionProcessID", "")):
                self._shells[event["Hostname"], shell[1]] = host
        self._join_unnumbered(rows)

    def actor(self, row: int, event: Event, time: int) -> Process | None:
        if row in self._by_row:
            return self._by_row[row]
        for guid, pid, image in _ACTOR_FIELDS:
            named = image in event if image else pid in event
            if named and (process := self.find(event, time, guid, pid, image)):
                return process
        if event["Channel"] in (POWERSHELL, POWERSHELL_CLASSIC):
            return self._shell(event, time)
        return None

    def find(self, event: Event, time: int, guid: str, pid: str, image: str) -> Process | None:
        host, number, name = (
            event["Hostname"],
            decimal(event.get(pid)),
            file_name(event.get(image, "")),
        )
        created = self._by_guid.get(event.get(guid, "").lower())
        if created and name in ("", created.image):
            return created
        if number == "0" or not (number or name):
            return None
        # Ids are reused: the newest process of that name which had started by then is the one.
        same = [
            process
            for process in self._by_pid[host, number]
            if (not name or process.image in ("", name)) and (process.started or 0) <= time + _SLACK
        ]
        if not same:
            same.append(Process(host, number, name))
            self._by_pid[host, number] += same
        found = max(same, key=lambda process: process.started or 0)
        found.image = found.image or name
        return found

    def _create(self, row: int, event: Event, time: int) -> None:
        host = event["Hostname"]
        pid = decimal(event.get("NewProcessId") or event.get("ProcessId"))
        image = file_name(event.get("NewProcessName") or event.get("Image", ""))
        twins = [
            process
            for process in self._by_pid[host, pid]
            if process.image == image and abs((process.started or 0) - time) <= _SLACK
        ]
        if twins and event["Channel"] == SECURITY:
            process = twins[-1]
        else:
            process = Process(host, pid, image, time, event.get("CommandLine", ""))
            process.session = _session(event)
            self._by_pid[host, pid].append(process)
        if "ProcessGuid" in event:
            self._by_guid[event["ProcessGuid"].lower()] = process
        process.creation_rows.append(row)
        self._by_row[row] = process

    def _join_unnumbered(self, rows: list[tuple[int, tuple[Event, int]]]) -> None:
        """Join a GUID that has lost its id to the id that has no GUID, if each is the only one."""
        guids, numbered, with_guid = defaultdict(set), defaultdict(set), set()
        for row, (event, time) in rows:
            guid = event.get("ProcessGuid", "").lower()
            if guid and "ProcessId" not in event and guid not in self._by_guid:
                guids[event["Hostname"], file_name(event.get("Image", ""))].add(guid)
            elif (process := self.actor(row, event, time)) and process.started is None:
                numbered[process.host, process.image].add(process)
                if guid or "SourceProcessGuid" in event:
                    with_guid.add(process)
        for (host, image), lost in guids.items():
            spare = [process for process in numbered[host, image] - with_guid if process.pid]
            for guid in lost:
                sole = len(lost) == len(spare) == 1
                self._by_guid[guid] = spare[0] if sole else Process(host, None, image)

    def _shell(self, event: Event, time: int) -> Process | None:
        """The process behind a PowerShell event that gives only its host's id and command."""
        context = event.get("ContextInfo") or event.get("Message", "")
        shell, command = _SHELL_ID.search(context), _SHELL_COMMAND.search(context)
        if not shell:
            return None
        key = (event["Hostname"], shell[1])
        if key not in self._shells:
            wanted = _bare_command(command[1]) if command else None
            same = [
                process
                for process in self._by_row.values()
                if process.host == key[0]
                and (process.started or 0) <= time + _SLACK
                and _bare_command(process.command) == wanted
            ]
            unseen = Process(key[0], None, "powershell", command=command[1] if command else "")
            self._shells[key] = max(same, key=lambda process: process.started or 0, default=unseen)
        return self._shells[key]


def _parent_fields(event: Event) -> tuple[str, str, str]:
    if event["Channel"] == SYSMON:
        return "ParentProcessGuid", "ParentProcessId", "ParentImage"
    return "", "ProcessId", "ParentProcessName"


def _bare_command(command: str) -> str:
    """PowerShell logs its command line without the quotes and doubled spaces."""
    return re.sub(r'[\s"\\]', "", command).lower()


def _session(event: Event) -> Session | None:
    for name in ("LogonId", "TargetLogonId", "SubjectLogonId"):
        logon_id = event.get(name, "0x0").lower()
        if logon_id.startswith("0x") and logon_id != "0x0":
            return None if logon_id in BUILT_IN_SESSIONS else Session(event["Hostname"], logon_id)
    return None


def _connection(event: Event) -> tuple[str, ...] | None:
    ends = [
        (plain_address(event[address]), event[port])
        for address, port in _ENDPOINT_FIELDS
        if address in event and event.get(port, "").isdigit()
    ]
    is_own_name = event.get("SourceHostname", "").upper().startswith(f"{event['Hostname']}.")
    if event.get("Initiated") == "false" and is_own_name and ends[0][0] != ends[-1][0]:
        ends.reverse()  # Old versions of Sysmon call the local end the source.
    # The source comes first and is the client, except in a reply from a service's port.
    clients = [end for end in ends if int(end[1]) >= _FIRST_CLIENT_PORT]
    if not clients or event["EventID"] in ("5154", "5158"):
        return None
    address, port = clients[0]
    is_local = address in ("127.0.0.1", "::1")
    return (event["Hostname"] if is_local else address, port)
