"""The activity that hides an attack: benign stretches of the recordings, replayed on any host."""

import random
from collections.abc import Iterator, Mapping

import numpy as np

from seclog_builder.hunt.campaigns.blueprint import MINUTE, Blueprint
from seclog_builder.hunt.campaigns.network import Network
from seclog_builder.hunt.campaigns.projection import Cast, Projection
from seclog_builder.hunt.campaigns.stock import Benign, Unit
from seclog_builder.hunt.campaigns.timeline import Piece

# Many small stretches leave no host idle; a few large ones are as busy as an attack.
_STRETCH_EVENTS = (60, 120, 250, 250, 500, 500, 1000, 2000, 4000, 6000)
# The share of the background that is spread evenly, so that no time is empty.
_EVEN_SHARE = 0.25
# A recording with little benign activity is not worn out by repeating it.
_MOST_REPEATS = 3


def start_times(blueprint: Blueprint, rng: random.Random) -> Iterator[int]:
    """Times that follow those of attacks in general, so that when an event happens says nothing."""
    while True:
        if rng.random() < _EVEN_SHARE:
            yield (
                blueprint.start_time
                + rng.randrange((blueprint.minutes - 2) * MINUTE // 1000) * 1000
            )
        else:
            chains = blueprint.draw_times(blueprint.draw_chains(rng), rng)
            yield rng.choice([time for times in chains for time in times])


def replay(
    lenders: Mapping[str, Benign],
    wanted: int,
    network: Network,
    starts: Iterator[int],
    rng: random.Random,
) -> Iterator[Piece]:
    """Stretches that come to `wanted` events, or up to one unit more."""
    sizes = {name: sum(len(unit.times) for unit in each.units) for name, each in lenders.items()}
    left = {name: size * _MOST_REPEATS for name, size in sizes.items()}
    index = 0
    while wanted > 0 and any(sizes.values()):
        if not any(left.values()):
            left = dict(sizes)
        # The root keeps a few very noisy recordings from making up the whole background.
        name = rng.choices(list(left), [each**0.5 for each in left.values()])[0]
        units = _stretch(lenders[name].units, min(wanted, rng.choice(_STRETCH_EVENTS)), rng)
        times = np.array([time for unit in units for time in unit.times])
        shift = next(starts) - int(times.min())
        roster = lenders[name].roster
        projection = Projection(
            network, roster, _cast(lenders[name], network, rng), shift, f"replay {index}"
        )
        events = [stencil.fill(projection.writer) for unit in units for stencil in unit.stencils]
        yield Piece("replayed", name, times + shift, events, list(projection.changes))
        left[name] = max(left[name] - len(events), 0)
        wanted, index = wanted - len(events), index + 1


def _stretch(units: list[Unit], size: int, rng: random.Random) -> list[Unit]:
    first = last = rng.randrange(len(units))
    size -= len(units[first].times)
    while size > 0 and (first > 0 or last < len(units) - 1):
        if last < len(units) - 1:
            last += 1
            size -= len(units[last].times)
        else:
            first -= 1
            size -= len(units[first].times)
    return units[first : last + 1]


def _cast(lender: Benign, network: Network, rng: random.Random) -> Cast:
    """A lone workstation's activity goes to servers too, as its attacks do."""
    if lender.lone_workstation:
        return Cast({lender.lone_workstation: rng.choice(network.logged_hosts())})
    return Cast()
