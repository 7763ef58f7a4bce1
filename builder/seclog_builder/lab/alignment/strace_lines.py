"""The lines of strace's output, joined into whole calls, each with its thread and times."""

import io
import re
from collections.abc import Iterable, Iterator

from seclog_builder.lab.alignment.records import Call, Log, Origin
from seclog_eval.core.errors import UserError

HOW_TO_TRACE = "Trace with `strace -f -ttt -T -yy -o FILE`."
FORKS = frozenset(["clone", "clone3", "fork", "vfork"])

_PID = r"(?:\[pid +)?(\d+)(?:<[^>]*>)?\]? +"
_TIME = r"(\d{9,10})\.(\d{3,9}) "
# `-n` and `-i` put numbers in brackets before the call.
_EVENT = r"(?:\[[ \w?]+\] )*(?:<\.\.\. (\w+) resumed>|(\w+)\(|(?=\+\+\+ |--- ))"
_LINE = re.compile(rf"(?:{_PID})?{_TIME}{_EVENT}")
# Any trace's line, whatever its clock.
ANY_CALL = re.compile(
    rf"^(?:{_PID})? *(?:[\d:.]+ )?(?:\[[ \w?]+\] )*"
    r"[a-z_][a-z_0-9]*\(.*(?:\) += (?:-?\d|\?)|<unfinished \.\.\.>)",
    re.MULTILINE,
)
_OUTCOME = re.compile(
    r"(-?\d+|0x[\da-f]+|\?)(<.*?>)?(?:\(deleted\))?(?: /\* (\d+)[^*]*\*/)?(?: (E[A-Z_\d]+))?"
    r"(?: \(.*\))?(?: <(?:(\d+(?:\.\d+)?)|unavailable)>)?\s*"
)
_LEFT_OPEN = re.compile(r" <(?:unfinished|detached|pid changed to (\d+)) \.\.\.>\s*")
_ENDED = re.compile(r"(?:\) += (?:-?\d|\?).*| \.\.\.>)\s*$")
_ATTACHED = re.compile(r"(?:/usr/bin/)?strace: Process \d+ attached$")
_FORKED = re.compile(r"\b(?:clone3?|v?fork)(?:\(| resumed>).* = (?:\d+ /\* )?(\d+)")
_OWN_ID = re.compile(
    r"(?:\Astrace: Process |^[\d.]+ (?:set_tid_address|gettid|getpid)\(\w*\) += )(\d+)",
    re.MULTILINE,
)
_EXIT = ("+++ exited", "+++ killed", "exit(", "exit_group(")
# Stacks (`-k`), dumps (`-e read=`), and strace's own remarks.
_ASIDES = (" > ", " | ", " * ", "[ Process", "strace: ")

Lines = Iterable[tuple[int, str]]


def whole_calls(
    trace: Log, unknown_pid: int, warnings: list[str]
) -> Iterator[tuple[Call, str, str]]:
    """Each call that returned, with its arguments and any descriptor that it gave, as text."""
    file, host = trace.file, trace.host
    text = io.TextIOWrapper(io.BytesIO(trace.text), "utf-8-sig", "replace").read()
    lines: Lines = enumerate(text.split("\n"), 1)
    if not (first := _LINE.search(text)):
        _refuse_untimed(file, text)
    elif not first[1] or first[0].startswith("["):
        # `-ff` names each file after its thread.
        named = re.search(r"\.(\d+)$", file) or _OWN_ID.search(text)
        lines = _with_threads(_rejoined(lines), int(named[1]) if named else unknown_pid)
    waiting: dict[str, tuple[int, int, str]] = {}
    unread = []
    untimed: Call | None = None
    # A last line that breaks off inside a string could seem to end with a result.
    quotes = re.findall(r'\\.|"', text[text.rfind("\n") + 1 :]).count('"')
    broken = text.count("\n") + 1 if quotes % 2 else 0
    for number, line in lines:
        if not (found := _LINE.match(line)):
            if line.strip() and not line.startswith(_ASIDES):
                unread.append(number)
            continue
        thread, seconds, fraction, resumed, name = found.groups("0")
        rest = line[found.end() :]
        begun = ended = int(seconds + f"{fraction}000"[:6])
        if untimed:  # Without `-T`, all that is known is that it had ended by the next line.
            untimed.ended, untimed = max(begun, untimed.begun), None
        if found[4]:
            if thread not in waiting:
                continue
            number, begun, start = waiting.pop(thread)
            name, rest = resumed, start + rest
        elif not found[5]:  # A signal or an exit.
            continue
        if "...>" in rest[-8:] and (left := _LEFT_OPEN.fullmatch(rest, rest.rfind(" <"))):
            waiting[left[1] or thread] = (number, begun, rest[: left.start()])
            continue
        # A returned descriptor's path may hold an equals sign too.
        at = rest.rfind(" = ")
        while at > 0 and not (
            rest[at - 1] in ") " and (outcome := _OUTCOME.fullmatch(rest, at + 3))
        ):
            at = rest.rfind(" = ", 0, at)
        if at <= 0 or not outcome or number == broken:
            unread.append(number)
            continue
        result, returned, outer_pid, error, duration = outcome.groups("")
        if result == "?":  # The call never returned.
            continue
        if duration and not found[4]:
            ended += round(float(duration) * 1e6)
        tid, value = int(thread), int(outer_pid or result, 16 if "x" in result else 10)
        call = Call(Origin(file, number), host, begun, ended, tid, tid, "", name, value, error)
        untimed = None if duration or found[4] else call
        yield call, rest[:at], returned and result + returned
    if unread:
        warnings.append(
            f"{file}:{unread[0]}: is cut off or not strace's. Lines left out: {len(unread):,}."
        )


def _refuse_untimed(file: str, text: str) -> None:
    if call := ANY_CALL.search(text):
        number = text.count("\n", 0, call.start()) + 1
        raise UserError(
            f"{file}:{number}: the call has no time in fractions of a second since 1970, so it "
            f"cannot be set beside packets and other hosts. {HOW_TO_TRACE}"
        )
    if text.strip():
        raise UserError(f"{file}:1: no system call found. {HOW_TO_TRACE}")


def _rejoined(lines: Lines) -> list[tuple[int, str]]:
    """On standard error, strace's remarks and the program's own output break into a call."""
    joined: list[tuple[int, str]] = []
    call_at = None
    for number, line in lines:
        line = _ATTACHED.sub("", line)
        if _LINE.match(line):
            call_at = len(joined)
        elif call_at is not None and _ENDED.search(line):
            first, start = joined[call_at]
            if line.startswith((")", " <")) or not _ENDED.search(start):
                joined[call_at] = (first, start + line)
                continue
        joined.append((number, line))
    return joined


def _with_threads(lines: list[tuple[int, str]], root: int) -> Lines:
    """strace leaves the prefix off whenever it follows just one thread."""
    parsed = [(number, line, _LINE.match(line)) for number, line in lines]
    children = {int(fork[1]) for _, line, _ in parsed if (fork := _FORKED.search(line))}
    named = (int(found[1]) for _, _, found in parsed if found and found[1])
    alive = [next((thread for thread in named if thread not in children), root)]
    for number, line, found in parsed:
        if not found:
            yield number, line
            continue
        thread = int(found[1]) if found[1] else (alive or [root])[0]
        forked = _FORKED.search(line) if (found[4] or found[5]) in FORKS else None
        if forked and int(forked[1]) in children:
            alive.append(int(forked[1]))
        if line.startswith(_EXIT, found.start(5) if found[5] else found.end()):
            children.discard(thread)
            alive = [each for each in alive if each != thread]
        yield number, line if found[1] else f"{thread} {line}"
