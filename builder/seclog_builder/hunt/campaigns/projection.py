"""New identities for one showing of a recording, and a log of each replacement."""

import codecs
import string
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from seclog_builder.core.identities import Token, Writer, in_case, in_notation
from seclog_builder.core.moments import write_moment
from seclog_builder.core.seeding import number, seeded
from seclog_builder.hunt.campaigns.labs import read_labs
from seclog_builder.hunt.campaigns.network import Account, Host, Logon, Network
from seclog_builder.hunt.campaigns.stencils import DYNAMIC_PORTS, Roster
from seclog_builder.hunt.lineage import BUILT_IN_SESSIONS

_BASE64 = string.ascii_letters + string.digits + "+/"
_ALPHABETS = (string.digits, "abcdef", "ghijklmnopqrstuvwxyz")
_FIRST_ORDINARY_RID = 1000
# Reserved for documentation, so that no real host is named as an attacker.
_EXAMPLE_NETWORK = "198.51.100"

Player = TypeVar("Player", Host, Account)


class Change(NamedTuple):
    kind: str
    old: str
    new: str


@dataclass
class Cast:
    """Who plays whom, by recorded name. What is not given is drawn when it first occurs."""

    hosts: dict[str, Host] = field(default_factory=dict)
    users: dict[str, Account] = field(default_factory=dict)
    addresses: dict[str, str] = field(default_factory=dict)


class Projection:
    def __init__(self, network: Network, roster: Roster, cast: Cast, shift: int, name: str) -> None:
        """`shift` is added to every time. `name` is unique within the campaign."""
        self._network, self._roster, self._cast = network, roster, cast
        self._shift, self._name = shift, name
        self._rng = seeded(network.sid, name)
        self._port_shift = self._rng.randrange(len(DYNAMIC_PORTS))
        self._roles = {
            host: about.role for lab in read_labs().labs for host, about in lab.hosts.items()
        }
        self._domains = {
            sid.rpartition("-")[0]
            for sid, name in roster.accounts.items()
            if name.endswith("$") or name in (*read_labs().users, "krbtgt", "administrator")
        }
        self.changes: dict[Change, None] = {Change("time", "0", f"{shift:+}"): None}
        self.writer = Writer(self._replace)

    def host(self, old: str) -> Host:
        if old not in self._cast.hosts:
            same_role = self._network.with_role(self._roles[old])
            self._cast.hosts[old] = self._rng.choice(unused(same_role, self._cast.hosts.values()))
        return self._cast.hosts[old]

    def user(self, old: str) -> Account:
        if old not in self._cast.users:
            home = self._roster.homes.get(old)
            taken = list(self._cast.users.values())
            owner = self.host(home).owner if home else None
            self._cast.users[old] = (
                owner
                if owner and owner not in taken
                else self._rng.choice(unused(self._network.accounts, taken))
            )
        return self._cast.users[old]

    def _replace(self, token: Token) -> str:
        new = self._new_value(token)
        if token.kind != "moment":
            old = token.value[-1] if token.kind in ("process", "opaque") else token.value
            self.changes[Change(token.kind, str(old or ""), new[:80])] = None
        return new

    def _new_value(self, token: Token) -> str:
        network, (kind, value, form) = self._network, token
        match kind:
            case "fqdn":
                return network.fqdn(self.host(value))
            case "host":
                return in_case(self.host(value).name, "lower" if form == "lower" else "upper")
            case "user":
                name = self.user(value).name
                return name.upper() if form == "upper" else name
            case "rot13_user":
                return codecs.encode(self.user(value).name, "rot13")
            case "login":
                return f"{network.netbios}\\{self.user(value).name}"
            case "netbios":
                return in_case(network.netbios, form)
            case "dns":
                return in_case(network.dns, form)
            case "dn":
                return ",".join(f"DC={in_case(label, form)}" for label in network.dns.split("."))
            case "address":
                return in_notation(self._address(value), form)
            case "sid":
                return self._sid(value).upper().replace("-", form)
            case "guid":
                return in_case(network.guid(self._name, value), form)
            case "port":  # Else two showings of a recording could share a connection.
                return str(DYNAMIC_PORTS[(value + self._port_shift) % len(DYNAMIC_PORTS)])
            case "moment":
                return write_moment(value + self._shift, form)
            case "process":
                host, started, old = value
                return network.process_guid(self.host(host), started + self._shift, self._name, old)
            case "singleton":
                pid, guid = network.resident(self.host(value[0]), value[1])
                return {"guid": guid, "hex": hex(pid), "decimal": str(pid)}[form]
            case "logon" | "desktop":
                logon = self._logon(token)
                return logon.guid if form == "guid" else logon.logon_id
            case "opaque":
                return "".join(seeded(network.sid, value).choices(_BASE64, k=value[0]))
            case "string" | "secret":
                return in_case(_scrambled(value, network.sid), form)
        raise AssertionError(f"no replacement for {token}")

    def _logon(self, token: Token) -> Logon:
        host, name, detail = self.host(token.value[0]), token.value[1], token.value[2]
        if token.kind == "desktop":
            return self._network.desktop_logon(host, self.user(name), elevated=detail)
        if name in BUILT_IN_SESSIONS:
            return self._network.built_in_logon(host, name)
        return self._network.logon(host, detail + self._shift, self._name, name)

    def _address(self, old: str) -> str:
        if old in self._cast.addresses:
            return self._cast.addresses[old]
        owner = self._roster.addresses.get(old)
        if ":" in old:
            return self.host(owner).link_local if owner else self._network.link_local(old)
        if owner:
            return self.host(owner).address
        if old in read_labs().public_addresses:
            return f"{_EXAMPLE_NETWORK}.{1 + number(self._network.sid, old) % 254}"
        if old.endswith(".255"):
            return f"{self._network.hosts[0].address.rpartition('.')[0]}.255"
        appliances = [host.address for host in self._network.with_role("appliance")]
        free = [address for address in appliances if address not in self._cast.addresses.values()]
        return self._cast.addresses.setdefault(old, self._rng.choice(free or appliances))

    def _sid(self, old: str) -> str:
        name = self._roster.accounts.get(old, "")
        if name in read_labs().users:
            return self.user(name).sid
        if name.endswith("$") and name[:-1].upper() in self._roles:
            return self.host(name[:-1].upper()).sid
        parts = old.split("-")
        authority, rid = "-".join(parts[:7]), parts[7:]
        if authority not in self._domains:
            return "-".join([self._network.authority(authority), *rid])
        if rid and int(rid[0]) >= _FIRST_ORDINARY_RID:  # Above those of the network's accounts.
            rid = [str(4000 + number(self._network.sid, old) % 4000)]
        return "-".join([self._network.sid, *rid])


def unused(choices: list[Player], taken: Iterable[Player]) -> list[Player]:
    """The choices that are not taken, or all of them when none is left."""
    used = list(taken)
    return [choice for choice in choices if choice not in used] or choices


def _scrambled(text: str, salt: str) -> str:
    """Digits stay digits and hexadecimal stays hexadecimal."""
    rng = seeded(salt, text)
    return "".join(
        rng.choice(next((each for each in _ALPHABETS if letter in each), letter))
        for letter in text.lower()
    )
