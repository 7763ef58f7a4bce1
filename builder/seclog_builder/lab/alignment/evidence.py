"""A core edge as a record in the format of the SecLog-Bench paper's evidence windows."""

import posixpath
import re
from collections.abc import Sequence
from typing import Any

from seclog_builder.core.moments import utc
from seclog_builder.lab.alignment.edges import ALTERATIONS, Edge, Line
from seclog_builder.lab.alignment.records import Packet, split_endpoint

Record = dict[str, Any]

_EXCERPT_CHARACTERS = 900
_MOST_CONTEXT, _MOST_LINES, _MOST_PACKETS = 6, 10, 4
_UNPRINTABLE = re.compile(r"[^\t\r\n -~]+")
_FLOWS = {
    "NET_ACCEPT": "inbound_request_flow",
    "NET_CONNECT": "outbound_call_flow",
    "NET_RECV": "inbound_data_flow",
    "NET_SEND": "response_data_flow",
}
# The first that matches decides.
_LINE_TYPES = {
    kind: re.compile(pattern, re.IGNORECASE)
    for kind, pattern in {
        "request_access": r"\b(?:GET|POST|PUT|HEAD|DELETE|PATCH|OPTIONS) /",
        "error_exception": r"\b(?:error|exception|fatal|traceback)\b",
        "warn_event": r"\bwarn",
        "db_query": r"\b(?:statement:|select .* from|insert into|update .* set|delete from)",
        "auth_session": r"\b(?:auth|log(?:in|out)|password|publickey|session)",
        "file_operation": r"\b(?:upload|download|sav(?:ed|ing))",
        "generic_runtime_log": "",
    }.items()
}


def edge_record(edge: Edge) -> Record:
    """All but `seq` and `edge_id`. A field that does not apply is left out."""
    call = edge.call
    is_opening = edge.side is not None and edge.relation in ("NET_ACCEPT", "NET_CONNECT")
    views = edge.side.connection.views if edge.side and is_opening else []
    details = {
        "thread": str(call.thread) if call.thread != call.pid else "",
        "command": command_line(call.argv),
        "mode": file_mode(edge),
        "other_path": call.other_path,
        "error": edge.error,
        "data": excerpt(edge.data),
        "also_seen_as": [str(ends) for ends in views if str(ends) != edge.object],
    }
    return {
        "subject": edge.subject,
        "relation": edge.relation,
        "object": edge.object,
        "timestamp": timestamp(edge.time),
        "raw_evt_type": call.name,
        "container_id": call.host,
        **{name: value for name, value in details.items() if value},
        "audit_context": _context(edge),
        "multisource_context": {
            "applog": [_line(line) for line in edge.lines[:_MOST_LINES]],
            "traffic": _traffic(edge),
        },
    }


def edge_origins(edge: Edge) -> Record:
    """Where in the capture each part of an edge's record stands, as `file:number`."""
    parts = {
        "audit": [each.call.origin for each in (edge, *edge.repeats)],
        "applog": [line.origin for line in edge.lines[:_MOST_LINES]],
        "traffic": [packet.origin for packet in edge.packets[:_MOST_PACKETS]],
    }
    return {
        source: [f"{file}:{number}" for file, number in origins]
        for source, origins in parts.items()
        if origins
    }


def timestamp(time: int) -> str:
    return f"{utc(time):%Y-%m-%d %H:%M:%S.%f}"


def excerpt(data: bytes) -> str:
    """The start of some bytes, with a dot for each run that is not plain text."""
    return _UNPRINTABLE.sub("·", data.decode("latin-1"))[:_EXCERPT_CHARACTERS]


def command_line(argv: Sequence[str]) -> str:
    """Marks where an argument ends, without the shell's escapes, which would hide its text."""

    def quoted(argument: str) -> str:
        if argument and not any(map(str.isspace, argument)):
            return argument
        return f'"{argument}"' if "'" in argument else f"'{argument}'"

    return " ".join(map(quoted, argv))


def file_mode(edge: Edge) -> str:
    if edge.call.name in ALTERATIONS:
        return edge.call.name
    flags = edge.call.flags.split("|") if edge.relation == "FILE_OPEN" else []
    telling = ("O_WRONLY", "O_RDWR", "O_CREAT", "O_TRUNC", "O_APPEND", "O_DIRECTORY")
    return "|".join(flag for flag in flags if flag in telling)


def _context(edge: Edge) -> list[Record]:
    records: list[Record] = []
    for each in edge.context:
        if len(records) == _MOST_CONTEXT:
            break
        # Inode numbers count up, so they would tell a window's place in its recording.
        target = "pipe" if each.call.pipe else each.object
        record = {"relation": each.relation, "raw_evt_type": each.call.name, "object": target}
        record |= {"error": each.error} if each.error else {}
        if record not in records and target != "file:":
            records.append(record)
    return records


def _line(line: Line) -> Record:
    return {
        "service_name": posixpath.basename(line.origin.file),
        "semantic_type": next(kind for kind, form in _LINE_TYPES.items() if form.search(line.text)),
        "message": line.text[:_EXCERPT_CHARACTERS],
        "attached_by": line.attached_by,
    }


def _traffic(edge: Edge) -> list[Record]:
    is_translated = edge.side is not None and len(edge.side.connection.views) > 1
    return [
        {
            "summary_type": "representative_packet" if packet.size else "flow_summary",
            **_addresses(packet),
            "semantic_type": _FLOWS[edge.relation],
            **({"excerpt": excerpt(packet.payload)} if packet.size else {"flags": packet.flags}),
            "attached_by": "connection, through NAT" if is_translated else "connection",
        }
        for packet in edge.packets[:_MOST_PACKETS]
    ]


def _addresses(packet: Packet) -> Record:
    record: Record = {"l4_proto": packet.protocol}
    for prefix, end in (("src", packet.source), ("dst", packet.destination)):
        address, port = split_endpoint(end)
        record |= {f"{prefix}_ip": address, f"{prefix}_port": int(port)}
    return record
