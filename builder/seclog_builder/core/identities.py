"""Finds the identities in a text once, so that it can be written again cheaply with new ones.

`Scanner.scan` turns a text into a `Template`: its literal parts, and a `Token` for each name,
address, SID, GUID, key and time. It looks inside base64 too. `Writer.write` fills a template in.
"""

import base64
import binascii
import contextlib
import ipaddress
import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from seclog_builder.core.moments import MOMENT, read_moment

_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_SHAPES = {
    "sid": r"S[-_]1[-_](?:5[-_]21(?:[-_]\d+){3,4}|12[-_]1(?:[-_]\d+){4})",
    "guid": r"(?<![0-9a-f])[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    "address": rf"(?<!\d){_OCTET}(?:\.{_OCTET}){{3}}(?!\.?\d)(?:\.in-addr\.arpa)?"
    rf"|(?<=\bip-){_OCTET}(?:-{_OCTET}){{3}}|\bfe80(?::{{1,2}}[0-9a-f]{{1,4}}){{4,7}}",
    "secret": r"(?<![0-9a-z])(?:[0-9a-f]{64}|[0-9a-f]{40}|[0-9a-f]{32})(?![0-9a-z])",
    "moment": MOMENT,
}
_BASE64 = re.compile(r"[A-Za-z0-9+/]{16,}={0,2}")
# One line of a ticket or key, which a tool printed in lines that may part a name.
_WRAPPED = re.compile(r"\s*(?=.*[g-z])(?=.*[G-Z])(?=.*\d)[A-Za-z0-9+/]{64,120}\s*")
_REVERSE_ZONE = ".in-addr.arpa"
# A shorter name can occur by chance inside a word or a hash, so it must stand alone.
_DISTINCTIVE_LENGTH = 6
_LEAST_PRINTABLE = 0.9
_LEAST_OPAQUE_BYTES = 24
_WORDS = re.compile(rb"[ -~]{7,}|(?:[ -~]\0){7,}")


class Token(NamedTuple):
    kind: str
    value: Any
    form: str = ""
    """How the value was written: a letter case, an address's notation or a time's format."""


@dataclass(frozen=True, eq=False)
class Template:
    parts: tuple["str | Token | Template", ...]
    encoded: bool = False
    """The parts are bytes, one character each, to be written as base64."""
    wide: bool = False
    """Tokens are written as UTF-16."""


Scanned = str | Template


class Scanner:
    def __init__(
        self,
        names: Mapping[str, Token],
        is_identity: Callable[[Token, str], bool],
        patterns: Iterable[str] = (),
    ) -> None:
        """`is_identity` gets each token but a name with the text before it, and may pass it over.

        What one of the regular expressions in `patterns` matches is a token of kind `string`.
        """
        self._names = {name.lower(): token for name, token in names.items()}
        self._is_identity = is_identity
        spelled = "|".join(map(_name_pattern, sorted(names, key=lambda name: (-len(name), name))))
        kinds = _SHAPES | {"string": "|".join(patterns)}
        shapes = [f"(?P<{kind}>{shape})" for kind, shape in kinds.items() if shape]
        self._plain = re.compile("|".join([f"(?P<name>{spelled})", *shapes]), re.I | re.ASCII)
        self._seen: dict[str, Scanned] = {}

    def scan(self, text: str) -> Scanned:
        """The text itself, if it holds no identity."""
        if text not in self._seen:
            # Long values differ in a line or two, so each line is scanned once.
            lines = text.splitlines(keepends=True)
            parts = map(self.scan, lines) if len(lines) > 1 else self._scan_line(text)
            self._seen[text] = _joined(parts, text)
        return self._seen[text]

    def _scan_line(self, line: str) -> Iterable[str | Token | Template]:
        end = 0
        for found in _BASE64.finditer(line):
            if decoded := self._scan_encoded(found[0], bool(_WRAPPED.fullmatch(line))):
                yield from self._scan_plain(line[end : found.start()])
                yield from decoded
                end = found.end()
        yield from self._scan_plain(line[end:])

    def _scan_plain(self, text: str) -> Iterable[str | Token]:
        end = 0
        for found in self._plain.finditer(text):
            token = self._token(found.lastgroup or "", found[0])
            before = text[max(0, found.start() - 40) : found.start()]
            if token and (found.lastgroup == "name" or self._is_identity(token, before)):
                yield from (text[end : found.start()], token)
                end = found.end()
        yield text[end:]

    def _token(self, kind: str, text: str) -> Token | None:
        match kind:
            case "name":
                return self._names[text.lower()]._replace(form=_letter_case(text))
            case "address":
                return _address(text)
            case "sid":  # WMI's namespaces spell a SID with underscores.
                return Token(kind, text.lower().replace("_", "-"), text[1])
            case "moment":
                moment = read_moment(text)
                return moment and Token(kind, *moment)
        return Token(kind, text.lower(), _letter_case(text))

    def _scan_encoded(self, text: str, is_wrapped: bool) -> tuple[str | Token | Template, ...]:
        """Nothing, unless the text is base64 of something that needs rewriting."""
        # A log may have cut the text anywhere, so each of the four alignments is tried.
        for start in range(4):
            end = start + (len(text) - start) // 4 * 4
            try:
                data = base64.b64decode(text[start:end], validate=True)
            except binascii.Error:
                continue
            if template := self._scan_bytes(data):
                return (text[:start], template, text[end:])
            if len(data) < _LEAST_OPAQUE_BYTES:
                break
            if start == 0 and (is_wrapped or _is_packed(data)):
                return _blotted(text, [(8, len(text) - 4)])
            if spans := self._identity_spans(data):
                return _blotted(text, [(start + a * 4 // 3, start + b * 4 // 3) for a, b in spans])
        return ()

    def _identity_spans(self, data: bytes) -> list[tuple[int, int]]:
        """The strings in binary data, such as a program or a ticket, that hold an identity."""
        return [
            word.span()
            for word in _WORDS.finditer(data)
            if any(
                isinstance(part, Token) and part.kind not in ("guid", "moment", "secret")
                for part in self._scan_plain(word[0].replace(b"\0", b"").decode())
            )
        ]

    def _scan_bytes(self, data: bytes) -> Template | None:
        wide = data.count(0) > len(data) * 0.4
        lead = int(wide and data[0] == 0)
        size = (len(data) - lead) // 2 * 2 if wide else len(data)
        text = data[lead : lead + size].decode("utf-16-le" if wide else "latin-1", "surrogatepass")
        head = text[:200]
        if (
            sum(" " <= each <= "~" or each in "\t\r\n" for each in head)
            < len(head) * _LEAST_PRINTABLE
        ):
            return None
        scanned = self.scan(text)
        if isinstance(scanned, str):
            return None
        edges = data[:lead].decode("latin-1"), data[lead + size :].decode("latin-1")
        return Template((edges[0], Template((scanned,), wide=wide), edges[1]), encoded=True)


class Writer:
    """Writes templates with one set of new identities, each template and token once."""

    def __init__(self, replace: Callable[[Token], str]) -> None:
        self._replace = replace
        self._written: dict[Token | Template, str] = {}

    def write(self, part: Token | Template) -> str:
        text = self._written.get(part)
        if text is None:
            text = self._replace(part) if isinstance(part, Token) else self._fill(part)
            self._written[part] = text
        return text

    def _fill(self, template: Template) -> str:
        text = "".join(
            [part if isinstance(part, str) else self.write(part) for part in template.parts]
        )
        if template.wide:
            return text.encode("utf-16-le", "surrogatepass").decode("latin-1")
        return base64.b64encode(text.encode("latin-1")).decode() if template.encoded else text


def in_case(text: str, form: str) -> str:
    """`text` in the letter case of the name or GUID that it replaces."""
    return {"upper": text.upper(), "title": text.capitalize()}.get(form, text.lower())


def in_notation(address: str, form: str) -> str:
    """`address` written as the one that it replaces was."""
    match form:
        case "dashed":
            return address.replace(".", "-")
        case "reversed":
            return ".".join(reversed(address.split("."))) + _REVERSE_ZONE
        case "expanded":
            return address.replace("::", ":0:0:0:")
    return address


def _address(text: str) -> Token | None:
    form = "dashed" if "-" in text else "expanded" if ":0:0:0:" in text else ""
    plain = text.replace("-", ".")
    if text.lower().endswith(_REVERSE_ZONE):
        form, plain = "reversed", ".".join(reversed(text.split(".")[:4]))
    try:
        return Token("address", str(ipaddress.ip_address(plain)), form)
    except ValueError:
        return None


def _name_pattern(name: str) -> str:
    if len(name) >= _DISTINCTIVE_LENGTH:
        return re.escape(name)
    # An escape such as `%5C` ends in a letter, yet parts words.
    return rf"(?:(?<![a-z0-9])|(?<=%[0-9a-f]{{2}})){re.escape(name)}(?![a-z0-9])"


def _letter_case(text: str) -> str:
    label = re.sub(r"(?i)^dc=", "", text).partition(".")[0].partition(",")[0]
    return "upper" if label.isupper() else "title" if label[:1].isupper() else "lower"


def _blotted(text: str, spans: list[tuple[int, int]]) -> tuple[str | Token, ...]:
    """Binary data cannot be edited, and no reader of logs can read it, so spans become noise."""
    parts: list[str | Token] = []
    done = 0
    for start, end in spans:
        parts += (text[done:start], Token("opaque", (end - start, text[start:end][:32])))
        done = end
    return (*parts, text[done:])


def _is_packed(data: bytes) -> bool:
    """Raw deflate or gzip, as launchers use to carry a program with its server's address."""
    for window in (-zlib.MAX_WBITS, zlib.MAX_WBITS | 16):
        with contextlib.suppress(zlib.error):
            if len(zlib.decompressobj(window).decompress(data, 2**20)) > len(data) * 1.2:
                return True
    return False


def _joined(parts: Iterable[str | Token | Template], text: str) -> Scanned:
    kept = tuple(part for part in parts if part != "")
    return text if all(isinstance(part, str) for part in kept) else Template(kept)
