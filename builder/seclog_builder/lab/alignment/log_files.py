"""Fits a capture's logs to the writes in its audit, where the folder does not say enough."""

import posixpath
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from seclog_builder.lab.alignment.records import Call, Log

# sysdig prints a dot for each byte that is not plain text, line ends too.
_DOTTED = bytes(byte if 32 <= byte < 127 else ord(".") for byte in range(256))
_COMPARED_BYTES = 200

Writes = dict[str, list[Call]]


def writes_by_name(calls: list[Call]) -> Writes:
    """The writes to files, by the last part of the path."""
    writes = defaultdict(list)
    for call in calls:
        if call.data and call.path and "write" in call.name:
            writes[posixpath.basename(call.path)].append(call)
    return writes


def with_its_writer(log: Log, writes: Writes) -> Log:
    """Moves a log to the one host that wrote its lines, such as a container."""
    hosts = {call.host for call, _ in _found_in(log, writes)}
    return log._replace(host=hosts.pop()) if len(hosts) == 1 else log


def restore_dotted(log: Log, writes: Writes) -> None:
    """Gives each of sysdig's writes the log's own bytes, so that its lines can be told apart."""
    for call, start in _found_in(log, writes):
        if call.host == log.host:
            call.data = log.text[start : start + len(call.data)]


def _found_in(log: Log, writes: Writes) -> Iterator[tuple[Call, int]]:
    """The writes whose data starts a line, each with where that line starts."""
    if not (calls := writes.get(posixpath.basename(log.file))):
        return
    dotted = log.text.translate(_DOTTED)
    starts = accumulate((len(line) + 1 for line in log.text.split(b"\n")), initial=0)
    lines = sorted((dotted[start : start + _COMPARED_BYTES], start) for start in starts)
    for call in calls:
        data = call.data.translate(_DOTTED)
        at = bisect_left(lines, (data[:_COMPARED_BYTES],))
        while at < len(lines) and lines[at][0].startswith(data[:_COMPARED_BYTES]):
            if dotted.startswith(data, lines[at][1]):
                yield call, lines[at][1]
                break
            at += 1
