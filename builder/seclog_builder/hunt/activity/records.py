"""Records: the events that one small act leaves, as templates."""

import functools
from typing import NamedTuple

from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.activity.variables import DATA, NAMED


class _Record(Strict):
    takes: list[str] | None = None
    """The values that a step gives, in order. None for a record that no step may name."""
    events: list[dict[str, str]]


class _Records(Strict):
    parts: dict[str, dict[str, str]]
    records: dict[str, _Record]


class Template(NamedTuple):
    by: str | None
    """The resident that acts for the process, such as the service manager."""
    fixed: dict[str, str]
    formats: list[tuple[str, str]]


class Record(NamedTuple):
    takes: list[str] | None
    templates: list[Template]


@functools.cache
def known_records() -> dict[str, Record]:
    return {
        name: Record(record.takes, [_template(event) for event in record.events])
        for name, record in read_yaml(DATA / "records.yaml", _Records).records.items()
    }


def _template(event: dict[str, str]) -> Template:
    fields = {name: text for name, text in event.items() if name != "by"}
    formats = [
        (name, NAMED.sub(r"{\1}", text.replace("{", "{{").replace("}", "}}")))
        for name, text in fields.items()
        if NAMED.search(text)
    ]
    return Template(event.get("by"), fields, formats)
