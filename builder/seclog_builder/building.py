"""A whole build: sources in, a release out."""

import shutil
import sys
import tempfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from seclog_bench import MANIFEST, ReleaseFiles, file_sha256
from seclog_builder.core.tasks import Runner
from seclog_builder.hunt.build import Hunt, build_hunt
from seclog_builder.hunt.campaigns.blueprint import read_blueprint
from seclog_builder.hunt.linux.build import LinuxHunt, build_linux
from seclog_builder.lab.recording import RECORDINGS, recordings_by_scenario
from seclog_builder.release import Facts, Part, check_destination, write_part, write_release
from seclog_builder.sources import Sources, cache_home
from seclog_builder.windows.authors import convert
from seclog_builder.windows.lab.build import build_windows
from seclog_eval.core.errors import UserError

# A config that each source gives, by the source's place in a mirror.
_CONFIGS = {"otrf": "campaigns", "sigma.tar.gz": "alerts", "seclog-216": "windows_216"}


@dataclass(frozen=True)
class Settings:
    out: Path
    version: str
    mirror: Path | None = None
    only: Collection[str] = ("windows", "hunt")
    seeds: Sequence[int] | None = None
    linux_seeds: Sequence[int] | None = None
    seclog_216: Path | None = None
    recordings: Path = RECORDINGS
    blueprint: Path | None = None
    change_log: Path | None = None
    workers: int | None = None


def build_release(settings: Settings) -> dict[str, Any]:
    """Write the release, and return its manifest."""
    check_destination(settings.out)
    if settings.change_log and settings.change_log.resolve().is_relative_to(settings.out.resolve()):
        raise UserError(
            f"{settings.change_log}: the change log gives answers away; keep it out of the release"
        )
    blueprint = read_blueprint(settings.blueprint)
    recorded = recordings_by_scenario(settings.recordings).values()
    lab_recordings = {path.name: file_sha256(path) for paths in recorded for path in paths}
    cache = cache_home()
    sources = Sources(settings.mirror, cache)
    with Runner(cache, settings.workers) as runner, tempfile.TemporaryDirectory() as scratch:
        parts: list[Part] = []
        excerpts: list[str] = []
        hunt, linux = Hunt([], None), LinuxHunt([], {})
        if "windows" in settings.only:
            parts += build_windows(settings.recordings, runner, Path(scratch))
        if "windows" in settings.only and (folder := settings.seclog_216 or sources.seclog_216()):
            authors = convert(folder)
            is_pinned = not settings.seclog_216 or sources.matches_216(folder)
            tables = {"windows_216": authors.windows, "references_216": authors.references}
            for config, table in tables.items():
                parts.append(write_part(table, config, "test", Path(scratch, f"{config}.parquet")))
            excerpts += tables if authors.excerpt or not is_pinned else ()
        if "hunt" in settings.only:
            hunt = build_hunt(sources, blueprint, settings.seeds, runner)
            parts += [part for built in hunt.campaigns for part in built.parts]
            if hunt.campaigns and "otrf" in _lacking(each.files for each in sources.left_out):
                excerpts.append("campaigns")
            if settings.seeds is None or settings.linux_seeds:
                linux = build_linux(settings.recordings, settings.linux_seeds, runner)
                parts += linux.parts
        if parts and (settings.out / MANIFEST).is_file():
            _check_losses(settings.out, parts, sources, lab_recordings)
        facts = Facts(
            settings.version,
            hunt.seeds | linux.seeds,
            sources.pins,
            sources.left_out,
            excerpts,
            hunt.facts,
            lab_recordings,
        )
        manifest = write_release(settings.out, parts, facts)
        if settings.change_log:
            settings.change_log.mkdir(parents=True, exist_ok=True)
            for built in hunt.campaigns:
                shutil.copyfile(
                    built.change_log, settings.change_log / f"{built.campaign_id}.jsonl"
                )
    return manifest


def _check_losses(
    out: Path, parts: list[Part], sources: Sources, lab_recordings: Collection[str]
) -> None:
    """Data whose source is gone could not be built again, so it is never replaced."""
    previous = ReleaseFiles(out).manifest
    held = {entry["config"] for entry in previous["data"]}
    lacked = {path for each in previous["left_out"] for path in each["files"]}
    newly_lacking = _lacking(set(each.files) - lacked for each in sources.left_out)
    if at_risk := [_CONFIGS[name] for name in sorted(newly_lacking) if _CONFIGS[name] in held]:
        raise UserError(
            *(f"left out: {each}" for each in sources.left_out),
            f"{out}: its {' and '.join(at_risk)} came from sources that are now missing, so it is "
            "left alone. Restore them, or choose another folder with --out.",
        )
    dropped = sorted(held - {part.config for part in parts})
    if others := previous.get("lab_recordings", {}).keys() - set(lab_recordings):
        dropped.append(f"{len(others)} other recordings of the lab")
    if dropped:
        print(f"The new release replaces one that also had {', '.join(dropped)}.", file=sys.stderr)


def _lacking(missing_files: Iterable[Iterable[str]]) -> set[str]:
    """The sources of some files, each of which is named by its place in a mirror."""
    return {path.partition("/")[0] for files in missing_files for path in files}
