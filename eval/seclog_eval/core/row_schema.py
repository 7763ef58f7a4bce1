"""Checks rows against the JSON Schemas that a release publishes."""

import json
from collections.abc import Hashable
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from seclog_eval.core.answer_key import Benchmark
from seclog_eval.core.rows import quote

SCHEMA_FOLDER = Path(__file__).with_name("schemas")
# A schema that uses only these on a field cannot tell two of its strings or objects apart.
_TYPE_ONLY = {"description", "type"}


class RowSchema:
    """One benchmark's schema, made cheap enough for millions of timestamps.

    The schemas ask of a list's items only their type, so one item of each type stands for the
    list. Rows that the schema cannot tell apart are validated once.
    """

    def __init__(self, benchmark: Benchmark) -> None:
        path = SCHEMA_FOLDER / f"{benchmark}-predictions.schema.json"
        schema = json.loads(path.read_text(encoding="utf-8"))
        self._validator = Draft202012Validator(schema)
        self._properties: dict[str, dict[str, Any]] = schema["properties"]
        self._valid: set[Hashable] = set()

    def faults(self, fields: dict[str, Any]) -> list[str]:
        sample = {name: _thin(fields[name]) for name in self._properties if name in fields}
        outline = tuple((name, self._outline(name, value)) for name, value in sample.items())
        if outline in self._valid:
            return []
        faults = [_explain(error) for error in self._validator.iter_errors(sample)]
        if not faults:
            self._valid.add(outline)
        return faults

    def _outline(self, name: str, value: object) -> Hashable:
        if isinstance(value, list):
            return frozenset(map(type, value))
        type_only = self._properties[name].keys() <= _TYPE_ONLY
        return type(value) if type_only and isinstance(value, str | dict) else repr(value)


def _thin(value: object) -> object:
    if not isinstance(value, list):
        return value
    types = dict.fromkeys(map(type, value))
    return [next(item for item in value if type(item) is kind) for kind in types]


def _explain(error: ValidationError) -> str:
    if not error.path:
        return error.message
    what = f"each of {error.path[0]}" if len(error.path) > 1 else error.path[0]
    rule: Any = error.validator_value
    if error.validator in ("type", "enum"):
        allowed = rule if isinstance(rule, list) else [rule]
        names = " or ".join(str(name) for name in allowed if name not in ("null", None))
        kind = "of type " if error.validator == "type" else ""
        found = "a list" if isinstance(error.instance, list) else quote(error.instance)
        return f"{what} must be {kind}{names}, not {found}"
    return f"{what}: {error.message}"
