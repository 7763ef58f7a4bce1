"""Who does what, and when. Intrusions and ordinary visits are timed and addressed alike."""

import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.linux.blueprint import LinuxBlueprint
from seclog_builder.hunt.linux.organisation import Service
from seclog_builder.hunt.linux.stock import Action
from seclog_builder.lab.disguise import prefix_of


class Burst(NamedTuple):
    """Variants of one kind of action, seconds apart."""

    service: Service
    actions: list[Action]


Visit = list[Burst]


class Target(NamedTuple):
    victim: Service
    twin: Service | None


class Replay(NamedTuple):
    time: int
    service: Service
    action: Action
    client: str
    visit: int
    burst: int

    @property
    def shift(self) -> int:
        """Whole seconds, so that the fractions in log text stay true."""
        return self.time - self.action.stencil.times[0] // SECOND * SECOND


def count_events(visits: Sequence[Visit]) -> int:
    return sum(action.size for visit in visits for burst in visit for action in burst.actions)


def intrusions(
    targets: Sequence[Target], wanted: int, blueprint: LinuxBlueprint, rng: random.Random
) -> list[Visit]:
    """A round of attacks on each target. Further rounds add variants, up to `wanted` events."""
    visits, further = [], []
    for victim, twin in targets:
        first, *others = _successful_rounds(victim, rng)
        failed = rng.choice(twin.stock.rounds).values() if twin and twin.stock.rounds else ()
        visit = [Burst(twin, [each]) for each in failed if twin][: blueprint.attacks_on_a_twin]
        visits.append(visit + [Burst(victim, [action]) for action in first.values()])
        further.append(itertools.cycle([*others, first]))
    while count_events(visits) < wanted:
        index = min(range(len(visits)), key=lambda at: len(visits[at][-1].actions))
        # A whole round, since an attack may use what an earlier one of its round left behind.
        variants = next(further[index])
        for service, actions in visits[index]:
            if service is targets[index].victim:
                actions.append(variants[actions[0].name])
    return visits


def _successful_rounds(victim: Service, rng: random.Random) -> list[dict[str, Action]]:
    rounds = [each for each in victim.stock.rounds if any(a.succeeded for a in each.values())]
    return rng.sample(rounds, len(rounds))


def ordinary_visits(
    services: Sequence[Service], wanted: int, blueprint: LinuxBlueprint, rng: random.Random
) -> list[Visit]:
    """At least `wanted` events. No recorded action comes twice before its kind has run out."""
    seldom, usual, weights = [], [], []
    for service in services:
        share = rng.lognormvariate(0, blueprint.unevenness)
        kinds = list(service.stock.ordinary.values())
        rng.shuffle(kinds)
        for place, actions in enumerate(kinds):
            kind = (service, itertools.cycle(rng.sample(actions, len(actions))))
            if place and rng.random() < blueprint.seldom_share:
                seldom.append(kind)
            else:
                usual.append(kind)
                weights.append(share * len(actions))
    totals = list(itertools.accumulate(weights))
    bursts: dict[Service, list[Burst]] = defaultdict(list)
    while wanted > 0:
        service, deck = seldom.pop() if seldom else rng.choices(usual, cum_weights=totals)[0]
        actions = list(itertools.islice(deck, rng.randint(*blueprint.actions_in_a_burst)))
        bursts[service].append(Burst(service, actions))
        wanted -= sum(action.size for action in actions)
    visits = []
    for own in bursts.values():
        left = iter(rng.sample(own, len(own)))
        while visit := list(itertools.islice(left, rng.randint(*blueprint.bursts_in_a_visit))):
            visits.append(visit)
    return visits


def schedule(
    visits: Sequence[Visit], blueprint: LinuxBlueprint, rng: random.Random
) -> list[Replay]:
    """In order of time."""
    replays = [
        replay
        for index, visit in enumerate(visits)
        for replay in _time(visit, index, blueprint, rng)
    ]
    # Shuffled first, so that who comes first within a second says nothing.
    rng.shuffle(replays)
    return sorted(replays, key=lambda replay: replay.action.stencil.times[0] + replay.shift)


def _time(
    visit: Visit, index: int, blueprint: LinuxBlueprint, rng: random.Random
) -> Iterator[Replay]:
    played = [(at, action) for at, burst in enumerate(visit) for action in burst.actions]
    gaps = (
        blueprint.seconds_between_actions if before == after else blueprint.seconds_between_bursts
        for (before, _), (after, _) in itertools.pairwise(played)
    )
    offsets = list(itertools.accumulate((rng.randint(*gap) for gap in gaps), initial=0))
    span = blueprint.minutes * 60
    if offsets[-1] > span // 2:
        offsets = [offset * (span // 2) // offsets[-1] for offset in offsets]
    start = rng.randrange(span - offsets[-1])
    # One client throughout: it has the same place in each network's list of addresses.
    place = rng.random()
    for offset, (at, action) in zip(offsets, played, strict=True):
        service = visit[at].service
        clients = service.clients[prefix_of(action.client)]
        time = blueprint.start_time + (start + offset) * SECOND
        yield Replay(time, service, action, clients[int(place * len(clients))], index, at)
