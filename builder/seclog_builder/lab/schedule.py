"""The order and timing of a scenario's actions."""

import graphlib
import itertools
import random
from collections.abc import Iterator
from typing import NamedTuple

from seclog_builder.core.yaml_files import Strict
from seclog_builder.lab.drawing import Drawing
from seclog_builder.lab.scenario import Attack, Mark, Ordinary, Scenario

# The share of look-alikes among the ordinary actions around an attack. The tiers come from it.
_CROWDING = (0.0, 0.4, 0.9)
# The greatest crowd arrives in a rush, so that the servers work on several requests at once.
_RUSH = 0.12


class Marks(Strict):
    """How one attack looks to a reader of the evidence."""

    sign: str
    repeats: int
    operation: Mark | None
    consequence: Mark | None


class Step(NamedTuple):
    name: str
    network: str
    command: str
    pause: float
    """Seconds since the step before it began."""
    look_alike: bool = False
    marks: Marks | None = None
    """Set for an attack."""
    round: int = 0


def draw_steps(
    scenario: Scenario, drawing: Drawing, rng: random.Random
) -> tuple[list[Step], list[Step]]:
    """The steps that warm the servers up, and those that are recorded."""

    def pause(share: float) -> float:
        return rng.gammavariate(2, scenario.pace_ms / 2000) * (
            _RUSH if share == _CROWDING[-1] else 1
        )

    def ordinary(name: str, action: Ordinary, share: float = 0) -> Step:
        scope = drawing.within(rng)
        scope.define(action.vary, f"ordinary.{name}.vary")
        command = scope.fill(action.run, f"ordinary.{name}.run")
        return Step(name, action.network, command, pause(share), action.look_alike)

    def crowd(count: int, share: float) -> Iterator[Step]:
        for _ in range(count):
            wanted = rng.random() < share
            actions = list(scenario.ordinary.items())
            pool = [each for each in actions if each[1].look_alike == wanted] or actions
            yield ordinary(*rng.choices(pool, [action.weight for _, action in pool])[0], share)

    warm_up = [ordinary(*each) for each in scenario.ordinary.items()]
    steps = list(crowd(scenario.ordinary_between, _CROWDING[1]))
    for number, name, scope in itertools.islice(
        _attacks(scenario, drawing, rng), scenario.attack_count
    ):
        share, before = rng.choice(_CROWDING), scenario.ordinary_between // 2
        steps += crowd(before, share)
        steps.append(_attack(name, scenario.attacks[name], scope, pause(share), number))
        steps += crowd(scenario.ordinary_between - before, share)
    return warm_up, [*steps, *crowd(scenario.ordinary_between, _CROWDING[1])]


def _attacks(
    scenario: Scenario, drawing: Drawing, rng: random.Random
) -> Iterator[tuple[int, str, Drawing]]:
    """Round after round of every attack, each in a new order that respects `after`."""
    for number in itertools.count():
        scope = drawing.within(rng)
        scope.define(scenario.each_round, "each_round")
        order = graphlib.TopologicalSorter({k: v.after for k, v in scenario.attacks.items()})
        order.prepare()
        ready: list[str] = []
        while order.is_active():
            ready += order.get_ready()
            name = ready.pop(rng.randrange(len(ready)))
            yield number, name, scope.within(rng)
            order.done(name)


def _attack(name: str, attack: Attack, scope: Drawing, pause: float, number: int) -> Step:
    where = f"attacks.{name}"
    scope.define(attack.vary, f"{where}.vary")

    def filled(mark: Mark | None) -> Mark | None:
        shows = [scope.fill_mark(text, where) for text in mark.shows] if mark else []
        return mark and Mark(relation=mark.relation, shows=shows)

    marks = Marks(
        sign=scope.fill_mark(attack.sign, f"{where}.sign"),
        repeats=attack.repeats,
        operation=filled(attack.operation),
        consequence=filled(attack.consequence),
    )
    command = scope.fill(attack.run, f"{where}.run")
    return Step(name, attack.network, command, pause, marks=marks, round=number)
