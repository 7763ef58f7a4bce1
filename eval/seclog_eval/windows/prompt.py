"""Renders a window's evidence as the chat messages that a model is given."""

import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, TypedDict

from seclog_bench import STAGES
from seclog_eval.windows.compression import Compressed, compress_edge

EDGES = "selected_spine"
INVENTORY = "evidence_refs_inventory"
LAB_SCHEMA = "seclog_bench.lab_window.v1"
# The inventory lists each edge's seq and id again.
_NOT_IN_OVERVIEW = (EDGES, INVENTORY, "schema_version")


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True)
class Rubric:
    """What a config's labels mean, and the view in which its windows are shown."""

    view: str
    procedure: str
    stages: dict[str, str]


@dataclass(frozen=True)
class Prompt:
    """The contents of `prompt.toml`."""

    system: str
    user: str
    legends: dict[str, str]
    rubrics: dict[str, Rubric]
    steps: dict[str, str]


@cache
def load_prompt() -> Prompt:
    fields = tomllib.loads(Path(__file__).with_name("prompt.toml").read_text(encoding="utf-8"))
    rubrics = {config: Rubric(**rubric) for config, rubric in fields.pop("rubrics").items()}
    return Prompt(**fields, rubrics=rubrics)


def render_messages(evidence: Mapping[str, Any]) -> list[Message]:
    """The system and user messages for a window, with one edge a line.

    The renderer is given no label or sample id, and adds and rewrites nothing. The lab's
    windows and the authors' each get their own stage definitions and view.
    """
    prompt = load_prompt()
    from_lab = evidence.get("schema_version") == LAB_SCHEMA
    rubric = prompt.rubrics["windows" if from_lab else "windows_216"]
    system = Template(prompt.system).substitute(
        stages=_bullets({stage: rubric.stages[stage] for stage in STAGES}),
        procedure=rubric.procedure,
        steps=_bullets(prompt.steps),
    )
    overview = {name: value for name, value in evidence.items() if name not in _NOT_IN_OVERVIEW}
    edges = evidence[EDGES]
    is_compressed = rubric.view == "compressed"
    lines = map(compressed_line, map(compress_edge, edges)) if is_compressed else map(_line, edges)
    user = Template(prompt.user).substitute(
        legend=prompt.legends[rubric.view],
        window=_line(overview),
        edges="\n".join(lines),
    )
    return [Message(role="system", content=system), Message(role="user", content=user)]


def compressed_line(edge: Compressed) -> str:
    return _line(list(edge))


def _bullets(definitions: Mapping[str, str]) -> str:
    return "\n".join(f"- {name}: {meaning}" for name, meaning in definitions.items())


def _line(value: object) -> str:
    return json.dumps(_without_empties(value), ensure_ascii=False, separators=(",", ":"))


def _without_empties(value: object) -> object:
    empty: tuple[object, ...] = (None, [], {})
    if isinstance(value, dict):
        pairs = ((name, _without_empties(item)) for name, item in value.items())
        return {name: item for name, item in pairs if item not in empty}
    if isinstance(value, list):
        return [item for item in map(_without_empties, value) if item not in empty]
    return value
