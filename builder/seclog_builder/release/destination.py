"""Putting a release in its folder so that an interruption loses nothing.

New files are staged inside the folder. Once they are all on disk a marker is written, and from
then on only renames and removals remain, which the next build finishes if this one cannot. Data
files are named by content, so the new ones move in beside the old; then the card and the manifest
are replaced; only then do the old ones go. The folder itself is never renamed, so it can be a
mount point or the working directory, and a user's own files are never moved.
"""

import hashlib
import itertools
import json
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

import cyber_defense
import seclog_bench
from seclog_bench import MANIFEST, ReleaseError, ReleaseFiles, file_sha256
from seclog_builder.release.layout import CARD, DATA_FOLDER, SCHEMAS
from seclog_eval.core.errors import UserError

WORK_FOLDER = ".seclog-bench-build"
SCHEMA_FOLDER = "schemas"
# Lists the files to remove. Its presence means that the staged release is complete.
MARKER = f"{WORK_FOLDER}/obsolete.json"
_STAGE = f"{WORK_FOLDER}/new"
_OWN_FOLDERS = [WORK_FOLDER, _STAGE, SCHEMA_FOLDER, DATA_FOLDER] + [
    f"{DATA_FOLDER}/{config}" for config in SCHEMAS
]


def check_destination(out: Path) -> None:
    """Raise a `UserError` unless `out` is absent, empty or a release, and can be written."""
    out = out.resolve()
    _check_loadable(out)
    nearest = next(folder for folder in (out, *out.parents) if folder.exists())
    if not nearest.is_dir():
        raise UserError(f"{nearest}: is a file, so a release cannot be written there")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise UserError(f"{nearest}: cannot be written to")
    if nearest != out:
        return
    for folder in (out / name for name in _OWN_FOLDERS):
        if folder.is_symlink() or folder.is_file():
            raise UserError(f"{folder}: is a link or a file, where a release keeps a folder")
    if (out / MARKER).is_file() or all(path.name == WORK_FOLDER for path in out.iterdir()):
        return
    if not (out / MANIFEST).is_file():
        raise UserError(
            f"{out}: is not empty and is not a release, so it is left alone. "
            "Choose another folder with --out."
        )
    try:
        ReleaseFiles(out)
    except ReleaseError as error:
        raise UserError(f"{error} ({out} is left alone; choose another folder)") from error


@contextmanager
def claim(out: Path) -> Iterator[Path]:
    """Hold `out` against other builds, and give an empty folder to stage a release in."""
    lock_name = hashlib.sha256(bytes(out)).hexdigest()[:32]
    with FileLock(Path(tempfile.gettempdir()) / f"seclog-bench-{lock_name}.lock"):
        check_destination(out)
        _settle(out)
        try:
            (out / _STAGE).mkdir(parents=True)
            yield out / _STAGE
        finally:
            _settle(out)


def commit(out: Path) -> None:
    """Declare the staged release complete. It moves into place when the claim ends."""
    previous = ReleaseFiles(out).manifest["files"] if (out / MANIFEST).exists() else {}
    staged = _staged_files(out)
    for name in staged:
        with (out / _STAGE / name).open("r+b") as file:
            os.fsync(file.fileno())
        if name != MANIFEST and (out / name).exists() and not _is_ours(out, name, previous):
            _keep_copy(out / name)
    obsolete = [name for name in previous if name not in staged and _is_ours(out, name, previous)]
    partial = out / f"{MARKER}.part"
    with partial.open("w", encoding="utf-8") as marker:
        json.dump(obsolete, marker)
        marker.flush()
        os.fsync(marker.fileno())
    partial.replace(out / MARKER)


def _check_loadable(out: Path) -> None:
    # `datasets` looks for a script at the path itself, and at NAME/NAME.py.
    if out.suffix == ".py" or out.name in (seclog_bench.__name__, cyber_defense.__name__):
        raise UserError(
            f"{out}: `datasets` would take a folder of that name for a dataset script, and refuse "
            "to load it. Choose another name."
        )
    if re.search(r"\[.+\]|::", str(out)):
        raise UserError(
            f"{out}: `datasets` reads [...] and :: in a path as a pattern, and could not load it. "
            "Choose another folder."
        )


def _settle(out: Path) -> None:
    """Finish a committed release, or discard one that was not. It can be repeated at any point."""
    if (out / MARKER).is_file():
        for name in _staged_files(out):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / _STAGE / name).replace(out / name)
        for name in json.loads((out / MARKER).read_text(encoding="utf-8")):
            _remove(out, name)
        (out / MARKER).unlink()
    if (out / WORK_FOLDER).exists():
        shutil.rmtree(out / WORK_FOLDER)


def _staged_files(out: Path) -> list[str]:
    """In the order to move them: the two files that point at the others come last."""
    stage = out / _STAGE
    names = [path.relative_to(stage).as_posix() for path in stage.rglob("*") if path.is_file()]
    return sorted(names, key=lambda name: (name == MANIFEST, name == CARD, name))


def _is_ours(out: Path, name: str, listed: dict[str, str]) -> bool:
    """Whether a build wrote this file. A changed data file is damage; any other, a user's edit."""
    if name not in listed or not (out / name).is_file():
        return False
    return name.startswith(f"{DATA_FOLDER}/") or file_sha256(out / name) == listed[name]


def _keep_copy(path: Path) -> None:
    copies = (path.with_name(f"{path.name}.kept-{number}") for number in itertools.count(1))
    copy = next(copy for copy in copies if not os.path.lexists(copy))
    shutil.copyfile(path, copy)
    print(f"{path} had your changes; they are kept as {copy.name}", file=sys.stderr)


def _remove(out: Path, name: str) -> None:
    path = out / name
    folder = path.parent.resolve()
    if not folder.is_relative_to(out):
        return
    path.unlink(missing_ok=True)
    if folder != out:
        # It stays if anything is still in it.
        with suppress(OSError):
            folder.rmdir()
