"""Reads the events of Sysmon for Linux that stand for a system call."""

import html
import ipaddress
import re
from collections.abc import Iterable, Iterator
from datetime import datetime

from seclog_builder.core.moments import microseconds
from seclog_builder.lab.alignment.auditd import Audited, Message
from seclog_builder.lab.alignment.packets import packed_endpoint
from seclog_builder.lab.alignment.records import Call, Socket
from seclog_eval.core.errors import UserError

# Syslog cuts long events short and drops the semicolon of an entity, so they are not valid XML.
EVENT = re.compile(r'<Event><System><Provider Name="Linux-Sysmon".*?<EventID>(\d+)<')
_DATA = re.compile(r'<Data Name="(\w+)">([^<]*)</Data>')
_ENTITY = re.compile(r"&(\w+)[; ]")
_COMPUTER = re.compile(r"<Computer>([^<]+)<")
_CALLS = {"1": "execve", "3": "connect", "11": "creat", "23": "unlink"}


def read_sysmon(messages: Iterable[Message], warnings: list[str]) -> Iterator[Audited]:
    for message in messages:
        if not (event := EVENT.match(message.text)) or event[1] not in _CALLS:
            continue
        place = f"{message.origin.file}:{message.origin.number}"
        try:
            yield _audited(message, _CALLS[event[1]])
        except KeyError as error:
            warnings.append(f"{place}: left out a Sysmon event that has no {error}.")
        except ValueError as error:
            raise UserError(f"{place}: the Sysmon event is damaged: {error}") from None


def _audited(message: Message, name: str) -> Audited:
    data = {
        field: html.unescape(_ENTITY.sub(r"&\1;", value))
        for field, value in _DATA.findall(message.text)
        if value != "-"
    }
    time = microseconds(datetime.fromisoformat(data["UtcTime"]).replace(tzinfo=None))
    host = found[1] if (found := _COMPUTER.search(message.text)) else message.host
    pid, image = int(data["ProcessId"]), data.get("Image", "")
    call = Call(message.origin, host, time, time, pid, pid, image, name, 0)
    if name == "execve":
        # Sysmon joins the arguments with spaces, and quotes none.
        call.program, call.path = "", image
        call.argv = tuple(data.get("CommandLine", image).split()) or (image,)
    elif name == "connect":
        source, target = (
            packed_endpoint(ipaddress.ip_address(data[f"{end}Ip"]).packed, int(data[f"{end}Port"]))
            for end in ("Source", "Destination")
        )
        if data["Initiated"] != "true":
            call.name, call.result, source, target = "accept", 1, target, source
        call.socket = Socket(data["Protocol"], source, "" if target.endswith(":0") else target)
    else:
        call.path, call.flags = data["TargetFilename"], "O_CREAT" if name == "creat" else ""
    return Audited(call, int(data.get("ParentProcessId", "0")), data.get("ParentImage", ""))
