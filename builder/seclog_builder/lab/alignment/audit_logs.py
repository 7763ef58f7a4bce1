"""Reads auditd, auoms and Sysmon for Linux: as plain lines, in syslog, or exported as JSON."""

import re
from collections import defaultdict
from collections.abc import Iterator

from seclog_builder.lab.alignment.auditd import RECORD, Audited, Message, read_auditd
from seclog_builder.lab.alignment.json_lines import read_objects
from seclog_builder.lab.alignment.records import Call, Log, Origin
from seclog_builder.lab.alignment.sysmon import EVENT, read_sysmon

_SYSLOG = re.compile(r"(?:\w{3} [ \d]\d [\d:.]+|\d{4}-[\dT:.+Z-]+) (\S+) ([\w./-]+)(?:\[\d+\])?: ")
# Any program can write to syslog what looks like a record.
_AUDITORS = ("audi", "auoms", "sysmon")
_EXPORTED = "SyslogMessage"
# Two auditors' clocks put one event this far apart at most.
_SAME_EVENT = 100_000


def is_audit_log(log: Log) -> bool:
    marks = (b"audit(", b"Linux-Sysmon")
    if not any(mark in log.text for mark in marks):
        return False
    text = log.text.decode("utf-8-sig", "replace").lstrip()
    if text.startswith(("{", "[")):
        return f'"{_EXPORTED}"' in text
    # `ausearch` starts each event with a rule and its time.
    if text.startswith(("----\n", "----\r")) or _SYSLOG.match(text):
        return any(map(_is_record, (each.text for each in _messages(log, []))))
    return _is_record(text)


def read_audit_logs(logs: list[Log], warnings: list[str]) -> list[Call]:
    """A program's start that both auditd and Sysmon saw counts once, as auditd has it."""
    from_auditd: list[Audited] = []
    from_sysmon: list[Audited] = []
    for log in logs:
        messages = list(_messages(log, warnings))
        from_auditd += read_auditd(messages)
        from_sysmon += read_sysmon(messages, warnings)
        if others := [each.origin.number for each in messages if not _is_record(each.text)]:
            warnings.append(
                f"{log.file}:{others[0]}: is no audit record. Lines left out: {len(others):,}."
            )
    starts = defaultdict(list)
    for index, (call, _, _) in enumerate(from_auditd):
        if call.argv and not call.error:
            starts[call.host, call.pid].append(index)
    for seen in from_sysmon:
        twins = starts[seen.call.host, seen.call.pid] if seen.call.argv else []
        near = [i for i in twins if abs(from_auditd[i].call.begun - seen.call.begun) < _SAME_EVENT]
        if near:
            twins.remove(near[0])
            from_auditd[near[0]] = from_auditd[near[0]]._replace(parent_program=seen.parent_program)
        else:
            from_auditd.append(seen)
    return list(_with_parents(sorted(from_auditd, key=lambda each: each.call.begun)))


def _with_parents(events: list[Audited]) -> Iterator[Call]:
    """Forks are seldom audited, so a program's start also gives one, from its parent's id."""
    programs: dict[tuple[str, int], str] = {}
    parents = {(call.host, call.child): call.pid for call, _, _ in events if call.child}
    for call, parent, parent_program in events:
        host, process = call.host, (call.host, call.pid)
        if not call.program.startswith("/"):  # At times Sysmon has only the bare name.
            call.program = programs.get(process) or call.program
        if call.argv:
            parent_program = programs.get((host, parent), parent_program)
            call.program = call.program or parent_program
            if parent and parents.get(process) != parent:
                parents[process] = parent
                program = parent_program or call.program
                fork = Call(
                    call.origin, host, call.begun, call.ended, parent, parent, program, "ppid", 0
                )
                fork.result = fork.child = call.pid
                yield fork
        programs[process] = call.path if call.argv and not call.error else call.program
        yield call


def _messages(log: Log, warnings: list[str]) -> Iterator[Message]:
    text = log.text.decode("utf-8-sig", "replace")
    if text.lstrip().startswith(("{", "[")):
        for origin, row in read_objects(log, warnings):
            yield Message(origin, str(row.get("Computer") or log.host), str(row.get(_EXPORTED)))
        return
    for number, line in enumerate(text.split("\n"), 1):
        host = log.host
        if (header := _SYSLOG.match(line)) and header[2].startswith(_AUDITORS):
            host, line = header[1], line[header.end() :]
        if line.strip() and not line.startswith(("----", "time->")):
            yield Message(Origin(log.file, number), host, line.strip())


def _is_record(text: str) -> bool:
    return bool(RECORD.match(text) or EVENT.match(text))
