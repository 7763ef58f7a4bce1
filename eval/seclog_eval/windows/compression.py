"""The compressed view of an edge. It only leaves things out, and never sees a label."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

CUT = "…"
_KEPT = ("thread", "command", "mode", "other_path", "error", "also_seen_as")
_MESSAGE_CHARACTERS = 360
_FILE_CHARACTERS = 120
_MOST_LINES = 6
# What nearly every HTTP message says. A header with any other name or value stays.
_ROUTINE_HEADERS = re.compile(
    r"(?:(?<=\n)(?:(?:Date|Last-Modified|Expires): \w{3}, [\w :]+|Content-Length: \d+"
    r"|Host: [\w.:-]+|(?:User-Agent|Server): [\w ./();-]{1,48}(?<![;-])|ETag: [\w\"/-]+"
    r"|Accept: \*/\*|Accept-(?:Encoding|Ranges): [\w, ]+|Connection: [\w-]+|Keep-Alive: [\w=, ]+"
    r"|Transfer-Encoding: chunked|Content-Type: [\w/+-]+(?:; ?charset=[\w-]+)?)\r\n)+",
    re.IGNORECASE,
)


class Compressed(NamedTuple):
    seq: int
    edge_id: str
    time: str
    subject: str
    relation: str
    object: str
    details: dict[str, Any]


def compress_edge(edge: Mapping[str, Any], whole: bool = False) -> Compressed:
    """With `whole`, the same fields are chosen, but no text is cut."""
    shorten = (lambda text, limit: text) if whole else _shorten
    sources = edge["multisource_context"]
    details = {name: edge[name] for name in _KEPT if edge.get(name)}
    # The call's data and its packets are the same bytes, so one of them is enough.
    if packets := "".join(each.get("excerpt", "") for each in sources["traffic"]):
        details["traffic"] = shorten(packets, _MESSAGE_CHARACTERS)
    elif data := edge.get("data"):
        is_file = edge["relation"].startswith("FILE_")
        details["data"] = shorten(data, _FILE_CHARACTERS if is_file else _MESSAGE_CHARACTERS)
    if lines := [each["message"] for each in sources["applog"]]:
        if len(lines) > _MOST_LINES and not whole:
            lines = [*lines[: _MOST_LINES // 2], CUT, *lines[-_MOST_LINES // 2 :]]
        details["applog"] = [shorten(line, _MESSAGE_CHARACTERS) for line in lines]
    time = edge["timestamp"].partition(" ")[2][: len("00:00:00.000")]
    return Compressed(
        edge["seq"],
        edge["edge_id"],
        time,
        edge["subject"],
        edge["relation"],
        edge["object"],
        details,
    )


def _shorten(text: str, limit: int) -> str:
    """Both ends stay: a message opens with what it is, and closes with its body."""
    text = _ROUTINE_HEADERS.sub(CUT, text)
    return text if len(text) <= limit else f"{text[: limit // 2]}{CUT}{text[-limit // 2 :]}"
