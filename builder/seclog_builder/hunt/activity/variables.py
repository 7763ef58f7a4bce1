"""Placeholders in activities: `<name>`, `<one|of|these>`, `<###>` digits and `<%%%>` hex."""

import functools
import random
import re
from collections.abc import Callable
from pathlib import Path

from seclog_builder.core.moments import SECOND, utc
from seclog_builder.core.seeding import number
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.campaigns.network import Host, Network, Role

DATA = Path(__file__).with_name("data")
NAMED = re.compile(r"<([a-z_0-9]+)>")
CHOICE = re.compile(r"<([^<>|]*(?:\|[^<>|]*)+)>")

_DIGITS = re.compile(r"<(#+|%+)>")


class _Words(Strict):
    words: dict[str, list[str]]
    sites: dict[str, str]


@functools.cache
def _vocabulary() -> _Words:
    return read_yaml(DATA / "words.yaml", _Words)


def site_address(network: Network, name: str) -> str:
    return f"{_vocabulary().sites[name]}.{2 + number(network.dns, name) % 250}"


def is_site(name: str) -> bool:
    return name in _vocabulary().sites


def is_variable(name: str) -> bool:
    return name in _FACTS or name in _vocabulary().words


class Variables:
    """A name keeps the value that it first takes, so that one episode's steps agree."""

    def __init__(self, network: Network, host: Host, start: int, rng: random.Random) -> None:
        self.network, self.host, self.start, self.rng = network, host, start, rng
        self.colleague = rng.choice(
            [each for each in network.accounts if not each.is_admin and each != host.owner]
        )
        self._values: dict[str, str] = {}

    def fill(self, text: str, **given: str) -> str:
        if "<" not in text:
            return text
        text = _DIGITS.sub(self._digits, text)
        text = CHOICE.sub(lambda found: self.rng.choice(found[1].split("|")), text)
        return NAMED.sub(lambda found: given.get(found[1]) or self._value(found[1]), text)

    def other(self, role: Role) -> str:
        hosts = self.network.with_role(role)
        return self.rng.choice([each for each in hosts if each != self.host] or hosts).name

    def address(self, variable: str) -> str:
        name = self._value(variable)
        return next(host.address for host in self.network.hosts if host.name == name)

    def _value(self, name: str) -> str:
        if name not in self._values:
            self._values[name] = (
                _FACTS[name](self)
                if name in _FACTS
                else self.fill(self.rng.choice(_vocabulary().words[name]))
            )
        return self._values[name]

    def _digits(self, found: re.Match[str]) -> str:
        size = len(found[1])
        if found[1][0] == "#":
            return str(self.rng.randrange(10 ** (size - 1), 10**size))
        return f"{self.rng.getrandbits(4 * size):0{size}X}"


_FACTS: dict[str, Callable[[Variables], str]] = {
    "host": lambda it: it.host.name,
    "user": lambda it: it.host.owner.name,
    "user_sid": lambda it: it.host.owner.sid,
    "machine_sid": lambda it: it.network.authority(it.host.name),
    "technician": lambda it: it.rng.choice(
        [each.name for each in it.network.admins if each != it.host.owner]
    ),
    "colleague": lambda it: it.colleague.name,
    "colleague_sid": lambda it: it.colleague.sid,
    "domain": lambda it: it.network.netbios,
    "org": lambda it: it.network.netbios.title(),
    "domain_sid": lambda it: it.network.sid,
    "domain_guid": lambda it: it.network.guid("domain object"),
    "dns": lambda it: it.network.dns,
    "dn": lambda it: ",".join(f"DC={part}" for part in it.network.dns.split(".")),
    "dc": lambda it: it.other("domain_controller"),
    "files": lambda it: it.other("file_server"),
    "mail": lambda it: it.other("mail_server"),
    "sts": lambda it: it.other("federation_server"),
    "pc": lambda it: it.other("workstation"),
    "app": lambda it: it.other("appliance"),
    "app_ip": lambda it: it.address("app"),
    "guid": lambda it: it.network.guid(it.rng.random()),
    "upper_guid": lambda it: it.network.guid(it.rng.random()).upper(),
    "date": lambda it: f"{utc(it.start):%Y-%m-%d}",
    "stamp": lambda it: f"{utc(it.start):%Y%m%d_%H%M%S}",
    "year": lambda it: f"{utc(it.start):%Y}",
    "earlier": lambda it: f"{utc(it.start - it.rng.randint(1, 90) * 86400 * SECOND):%Y-%m-%d}",
}
