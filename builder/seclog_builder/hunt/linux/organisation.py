"""The invented organisation: each recording's hosts under new names, and the clients they serve."""

import itertools
import random
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from seclog_builder.core.identities import Token, Writer
from seclog_builder.core.moments import utc
from seclog_builder.core.names import common_names
from seclog_builder.core.seeding import seeded
from seclog_builder.hunt.linux.blueprint import LinuxBlueprint
from seclog_builder.hunt.linux.stock import Action, Stock
from seclog_builder.lab.disguise import Disguise, prefix_of
from seclog_builder.lab.drawing import words
from seclog_builder.lab.plan import PUBLIC_PREFIXES

_EPHEMERAL_PORTS = (32768, 61000)
# Above the pids that a disguise gives to long-lived processes, and above every port.
_FIRST_PIDS = (70_000, 900_000)


@dataclass(eq=False)
class Service:
    """One recording's hosts, as the organisation runs them."""

    stock: Stock
    disguise: Disguise
    clients: dict[str, list[str]]
    """The addresses that stand in for those of each recorded network, by its prefix."""
    last_pids: dict[str, int]

    def host(self, recorded: str) -> str:
        return self.disguise.alias("host", recorded)

    def address(self, recorded_host: str) -> str:
        return self.disguise.alias("address", self.stock.addresses[recorded_host])

    def replay(self, action: Action, client: str, shift: int, rng: random.Random) -> list[str]:
        """An action's events. Replays must come in order of time, since pids count up."""
        numbers = {port: str(rng.randrange(*_EPHEMERAL_PORTS)) for port in action.ports}
        for pid, host in action.pids.items():
            self.last_pids[host] += 1
            numbers[pid] = str(self.last_pids[host])
        now = utc(action.stencil.times[0] + shift)

        def replace(token: Token) -> str:
            if token.kind == "string" and token.value in numbers:
                return numbers[token.value]
            return self.disguise.replace(token, shift, now, {action.client: client})

        return action.stencil.fill(Writer(replace))


def found_services(name: str, stocks: Sequence[Stock], blueprint: LinuxBlueprint) -> list[Service]:
    """No host, person, address or organisation gets a name that one has in these recordings."""
    rng = seeded(name, "organisation")
    organisation = rng.choice(common_names().surnames) + rng.choice(words().nouns)
    site = "".join(rng.sample(string.ascii_lowercase, 2))
    hosts = sum(len(stock.addresses) for stock in stocks)
    serials = iter(rng.sample(range(100, max(1000, 100 + hosts)), hosts))
    # The lab's own private networks are all in 10/8.
    blocks = [f"172.{second}.{third}" for second in range(16, 32) for third in range(1, 250)]
    private = iter(rng.sample(blocks, len(blocks)))
    public = _public_addresses(stocks, rng)
    visitors = list(itertools.islice(public, blueprint.public_clients))
    # The lab puts the initial first.
    logins = [
        each + letter for each in common_names().surnames for letter in string.ascii_lowercase
    ]
    services = []
    for index, stock in enumerate(stocks):
        given = {("organisation", stock.organisation): organisation}
        for person, login in zip(stock.people, rng.sample(logins, len(stock.people)), strict=True):
            given["person", person] = login
        for host in stock.addresses:
            given["host", host] = f"{host.rpartition('-')[0]}-{site}{next(serials)}"
        for address in (*stock.addresses.values(), *stock.clients):
            prefix = prefix_of(address)
            if prefix not in PUBLIC_PREFIXES:
                given.setdefault(("prefix", prefix), next(private))
                continue
            given["prefix", prefix] = prefix
            is_client = address in stock.clients
            given["address", address] = rng.choice(visitors) if is_client else next(public)
        disguise = Disguise(f"{name} {index}", given)
        # By scenario, so that a twin has the same callers.
        regulars = seeded(name, stock.scenario).sample(visitors, blueprint.clients_of_a_service)
        clients = {
            prefix: regulars
            if prefix in PUBLIC_PREFIXES
            else [disguise.alias("address", f"{prefix}.client {n}") for n in range(len(regulars))]
            for prefix in dict.fromkeys(map(prefix_of, stock.clients))
        }
        last_pids = {host: rng.randrange(*_FIRST_PIDS) for host in stock.addresses}
        services.append(Service(stock, disguise, clients, last_pids))
    return services


def _public_addresses(stocks: Sequence[Stock], rng: random.Random) -> Iterator[str]:
    recorded = {each for stock in stocks for each in (*stock.addresses.values(), *stock.clients)}
    addresses = [f"{prefix}.{last}" for prefix in PUBLIC_PREFIXES for last in range(2, 255)]
    rng.shuffle(addresses)
    return itertools.cycle(sorted(addresses, key=recorded.__contains__))
