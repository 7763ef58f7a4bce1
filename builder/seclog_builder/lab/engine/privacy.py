"""Keeps the recording machine, and the lab's own set-up, out of a recording."""

import fnmatch
import platform
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from seclog_builder.lab.engine.commands import WORK, LabError

_CALL = re.compile(rb"(\d+) +[\d.]+ (?:<\.\.\. (\w+) resumed>|(\w+)\()")
_PROCESS_CALLS = {b"execve", b"clone", b"clone3", b"fork", b"vfork"}
# Programs and their libraries are the machine's, and so is all that the kernel says of itself.
_MACHINES_OWN = rb"/(?:usr/(?!local/)|lib|proc/|sys/|dev/u?random|etc/(?:ld\.so|java-|localtime))"
_ON_MACHINE = re.compile(
    rb"(?:read|pread64|readv)\(\d+<%b|open(?:at)?\((?:AT_FDCWD(?:<[^>]*>)?, )?\"%b"
    rb"|(?:read|write)\(\d+<(?:\{|anon_inode:)" % (_MACHINES_OWN, _MACHINES_OWN)
)
_READ = re.compile(rb"(?:read|pread64|readv)\(\d+<(/[^<>]*)")
# A shorter name could stand in a recording by chance.
_DISTINCTIVE_LENGTH = 8


def trim_trace(trace: bytes, set_up_bytes: int, housekeeping: Iterable[str] = ()) -> bytes:
    """Whole lines are dropped and none is changed. Of the set-up, only the process tree stays.

    Reads of the files that match `housekeeping` go too: they are bulky, and never a core edge.
    """
    is_housekeeping = re.compile("|".join(map(fnmatch.translate, housekeeping)) or "(?!)").match
    kept, position = [], 0
    waiting: dict[bytes, bytes] = {}
    for line in trace.splitlines(keepends=True):
        position += len(line)
        if not (call := _CALL.match(line)) or not line.endswith(b"\n"):
            continue
        thread, resumed, name = call.groups()
        is_wanted = position > set_up_bytes or (resumed or name) in _PROCESS_CALLS
        if resumed:
            # A server waits in a call that began during the set-up, so the end decides.
            if (start := waiting.pop(thread, None)) and is_wanted:
                kept += [start, line]
        elif _ON_MACHINE.match(line, call.start(3)) or is_housekeeping(_file_read(line, call)):
            continue
        elif line.endswith(b"<unfinished ...>\n"):
            waiting[thread] = line
        elif is_wanted:
            kept.append(line)
    return b"".join(sorted(kept, key=lambda line: line.split(None, 2)[1]))


def _file_read(line: bytes, call: re.Match[bytes]) -> str:
    read = _READ.match(line, call.start(3))
    return read[1].decode("latin-1") if read else ""


def machine_secrets(scenario_folder: Path) -> dict[str, str]:
    """What would tell this machine, by what it is."""
    secrets = {
        # Every host of the lab has this name too.
        "name": platform.node().removeprefix("localhost"),
        "kernel's release": platform.release(),
        "kernel's build": platform.version(),
        "home folder": str(Path.home()),
        "scenario folder": str(scenario_folder),
        "mounts": f"{WORK}/",
        **dict(_identifiers()),
    }
    return {what: text for what, text in secrets.items() if len(text) >= _DISTINCTIVE_LENGTH}


def _identifiers() -> Iterator[tuple[str, str]]:
    for path in (Path("/etc/machine-id"), Path("/proc/sys/kernel/random/boot_id")):
        if path.is_file():
            yield path.name, path.read_text(encoding="ascii").strip()
    processors = Path("/proc/cpuinfo").read_text(encoding="utf-8")
    if model := re.search(r"model name\s*: (.*)", processors):
        yield "processor", model[1]


def check_private(files: Mapping[str, bytes], secrets: Mapping[str, str]) -> None:
    for name, data in files.items():
        for what, text in secrets.items():
            if text.encode() in data:
                raise LabError(
                    f"{name} holds this machine's {what} ({text}), so nothing was saved. "
                    "Change the step that prints it."
                )
