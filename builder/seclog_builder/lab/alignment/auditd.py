"""Reads Linux audit records: auditd's several for each call, or auoms's one."""

import posixpath
import re
import shlex
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from seclog_builder.lab.alignment.error_names import error_name
from seclog_builder.lab.alignment.packets import packed_endpoint
from seclog_builder.lab.alignment.records import Call, Origin, Socket
from seclog_builder.lab.alignment.strace_lines import FORKS
from seclog_builder.lab.alignment.unnamed_sockets import UNNAMED
from seclog_eval.core.errors import UserError

RECORD = re.compile(r"(?:node=(\S+) )?type=(\w+) (?:msg=)?audit\((\d{9,10})\.(\d{3}):(\d+)\): ?")
_FIELD = re.compile(r'([\w\[\]]+)=("[^"]*"|[^\s\x1d]*)')
# auoms does not escape the quotes inside a command.
_COMMAND = re.compile(r' cmdline=(?:"(.*)"|(\S*))(?= redactors=|$)', re.DOTALL)
_HEX = re.compile(r"(?:[0-9A-F]{2})+")
_NUMBERED = {
    "c000003e": "2 open 42 connect 43 accept 49 bind 56 clone 57 fork 58 vfork 59 execve 82 rename "
    "83 mkdir 84 rmdir 85 creat 87 unlink 90 chmod 257 openat 258 mkdirat 263 unlinkat "
    "264 renameat 268 fchmodat 288 accept4 316 renameat2 322 execveat 435 clone3 437 openat2",
    "c00000b7": "34 mkdirat 35 unlinkat 38 renameat 53 fchmodat 56 openat 200 bind 202 accept "
    "203 connect 220 clone 221 execve 242 accept4 276 renameat2 281 execveat 435 clone3 "
    "437 openat2",
}
# For x86-64 and AArch64. Other processors need `log_format = ENRICHED`, which adds the name.
_NAMES = {
    (arch, number): name
    for arch, pairs in _NUMBERED.items()
    for number, name in re.findall(r"(\d+) (\w+)", pairs)
}
_OPEN_FLAGS = {"O_WRONLY": 1, "O_RDWR": 2, "O_CREAT": 0x40, "O_TRUNC": 0x200, "O_APPEND": 0x400}
_FLAGS = {"open": ("a1", _OPEN_FLAGS), "openat": ("a2", _OPEN_FLAGS)}
_FLAGS["clone"] = ("a0", {"CLONE_THREAD": 0x10000})
# Where the address stands in a `sockaddr`, by its family.
_ADDRESSES = {2: slice(4, 8), 10: slice(8, 24)}

Fields = dict[str, str]


class Message(NamedTuple):
    origin: Origin
    host: str
    text: str


class Audited(NamedTuple):
    """A call, and what its record says of the caller's parent."""

    call: Call
    parent: int
    parent_program: str = ""


def read_auditd(messages: Iterable[Message]) -> Iterator[Audited]:
    events: dict[tuple[str, int, str], dict[str, list[Fields]]] = {}
    origins = {}
    for message in messages:
        if not (record := RECORD.match(message.text)):
            continue
        node, kind, seconds, fraction, serial = record.groups()
        key = (node or message.host, int(seconds + fraction) * 1000, serial)
        text, command = message.text[record.end() :], {}
        if kind.startswith("AUOMS_") and (found := _COMMAND.search(text)):
            text, command = text[: found.start()], {"cmdline": found[1] or found[2] or ""}
        fields = dict(reversed(_FIELD.findall(text))) | command
        if kind == "SYSCALL" or (kind.startswith("AUOMS_") and "syscall" in fields):
            kind, origins[key] = "SYSCALL", message.origin
        events.setdefault(key, defaultdict(list))[kind].append(fields)
    # Records of one millisecond may be logged out of order.
    for key, origin in sorted(origins.items(), key=lambda each: (each[0][1], int(each[0][2]))):
        try:
            yield _audited(origin, *key, events[key])
        except (KeyError, ValueError) as error:
            cause = f"has no {error}" if isinstance(error, KeyError) else f"is damaged: {error}"
            raise UserError(f"{origin.file}:{origin.number}: the audit record {cause}") from None


def _audited(
    origin: Origin, host: str, time: int, serial: str, records: dict[str, list[Fields]]
) -> Audited:
    fields = records["SYSCALL"][0]
    name = fields.get("SYSCALL") or _NAMES.get((fields["arch"], fields["syscall"]))
    pid, result = int(fields["pid"]), int(fields.get("exit", "0"))
    host, program = fields.get("node", host), _text(fields.get("exe", ""))
    call = Call(origin, host, time, time, pid, pid, program, name or fields["syscall"], result)
    call.error = error_name(result) if result < 0 else ""
    # auoms folds the other records into the call's own.
    folder = _text((records["CWD"] or [fields])[0].get("cwd", ""))
    paths = [
        posixpath.normpath(posixpath.join(folder, _text(item["name"])))
        for item in records["PATH"] or [fields]
        if item.get("name", "(null)") != "(null)" and item.get("nametype") != "PARENT"
    ]
    call.path = paths[0] if paths else ""
    if call.name.startswith("rename") and len(paths) > 1:
        call.other_path = paths[-1]
    if call.name in _FLAGS:
        argument, bits = _FLAGS[call.name]
        call.flags = "|".join(flag for flag, bit in bits.items() if int(fields[argument], 16) & bit)
    if call.name in FORKS:
        call.child = max(result, 0)
    elif call.name.startswith("execve"):
        call.path = call.path or program
        call.argv = _argv(records["EXECVE"]) or _words(fields.get("cmdline", "")) or (call.path,)
        # After a success, `exe` is already the new program.
        call.program = program if call.error else ""
    elif call.name.startswith(("connect", "accept")):
        address = (records["SOCKADDR"] or [fields])[0].get("saddr", "")
        packed = bytes.fromhex(address) if _HEX.fullmatch(address) else b""
        if place := _ADDRESSES.get(int.from_bytes(packed[:2], "little")):
            remote = packed_endpoint(packed[place], int.from_bytes(packed[2:4]))
            call.socket = Socket("tcp", UNNAMED + serial, remote)
    return Audited(call, int(fields.get("ppid", "0")))


def _words(command: str) -> tuple[str, ...]:
    """A command that was logged as one string."""
    try:
        return tuple(shlex.split(command))
    except ValueError:  # An argument holds a lone quote.
        return tuple(command.split())


def _argv(records: list[Fields]) -> tuple[str, ...]:
    """A long argument comes in pieces, `a1[0]` and on, over several records."""
    pieces = sorted(
        (int(found[1]), int(found[2] or 0), value)
        for fields in records
        for name, value in fields.items()
        if (found := re.fullmatch(r"a(\d+)(?:\[(\d+)\])?", name))
    )
    argv: dict[int, str] = defaultdict(str)
    for index, _, value in pieces:
        argv[index] += _text(value)
    return tuple(argv.values())


def _text(value: str) -> str:
    """auditd writes a string in quotes, or in hexadecimal if it holds a space or the like."""
    if _HEX.fullmatch(value):
        return bytes.fromhex(value).decode(errors="replace")
    return value.strip('"')
