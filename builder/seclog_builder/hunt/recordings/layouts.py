"""One flat form for an event, whichever collector wrote it.

An event is a dictionary of text: `Channel`, `EventID`, `Hostname`, the few header fields that
Windows itself wrote, and the event's data. What a collector added is left behind.
"""

import functools
import re
from datetime import datetime
from typing import Any, NamedTuple
from xml.sax.saxutils import unescape

import orjson

from seclog_builder.core.moments import microseconds

Event = dict[str, str]

SYSMON = "Microsoft-Windows-Sysmon/Operational"
SECURITY = "Security"
POWERSHELL = "Microsoft-Windows-PowerShell/Operational"
POWERSHELL_CLASSIC = "Windows PowerShell"

_CHANNELS = {
    name.lower(): name
    for name in (SYSMON, SECURITY, POWERSHELL, POWERSHELL_CLASSIC, "System", "Application")
}
_ALIASES = {
    "ProcessID": "ProcessId",
    "SourceProcessGUID": "SourceProcessGuid",
    "TargetProcessGUID": "TargetProcessGuid",
    "Ipaddress": "IpAddress",
    "LogonID": "LogonId",
}
# Header fields that only some collectors keep, and the collectors' own. Case matters: `Port` and
# `Type` are event data.
_LEFT_BEHIND = {
    *("@timestamp", "@version", "TimeCreated", "EventTime", "EventReceivedTime", "host", "port"),
    *("tags", "type", "SourceModuleName", "SourceModuleType", "Severity", "SeverityValue"),
    *("EventTypeOrignal", "Category", "Opcode", "OpcodeValue", "ERROR_EVT_UNRESOLVED", "Task"),
    *("ProviderGuid", "RecordNumber", "EventRecordID", "ThreadID", "Version", "ActivityID"),
    *("Keywords", "AccountType", "xml_name", "#attributes"),
}
_NXLOG_LEVELS = {"DEBUG": "5", "INFO": "4", "WARNING": "3", "ERROR": "2", "CRITICAL": "1"}
_NXLOG_EVENT_TYPES = {*_NXLOG_LEVELS, "VERBOSE", "AUDIT_SUCCESS", "AUDIT_FAILURE"}
_BEAT_LEVELS = {"Verbose": "5", "Information": "4", "Warning": "3", "Error": "2", "Critical": "1"}
_AUDIT_FAILURE_BIT = 1 << 52

# NXLog overwrites data fields that share a name with its own, and drops all the data of an event
# that it cannot parse. The message still has them.
_NAMES_A_PROCESS = {"Image", "ProcessName", "NewProcessName", "Application"}
_PROCESS_ID = re.compile(r"^(?:ProcessId: |\t(?:Creator )?Process ID:\s+)(\w+)", re.MULTILINE)
_EVENT_TYPE = re.compile(r"^EventType: (\w+)", re.MULTILINE)
_SERVICE_ACCOUNT = re.compile(r"^Service Account: +([^\r\n]+)", re.MULTILINE)
_SYSMON_LINE = re.compile(r"^([A-Z]\w+): (.*?)(?=\r?\n[A-Z]\w+: |\Z)", re.MULTILINE | re.DOTALL)
_POWERSHELL_MESSAGES = {
    "4103": re.compile(
        r"(?P<Payload>.+?)\s+Context:\r?\n(?P<ContextInfo>.*?)(?:\s+User Data:.*)?\Z", re.DOTALL
    ),
    "4104": re.compile(
        r"Creating Scriptblock text \((?P<MessageNumber>\d+) of (?P<MessageTotal>\d+)\):\r?\n"
        r"(?P<ScriptBlockText>.*?)(?:\s+ScriptBlock ID: [-\w]+\s+Path: [^\n]*)?\Z",
        re.DOTALL,
    ),
}
_SOLE_EVENT_TYPES = {"13": "SetValue", "17": "CreatePipe", "18": "ConnectPipe"}


class Flattened(NamedTuple):
    event: Event
    logged: int
    """The log's own clock in microseconds, perhaps in an unnamed time zone."""
    collected: int | None = None
    """The collector's clock, given only when the log's clock has whole seconds."""
    record_number: int | None = None


def flatten(record: Any) -> Flattened:
    """Raises `ValueError` for a record that is no Windows event."""
    if not isinstance(record, dict):
        raise ValueError("an event must be a JSON object")
    try:
        if "Event" in record:
            return _from_evtx(record["Event"])
        if "log_name" in record:
            return _from_winlogbeat(record, record)
        if "winlog" in record:
            return _from_winlogbeat(record, record["winlog"])
        if "EventTime" in record:
            return _from_nxlog(record)
        return _from_export(record)
    except KeyError as error:
        raise ValueError(f"not a Windows event in a known layout: {error} is missing") from None
    except (TypeError, AttributeError) as error:
        raise ValueError(f"not a Windows event in a known layout: {error}") from None


def parse_time(text: str) -> int:
    """Microseconds since 1970. A time with no zone is read as UTC."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        raise ValueError(f"the time {text[:40]!r} is not written as 2026-01-14T09:30:00Z") from None
    return microseconds(moment)


def _from_export(record: dict[str, Any]) -> Flattened:
    host = record.get("Hostname") or record["Computer"]
    event = _event(record, record["Channel"], record["EventID"], host, record.get("Keywords"))
    return Flattened(event, parse_time(record.get("TimeCreated") or record["@timestamp"]))


def _from_nxlog(record: dict[str, Any]) -> Flattened:
    if "ExecutionProcessID" not in record:
        record["ExecutionProcessID"] = record.pop("ProcessID", None)
    if record.get("EventType") in _NXLOG_EVENT_TYPES:
        del record["EventType"]
    if "UserID" in record:  # The account behind the header's SID, looked up by the collector.
        record.pop("AccountName", None)
        record.pop("Domain", None)
    record["Level"] = _NXLOG_LEVELS.get(record.get("Severity", ""))
    event = _event(
        record, record["Channel"], record["EventID"], record["Hostname"], record.get("Keywords")
    )
    for name, value in event.items():
        if "&" in value and name != "Message":
            event[name] = unescape(value)
    _restore_from_message(event)
    logged = parse_time(record["EventTime"])
    collected = parse_time(record["@timestamp"]) if "@timestamp" in record else logged
    return Flattened(event, logged, collected, record.get("RecordNumber"))


def _restore_from_message(event: Event) -> None:
    message, channel, event_id = event.get("Message", ""), event["Channel"], event["EventID"]
    if channel == SYSMON and "UtcTime" not in event:
        event.update(_SYSMON_LINE.findall(message))
    layout = _POWERSHELL_MESSAGES.get(event_id) if channel == POWERSHELL else None
    if layout and not event.keys() & layout.groupindex and (found := layout.match(message)):
        event.update(found.groupdict(""))
    if "ProcessId" not in event and event.keys() & _NAMES_A_PROCESS:
        _restore(event, "ProcessId", _PROCESS_ID, message)
    if channel == SYSMON and "EventType" not in event:
        if event_id in _SOLE_EVENT_TYPES:
            event["EventType"] = _SOLE_EVENT_TYPES[event_id]
        elif event_id in ("12", "14", "19", "20", "21"):
            _restore(event, "EventType", _EVENT_TYPE, message)
    if channel == "System" and event_id == "7045":
        _restore(event, "AccountName", _SERVICE_ACCOUNT, message)


def _restore(event: Event, name: str, pattern: re.Pattern[str], message: str) -> None:
    if found := pattern.search(message):
        event[name] = found[1]


def _from_winlogbeat(record: dict[str, Any], log: dict[str, Any]) -> Flattened:
    fields = {
        "SourceName": log.get("source_name") or log.get("provider_name"),
        "Level": _BEAT_LEVELS.get(log.get("level", "")),
        "ExecutionProcessID": log.get("process_id") or log.get("process", {}).get("pid"),
        "UserID": log.get("user", {}).get("identifier"),
        "Message": record.get("message"),
        **log.get("user_data", {}),
        **log.get("event_data", {}),
    }
    keywords = _AUDIT_FAILURE_BIT if "Audit Failure" in log.get("keywords", ()) else 0
    channel = log.get("log_name") or log["channel"]
    event = _event(fields, channel, log["event_id"], log["computer_name"], keywords)
    number = log.get("record_number") or log.get("record_id")
    return Flattened(event, parse_time(record["@timestamp"]), None, number and int(number))


def _from_evtx(record: dict[str, Any]) -> Flattened:
    system = record["System"]
    fields = {
        "SourceName": _attribute(system, "Provider", "Name"),
        "Level": system.get("Level"),
        "ExecutionProcessID": _attribute(system, "Execution", "ProcessID"),
        "UserID": _attribute(system, "Security", "UserID"),
    }
    for section in (record.get("EventData"), *(record.get("UserData") or {}).values()):
        if isinstance(section, dict):
            fields |= {name: _element_text(value) for name, value in section.items()}
    event_id = _element_text(system["EventID"])
    event = _event(fields, system["Channel"], event_id, system["Computer"], system.get("Keywords"))
    logged = parse_time(_attribute(system, "TimeCreated", "SystemTime"))
    return Flattened(event, logged, None, system.get("EventRecordID"))


def _attribute(parent: dict[str, Any], element: str, name: str) -> Any:
    """Exporters nest an element's attributes, or set them beside it."""
    attributes = parent.get(f"{element}_attributes") or parent.get(element) or {}
    return attributes.get("#attributes", attributes).get(name)


def _element_text(value: Any) -> Any:
    return value.get("#text", value) if isinstance(value, dict) else value


def _event(fields: dict[str, Any], channel: str, event_id: Any, host: str, keywords: Any) -> Event:
    event = {
        name: value if isinstance(value, str) else _text(value)
        for key, value in fields.items()
        if (name := _field_name(key)) and value is not None
    }
    event["Channel"] = channel = _CHANNELS.get(channel.lower(), channel)
    event["EventID"] = str(int(event_id))
    event["Hostname"] = host
    if channel == SECURITY:
        bits = int(keywords, 0) if isinstance(keywords, str) else keywords or 0
        event["Keywords"] = "Audit Failure" if bits & _AUDIT_FAILURE_BIT else "Audit Success"
    return event


@functools.lru_cache(maxsize=4096)
def _field_name(key: str) -> str:
    return "" if key in _LEFT_BEHIND else _ALIASES.get(key) or re.sub(r"\W", "", key)


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "\n".join(item if isinstance(item, str) else _text(item) for item in value)
    return orjson.dumps(value).decode()
