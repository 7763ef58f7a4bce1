"""`seclog-bench build`."""

import importlib.metadata
import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

import click

from seclog_builder.building import Settings, build_release
from seclog_builder.cli.options import (
    json_option,
    recordings_option,
    sources_option,
    workers_option,
)
from seclog_builder.lab.recording import RECORDINGS
from seclog_builder.release import load_line
from seclog_builder.sources import LeftOut
from seclog_eval.core.text import printable, table

_BENCHMARKS = ("windows", "hunt")
_FOLDER = click.Path(file_okay=False, path_type=Path)


def _benchmarks(ctx: click.Context, param: click.Parameter, text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    if not set(names) <= set(_BENCHMARKS):
        raise click.BadParameter(f"{text!r} is not windows, hunt or windows,hunt")
    return names


def _seeds(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    if not re.fullmatch(r"\s*[0-9]{1,38}\s*(,\s*[0-9]{1,38}\s*)*", text):
        raise click.BadParameter(f"{text!r} is not a list of whole numbers such as 1,2")
    return sorted({int(seed) for seed in text.split(",")})


def _version(ctx: click.Context, param: click.Parameter, text: str | None) -> str:
    if text is not None and not re.fullmatch(r"[0-9A-Za-z][0-9A-Za-z.+_-]{0,63}", text):
        raise click.BadParameter(f"{text!r} is not a version such as 1.0.0")
    return text or importlib.metadata.version("seclog-bench")


@click.command()
@click.option(
    "--out", type=_FOLDER, default="seclog-bench", show_default=True, help="The release folder."
)
@sources_option
@click.option(
    "--only",
    default="windows,hunt",
    callback=_benchmarks,
    metavar="windows,hunt",
    help="The benchmarks to build.",
)
@click.option(
    "--seeds", callback=_seeds, metavar="1,2", help="Build just these campaigns, as the test split."
)
@click.option(
    "--linux-seeds", callback=_seeds, metavar="1,2", help="The campaigns of the linux split."
)
@click.option(
    "--seclog-216",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The authors' SecLog-Bench-216 folder, in place of the pinned download.",
)
@recordings_option
@click.option(
    "--version",
    callback=_version,
    metavar="V",
    help="The dataset's version.  [default: the package's]",
)
@click.option(
    "--blueprint",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your own chain templates, timing and sizes.",
)
@click.option(
    "--change-log", type=_FOLDER, help="A folder for the log of each campaign's replacements."
)
@workers_option
@json_option
def build(as_json: bool, sources: Path | None, recordings: Path | None, **options: Any) -> None:
    """Build a release from the lab's recordings and the pinned sources.

    A source that cannot be had is left out and named. Finished work is cached, in $SECLOG_CACHE
    or your cache folder.
    """
    settings = Settings(mirror=sources, recordings=recordings or RECORDINGS, **options)
    manifest = build_release(settings)
    for each in manifest["left_out"]:
        click.echo(printable(f"Left out: {LeftOut(**each)}"), err=True)
    line = load_line(settings.out, manifest)
    rows: Counter[tuple[str, str]] = Counter()
    for entry in manifest["data"]:
        rows[entry["config"], entry["split"]] += entry["rows"]
    if as_json:
        result = {
            "dataset": str(settings.out.resolve()),
            "rows": [
                {"config": config, "split": split, "rows": n} for (config, split), n in rows.items()
            ],
            **{
                key: manifest[key]
                for key in ("dataset_version", "seeds", "digests", "excerpts", "left_out")
            },
            "load": line,
        }
        click.echo(json.dumps(result, indent=2))
        return
    if rows:
        lines = ((config, split, f"{n:,}") for (config, split), n in rows.items())
        click.echo(table(("config", "split", "rows"), lines))
        click.echo("\nfrom datasets import load_dataset")
    click.echo(line)
