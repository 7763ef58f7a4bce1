"""A recording: one archive of what was captured, and of what the driver knows."""

import io
import lzma
import tarfile
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from seclog_builder.core.attack import Tactic
from seclog_builder.core.yaml_files import Strict
from seclog_builder.lab.scenario import Split
from seclog_builder.lab.schedule import Marks
from seclog_eval.core.errors import UserError

RECORDINGS = Path(__file__).parent / "recordings"
SUFFIX = ".tar.xz"
JOURNAL = "driver.json"
# What both benchmarks say of the labels that they take from recordings.
LABELLED_BY = "rule-generated"


class Played(Strict):
    """One action. Its client machine ran nothing else between the two times."""

    name: str
    client: str
    begun: int
    ended: int
    command: str
    look_alike: bool
    marks: Marks | None
    round: int


class AttackNote(Strict):
    summary: str
    tactic: Tactic
    technique: str


class HostNote(Strict):
    role: str
    address: str
    traced: bool


class Journal(Strict):
    """What the driver knows. The aligner never reads it."""

    format_version: Literal[1] = 1
    scenario: str
    title: str
    weakness: str
    cwe: int
    split: Split
    seed: int
    weak: bool
    organisation: str
    hosts: dict[str, HostNote]
    people: list[str]
    housekeeping: list[str]
    attacks: dict[str, AttackNote]
    actions: list[Played]
    translations: list[tuple[str, str, str]]
    """From the gateway's own table: a client's endpoint, what it became, and the server's."""

    @property
    def begun(self) -> int:
        return min(action.begun for action in self.actions)


class Recording(NamedTuple):
    journal: Journal
    files: dict[str, bytes]
    """A capture folder: `HOST/audit.strace`, `HOST/var/log/...` and `traffic/NETWORK.pcap`."""


def _file_name(scenario: str, seed: int, weak: bool) -> str:
    return f"{scenario}.{seed}.{'open' if weak else 'closed'}{SUFFIX}"


def save_recording(archive: bytes, folder: Path, scenario: str, seed: int, weak: bool) -> Path:
    path = folder / _file_name(scenario, seed, weak)
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(archive)
    return partial.replace(path)


def check_name(path: Path, journal: Journal) -> None:
    """A copy under another name would give the same windows twice."""
    if path.name != (name := _file_name(journal.scenario, journal.seed, journal.weak)):
        raise UserError(f"{path}: is the recording {name}. Give it that name, or move it away.")


def recordings_by_scenario(folder: Path) -> dict[str, list[Path]]:
    found = defaultdict(list)
    for path in sorted(folder.glob(f"[!.]*.*.*{SUFFIX}")):
        found[path.name.removesuffix(SUFFIX).rsplit(".", 2)[0]].append(path)
    if not found:
        raise UserError(f"{folder}: holds no recording, such as `record` writes")
    return dict(found)


def pack(journal: Journal, files: Mapping[str, bytes]) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:xz") as tar:
        for name, data in {JOURNAL: journal.model_dump_json().encode(), **files}.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            tar.addfile(member, io.BytesIO(data))
    return archive.getvalue()


def read_recording(path: Path) -> Recording:
    try:
        with tarfile.open(path, "r|xz") as tar:
            files = {
                member.name: file.read()
                for member in tar
                if member.isfile() and (file := tar.extractfile(member))
            }
        return Recording(Journal.model_validate_json(files.pop(JOURNAL)), files)
    except (tarfile.TarError, lzma.LZMAError, EOFError, KeyError, ValidationError) as error:
        cause = " ".join(str(error).split())[:200]
        raise UserError(f"{path}: is not a whole recording of the lab: {cause}") from None
