"""The invented organisation in which a campaign takes place: its hosts, accounts and ids."""

import functools
import string
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from seclog_builder.core.moments import SECOND
from seclog_builder.core.names import common_names
from seclog_builder.core.seeding import digest, number, seeded
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.lineage import BUILT_IN_SESSIONS

Role = Literal[
    "workstation",
    "domain_controller",
    "file_server",
    "mail_server",
    "federation_server",
    "collector",
    "appliance",
]
UNLOGGED_ROLES = ("collector", "appliance")
# Programs that run once on a host, and the range in which each one's process id falls.
SINGLETONS = {
    "wininit.exe": (480, 560),
    "services.exe": (600, 680),
    "lsass.exe": (684, 780),
    "spoolsv.exe": (2200, 3000),
    "explorer.exe": (4000, 7000),
}

_HOUR = 3600 * SECOND
_ACCOUNTS = 40
_ADMINS = 7


class _Naming(Strict):
    count: int
    codes: list[str]


class _Names(Strict):
    suffixes: list[str]
    sites: list[str]
    roles: dict[Role, _Naming]


@dataclass(frozen=True)
class Account:
    name: str
    sid: str
    is_admin: bool = False


@dataclass(frozen=True)
class Host:
    name: str
    """Short and in upper case."""
    role: Role
    address: str
    link_local: str
    sid: str
    """Of its computer account, `name$`."""
    owner: Account
    """Who is logged on at its desktop."""
    booted: int


class Resident(NamedTuple):
    pid: int
    guid: str


class Logon(NamedTuple):
    logon_id: str
    guid: str
    """As Sysmon writes it."""


class Network:
    """Everything is fixed by `name`. Times are UTC microseconds, and `start` is the campaign's."""

    def __init__(self, name: str, start: int) -> None:
        self._salt = name
        rng, names = seeded(name, "network"), _names()
        organisation = rng.choice(common_names().organisations)
        self.netbios = organisation.upper()
        self.dns = f"{organisation}.{rng.choice(names.suffixes)}"
        self.sid = self.authority("domain")
        rids = iter(rng.sample(range(1103, 4000), 200))
        self.accounts = [
            Account(
                rng.choice(string.ascii_lowercase) + surname,
                f"{self.sid}-{next(rids)}",
                index < _ADMINS,
            )
            for index, surname in enumerate(rng.sample(common_names().surnames, _ACCOUNTS))
        ]
        self.admins = self.accounts[:_ADMINS]
        self.administrator = Account("Administrator", f"{self.sid}-500", is_admin=True)
        # Appliances and attackers draw from the same small subnets, so no address stands out.
        second = rng.randrange(11, 100)
        subnets = [f"10.{second}.{third}" for third in rng.sample(range(10, 100), 8)]
        remote = [f"{subnet}.{last}" for subnet in subnets[2:] for last in range(2, 10)]
        rng.shuffle(remote)
        desks = iter(rng.sample(range(20, 250), 200))
        owners = iter(self.accounts[_ADMINS // 2 :])
        site = rng.choice(names.sites).upper()
        self.hosts: list[Host] = []
        for role, naming in names.roles.items():
            code, is_desk = rng.choice(naming.codes), role == "workstation"
            for serial in rng.sample(range(100, 1000) if is_desk else range(2, 60), naming.count):
                subnet = subnets[0 if is_desk else 1]
                self.hosts.append(
                    Host(
                        f"{site}{code}{serial:02}",
                        role,
                        remote.pop() if role == "appliance" else f"{subnet}.{next(desks)}",
                        self.link_local(role, serial),
                        f"{self.sid}-{next(rids)}",
                        next(owners) if is_desk else rng.choice(self.admins),
                        start - rng.randrange(3 * _HOUR, 200 * _HOUR),
                    )
                )
        self.unlisted_addresses = remote
        """Addresses beside the appliances' that belong to no host of the organisation."""

    def with_role(self, role: Role) -> list[Host]:
        return [host for host in self.hosts if host.role == role]

    def logged_hosts(self) -> list[Host]:
        return [host for host in self.hosts if host.role not in UNLOGGED_ROLES]

    def fqdn(self, host: Host) -> str:
        return f"{host.name}.{self.dns}"

    def authority(self, *key: object) -> str:
        """The part of a SID that names a domain or a machine."""
        parts = (10**9 + number(self._salt, key, index) % (3 * 10**9) for index in range(3))
        return "S-1-5-21-" + "-".join(map(str, parts))

    def link_local(self, *key: object) -> str:
        groups = (0x1000 + number(self._salt, key, index) % 0xF000 for index in range(4))
        return "fe80::" + ":".join(f"{group:x}" for group in groups)

    def guid(self, *key: object) -> str:
        """A random GUID in lower case, without braces."""
        return str(uuid.UUID(digest(self._salt, key)[:32], version=4))

    def process_guid(self, host: Host, started: int, *key: object) -> str:
        boot = 1 + number(self._salt, host.name, "boot") % 60
        return self._sysmon_guid(
            host, started, f"{digest(self._salt, key)[:4]}00000000{boot:02x}00"
        )

    def resident(self, host: Host, name: str) -> Resident:
        """A process that has run since boot: one of `SINGLETONS`, or any other label."""
        low, high = SINGLETONS.get(name, (800, 4000))
        pid = low + number(self._salt, host.name, name) % (high - low) // 4 * 4
        return Resident(pid, self.process_guid(host, host.booted + pid * 2000, host.name, name))

    def logon(self, host: Host, started: int, *key: object) -> Logon:
        logon_id = 0x20000 + number(self._salt, host.name, key) % 0x7FE0000
        return self._logon(host, started, logon_id)

    def desktop_logon(self, host: Host, account: Account, elevated: bool) -> Logon:
        return self.logon(host, host.booted + _HOUR, account.name, elevated)

    def built_in_logon(self, host: Host, logon_id: str) -> Logon:
        """`logon_id` is one of the fixed sessions, such as SYSTEM's 0x3e7."""
        if logon_id not in BUILT_IN_SESSIONS:
            raise ValueError(f"{logon_id} is not a built-in logon session")
        return self._logon(host, host.booted, int(logon_id, 16))

    def _logon(self, host: Host, started: int, logon_id: int) -> Logon:
        tail = logon_id.to_bytes(8, "little").hex()
        return Logon(f"{logon_id:#x}", self._sysmon_guid(host, started, tail))

    def _sysmon_guid(self, host: Host, started: int, tail: str) -> str:
        """Sysmon's GUIDs hold the machine, then the start time's low and high halves."""
        machine, seconds = digest(self._salt, host.name)[:8], started // SECOND
        time = f"{seconds & 0xFFFF:04x}-{seconds >> 16 & 0xFFFF:04x}"
        return f"{{{machine}-{time}-{tail[:4]}-{tail[4:]}}}"


@functools.cache
def _names() -> _Names:
    return read_yaml(Path(__file__).with_name("names.yaml"), _Names)
