"""A scenario and a seed, worked out into the hosts to start and the actions to play."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from seclog_builder.core.names import common_names
from seclog_builder.core.seeding import seeded
from seclog_builder.lab.drawing import Drawing, words
from seclog_builder.lab.scenario import (
    SCENARIO_FILE,
    Folder,
    Host,
    Network,
    Server,
    with_stock_server,
)
from seclog_builder.lab.schedule import Step, draw_steps
from seclog_eval.core.errors import UserError

PUBLIC_PREFIXES = ("192.0.2", "198.51.100", "203.0.113")
_CLIENTS_A_NETWORK = 6


class Subnet(NamedTuple):
    name: str
    prefix: str
    """The first three numbers of its addresses. The gateway's ends in 1."""
    rules: Network


@dataclass
class Machine:
    role: str
    name: str
    network: str
    address: str
    first_pid: int
    traced: bool = False
    is_client: bool = False
    accounts: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    setup: str = ""
    starts: dict[str, str] = field(default_factory=dict)
    ports: list[int] = field(default_factory=list)


class Plan(NamedTuple):
    folder: Folder
    seed: int
    weak: bool
    organisation: str
    subnets: list[Subnet]
    machines: list[Machine]
    needs: dict[str, str]
    housekeeping: list[str]
    people: list[str]
    warm_up: list[Step]
    steps: list[Step]


def make_plan(folder: Folder, seed: int, weak: bool) -> Plan:
    """Only the hosts' files and programs depend on `weak`, so the same attack meets both."""
    scenario, file = folder.scenario, folder.path / SCENARIO_FILE
    rng = seeded(folder.name, seed)
    organisation = rng.choice(common_names().organisations)
    subnets = _subnets(folder, rng)
    servers = {
        role: {
            name: with_stock_server(service, f"{file}: hosts.{role}.services.{name}")
            for name, service in host.services.items()
        }
        for role, host in scenario.hosts.items()
    }
    machines = {each.role: each for each in _machines(folder, subnets, rng)}
    hosts = {role: _describe(machines[role], servers[role], rng, str(file)) for role in servers}

    people: set[str] = set()
    drawing = Drawing(rng, {"organisation": organisation, **hosts}, people, file)
    drawing.define(scenario.values, "values")
    warm_up, steps = draw_steps(scenario, drawing, rng)
    housekeeping = [drawing.fill(each, "housekeeping") for each in scenario.housekeeping]
    for role, host in scenario.hosts.items():
        scope = drawing.within(seeded(folder.name, seed, role), weak=weak, host=hosts[role])
        housekeeping += _furnish(machines[role], host, servers[role], scope, folder, seed)
    needs = dict(scenario.needs)
    for services in servers.values():
        for server in services.values():
            needs |= server.needs
    return Plan(
        folder,
        seed,
        weak,
        organisation,
        subnets,
        list(machines.values()),
        needs,
        sorted(set(housekeeping)),
        sorted(people),
        warm_up,
        # With the weakness closed every attack ends alike, so fewer are enough.
        steps if weak else steps[: len(steps) * 2 // 3 + 1],
    )


def _subnets(folder: Folder, rng: random.Random) -> list[Subnet]:
    networks = folder.scenario.networks
    public = rng.sample(PUBLIC_PREFIXES, len(PUBLIC_PREFIXES))
    if sum(each.public for each in networks.values()) > len(public) or len(networks) > 60:
        raise UserError(f"{folder.path / SCENARIO_FILE}: at most 60 networks, 3 of them public")
    site = rng.randint(1, 250)
    private = [f"10.{site}.{third}" for third in rng.sample(range(1, 250), len(networks))]
    return [
        Subnet(name, (public if rules.public else private).pop(), rules)
        for name, rules in networks.items()
    ]


def _machines(folder: Folder, subnets: list[Subnet], rng: random.Random) -> Iterator[Machine]:
    scenario = folder.scenario
    free = {
        each.name: [f"{each.prefix}.{last}" for last in rng.sample(range(2, 250), 100)]
        for each in subnets
    }
    numbers = rng.sample(range(10, 100), len(scenario.hosts))
    for (role, host), number in zip(scenario.hosts.items(), numbers, strict=True):
        name = f"{role.rstrip('_0123456789').replace('_', '-')}-{number}"
        # Five digits, and below the ephemeral ports, so that blinding can tell a pid in a log.
        first_pid = rng.randint(10_000, 22_000)
        yield Machine(role, name, host.network, free[host.network].pop(), first_pid, host.traced)
    actions = [*scenario.ordinary.values(), *scenario.attacks.values()]
    for network in sorted({action.network for action in actions}):
        for index in range(_CLIENTS_A_NETWORK):
            name = f"client-{network}-{index}".replace("_", "-")
            agent = rng.choice(words().user_agents)
            curlrc = {"/root/.curlrc": f'user-agent = "{agent}"\nsilent\nshow-error\ngloboff\n'}
            yield Machine(name, name, network, free[network].pop(), 2, False, True, files=curlrc)


def _describe(
    machine: Machine, servers: dict[str, Server], rng: random.Random, file: str
) -> dict[str, Any]:
    """Give each service a port, and return what templates may know of the host."""
    described: dict[str, Any] = {"name": machine.name, "address": machine.address}
    for name, server in servers.items():
        if server.ports:
            if not (free := [port for port in server.ports if port not in machine.ports]):
                raise UserError(f"{file}: hosts.{machine.role}.services.{name}: no port is free")
            machine.ports.append(port := rng.choice(free))
            described[name] = {"port": port, "url": f"http://{machine.address}:{port}"}
    return described


def _furnish(
    machine: Machine,
    host: Host,
    servers: dict[str, Server],
    scope: Drawing,
    folder: Folder,
    seed: int,
) -> list[str]:
    """Fill in a machine's files and commands, and return its services' housekeeping."""
    where = f"hosts.{machine.role}"
    housekeeping, setups = [], []

    def add_files(files: dict[str, str], drawing: Drawing) -> None:
        for path, text in files.items():
            # A generator of its own, so that a draw under `if weak` moves no other file.
            own = drawing.within(seeded(folder.name, seed, machine.role, path))
            target = PurePosixPath(own.fill(path, f"{where}.files"))
            if not target.is_absolute() or ".." in target.parts:
                raise UserError(f"{folder.path / SCENARIO_FILE}: {where}: {target} is not absolute")
            machine.files[str(target)] = own.fill(text, f"{where}: {path}")

    machine.accounts = [scope.fill(each, f"{where}.accounts") for each in host.accounts]
    for name, server in servers.items():
        at = f"{where}.services.{name}"
        own = scope.within(seeded(folder.name, seed, machine.role, name), service=name)
        own.values |= scope.values["host"].get(name, {})
        own.define(server.settings, f"{at}.settings")
        add_files(server.files, own)
        machine.accounts += [own.fill(each, f"{at}.accounts") for each in server.accounts]
        machine.starts[name] = own.fill(server.start, f"{at}.start")
        setups.append(own.fill(server.setup, f"{at}.setup"))
        housekeeping += [own.fill(each, f"{at}.housekeeping") for each in server.housekeeping]
    add_files(dict(_copies(host, folder)) | host.files, scope)
    machine.setup = "\n".join([*setups, scope.fill(host.setup, f"{where}.setup")])
    return housekeeping


def _copies(host: Host, folder: Folder) -> Iterator[tuple[str, str]]:
    for source, target in host.copies.items():
        root = folder.path / source
        found = sorted(root.rglob("*")) if root.is_dir() else [root]
        for path in found:
            if not path.exists() or not path.resolve().is_relative_to(folder.path):
                raise UserError(f"{path}: is copied to a host, but is not in the scenario's folder")
            if path.is_file() and "__pycache__" not in path.parts:
                try:
                    text = path.read_text(encoding="utf-8-sig")
                except UnicodeDecodeError as error:
                    raise UserError(f"{path}: is not UTF-8 text: {error}") from None
                yield str(PurePosixPath(target, *path.relative_to(root).parts)), text
