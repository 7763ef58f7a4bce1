"""Fills the card's templates. A missing variable is an error."""

import re
from dataclasses import dataclass
from importlib.resources import files

import jinja2
import yaml

# An underscore between two letters is no markup, and names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")


@dataclass(frozen=True)
class Table:
    """What a config's rows and columns mean, as Markdown."""

    row: str
    columns: dict[str, str]


def read_fields() -> dict[str, Table]:
    text = files("seclog_cards").joinpath("fields.yaml").read_text(encoding="utf-8")
    return {config: Table(**table) for config, table in yaml.safe_load(text).items()}


def render(template: str, **values: object) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("seclog_cards"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters.update(text=_as_text, number="{:,}".format, share=_share, size=_size)
    return re.sub(r"\n{3,}", "\n\n", environment.get_template(template).render(values))


def _as_text(value: object) -> str:
    """Text from the data on one line, with nothing that Markdown or HTML would interpret."""
    printable = "".join(letter if letter.isprintable() else " " for letter in str(value))
    return _MARKUP.sub(r"\\\g<0>", " ".join(printable.split()))


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "n/a"


def _size(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{size / 1e3:,.1f} kB"
