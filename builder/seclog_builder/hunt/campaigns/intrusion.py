"""A plan's chains played on a network, each step on the host and account that the last one left."""

import random
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from seclog_builder.hunt.campaigns.labs import read_labs
from seclog_builder.hunt.campaigns.network import Account, Host, Network
from seclog_builder.hunt.campaigns.planning import Plan, Step
from seclog_builder.hunt.campaigns.projection import Cast, Projection, unused
from seclog_builder.hunt.campaigns.stock import Attack
from seclog_builder.hunt.campaigns.timeline import Piece


class Instance(NamedTuple):
    """One procedure as it is shown in a campaign."""

    chain_index: int
    template: str
    step: Step
    attack: Attack
    projection: Projection
    piece: Piece
    host: Host
    user: Account
    target: Host | None
    target_user: Account | None


def play(
    plan: Plan, attacks: Mapping[str, Attack], network: Network, rng: random.Random
) -> Iterator[Instance]:
    compromised: list[Host] = []
    for chain_index, chain in enumerate(plan.chains):
        role = chain.steps[0].procedure.role or "workstation"
        host = rng.choice(
            unused([each for each in network.hosts if each.role == role], compromised)
        )
        user = host.owner
        servers = network.unlisted_addresses[chain_index :: len(plan.chains)]
        for step in chain.steps:
            compromised.append(host)
            attack = attacks[step.procedure.name]
            entry = attack.entry
            cast = _cast(attack, host, user, servers)
            target = target_user = None
            if entry.target:
                same_role = network.with_role(attack.roster.lab.hosts[entry.target].role)
                target = rng.choice(unused(unused(same_role, [host]), compromised))
                cast.hosts[entry.target] = target
            shift = step.start - int(attack.times[0])
            name = f"chain {chain_index} step {step.slot}"
            projection = Projection(network, attack.roster, cast, shift, name)
            if entry.target_user:
                target_user = _account(entry.target_user, projection, network)
            events = [stencil.fill(projection.writer) for stencil in attack.stencils]
            piece = Piece(
                "attack_recordings",
                step.procedure.name,
                attack.times + shift,
                events,
                list(projection.changes),
            )
            acting = _account(entry.user, projection, network) if entry.user else user
            yield Instance(
                chain_index,
                chain.template,
                step,
                attack,
                projection,
                piece,
                host,
                acting,
                target,
                target_user,
            )
            if target and entry.moves:
                host, user = target, target_user or user


def _cast(attack: Attack, host: Host, user: Account, servers: list[str]) -> Cast:
    entry = attack.entry
    addresses = dict(zip(entry.entities.get("attacker_ip", ()), servers, strict=False))
    if entry.host_address:
        addresses[entry.host_address] = host.address
    return Cast(
        {entry.host: host} if entry.host else {},
        {entry.user.lower(): user} if entry.user else {},
        addresses,
    )


def _account(name: str, projection: Projection, network: Network) -> Account:
    """A built-in account, or one that the attacker made, keeps its name."""
    if name.lower() in read_labs().users:
        return projection.user(name.lower())
    return Account(name, f"{network.sid}-500" if name.lower() == "administrator" else "")
