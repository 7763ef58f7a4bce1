"""Checks a release against its manifest, holding one file in memory at a time."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tqdm import tqdm

from seclog_bench import MANIFEST, ReleaseError
from seclog_builder.release.consistency import check_consistency
from seclog_builder.release.destination import MARKER
from seclog_builder.release.digests import digest_benchmarks, digest_columns
from seclog_builder.release.findings import Finding, offenders, repeated
from seclog_builder.release.layout import CARD, DATA_FOLDER, SPLITS
from seclog_builder.release.parts import Part, schema_faults
from seclog_eval.core.errors import UserError
from seclog_eval.core.release import Release, read_parquet


def verify_release(release: Release) -> list[Finding]:
    """Everything wrong with a release. Tables are compared only once each can be read."""
    manifest = release.manifest
    findings = list(_check_listing(manifest))
    if release.files.folder:
        findings += _check_folder(release.files.folder, manifest)

    entries = {entry["path"]: entry for entry in manifest["data"]}
    parts = {}
    for name in tqdm(manifest["files"], "Checking files", unit="file", leave=False, disable=None):
        try:
            path = release.files.path(name)
            if name in entries:
                parts[name] = _measure(path, entries[name], manifest["files"][name])
                findings += _compare(parts[name], entries[name])
        except (ReleaseError, UserError, OSError) as error:
            local = f"{(release.files.folder or Path()) / name}: "
            findings.append(Finding(name, str(error).removeprefix(local)))

    if len(parts) == len(entries):
        findings += _check_benchmark_digests([parts[name] for name in entries], manifest)
        findings += check_consistency(release)
    return findings


def _check_listing(manifest: dict[str, Any]) -> Iterator[Finding]:
    paths = [entry["path"] for entry in manifest["data"]]
    yield from offenders(MANIFEST, "lists a data file twice", repeated(paths))
    unclaimed = [name for name in manifest["files"] if _is_data(name) and name not in paths]
    yield from offenders(MANIFEST, "gives no config for a data file", unclaimed)
    if CARD not in manifest["files"]:
        yield Finding(MANIFEST, f"does not list {CARD}")


def _check_folder(folder: Path, manifest: dict[str, Any]) -> Iterator[Finding]:
    if (folder / MARKER).exists():
        yield Finding(MARKER, "a build was interrupted as it finished; the next one completes it")
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    for name in sorted(names):
        hidden = any(step.startswith(".") for step in name.split("/"))
        if _is_data(name) and not hidden and name not in manifest["files"]:
            yield Finding(name, "is a data file that the manifest does not list")


def _is_data(name: str) -> bool:
    return name.startswith(f"{DATA_FOLDER}/") or name.endswith(".parquet")


def _measure(path: Path, entry: dict[str, Any], sha256: str) -> Part:
    config, split = entry["config"], entry["split"]
    if split not in SPLITS.get(config, ()):
        raise UserError(f"a release has no config {config!r} with a split {split!r}")
    table = read_parquet(path)
    if faults := schema_faults(table.schema, config):
        raise UserError("; ".join(faults))
    name = entry.get("campaign_id")
    return Part(config, split, name, path, table.num_rows, sha256, digest_columns(table))


def _compare(part: Part, entry: dict[str, Any]) -> Iterator[Finding]:
    if part.rows != entry["rows"]:
        yield Finding(entry["path"], f"has {part.rows:,} rows; the manifest says {entry['rows']:,}")
    if not part.rows:
        yield Finding(entry["path"], "is empty, which stops `datasets` from loading its config")
    if part.digest != entry["digest"]:
        yield Finding(entry["path"], "the digest of its rows differs from the manifest's")


def _check_benchmark_digests(parts: list[Part], manifest: dict[str, Any]) -> Iterator[Finding]:
    found, listed = _flatten(digest_benchmarks(parts)), _flatten(manifest["digests"])
    wrong = [key for key in found | listed if found.get(key) != listed.get(key)]
    yield from offenders(MANIFEST, "has digests that differ from the rows'", wrong)


def _flatten(tree: object, key: str = "digests") -> dict[str, object]:
    if not isinstance(tree, dict):
        return {key: tree}
    branches = (_flatten(branch, f"{key}.{name}") for name, branch in tree.items())
    return {path: leaf for branch in branches for path, leaf in branch.items()}
