"""What Microsoft's own programs look like in the recordings, with nothing of the recorded labs."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from seclog_builder.hunt.lineage import Links, Process, file_name
from seclog_builder.hunt.recordings.layouts import SYSMON, Event
from seclog_builder.hunt.recordings.normalise import Recording

ALL_ACCESS = "0x1fffff"
# These open every new process that they serve.
SESSION_SERVERS = ("csrss.exe", "conhost.exe")

_INSTALLED = re.compile(
    r"c:\\(windows\\((system32|syswow64|microsoft\.net|assembly|winsxs)\\|[^\\]+$)|program files)",
    re.IGNORECASE,
)
_FRAME_FILE = re.compile(r"([^|]+)\+[0-9a-f]+")


class File(NamedTuple):
    path: str
    version: str
    description: str
    product: str
    company: str
    original_name: str
    hashes: str
    signer: str
    """Empty for a program that was seen to start but not to load."""


class Programs(NamedTuple):
    """Each part is sorted and has no repeats."""

    files: tuple[File, ...] = ()
    loads: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """A program's path and the libraries that one run loaded, in order and lower case."""
    traces: tuple[tuple[str, str], ...] = ()
    """A program's file name and the call trace with which it opened a new process."""


def collect_programs(recording: Recording, links: list[Links]) -> Programs:
    files, traces = set(), set()
    paths: dict[Process, str] = {}
    loaded: dict[Process | None, list[str]] = defaultdict(list)
    for event, link in zip(recording.events, links, strict=True):
        if event["Channel"] != SYSMON:
            continue
        if event["EventID"] == "1" and link.actor and (file := _file(event, "Image")):
            files.add(file)
            paths[link.actor] = file.path.lower()
        elif event["EventID"] == "7" and (file := _file(event, "ImageLoaded")):
            if event.get("SignatureStatus") == "Valid" or is_native_image(file.path):
                files.add(file)
                loaded[link.actor].append(sys.intern(file.path.lower()))
        elif event["EventID"] == "10" and _opens_new_process(event, link):
            traces.add((file_name(event["SourceImage"]), event["CallTrace"]))
    loads = {
        (path, tuple(each for each in dict.fromkeys(loaded[process]) if each.endswith(".dll")))
        for process, path in paths.items()
        if loaded[process]
    }
    return Programs(tuple(sorted(files)), tuple(sorted(loads)), tuple(sorted(traces)))


def merge_programs(parts: Iterable[Programs]) -> Programs:
    every = list(parts)
    files = {file for part in every for file in part.files}
    genuine = {file.path.lower() for file in files}
    # An attacker's library can sit in a system folder, and so show in a trace.
    traces = {
        (name, trace)
        for part in every
        for name, trace in part.traces
        if genuine.issuperset(_FRAME_FILE.findall(trace.lower()))
    }
    loads = {load for part in every for load in part.loads}
    return Programs(tuple(sorted(files)), tuple(sorted(loads)), tuple(sorted(traces)))


def is_native_image(path: str) -> bool:
    """.NET compiles these on the machine itself, so they are never signed."""
    return path.lower().startswith("c:\\windows\\assembly\\nativeimages_")


def _file(event: Event, field: str) -> File | None:
    names = (
        field,
        "FileVersion",
        "Description",
        "Product",
        "Company",
        "OriginalFileName",
        "Hashes",
    )
    file = File._make([*(event.get(name, "") for name in names), event.get("Signature", "")])
    is_genuine = file.company == "Microsoft Corporation" and _INSTALLED.match(file.path)
    return file if is_genuine and file.hashes else None


def _opens_new_process(event: Event, link: Links) -> bool:
    source, target = link.actor, link.target
    if event.get("GrantedAccess") != ALL_ACCESS or not (source and target and target.started):
        return False
    frames = event.get("CallTrace", "").split("|")
    # A frame outside any file is injected code, unless .NET compiled it.
    is_managed = any(".ni.dll" in frame for frame in frames)
    is_clean = all(
        _INSTALLED.match(frame) or (is_managed and frame.startswith("UNKNOWN")) for frame in frames
    )
    # CreateProcess passes through KERNELBASE twice; a parent that opens its child later, once.
    creates = target.parent is source and event["CallTrace"].count("KERNELBASE") > 1
    return (
        is_clean
        and bool(_INSTALLED.match(event.get("SourceImage", "")))
        and (creates or source.image in SESSION_SERVERS)
    )
