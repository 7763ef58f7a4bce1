"""The objects in a capture's file of JSON lines."""

from collections.abc import Iterator
from typing import Any

import orjson

from seclog_builder.lab.alignment.records import Log, Origin
from seclog_eval.core.errors import UserError


def read_objects(log: Log, warnings: list[str]) -> Iterator[tuple[Origin, dict[str, Any]]]:
    """Older versions of sysdig wrap the lines in an array."""
    lines = log.text.decode("utf-8-sig", "replace").split("\n")
    for number, line in enumerate(lines, 1):
        if not (text := line.strip("[], \t\r")):
            continue
        try:
            values = orjson.loads(f"[{text}]")
        except orjson.JSONDecodeError as error:
            if number == len(lines) > 1:
                warnings.append(f"{log.file}:{number}: is cut off. The lines before it were read.")
                return
            raise UserError(
                f"{log.file}:{number}: not valid JSON ({error.msg}). Give one event on each line."
            ) from None
        for value in values:
            if not isinstance(value, dict):
                raise UserError(f"{log.file}:{number}: is not a JSON object")
            yield Origin(log.file, number), value
