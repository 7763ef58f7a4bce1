"""Reads files of JSON objects as people save them, keeping each row's place for messages."""

import gzip
import json
import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from seclog_eval.core.errors import UserError

_QUOTE_LIMIT = 80


class Row(NamedTuple):
    """One object, and where it stands: `line 3`, or `row 3` of an array."""

    number: int
    place: str
    fields: dict[str, Any]


@dataclass
class Rows:
    """The readable rows of one input, and every fault found in it so far."""

    name: str
    rows: list[Row] = field(default_factory=list)
    _faults: list[tuple[int, str]] = field(default_factory=list)

    def add(self, unit: str, number: int, value: object) -> None:
        row = Row(number, f"{unit} {number}", value if isinstance(value, dict) else {})
        if isinstance(value, dict):
            self.rows.append(row)
        else:
            self.fault(row, f"a row must be a JSON object, not {quote(value)}")

    def fault(self, row: Row | None, cause: str) -> None:
        """Note a fault of one row, or with None of the whole input."""
        where = f"{self.name}, {row.place}" if row else self.name
        self._faults.append((row.number if row else 0, f"{where}: {cause}"))

    @property
    def faults(self) -> list[str]:
        """The faults in the order of the file."""
        return [text for _, text in sorted(self._faults, key=lambda fault: fault[0])]

    def error(self) -> UserError:
        return UserError(*self.faults)


def quote(value: object) -> str:
    """A user's value, short and with its control characters escaped, for use in a message."""
    text = repr(value)
    return text if len(text) <= _QUOTE_LIMIT else f"{text[:_QUOTE_LIMIT]}..."


def rows_in_memory(values: Iterable[object], name: str) -> Rows:
    rows = Rows(name)
    for number, value in enumerate(values, start=1):
        rows.add("row", number, value)
    return rows


def read_rows(path: Path) -> Rows:
    """Read JSON Lines or one JSON array, gzipped if the name ends in `.gz`.

    A bad line is noted and the rest is still read. A file of no use at all raises UserError.
    """
    text = _read_text(path).rstrip()
    lines = [(n, line) for n, line in enumerate(text.split("\n"), start=1) if line.strip()]
    if lines and _spans_lines(lines):
        try:
            document = json.loads(text)
        except (ValueError, RecursionError) as error:
            cut = _ends_early(error, text)
            number = lines[-1][0] if cut else getattr(error, "lineno", lines[0][0])
            raise UserError(f"{path}, line {number}: {_explain(error, cut)}") from error
        return rows_in_memory(document if isinstance(document, list) else [document], str(path))
    if lines and not any(line.lstrip().startswith("{") for _, line in lines):
        raise UserError(
            f"{path}, line {lines[0][0]}: expected one JSON object a line, or a JSON array of "
            f"them, but found {quote(lines[0][1])}"
        )
    rows = Rows(str(path))
    for number, line in lines:
        try:
            rows.add("line", number, json.loads(line))
        except (ValueError, RecursionError) as error:
            cut = number == lines[-1][0] and _ends_early(error, line)
            rows.fault(Row(number, f"line {number}", {}), _explain(error, cut))
    return rows


def _read_text(path: Path) -> str:
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            text: str = file.read()
            return text
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        if error.reason == "unexpected end of data":
            raise UserError(f"{path}, line {line}: {_explain(error, cut=True)}") from error
        raise UserError(
            f"{path}, line {line}: not UTF-8 text; save it as UTF-8, or name it .gz if gzipped"
        ) from error
    except EOFError as error:
        raise UserError(f"{path}: the gzip file is cut off before its end") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise UserError(f"{path}: named .gz, but not a sound gzip file ({error})") from error
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error


def _spans_lines(lines: list[tuple[int, str]]) -> bool:
    """Whether the file is one JSON document (an array, or an indented object), not a row a line."""
    first = lines[0][1].strip()
    whole_array = first.startswith("[") and (len(lines) == 1 or not first.endswith("]"))
    return whole_array or first == "{"


def _ends_early(error: Exception, text: str) -> bool:
    """Whether JSON that did not parse stops before the end of its object or array."""
    closer = {"{": "}", "[": "]"}.get(text.lstrip()[0])
    if not isinstance(error, json.JSONDecodeError) or not closer or error.msg == "Extra data":
        return False
    unfinished = error.msg.startswith("Unterminated string") or error.pos >= len(text)
    return unfinished or not text.endswith(closer)


def _explain(error: Exception, cut: bool) -> str:
    if cut:
        return "the file is cut off in the middle of a row; was it still being written or copied?"
    if isinstance(error, RecursionError):
        return "the JSON is nested too deeply"
    if not isinstance(error, json.JSONDecodeError):
        return f"not valid JSON: {error}"
    if error.msg == "Extra data":
        return f"more follows the JSON value, at column {error.colno}; write one object a line"
    return f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}"
