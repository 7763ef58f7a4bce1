"""Reads a capture folder: each host's audit and logs in a folder of its own, and packets."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from seclog_builder.lab.alignment.audit_logs import read_audit_logs
from seclog_builder.lab.alignment.formats import UNKNOWN, Format, NotUnderstood, format_of
from seclog_builder.lab.alignment.log_files import restore_dotted, with_its_writer, writes_by_name
from seclog_builder.lab.alignment.packets import read_packets
from seclog_builder.lab.alignment.records import Call, Capture, Log
from seclog_builder.lab.alignment.strace import read_strace
from seclog_builder.lab.alignment.sysdig import read_sysdig
from seclog_builder.lab.alignment.unnamed_sockets import name_sockets
from seclog_eval.core.errors import UserError


class Reading(NamedTuple):
    capture: Capture
    formats: dict[str, Format]
    """Of the files that were read."""
    not_understood: list[NotUnderstood]
    warnings: list[str]


def read_capture(files: Mapping[str, bytes]) -> Capture:
    return read_files(by_host_folder(files)).capture


def by_host_folder(files: Mapping[str, bytes]) -> list[Log]:
    """`files` are named by their paths in the folder, with forward slashes."""
    return [Log(name, host_of(name), data) for name, data in files.items()]


def host_of(name: str) -> str:
    return name.partition("/")[0] if "/" in name else "host"


def read_files(files: Iterable[Log]) -> Reading:
    by_format: dict[Format, list[Log]] = defaultdict(list)
    doubtful = {}
    for file in sorted(files):
        if isinstance(found := format_of(file), NotUnderstood):
            doubtful[found] = file
        else:
            by_format[found].append(file)
    warnings: list[str] = []
    capture, dotted = _read_events(by_format, warnings)
    name_sockets(capture.calls, capture.packets)
    audited = {call.host for call in capture.calls}
    is_settled = not doubtful and all(log.host in audited for log in by_format["log"])
    writes = {} if is_settled else writes_by_name(capture.calls)
    for verdict in list(doubtful):
        if verdict.reason == UNKNOWN and posixpath.basename(verdict.file) in writes:
            by_format["log"].append(doubtful.pop(verdict))
    dotted_writes = writes_by_name(dotted)
    for log in by_format["log"]:
        # With containers as hosts, a folder's name does not say who wrote a log.
        placed = log if log.host in audited else with_its_writer(log, writes)
        capture.logs.append(with_its_writer(placed, dotted_writes))
        restore_dotted(capture.logs[-1], dotted_writes)
    formats = {file.file: found for found, files in by_format.items() for file in files}
    return Reading(capture, dict(sorted(formats.items())), list(doubtful), warnings)


def _read_events(
    by_format: dict[Format, list[Log]], warnings: list[str]
) -> tuple[Capture, list[Call]]:
    """Also returns sysdig's calls. Each faulty file is reported, not only the first."""
    capture = Capture([], [], [])
    dotted: list[Call] = []
    traces = defaultdict(list)
    for trace in by_format["strace"]:
        traces[trace.host].append(trace)
    faults: list[str] = []
    for file in by_format["packets"]:
        with _noting(faults):
            capture.packets.extend(read_packets(file.file, file.text, warnings))
    for own in traces.values():
        with _noting(faults):
            capture.calls.extend(read_strace(own, warnings))
    for file in by_format["sysdig"]:
        with _noting(faults):
            dotted += read_sysdig(file, warnings)
    with _noting(faults):
        capture.calls.extend(dotted + read_audit_logs(by_format["audit log"], warnings))
    if faults:
        raise UserError(*faults)
    return capture, dotted


@contextmanager
def _noting(faults: list[str]) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        faults += error.faults
