"""An action's events as one JSON text with holes, so that a replay is a single `format`."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import orjson

from seclog_builder.core.identities import Scanned, Template, Token, Writer
from seclog_builder.hunt.linux.events import TYPES, Event

Hole = Token | Template


class Stencil(NamedTuple):
    times: list[int]
    types: list[str]
    hosts: list[str]
    text: str
    holes: list[Hole]

    def fill(self, writer: Writer) -> list[str]:
        """Each event's JSON members, but for its time. No alias or base64 needs escaping."""
        return self.text.format(*map(writer.write, self.holes)).split("\n")


class Cutter:
    """Cuts the stencils of one recording, each distinct value once."""

    def __init__(self, scan: Callable[[str], Scanned]) -> None:
        self._scan = scan
        self._members: dict[tuple[str, str | Token], list[str | Hole]] = {}

    def cut(self, events: Sequence[Event]) -> Stencil:
        holes: dict[Hole, str] = {}
        lines = []
        for event in events:
            channel, event_id = TYPES[event.type]
            line = [f'"Channel":"{channel}","EventID":"{event_id}","EventType":"{event.type}"']
            for member in (("Hostname", event.edge.call.host), *event.fields.items()):
                for part in self._members.get(member) or self._cut_member(*member):
                    if isinstance(part, str):
                        line.append(part)
                    else:
                        line.append(holes.get(part) or holes.setdefault(part, f"{{{len(holes)}}}"))
            lines.append("".join(line))
        return Stencil(
            [event.time for event in events],
            [event.type for event in events],
            [event.edge.call.host for event in events],
            "\n".join(lines),
            list(holes),
        )

    def _cut_member(self, name: str, value: str | Token) -> list[str | Hole]:
        parts: list[str | Hole] = [f',"{name}":"']
        for part in (*_flatten(self._scan(value) if isinstance(value, str) else value), None):
            if isinstance(part, Token | Template):
                parts.append(part)
                continue
            text = '"' if part is None else _escape(part)
            if isinstance(parts[-1], str):
                parts[-1] += text
            else:
                parts.append(text)
        self._members[name, value] = parts
        return parts


def _flatten(part: str | Hole) -> list[str | Hole]:
    """Base64 stays one hole, since it can only be written whole."""
    if isinstance(part, Template) and not part.encoded:
        return [leaf for each in part.parts for leaf in _flatten(each)]
    return [part]


def _escape(text: str) -> str:
    return orjson.dumps(text)[1:-1].decode().replace("{", "{{").replace("}", "}}")
