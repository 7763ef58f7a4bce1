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


class Victim(NamedTuple):
    host: Host
    user: Account


class Instance(NamedTuple):
    """One procedure as it is shown in a campaign."""

    chain_index: int
    template: str
    step: Step
    attack: Attack
    projection: Projection
    piece: Piece
    foothold: Victim
    target: Victim | None


def play(
    plan: Plan, attacks: Mapping[str, Attack], network: Network, rng: random.Random
) -> Iterator[Instance]:
    compromised: list[Host] = []
    for index, chain in enumerate(plan.chains):
        role = chain.steps[0].procedure.role or "workstation"
        host = rng.choice(
            unused([each for each in network.hosts if each.role == role], compromised)
        )
        foothold = Victim(host, host.owner)
        server = network.unlisted_addresses[index % len(network.unlisted_addresses)]
        for step in chain.steps:
            compromised.append(foothold.host)
            attack = attacks[step.procedure.name]
            entry = attack.entry
            if entry.user == network.administrator.name:  # A built-in account keeps its name.
                foothold = foothold._replace(user=network.administrator)
            cast = _cast(attack, foothold, server)
            shift = step.start - int(attack.times[0])
            projection = Projection(
                network, attack.roster, cast, shift, f"step {index} {step.slot}"
            )
            target = None
            if entry.target:
                same_role = network.with_role(attack.roster.lab.hosts[entry.target].role)
                host = rng.choice(unused(unused(same_role, [foothold.host]), compromised))
                cast.hosts[entry.target] = host
                user = projection.user(entry.target_user.lower()) if entry.target_user else None
                target = Victim(host, user or foothold.user)
            events = [stencil.fill(projection.writer) for stencil in attack.stencils]
            times, changes = attack.times + shift, list(projection.changes)
            piece = Piece("attack_recordings", step.procedure.name, times, events, changes)
            yield Instance(index, chain.template, step, attack, projection, piece, foothold, target)
            if target and entry.moves:
                foothold = target


def _cast(attack: Attack, foothold: Victim, server: str) -> Cast:
    entry = attack.entry
    addresses = dict.fromkeys(read_labs().attacker_addresses, server)
    if entry.host_address:
        addresses[entry.host_address] = foothold.host.address
    return Cast(
        {entry.host: foothold.host} if entry.host else {},
        {entry.user.lower(): foothold.user} if entry.user else {},
        addresses,
    )
