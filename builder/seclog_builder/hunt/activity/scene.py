"""One episode's clock and log, and the processes and tokens that act in it."""

import functools
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from seclog_builder.core.moments import SECOND, utc
from seclog_builder.core.seeding import number
from seclog_builder.hunt.activity.definitions import Identity, known_residents
from seclog_builder.hunt.activity.records import known_records
from seclog_builder.hunt.activity.software import Index, Installation, hashes, known_programs, stem
from seclog_builder.hunt.activity.variables import Variables
from seclog_builder.hunt.campaigns.network import Host, Logon, Network
from seclog_builder.hunt.recordings.layouts import Event

MILLISECOND = 1000

_KERNEL_PID = 4
_FIRST_CLIENT_PORT = 49700
_SERVICE_ACCOUNTS = {
    "system": ("S-1-5-18", "NT AUTHORITY\\SYSTEM", "0x3e7"),
    "network_service": ("S-1-5-20", "NT AUTHORITY\\NETWORK SERVICE", "0x3e4"),
}
# Sysmon's clock moves in steps of about 15 ms, so most neighbours share a time.
_TICKS = (0,) * 12 + (1, 1, 2, 3, 4, 6, 9, 13, 15, 16, 16, 31)


class Token(NamedTuple):
    name: str
    sid: str
    user: str
    """As Sysmon writes it."""
    logon: Logon
    integrity: str
    elevation: str
    desktop: int
    is_admin: bool = False


@dataclass(frozen=True)
class Process:
    host: Host
    pid: int
    guid: str
    image: str
    spelled: str
    """The image as the process itself names it."""
    command: str
    token: Token
    acting: Token
    """The token of the client that it serves, or else its own."""
    directory: str
    console: "Process | None" = None
    is_typed_in: bool = False
    client: Mapping[str, str] = field(default_factory=dict)

    @functools.cached_property
    def values(self) -> dict[str, str]:
        return {
            "pid": str(self.pid),
            "hex_pid": hex(self.pid),
            "guid": self.guid,
            "image": self.image,
            "spelled": self.spelled,
            "device_path": self.image.replace("C:", "\\device\\harddiskvolume2").lower()
            if "\\" in self.image
            else self.image,
            "user": self.token.user,
            "subject": self.acting.name,
            "subject_sid": self.acting.sid,
            "subject_logon": self.acting.logon.logon_id,
            "host": self.host.name,
            **self.client,
        }


class World:
    """What the episodes of a campaign share."""

    def __init__(self, network: Network, index: Index, rng: random.Random) -> None:
        self.network, self.index, self.rng = network, index, rng
        self.events: list[tuple[int, Event]] = []
        self._taken: set[tuple[str, int]] = set()
        self.residents: dict[tuple[str, str], tuple[int, str]] = {}
        for host in network.logged_hosts():
            self._settle(host)

    def new_pid(self, host: Host) -> int:
        return self._unused(host, lambda: int(self.rng.triangular(100, 3300, 1300)) * 4)

    def new_port(self, host: Host) -> int:
        return self._unused(host, lambda: self.rng.randrange(_FIRST_CLIENT_PORT, 65535))

    def _unused(self, host: Host, draw: Callable[[], int]) -> int:
        while (host.name, value := draw()) in self._taken:
            pass
        self._taken.add((host.name, value))
        return value

    def _settle(self, host: Host) -> None:
        network, known = self.network, known_residents()
        for name, each in known.items():
            if not each.is_typed_in:
                pid, guid = network.resident(host, each.label or name)
                self.residents[host.name, name] = (_KERNEL_PID if name == "System" else pid, guid)
                self._taken.add((host.name, pid))
        for name in (name for name, each in known.items() if each.is_typed_in):
            # After the owner's logon, an hour from boot, and before any campaign starts.
            opened = host.booted + self.rng.randrange(3700, 10700) * SECOND
            for label in (name, f"{name} window"):
                guid = network.process_guid(host, opened, host.name, label)
                self.residents[host.name, label] = (self.new_pid(host), guid)


def can_elevate(host: Host) -> bool:
    """Whether the owner is a local administrator, as on two workstations in three."""
    return host.owner.is_admin or number(host.name, "local admin") % 3 > 0


class Scene:
    def __init__(self, world: World, host: Host, start: int) -> None:
        self.world, self.network, self.rng = world, world.network, world.rng
        self.now = start // MILLISECOND * MILLISECOND
        self.variables = Variables(world.network, host, start, world.rng)
        self.windows = Installation(world.index, world.rng)
        # Recorded hosts differ in whether they audit registry keys and keep prefetch files.
        self.is_verbose = world.rng.random() < 0.3
        self._residents: dict[tuple[str, str], Process] = {}

    def wait(self, least: float, most: float) -> None:
        """In seconds. Short waits are the likelier."""
        self.now += int(least * (most / least) ** self.rng.random() * 1000) * MILLISECOND

    def log(self, record: str, process: Process, /, **given: str) -> None:
        values = _Values(self, {**process.values, **given})
        for template in known_records()[record].templates:
            own = values
            if template.by:
                agent = replace(self.resident(process.host, template.by), acting=process.acting)
                own = _Values(self, {**values, **agent.values})
            event = dict(template.fixed, Hostname=self.network.fqdn(process.host))
            for name, text in template.formats:
                event[name] = text.format_map(own)
            self.now += _TICKS[int(self.rng.random() * len(_TICKS))] * MILLISECOND
            self.world.events.append((self.now, event))

    def token(self, host: Host, identity: Identity) -> Token:
        if identity in _SERVICE_ACCOUNTS:
            sid, user, logon_id = _SERVICE_ACCOUNTS[identity]
            logon = self.network.built_in_logon(host, logon_id)
            return Token(f"{host.name}$", sid, user, logon, "System", "%%1936", 0)
        owner, is_elevated = host.owner, identity != "user"
        limited = "%%1938" if can_elevate(host) else "%%1936"
        return Token(
            owner.name,
            owner.sid,
            f"{self.network.netbios}\\{owner.name}",
            self.network.desktop_logon(host, owner, is_elevated),
            "High" if is_elevated else "Medium",
            "%%1937" if is_elevated else limited,
            1 + number(host.name, "desktop") % 2,
            owner.is_admin,
        )

    def resident(self, host: Host, name: str) -> Process:
        if (host.name, name) not in self._residents:
            self._residents[host.name, name] = self._resident(host, name)
        return self._residents[host.name, name]

    def _resident(self, host: Host, name: str) -> Process:
        resident, (pid, guid) = known_residents()[name], self.world.residents[host.name, name]
        typed, _, arguments = resident.command.partition(" ")
        program, token = known_programs()[stem(typed)], self.token(host, resident.identity)
        image = "System" if pid == _KERNEL_PID else self.variables.fill(program.path)
        spelled = self.windows.spell(image).replace("explorer.exe", "Explorer.EXE")
        command = f'"{spelled}"' if " " in spelled or resident.is_typed_in else spelled
        # Explorer leaves a space after a program that it starts with no arguments.
        if arguments or (token.desktop and command != spelled):
            command += f" {arguments}"
        process = Process(
            host,
            pid,
            guid,
            image,
            spelled,
            command,
            token,
            self.token(host, resident.acts_as) if resident.acts_as else token,
            f"C:\\Users\\{token.name}\\"
            if resident.is_typed_in and token.integrity == "Medium"
            else self.windows.spell("C:\\Windows\\System32\\"),
            is_typed_in=resident.is_typed_in,
        )
        if not resident.is_typed_in:
            return process
        pid, guid = self.world.residents[host.name, f"{name} window"]
        return replace(process, console=replace(self.resident(host, "conhost"), pid=pid, guid=guid))


class _Values(dict[str, str]):
    """A record's values. Those that nobody gives are made when first asked for."""

    def __init__(self, scene: Scene, given: Mapping[str, str]) -> None:
        super().__init__(given)
        self._scene = scene

    def __missing__(self, name: str) -> str:
        self[name] = _MADE[name](self._scene)
        return self[name]


_MADE: dict[str, Callable[[Scene], str]] = {
    "domain": lambda it: it.network.netbios,
    "realm": lambda it: it.network.dns.upper(),
    "domain_sid": lambda it: it.network.sid,
    "now": lambda it: f"{utc(it.now):%Y-%m-%d %H:%M:%S.%f}"[:-3],
    "iso_now": lambda it: f"{utc(it.now):%Y-%m-%dT%H:%M:%S}",
    "handle": lambda it: hex(it.rng.randrange(0x1C, 0x180) * 4),
    "copy_handle": lambda it: hex(it.rng.randrange(0x400, 0x1000) * 4),
    "server_handle": lambda it: hex(it.rng.randrange(0x1A << 32, 0x29 << 32) * 16),
    "thread": lambda it: str(it.rng.randrange(200, 3000) * 4),
    "filter": lambda it: str(it.rng.randrange(65780, 81000)),
    "new_guid": lambda it: it.network.guid(it.rng.random()),
    "rule_guid": lambda it: it.network.guid(it.rng.random()).upper(),
    "content_hashes": lambda it: hashes(it.rng.random())[:-32] + "0" * 32,
}
