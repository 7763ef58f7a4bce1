"""SecLog-Bench: name the attack stage in a window of evidence. Table schemas and `load()`.

Every release carries a copy of this file, which works without the package. `ReleaseFiles`, which
finds a release's files, therefore lives here too.
"""

import hashlib
import json
import os
import re
from pathlib import Path
from typing import Any

import pyarrow as pa

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
SPLITS = ("train", "validation", "test")
STAGES = ("preparation", "execution", "result", "stage_unclosed")

_TEXT = pa.string()
_WINDOWS = [
    ("sample_id", _TEXT),
    ("messages", pa.list_(pa.struct([("role", _TEXT), ("content", _TEXT)]))),
    ("evidence", _TEXT),
    ("stage", _TEXT),
]
_REFERENCES = [
    ("sample_id", _TEXT),
    ("scenario", _TEXT),
    ("tier", _TEXT),
    ("pair_id", _TEXT),
    ("reasoning_chain", _TEXT),
    ("conditions", _TEXT),
    ("labelled_by", _TEXT),
]

SCHEMAS = {
    "windows": pa.schema(_WINDOWS),
    "references": pa.schema(
        [*_REFERENCES, *((name, _TEXT) for name in ("weakness", "tactic", "technique", "origins"))]
    ),
    "windows_216": pa.schema(_WINDOWS),
    "references_216": pa.schema(
        [*_REFERENCES, ("source_id", _TEXT), ("source_edge_ids", _TEXT), ("repeat_of", _TEXT)]
    ),
}

_HUB_ID = re.compile(r"(?P<repo>(?P<owner>\w[\w.-]*)/\w[\w.-]*)(?:@(?P<revision>\S+))?", re.ASCII)
_INNER_PATH = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)*", re.ASCII)
_MANIFEST_KEYS: dict[str, type] = {
    "dataset_version": str,
    "excerpts": list,
    "digests": dict,
    "data": list,
    "files": dict,
}
_DATA_KEYS = {"config": str, "split": str, "path": str, "rows": int, "digest": str}


class ReleaseError(ValueError):
    """A release is missing or damaged, or lacks what was asked for."""


class ReleaseFiles:
    """The manifest and files of a release, in a folder or on the Hub (`OWNER/NAME[@REVISION]`)."""

    def __init__(self, dataset: str | Path | None = None) -> None:
        dataset = dataset or os.environ.get("SECLOG_DATASET") or "./seclog-bench"
        hub_id = _HUB_ID.fullmatch(dataset) if isinstance(dataset, str) else None
        self.folder: Path | None = None
        self.revision: str | None = None
        # `builds/typo` beside a real `builds` is a mistyped folder, not a Hub id.
        if hub_id and not Path(hub_id["owner"]).is_dir():
            self.name, self.revision = hub_id["repo"], hub_id["revision"]
            manifest = self._download(MANIFEST)
            # The Hub's cache names this folder by commit. Later files must come from the same one.
            self.revision = manifest.parent.name
        else:
            self.folder = Path(dataset).expanduser().resolve()
            self.name = str(self.folder)
            manifest = self.folder / MANIFEST
            if not manifest.is_file():
                raise ReleaseError(
                    f"{self.name} is not a release: it has no {MANIFEST}. "
                    "Build one with `seclog-bench build`, or name another folder or a Hub id."
                )
        self.manifest = _read_manifest(manifest)

    def data(self, config: str, split: str | None = None) -> list[dict[str, Any]]:
        """The manifest's entries for a config's Parquet files. It is an error to have none."""
        entries = [entry for entry in self.manifest["data"] if entry["config"] == config]
        if not entries:
            present = _names(self.manifest["data"], "config")
            raise ReleaseError(f"{self.name} has no config {config!r}; it has: {present}")
        chosen = [entry for entry in entries if split in (None, entry["split"])]
        if not chosen:
            present = _names(entries, "split")
            raise ReleaseError(f"{self.name}: {config} has no split {split!r}; it has: {present}")
        return chosen

    def path(self, name: str) -> Path:
        """A local path to a listed file, fetched if need be, and checked against its sha256."""
        listed = self.manifest["files"][name]
        if self.folder is None:
            path = self._download(name)
        else:
            path = self.folder / name
            # In a snapshot from the Hub every file, the manifest too, is a link into a cache.
            in_snapshot = self.folder.parent.name == "snapshots"
            if not in_snapshot and not path.resolve().is_relative_to(self.folder):
                raise ReleaseError(f"{path}: is a link that leads outside the release")
            if not path.is_file():
                raise ReleaseError(f"{path}: is in the manifest, but missing")
        if file_sha256(path) != listed:
            raise ReleaseError(f"{path}: its sha256 differs from the manifest's")
        return path

    def load(self, config: str, split: str | None, **options: Any) -> Any:
        """A config as `datasets.load_dataset` gives it."""
        import datasets

        self.data(config, split)
        return datasets.load_dataset(
            self.name, config, split=split, revision=self.revision, **options
        )

    def _download(self, name: str) -> Path:
        from huggingface_hub import hf_hub_download

        try:
            path = hf_hub_download(self.name, name, repo_type="dataset", revision=self.revision)
        # The Hub client's errors share no base class across its versions and HTTP libraries.
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise ReleaseError(
                f"{self.name} is no folder here, and the Hub did not give its {name}: {cause}"
            ) from error
        return Path(path)


def load(
    config: str | None = None,
    split: str | None = None,
    *,
    dataset: str | Path | None = None,
    **options: Any,
) -> Any:
    """Load a config of the windows benchmark: a `Dataset`, or with no split a `DatasetDict`.

    `config` defaults to `windows`, or to `windows_216` in a release without it. `dataset` is a
    folder or a Hub id, by default $SECLOG_DATASET, then ./seclog-bench. Other options go to
    `datasets.load_dataset`.
    """
    release = ReleaseFiles(dataset)
    if config is None:
        present = {entry["config"] for entry in release.manifest["data"]}
        config = next((name for name in SCHEMAS if name in present), "windows")
    return release.load(config, split, **options)


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_manifest(path: Path) -> dict[str, Any]:
    try:
        manifest: dict[str, Any] = json.loads(path.read_text(encoding="utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise ReleaseError(f"{path}: is not valid JSON: {error}") from error
    _require(path, manifest, {"format_version": int})
    if manifest["format_version"] > FORMAT_VERSION:
        raise ReleaseError(
            f"{path}: has format version {manifest['format_version']}, and this code reads up to "
            f"{FORMAT_VERSION}. Upgrade seclog-bench."
        )
    _require(path, manifest, _MANIFEST_KEYS)
    for name in manifest["files"]:
        if not _INNER_PATH.fullmatch(name):
            raise ReleaseError(f"{path}: {name!r} is not a plain path inside the release")
    for entry in manifest["data"]:
        _require(path, entry, _DATA_KEYS)
        if entry["path"] not in manifest["files"]:
            raise ReleaseError(f"{path}: {entry['path']!r} is under `data` but not under `files`")
    return manifest


def _require(path: Path, record: object, keys: dict[str, type]) -> None:
    for key, kind in keys.items():
        if not isinstance(record, dict) or not isinstance(record.get(key), kind):
            raise ReleaseError(f"{path}: is not a release's manifest: {key!r} is missing or wrong")


def _names(entries: list[dict[str, Any]], key: str) -> str:
    return ", ".join(dict.fromkeys(entry[key] for entry in entries)) or "none"
