"""Whether an edge shows an attack's marks."""

import html
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from seclog_builder.lab.scenario import Mark
from seclog_builder.lab.schedule import Marks


class Seen(NamedTuple):
    """An edge as a reader takes it in."""

    relation: str
    process: str
    targets: tuple[str, ...]
    """Its object, under each name that it has."""
    failed: bool
    text: str
    log: str

    def shows(self, texts: Sequence[str]) -> bool:
        return all(each in self.text or each in self.log for each in texts)

    def fits(self, mark: Mark | None) -> bool:
        return mark is not None and self.relation == mark.relation and self.shows(mark.shows)

    def signs(self, marks: Marks) -> tuple[int, int]:
        """How often the attacker's input is received here, and how often it is logged."""
        received = _count(marks.sign, self.text) if self.relation == "NET_RECV" else 0
        return received, _count(marks.sign, self.log)


def readings(texts: Sequence[str]) -> str:
    """The texts as they stand, and as a reader would decode them, parted by NUL."""
    text = "\n".join(texts)
    return "\0".join(dict.fromkeys((text, unquote_plus(text), unquote(text), html.unescape(text))))


def _count(sign: str, text: str) -> int:
    return max(each.count(sign) for each in text.split("\0")) if sign in text else 0
