"""Tells what a capture's file holds."""

import re
from typing import Literal, NamedTuple

from seclog_builder.lab.alignment.audit_logs import is_audit_log
from seclog_builder.lab.alignment.packet_files import MAGIC_NUMBERS
from seclog_builder.lab.alignment.records import Log
from seclog_builder.lab.alignment.strace_lines import ANY_CALL

Format = Literal["packets", "strace", "sysdig", "audit log", "log"]

_HEAD_BYTES = 8192
_LOG_NAME = re.compile(
    r"(?:^|/)(?:app)?logs?/|(?:[._-]log|\.out|\.err|(?:^|/)(?:syslog|messages))(?:[.-][^/]*)?$",
    re.IGNORECASE,
)
_TRACE_NAME = re.compile(r"\.strace(?:\.\d+)?$", re.IGNORECASE)
_TIMED_CALL = re.compile(r"(?:(?:\[pid +)?\d+\S* +)?\d{9,10}\.\d+ (?:\[[ \w?]+\] )*[a-z_\d]+\(")
# A program's own output may look like calls too, such as `round(1.5) = 2`.
_COMMON_CALL = re.compile(
    r"\b(?:execve|clone3?|v?fork|open(?:at)?|close|read|write|accept4?|connect|recv\w*|send\w*"
    r"|mmap|futex|e?poll\w*|p?select6?|set_robust_list|restart_syscall|exit\w*|rt_sig\w+)\("
)
_SYSDIG = re.compile(r'[\s\[]*\{.*?"evt\.\w+"\s*:', re.DOTALL)
_REFUSED = {
    "Windows events, which the aligner does not read": re.compile(
        r'ElfFile\0|[\s\[]*(?:\{.*"(?:EventID|event_id)"|<.*schemas\.microsoft\.com/win)', re.DOTALL
    ),
    "sysdig's text. Replay the capture with `sysdig -r FILE -j`": re.compile(
        r"\s*\d+ \d\d:\d\d:\d\d\.\d{9} \d+ .* [<>] \w+"
    ),
    "interpreted audit records. Run `ausearch` with `--raw`, not `-i`": re.compile(
        r"(?:\s*----)?\s*(?:node=\S+ )?type=\w+ msg=audit\(\d+[/-]"
    ),
    "UTF-16 text. Save it as UTF-8": re.compile(r"\ufffd\ufffd(?:.\0|\0.){4}", re.DOTALL),
}
UNKNOWN = "no known format, and neither its name nor a traced write marks it as a log"


class NotUnderstood(NamedTuple):
    file: str
    reason: str


def format_of(log: Log) -> Format | NotUnderstood:
    """Content decides before names, since a trace may well be called `strace.log`."""
    name = log.file.lower()
    if name.endswith(".scap"):  # It starts as pcapng does.
        return NotUnderstood(log.file, "a sysdig capture. Replay it with `sysdig -r FILE -j`")
    if log.text.startswith(MAGIC_NUMBERS) or name.endswith((".pcap", ".pcapng")):
        return "packets"
    head = log.text[:_HEAD_BYTES].decode("utf-8-sig", "replace")
    if _SYSDIG.match(head):
        return "sysdig"
    if _is_trace(head):
        return "strace"
    if is_audit_log(log):
        return "audit log"
    for reason, form in _REFUSED.items():
        if form.match(head):
            return NotUnderstood(log.file, reason)
    if _TRACE_NAME.search(name):
        return "strace"
    if name.endswith(".tar.xz"):
        return NotUnderstood(log.file, "an archive. Name one recording of the lab at a time")
    if "\0" in head and not name.endswith(".log"):
        return NotUnderstood(log.file, "not text, and no known format")
    return "log" if _LOG_NAME.search(name) else NotUnderstood(log.file, UNKNOWN)


def _is_trace(head: str) -> bool:
    """Most of its first lines are calls. A log may quote one, and a trace may hold remarks."""
    lines = [line for line in head.split("\n") if line.strip() and not line.startswith(" > ")]
    lines = [line for line in lines[:20] if not line.startswith("strace: ")]
    if not lines or not _COMMON_CALL.search(head):
        return False
    calls = sum(bool(_TIMED_CALL.match(line) or ANY_CALL.match(line)) for line in lines)
    return calls * 2 > len(lines) or bool(_TIMED_CALL.match(lines[0]))
