"""A scenario: hosts, what ordinary users do, and the attack. `docs/scenarios.md` has the format."""

import graphlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field, PositiveFloat, PositiveInt, StringConstraints, model_validator

from seclog_builder.core.attack import Prose, Tactic, Technique
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.lab.alignment.records import CoreRelation
from seclog_eval.core.errors import UserError

SCENARIOS = Path(__file__).parent / "scenarios"
SERVERS = Path(__file__).parent / "servers"
SCENARIO_FILE = "scenario.yaml"

Name = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,19}$")]
Port = Annotated[int, Field(ge=1, le=9999)]
Values = dict[Name, str | int]
Split = Literal["train", "validation", "test"]


class Server(Strict):
    """How to run one program. Those in `servers/` can be named by a scenario."""

    needs: dict[str, str] = {}
    """Each program or path that it needs, with the Debian package that has it."""
    ports: list[Port] = []
    settings: Values = {}
    accounts: list[str] = []
    files: dict[str, str] = {}
    setup: str = ""
    start: str = ""
    housekeeping: list[str] = []


class Service(Server):
    server: str | None = None
    """A stock server to start from. The other keys add to its own, or replace them."""


class Host(Strict):
    network: Name = "inside"
    traced: bool = True
    accounts: list[str] = []
    copies: dict[str, str] = {}
    files: dict[str, str] = {}
    setup: str = ""
    services: dict[Name, Service] = Field(min_length=1)


class Network(Strict):
    public: bool = False
    nat: bool = False
    reaches: list[Name] | None = None


class Mark(Strict):
    """What an edge looks like. Every text in `shows` stands somewhere in the edge."""

    relation: CoreRelation
    shows: list[Prose] = Field(min_length=1)


class Action(Strict):
    run: Prose
    vary: Values = {}
    network: Name = "outside"


class Ordinary(Action):
    weight: PositiveFloat = 1
    look_alike: bool = False


class Attack(Action):
    summary: Prose
    tactic: Tactic
    technique: Technique
    after: list[Name] = []
    sign: Prose
    repeats: PositiveInt = 1
    operation: Mark | None = None
    consequence: Mark | None = None

    @model_validator(mode="after")
    def _has_a_cause(self) -> Self:
        if self.consequence and not self.operation:
            raise ValueError("a consequence needs an operation")
        return self


class Scenario(Strict):
    title: Prose
    weakness: Prose
    cwe: PositiveInt
    closed_by: Prose
    split: Split = "test"
    needs: dict[str, str] = {}
    values: Values = {}
    each_round: Values = {}
    networks: dict[Name, Network] = {"outside": Network(public=True), "inside": Network()}
    hosts: dict[Name, Host] = Field(min_length=1, max_length=60)
    housekeeping: list[str] = []
    ordinary: dict[Name, Ordinary] = Field(min_length=1)
    attacks: dict[Name, Attack] = Field(min_length=1)
    attack_count: int = Field(90, ge=1, le=1000)
    ordinary_between: int = Field(4, ge=1, le=100)
    pace_ms: float = Field(32, ge=1, le=10_000)

    @model_validator(mode="after")
    def _names_exist(self) -> Self:
        if faults := list(self._wrong_names()):
            raise ValueError("; ".join(faults))
        try:
            graphlib.TopologicalSorter({k: v.after for k, v in self.attacks.items()}).prepare()
        except graphlib.CycleError as error:
            raise ValueError(f"attacks wait for each other: {', '.join(error.args[1])}") from None
        return self

    def _wrong_names(self) -> Iterator[str]:
        placed: list[tuple[str, Host | Action]] = [
            *self.hosts.items(),
            *self.ordinary.items(),
            *self.attacks.items(),
        ]
        uses = [(name, each.network) for name, each in placed]
        uses += [(name, to) for name, each in self.networks.items() for to in each.reaches or ()]
        for name, network in uses:
            if network not in self.networks:
                yield f"{name} names an unknown network: {network}"
        for role, host in self.hosts.items():
            for name in sorted(host.services.keys() & {"name", "address"}):
                yield f"{role} cannot call a service {name}, since {role}.{name} is the host's own"
        for name, attack in self.attacks.items():
            if unknown := sorted(set(attack.after) - self.attacks.keys()):
                yield f"{name} comes after an unknown attack: {', '.join(unknown)}"


class Folder(NamedTuple):
    name: str
    path: Path
    scenario: Scenario


def shipped_scenarios() -> list[str]:
    return sorted(path.parent.name for path in SCENARIOS.glob(f"*/{SCENARIO_FILE}"))


def read_scenario(name_or_path: str) -> Folder:
    """A shipped scenario by its name, or any other by its folder."""
    path = SCENARIOS / name_or_path if name_or_path in shipped_scenarios() else Path(name_or_path)
    path = path.parent if path.name == SCENARIO_FILE else path
    if not (path / SCENARIO_FILE).is_file():
        raise UserError(
            f"{name_or_path}: is neither a folder with a {SCENARIO_FILE} nor a shipped scenario. "
            "`seclog-bench record --list` names those."
        )
    path = path.resolve()
    return Folder(path.name, path, read_yaml(path / SCENARIO_FILE, Scenario))


def with_stock_server(service: Service, where: str) -> Server:
    if service.server is None:
        return service
    stock = {path.stem: path for path in sorted(SERVERS.glob("*.yaml"))}
    if service.server not in stock:
        raise UserError(f"{where}: no stock server {service.server!r}; use {', '.join(stock)}")
    base = read_yaml(stock[service.server], Server)
    if unknown := sorted(service.settings.keys() - base.settings.keys()):
        raise UserError(f"{where}: {service.server} has no setting {', '.join(unknown)}")
    return Server(
        needs=base.needs | service.needs,
        ports=service.ports or base.ports,
        settings=base.settings | service.settings,
        accounts=base.accounts + service.accounts,
        files=base.files | service.files,
        setup=f"{base.setup}\n{service.setup}",
        start=service.start or base.start,
        housekeeping=base.housekeeping + service.housekeeping,
    )
