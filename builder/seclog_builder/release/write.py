"""Assembling parts into a release: data files, scripts, JSON Schemas, card and manifest."""

import dataclasses
import json
import shutil
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import pyarrow as pa

import cyber_defense
import seclog_bench
from seclog_bench import FORMAT_VERSION, MANIFEST, ReleaseFiles, file_sha256
from seclog_builder.release.card import render_card
from seclog_builder.release.destination import SCHEMA_FOLDER, claim, commit
from seclog_builder.release.digests import digest_benchmarks
from seclog_builder.release.facts import Facts
from seclog_builder.release.layout import CARD, DATA_FOLDER, SCHEMAS, SPLITS
from seclog_builder.release.parts import Part, write_part
from seclog_eval.core.errors import UserError
from seclog_eval.core.release import read_parquet


def write_release(out: Path, parts: Iterable[Part], facts: Facts) -> dict[str, Any]:
    """Write a release to `out`, replacing the one there, and return its manifest.

    Rows keep the order of `parts`. With no rows at all the manifest's `data` is empty, and it is
    written only if `out` holds no data.
    """
    out = out.resolve()
    with claim(out) as stage:
        data = _stage_data(stage, [part for part in parts if part.rows])
        manifest = _describe(stage, data, facts)
        _write_text(stage / CARD, render_card(manifest, data))
        _stage_companions(stage)
        names = [path.relative_to(stage).as_posix() for path in stage.rglob("*") if path.is_file()]
        manifest["files"] = {name: file_sha256(stage / name) for name in names}
        text = json.dumps(manifest, indent=2, sort_keys=True)
        _write_text(stage / MANIFEST, f"{text}\n")
        if not data and (out / MANIFEST).exists() and ReleaseFiles(out).manifest["data"]:
            print(f"Nothing was built, so the release in {out} is unchanged.", file=sys.stderr)
        else:
            commit(out)
    written: dict[str, Any] = json.loads(text)
    return written


def load_line(out: Path, manifest: dict[str, Any]) -> str:
    """A call that loads the release from any working directory; a comment if it has no data."""
    configs = [entry["config"] for entry in manifest["data"]]
    if not configs:
        return "# Nothing was built, so there is nothing to load."
    config = "campaigns" if "campaigns" in configs else configs[0]
    return f'load_dataset({json.dumps(out.resolve().as_posix(), ensure_ascii=False)}, "{config}")'


def _stage_data(stage: Path, parts: Sequence[Part]) -> list[Part]:
    """Copy each campaign's events, and merge any other config into one file a split."""
    grouped = defaultdict(list)
    for part in parts:
        if not part.path.is_file() or file_sha256(part.path) != part.sha256:
            raise UserError(
                f"{part.path}: this cached file is missing or damaged. "
                "Remove the folder that holds it, and build again."
            )
        grouped[part.config, part.split].append(part)
    campaigns = [part.name for part in parts if part.config == "events"]
    if len(set(campaigns)) < len(campaigns):
        raise ValueError("two parts of events have the same campaign id")

    staged = []
    for config in SCHEMAS:
        for split in SPLITS[config]:
            group = grouped[config, split]
            if config == "events":
                staged += [_place(stage, part) for part in group]
            elif group:
                schema = SCHEMAS[config]
                table = pa.concat_tables(read_parquet(part.path).cast(schema) for part in group)
                merged = write_part(table, config, split, stage / "merged.parquet")
                staged.append(_place(stage, merged))
                merged.path.unlink()
    return staged


def _place(stage: Path, part: Part) -> Part:
    # Named by content, so that it never overwrites a different file of the previous release.
    stem = "-".join(filter(None, [part.split, part.name, part.sha256[:12]]))
    path = stage / DATA_FOLDER / part.config / f"{stem}.parquet"
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(part.path, path)
    return dataclasses.replace(part, path=path)


def _describe(stage: Path, data: Sequence[Part], facts: Facts) -> dict[str, Any]:
    entries = [
        {
            "config": part.config,
            "split": part.split,
            "path": part.path.relative_to(stage).as_posix(),
            "rows": part.rows,
            "digest": part.digest,
            **({"campaign_id": part.name} if part.name else {}),
        }
        for part in data
    ]
    return {
        "format_version": FORMAT_VERSION,
        **dataclasses.asdict(facts),
        "data": entries,
        "digests": digest_benchmarks(data),
    }


def _stage_companions(stage: Path) -> None:
    """Copy the loading scripts and the predictions files' JSON Schemas."""
    for script in (Path(seclog_bench.__file__), Path(cyber_defense.__file__)):
        _write_text(stage / script.name, script.read_text(encoding="utf-8"))
    for schema in files("seclog_eval.core").joinpath("schemas").iterdir():
        if schema.name.endswith(".json"):
            _write_text(stage / SCHEMA_FOLDER / schema.name, schema.read_text(encoding="utf-8"))


def _write_text(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
