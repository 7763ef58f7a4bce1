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

EDGES = "selected_spine"
# It lists each edge's seq and id again.
_INVENTORY = "evidence_refs_inventory"


class Message(TypedDict):
    role: str
    content: str


@dataclass(frozen=True)
class Prompt:
    """The contents of `prompt.toml`."""

    system: str
    user: str
    stages: dict[str, str]
    steps: dict[str, str]


@cache
def load_prompt() -> Prompt:
    text = Path(__file__).with_name("prompt.toml").read_text(encoding="utf-8")
    return Prompt(**tomllib.loads(text))


def render_messages(evidence: Mapping[str, Any]) -> list[Message]:
    """The system and user messages for a window, with one edge a line.

    The renderer is given no label or sample id. It adds and rewrites nothing, and leaves out only
    empty values and the inventory of edges.
    """
    prompt = load_prompt()
    system = Template(prompt.system).substitute(
        stages=_bullets({stage: prompt.stages[stage] for stage in STAGES}),
        steps=_bullets(prompt.steps),
    )
    overview = {name: value for name, value in evidence.items() if name not in (EDGES, _INVENTORY)}
    user = Template(prompt.user).substitute(
        window=_line(overview), edges="\n".join(map(_line, evidence[EDGES]))
    )
    return [Message(role="system", content=system), Message(role="user", content=user)]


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
