"""Gives a recording's text new names, addresses, process ids and times."""

import random
import string
from collections.abc import Callable, Collection, Mapping
from datetime import datetime
from ipaddress import IPv4Address
from typing import Any

from seclog_builder.core.identities import Scanned, Scanner, Token, Writer, in_case, in_notation
from seclog_builder.core.moments import SECOND, utc, write_moment
from seclog_builder.core.names import common_names
from seclog_builder.core.seeding import digest, seeded
from seclog_builder.lab.drawing import draw_person
from seclog_builder.lab.plan import PUBLIC_PREFIXES
from seclog_builder.lab.truth import Known

DAY = 86_400 * SECOND
# How servers write a date. Python leaves these names in English whatever the locale.
_DATES = (
    "{0:%a}, {0:%d %b %Y}",
    "{0:%d %b %Y}",
    "{0:%d/%b/%Y}",
    "{0:%d-%b-%Y}",
    "{0:%Y-%b-%d}",
    "{0:%a %b %d}",
    "{0:%a %b} {0.day:2}",
    "{0:%b %d}",
    "{0:%b} {0.day:2}",
    "{0:%y%m%d} ",
)
# An address as attackers write it to pass a filter, and as FTP does.
_SPELLINGS: dict[str, Callable[[str], str]] = {
    "hexadecimal": lambda address: f"{int(IPv4Address(address)):#010x}",
    "decimal": lambda address: str(int(IPv4Address(address))),
    "commas": lambda address: address.replace(".", ","),
}
_NUMBERS = (
    r"(?<!\d)\d\d:\d\d:\d\d(?!\d)",
    r"(?:(?<=:\d\d:\d\d )|(?<=\.\d{6} )|(?<=:\d\d UTC ))20\d\d\b",
    r"(?<!\d)1\d{9}(?=\d{3}\b|\b)",
    r"(?<![\w.])[12]\d{4}(?!\w|\.\d)",
)
_CLIENT_PORT = r"(?<![\w.])[3-6]\d{4}(?!\w|\.\d)"


class Identities:
    """Finds the identities in the texts of one recording."""

    def __init__(self, known: Known, ports: Collection[str] = ()) -> None:
        """`ports` are clients' ports to find as well, as tokens of the same kind as pids."""
        journal = known.journal
        self.begun = journal.begun
        self._numbers = {*ports, *(str(edge.call.thread) for edge in known.alignment.edges)}
        addresses = {host.address for host in journal.hosts.values()}
        addresses |= {action.client for action in journal.actions}
        self._prefixes = set(map(prefix_of, addresses))
        names = {
            journal.organisation: Token("organisation", journal.organisation),
            **{name: Token("host", name) for name in journal.hosts},
            **{name: Token("person", name) for name in journal.people},
            # By name as well as by shape, since an escape such as `%20` may run into one.
            **{address: Token("address", address) for address in addresses},
            **{
                spell(address): Token("respelled", (address, form))
                for address in addresses
                for form, spell in _SPELLINGS.items()
            },
            **{form.format(utc(self.begun)): Token("date", form) for form in _DATES},
        }
        patterns = (*_NUMBERS, _CLIENT_PORT) if ports else _NUMBERS
        self.scan: Callable[[str], Scanned] = Scanner(names, self._is_identity, patterns).scan

    def _is_identity(self, token: Token, before: str) -> bool:
        match token.kind:
            case "address":
                return prefix_of(token.value) in self._prefixes
            case "moment":
                return bool(abs(token.value - self.begun) < DAY)
            case "string" if len(token.value) == len("1000000000"):
                return abs(int(token.value) * SECOND - self.begun) < DAY
            case "string" if len(token.value) == len("10000"):
                return token.value in self._numbers
        return token.kind != "sid"


class Disguise:
    """One consistent set of aliases, fixed by `key`. No two identities get the same alias."""

    def __init__(self, key: str, given: Mapping[tuple[str, str], str] = {}) -> None:
        """`given` has aliases that are settled already, by kind and value."""
        self._key = key
        self._aliases: dict[tuple[str, Any], str] = dict(given)
        self._taken: set[str] = set(given.values())

    def rewriter(self, identities: Identities, shift: int) -> Callable[[str], str]:
        """Rewrites one recording's texts. `shift` moves its times, by whole seconds."""
        now = utc(identities.begun + shift)
        write = Writer(lambda token: self.replace(token, shift, now)).write

        def rewrite(text: str) -> str:
            scanned = identities.scan(text)
            return scanned if isinstance(scanned, str) else write(scanned)

        return rewrite

    def replace(
        self, token: Token, shift: int, now: datetime, moved: Mapping[str, str] = {}
    ) -> str:
        """`moved` has addresses that are to become others than their aliases."""

        def new_address(old: str) -> str:
            return moved.get(old) or self.alias("address", old)

        match token.kind:
            case "date":
                return str(token.value.format(now))
            case "moment":
                is_bare_date = "%M" not in token.form
                return (
                    f"{now:{token.form}}"
                    if is_bare_date
                    else write_moment(token.value + shift, token.form)
                )
            case "string" if len(token.value) != len("10000"):
                return _shift_number(token.value, shift // SECOND, now)
            case "string":
                return self.alias("pid", token.value)
            case "address":
                return in_notation(new_address(token.value), token.form)
            case "respelled":
                address, form = token.value
                return _SPELLINGS[form](new_address(address))
            case "opaque":
                length, _ = token.value
                return "".join(
                    seeded(self._key, token.value).choices(string.ascii_letters, k=length)
                )
        return in_case(self.alias(token.kind, token.value), token.form)

    def alias(self, kind: str, value: str) -> str:
        if (kind, value) not in self._aliases:
            rng = seeded(self._key, kind, value)
            drawn = (self._draw(kind, value, rng) for _ in range(10_000))
            alias = next(each for each in drawn if each not in self._taken)
            self._taken.add(alias)
            self._aliases[kind, value] = alias
        return self._aliases[kind, value]

    def _draw(self, kind: str, value: str, rng: random.Random) -> str:
        match kind:
            case "organisation":
                return rng.choice(common_names().organisations)
            case "person":
                return draw_person(rng)
            case "host":
                return f"{value.rpartition('-')[0]}-{rng.randint(10, 99)}"
            case "pid":
                return str(rng.randint(10_000, 32_000))
            case "prefix" if value in PUBLIC_PREFIXES:
                return rng.choice(PUBLIC_PREFIXES)
            case "prefix":
                return f"10.{rng.randint(1, 250)}.{rng.randint(1, 250)}"
            case "address":
                prefix, _, last = value.rpartition(".")
                # A gateway stays one, since that is how a reader knows a translated address.
                return f"{self.alias('prefix', prefix)}.{1 if last == '1' else rng.randint(2, 250)}"
        digits = iter(digest(rng.random()))
        return "".join(each if each == "-" else next(digits) for each in value)


def prefix_of(address: str) -> str:
    return address.rpartition(".")[0]


def _shift_number(text: str, seconds: int, now: datetime) -> str:
    """A time of day, a year or a Unix time."""
    if ":" in text:
        hours, minutes, rest = map(int, text.split(":"))
        return f"{utc((hours * 3600 + minutes * 60 + rest + seconds) * SECOND):%H:%M:%S}"
    return str(now.year if len(text) == len("2000") else int(text) + seconds)
