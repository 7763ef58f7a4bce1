"""The JSON records in a recording's file or archive."""

import gzip
import io
import itertools
import json
import re
import tarfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

import orjson

from seclog_eval.core.errors import UserError

_SUFFIXES = re.compile(r"(\.(zip|tar|tgz|gz|json|jsonl|ndjson))+$", re.IGNORECASE)
_NEXT_VALUE = re.compile(r"\S")


class Record(NamedTuple):
    origin: str
    line: int
    value: Any


def recording_name(path: Path) -> str:
    return _SUFFIXES.sub("", path.name)


def read_records(path: Path) -> Iterator[Record]:
    """Every record of a .zip, .tar.gz, .gz or plain file: JSON Lines, arrays or indented JSON."""
    try:
        for origin, stream in _members(path):
            yield from _records(origin, io.TextIOWrapper(stream, encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(
            f"{path}: not UTF-8 text; export the log as JSON and save it as UTF-8"
        ) from None
    except (zipfile.BadZipFile, tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise UserError(f"{path}: the archive is damaged or cut off ({error})") from None


def _members(path: Path) -> Iterator[tuple[str, Any]]:
    name = path.name.lower()
    stream: IO[bytes] | gzip.GzipFile | None
    if name.endswith(".zip"):
        with zipfile.ZipFile(path) as archive:
            for entry in archive.infolist():
                if not entry.is_dir() and _is_log(entry.filename):
                    yield f"{path} ({entry.filename})", archive.open(entry)
    elif name.endswith((".tar.gz", ".tgz", ".tar")):
        with tarfile.open(path) as tar:
            for member in tar:
                if member.isfile() and _is_log(member.name):
                    yield f"{path} ({member.name})", tar.extractfile(member)
    else:
        with gzip.open(path) if name.endswith(".gz") else path.open("rb") as stream:
            yield str(path), stream


def _is_log(member: str) -> bool:
    """macOS adds `__MACOSX/`, `._name` and `.DS_Store` to the archives that it makes."""
    return not any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(member).parts)


def _records(origin: str, lines: Iterable[str]) -> Iterator[Record]:
    remaining = iter(lines)
    for number, line in enumerate(remaining, 1):
        if line.isspace():
            continue
        try:
            value = orjson.loads(line)
        except orjson.JSONDecodeError:
            # Indented JSON, or a fault that the slower parser will place.
            yield from _spanning_records(
                origin, "".join(itertools.chain([line], remaining)), number
            )
            return
        for item in value if isinstance(value, list) else (value,):
            yield Record(origin, number, item)


def _spanning_records(origin: str, text: str, line: int) -> Iterator[Record]:
    decoder, first_line, start, end = json.JSONDecoder(), line, 0, 0
    while found := _NEXT_VALUE.search(text, end):
        line += text.count("\n", start, found.start())
        start = found.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            last = error.lineno > text.rstrip().count("\n")
            hint = "; the file may be cut off" if last else ""
            place = f"{origin}:{first_line + error.lineno - 1}"
            raise UserError(f"{place}: not valid JSON ({error.msg}){hint}") from None
        except RecursionError:
            raise UserError(f"{origin}:{line}: JSON nested too deeply") from None
        for item in value if isinstance(value, list) else (value,):
            yield Record(origin, line, item)
