"""Ties each log line to the system call that wrote it, and so to a request."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from seclog_builder.lab.alignment.edges import Edge, Line
from seclog_builder.lab.alignment.records import Log, Origin

# Unless told otherwise, sysdig keeps 80 bytes of a write and strace 32.
_KEY_BYTES = 72
_ENDPOINT = re.compile(r"(\d+\.\d+\.\d+\.\d+)(?::| port |\()(\d+)")


class Written(NamedTuple):
    origin: Origin
    text: str
    host: str
    write: Edge | None


def find_writers(logs: list[Log], edges: list[Edge]) -> list[Written]:
    """Every line that is not blank, with its write if the audit shows one."""
    writes = defaultdict(list)
    for edge in edges:
        if edge.relation == "FILE_WRITE" and edge.data and edge.call.path:
            writes[edge.call.host, posixpath.basename(edge.call.path)].append(edge)
    return [
        line
        for log in logs
        for line in _match(log, writes[log.host, posixpath.basename(log.file)])
        if line.text.strip()
    ]


def _match(log: Log, writes: list[Edge]) -> Iterator[Written]:
    """A write claims the first unclaimed line that starts as it does, and those that it covers."""
    lines = [line + b"\n" for line in log.text.split(b"\n")]
    cut = (len(w.data) for w in writes if len(w.data) < w.call.result and b"\n" not in w.data)
    width = min([_KEY_BYTES, *cut])
    starts = defaultdict(list)
    for index, line in enumerate(lines):
        starts[_key(line, width)].append(index)
    writers: dict[int, Edge] = {}
    for write in writes:
        head = write.data.partition(b"\n")[0].rstrip(b"\r")
        candidates = starts.get(_key(head, width), [])
        # A whole line must not claim a longer one that starts with it.
        forms = (head + b"\n", head + b"\r") if b"\n" in write.data else (head,)
        found = (i for i in candidates if i not in writers and lines[i].startswith(forms))
        if (index := next(found, -1)) < 0:
            continue
        candidates.remove(index)
        remaining = write.call.result
        while remaining > 0 and index < len(lines) and index not in writers:
            writers[index] = write
            remaining -= (
                len(lines[index].rstrip(b"\r\n"))
                + 1
                + write.data.count(b"\r\n", 0, len(lines[index]))
            )
            index += 1
    for index, line in enumerate(lines):
        text = line.decode(errors="replace").rstrip("\r\n")
        yield Written(Origin(log.file, index + 1), text, log.host, writers.get(index))


def _key(line: bytes, width: int) -> bytes:
    return line.rstrip(b"\r\n")[:width]


def attach_lines(lines: list[Written], core: list[Edge]) -> list[Written]:
    """Returns the lines that nothing ties to an edge. None is attached by time alone."""
    by_client = defaultdict(list)
    for edge in core:
        if edge.side and edge.side.is_server:
            by_client[edge.call.host, edge.side.ends.client].append(edge)
    loose = []
    for line in lines:
        write = line.write
        ends = ((line.host, ":".join(end)) for end in _ENDPOINT.findall(line.text))
        served = (edge for end in ends for edge in by_client.get(end, ()))
        named = [edge for edge in served if not write or edge.time <= write.time]
        # An event loop may log a request while it works on another, so a named client overrules it.
        if named and not (write and write.anchor and write.request is named[-1].request):
            edge = named[-1 if write else 0]
            edge.lines.append(Line(line.origin, line.text, "connection", (write or edge).time))
        elif write and write.anchor:
            how = "writer and request" if write.request else "writer"
            write.anchor.lines.append(Line(line.origin, line.text, how, write.time))
        else:
            loose.append(line)
    return loose
