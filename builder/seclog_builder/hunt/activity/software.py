"""The programs that activities may run, and their version fields, hashes and libraries."""

import functools
import random
import re
from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from seclog_builder.core.seeding import digest, number
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.activity.programs import File, Programs, is_native_image
from seclog_builder.hunt.activity.variables import DATA
from seclog_builder.hunt.lineage import file_name

Purpose = Literal["launch", "conhost.exe", "csrss.exe"]

# A library that fewer programs load may be there only because an attacker used the program.
_LEAST_USERS = 6
_BUILD = re.compile(r"10\.0\.(\d{5})\.")
_WINDOWS = re.compile(r"C:\\[Ww]indows(?=\\)")


class Suite(Strict):
    folder: str
    company: str = "Microsoft Corporation"
    product: str = "Microsoft® Windows® Operating System"
    version: str | None = None
    """None for a part of Windows, whose version is the build's."""
    console: dict[str, str] = {}
    windowed: dict[str, str] = {}


class _Software(Strict):
    usual_build: str
    misused: list[str]
    suites: list[Suite]
    libraries: dict[Literal["console", "windowed", "x86"], list[str]]
    traces: dict[Purpose, str]
    services: dict[str, str]


class Program(NamedTuple):
    path: str
    """May hold variables."""
    description: str
    is_console: bool
    suite: Suite


@functools.cache
def _software() -> _Software:
    return read_yaml(DATA / "software.yaml", _Software)


@functools.cache
def known_programs() -> dict[str, Program]:
    """By file name, in lower case and without its extension."""
    return {
        stem(path): Program(f"{suite.folder}\\{path}", description, group is suite.console, suite)
        for suite in _software().suites
        for group in (suite.console, suite.windowed)
        for path, description in group.items()
    }


def stem(path: str) -> str:
    return file_name(path).removesuffix(".exe").removesuffix(".com")


def hashes(*key: object) -> str:
    text = (digest(key, 1) + digest(key, 2) + digest(key, 3)).upper()
    return f"SHA1={text[:40]},MD5={text[40:72]},SHA256={text[72:136]},IMPHASH={text[136:168]}"


class Index:
    """`Programs`, arranged for looking up."""

    def __init__(self, programs: Programs) -> None:
        self.files: dict[str, list[File]] = defaultdict(list)
        for file in programs.files:
            self.files[file.path.lower()].append(file)
        builds = Counter(each[1] for file in programs.files if (each := _BUILD.match(file.version)))
        self.builds = builds or Counter([_software().usual_build])
        self.traces: dict[str, list[str]] = defaultdict(list)
        for name, trace in programs.traces:
            self.traces[name].append(trace)
        self.loads = _usual_loads(programs)


def _usual_loads(programs: Programs) -> dict[str, list[str]]:
    """What most runs of each program load. Folders differ by build, so names are compared."""
    runs = defaultdict(list)
    for path, libraries in programs.loads:
        if stem(path) not in _software().misused:
            runs[path].append({file_name(each): each for each in libraries})
    users = Counter(name for same in runs.values() for name in set().union(*same))
    loads = {}
    for path, same in runs.items():
        seen = Counter(name for run in same for name in run)
        loads[path] = [
            library
            for name, library in max(same, key=len).items()
            if seen[name] * 2 > len(same)
            and (users[name] >= _LEAST_USERS or is_native_image(library))
        ]
    return loads


class Installation:
    """One episode's Windows: its build and how it spells its folder, as recorded hosts vary."""

    def __init__(self, index: Index, rng: random.Random) -> None:
        self._index, self._rng = index, rng
        self.build = rng.choices(list(index.builds), list(index.builds.values()))[0]
        self._folder = rng.choice(["C:\\Windows", "C:\\windows"])
        self._files: dict[str, File] = {}
        self._traces: dict[tuple[str, str], str] = {}

    def spell(self, text: str) -> str:
        """A path as the environment gives it, which is not as the disk has it."""
        text = _WINDOWS.sub(lambda _: self._folder, text)
        return re.sub(r"(?<=indows\\)System32(?!\\WindowsPowerShell)", "system32", text)

    def file(self, path: str, program: Program | None = None) -> File:
        key = path.lower()
        if key not in self._files:
            every = self._index.files.get(key) or [_invented(path, program, self.build)]
            fitting = [file for file in every if f".{self.build}." in file.version]
            self._files[key] = self._rng.choice(fitting or every)
        return self._files[key]

    def libraries(self, path: str, program: Program) -> list[File]:
        usual = _software().libraries
        if "(x86)" in path:
            paths = usual["x86"]
        else:
            paths = usual["console"] + ([] if program.is_console else usual["windowed"])
        recorded = self._index.loads.get(path.lower())
        return [self.file(each) for each in recorded or (f"C:\\Windows\\{name}" for name in paths)]

    def trace(self, image: str, purpose: Purpose, command: str = "") -> str:
        """The calls by which `image` opens a process as a parent, conhost or csrss does."""
        name, services = file_name(image), _software().services
        if name == "svchost.exe":
            module = next((services[word] for word in command.split() if word in services), name)
            image = f"c:\\windows\\system32\\{module}"
        if (image, purpose) not in self._traces:
            every = self._index.traces.get(name, []) if purpose in ("launch", name) else []
            recorded = [each for each in every if name != "svchost.exe" or module in each.lower()]
            offsets = [f"{0x1000 + number(name, depth) % 0x2F000:x}" for depth in range(4)]
            own = "|".join(f"{image}+{offset}" for offset in offsets)
            invented = _software().traces[purpose].replace("<frames>", own)
            chosen = self._rng.choice(recorded or [invented])
            self._traces[image, purpose] = _WINDOWS.sub(lambda _: self._folder, chosen)
        return self._traces[image, purpose]


def _invented(path: str, program: Program | None, build: str) -> File:
    suite = program.suite if program else Suite(folder="")
    name = path.rpartition("\\")[2]
    version = suite.version or f"10.0.{build}.1 (WinBuild.160101.0800)"
    description = program.description if program else name
    digests = hashes(name.lower(), version)
    signer = suite.company if suite.version else ""
    return File(path, version, description, suite.product, suite.company, name, digests, signer)
