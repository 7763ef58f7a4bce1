"""A whole build: sources in, a release out."""

import shutil
import tempfile
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from seclog_builder.core.tasks import Runner
from seclog_builder.hunt.build import Hunt, build_hunt
from seclog_builder.hunt.campaigns.blueprint import read_blueprint
from seclog_builder.release import Facts, Part, check_destination, write_part, write_release
from seclog_builder.sources import Sources, cache_home
from seclog_builder.windows.authors import convert
from seclog_eval.core.errors import UserError


@dataclass(frozen=True)
class Settings:
    out: Path
    version: str
    mirror: Path | None = None
    only: Collection[str] = ("windows", "hunt")
    seeds: Sequence[int] | None = None
    seclog_216: Path | None = None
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
    cache = cache_home()
    sources = Sources(settings.mirror, cache)
    with Runner(cache, settings.workers) as runner, tempfile.TemporaryDirectory() as scratch:
        parts: list[Part] = []
        excerpts: list[str] = []
        if "windows" in settings.only and (folder := settings.seclog_216 or sources.seclog_216()):
            authors = convert(folder)
            for config, table in (
                ("windows_216", authors.windows),
                ("references_216", authors.references),
            ):
                parts.append(write_part(table, config, "test", Path(scratch, f"{config}.parquet")))
                excerpts += [config] if authors.excerpt else []
        hunt = Hunt([], None)
        if "hunt" in settings.only:
            hunt = build_hunt(sources, blueprint, settings.seeds, runner)
        parts += [part for built in hunt.campaigns for part in built.parts]
        facts = Facts(
            settings.version, hunt.seeds, sources.pins, sources.left_out, excerpts, hunt.facts
        )
        manifest = write_release(settings.out, parts, facts)
        if settings.change_log:
            settings.change_log.mkdir(parents=True, exist_ok=True)
            for built in hunt.campaigns:
                shutil.copyfile(
                    built.change_log, settings.change_log / f"{built.campaign_id}.jsonl"
                )
    return manifest
