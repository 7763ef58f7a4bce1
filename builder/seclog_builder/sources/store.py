"""The build's inputs, from a mirror or from downloads, and a record of what could not be had."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

from seclog_bench import file_sha256
from seclog_builder.sources.download import Downloader, PinnedFile
from seclog_builder.sources.pins import Pin, read_pins
from seclog_builder.sources.rule_archive import digest_rules, read_rules
from seclog_eval.core.errors import UserError

_WINDOWS_RULES = "rules/windows"
_NAMES_SHOWN = 3


@dataclass(frozen=True)
class Source:
    path: Path
    sha256: str


@dataclass(frozen=True)
class SigmaRules:
    # By path in the repository, sorted.
    texts: dict[str, str]
    digest: str


@dataclass(frozen=True)
class LeftOut:
    """Something that a release lacks. It goes into the manifest, so it holds no local path."""

    what: str
    why: str
    how: str
    # Every missing file, where `what` names only a few.
    files: tuple[str, ...] = ()

    def __str__(self) -> str:
        return f"{self.what}: {self.why}. {self.how}"


class Sources:
    """The pinned sources. With a mirror, nothing is downloaded.

    Downloads are kept in `cache/sources`, laid out as a mirror. What cannot be had is added to
    `left_out`; a wrong digest is a `UserError`.
    """

    def __init__(
        self, mirror: Path | None, cache: Path, pins: dict[str, Pin] | None = None
    ) -> None:
        self.left_out: list[LeftOut] = []
        self._pins = pins or read_pins()
        self._root = mirror or cache / "sources"
        self._downloader = None if mirror else Downloader(cache / "locks")

    @property
    def pins(self) -> dict[str, dict[str, Any]]:
        """Each source's repository, commit and digests, for the manifest."""
        return {
            name: {"repository": pin.repository, "commit": pin.commit, "sha256": dict(pin.files)}
            for name, pin in self._pins.items()
        }

    def recordings(self) -> dict[str, Source]:
        """The Windows host recordings that could be had, by name, sorted."""
        files = self._files("otrf")
        missing = self._obtain(files, "recordings")
        by_reason = defaultdict(list)
        for file in files:
            if file.path in missing:
                by_reason[missing[file.path]].append(file)
        for why, group in by_reason.items():
            self._leave_out(_describe_recordings(group, len(files)), why, "otrf", group)
        return {
            _recording_name(file.path): Source(file.path, file.digest)
            for file in sorted(files, key=lambda file: _recording_name(file.path))
            if file.path not in missing
        }

    def sigma_rules(self) -> SigmaRules | None:
        """Sigma's `rules/windows`, or None when they could not be had."""
        pin = self._pins["sigma"]
        rules: dict[str, bytes] = {}

        def measure(path: Path) -> str:
            nonlocal rules
            rules = read_rules(path, _WINDOWS_RULES)
            return digest_rules(rules) if rules else "none (no rule could be read from it)"

        digest = pin.files[_WINDOWS_RULES]
        archive = PinnedFile(pin.url_of(""), self._root / "sigma.tar.gz", digest, measure)
        if missing := self._obtain([archive], "Sigma's rules"):
            self._leave_out("Sigma's Windows rules", missing[archive.path], "sigma", [archive])
            return None
        return SigmaRules({path: text.decode("utf-8-sig") for path, text in rules.items()}, digest)

    def seclog_216(self) -> Path | None:
        """A folder holding the authors' `data/*.jsonl`, or None.

        It is the pinned release, or failing that a mirror's excerpt, which has no pin.
        """
        files = self._files("seclog-216")
        missing = self._obtain(files, "SecLog-Bench-216")
        if not missing:
            return self._root / "seclog-216"
        excerpt = self._root / "seclog-216-excerpt"
        usable = self._downloader is None and all(
            (excerpt / path).is_file() for path in self._pins["seclog-216"].files
        )
        absent = [file for file in files if file.path in missing]
        if usable:
            what, why = "Most of SecLog-Bench-216", "the mirror has only an excerpt"
        else:
            what, why = "SecLog-Bench-216", missing[absent[0].path]
        self._leave_out(what, why, "seclog-216", absent)
        return excerpt if usable else None

    def matches_216(self, folder: Path) -> bool:
        """Whether a copy of the authors' release is the pinned one. If not, that is noted."""
        differing = [
            file
            for path, file in zip(
                self._pins["seclog-216"].files, self._files("seclog-216"), strict=True
            )
            if file_sha256(folder / path) != file.digest
        ]
        if differing:
            why = "the folder given with --seclog-216 has other files"
            self._leave_out("The pinned SecLog-Bench-216", why, "seclog-216", differing)
        return not differing

    def _files(self, source: str) -> list[PinnedFile]:
        pin = self._pins[source]
        return [
            PinnedFile(pin.url_of(path), self._root / source / path, digest, file_sha256)
            for path, digest in pin.files.items()
        ]

    def _obtain(self, files: list[PinnedFile], title: str) -> dict[Path, str]:
        """Check or fetch the files, and return the reason for each that is missing."""
        if self._downloader:
            return self._downloader.fetch(files, title)
        missing = {file.path: "not in the mirror" for file in files if not file.path.is_file()}
        faults = [
            f"{file.path}: has digest {found}, but the pin is {file.digest}. "
            f"Replace it with {file.url}"
            for file in files
            if file.path not in missing and (found := file.measure(file.path)) != file.digest
        ]
        if faults:
            raise UserError(*faults)
        return missing

    def _leave_out(self, what: str, why: str, source: str, files: list[PinnedFile]) -> None:
        paths = tuple(file.path.relative_to(self._root).as_posix() for file in files)
        if len(files) == 1:
            url, place = files[0].url, paths[0]
        else:
            url, place = self._pins[source].url_of("PATH"), str(PurePosixPath(source, "PATH"))
        if self._downloader:
            how = f"Build again, or save {url} as {place} in a mirror and name it with --sources."
        else:
            how = f"Save {url} as {place} in the mirror, or build with no mirror to download it."
        record = LeftOut(what, why, how, paths)
        if record not in self.left_out:
            self.left_out.append(record)


def _recording_name(path: Path) -> str:
    return path.name.removesuffix(".zip").removesuffix(".tar.gz")


def _describe_recordings(missing: list[PinnedFile], total: int) -> str:
    if len(missing) == total:
        return f"All {total} Windows recordings"
    names = [_recording_name(file.path) for file in missing]
    shown = ", ".join(names[:_NAMES_SHOWN])
    more = f" and {len(names) - _NAMES_SHOWN} more" if len(names) > _NAMES_SHOWN else ""
    return f"{len(names)} of {total} Windows recordings ({shown}{more})"
