"""The files of a capture on disk, with zip and gzip files opened."""

import gzip
import io
import posixpath
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from seclog_builder.lab.alignment.capture import host_of
from seclog_builder.lab.alignment.records import Log
from seclog_eval.core.errors import UserError


def capture_files(path: Path) -> list[Log]:
    """`path` is a folder or one file. A zip counts as unpacked where it stands."""
    if not path.is_dir():
        files = list(_opened(path.name, path.read_bytes()))
        # A zip of a whole capture folder has that folder's name on every path.
        if len({host_of(place) for _, place, _ in files}) == 1:
            files = [(name, place.split("/", 1)[-1], data) for name, place, data in files]
    else:
        files = [
            opened
            for file in sorted(path.rglob("*"))
            if file.is_file() and not _is_hidden(name := file.relative_to(path).as_posix())
            for opened in _opened(name, file.read_bytes())
        ]
    return [Log(name, host_of(place), data) for name, place, data in files]


def _opened(name: str, data: bytes) -> Iterator[tuple[str, str, bytes]]:
    """Each file's name, its path if it were unpacked, and its bytes."""
    try:
        if name.lower().endswith(".zip"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for member in archive.infolist():
                    if not member.is_dir() and not _is_hidden(member.filename):
                        inner = posixpath.normpath(member.filename)
                        place = posixpath.join(posixpath.dirname(name), inner)
                        yield f"{name}/{inner}", place, archive.read(member)
        elif name.lower().endswith(".gz"):
            yield f"{name}/{posixpath.basename(name)[:-3]}", name, gzip.decompress(data)
        else:
            yield name, name, data
    # zipfile raises RuntimeError for a password or an unknown compression.
    except (zipfile.BadZipFile, OSError, zlib.error, EOFError, RuntimeError) as error:
        raise UserError(f"{name}: the archive is damaged, cut off or locked ({error})") from None


def _is_hidden(name: str) -> bool:
    parts = posixpath.normpath(name).split("/")
    return any(part.startswith((".", "__MACOSX")) for part in parts)
