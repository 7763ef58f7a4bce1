"""The blueprint: chain templates, timing and sizes, as data."""

import math
import random
from pathlib import Path
from typing import Literal, Self

from pydantic import (
    AwareDatetime,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from seclog_builder.core.attack import Prose
from seclog_builder.core.moments import SECOND, microseconds
from seclog_builder.core.yaml_files import Strict, read_yaml
from seclog_builder.hunt.catalog.entry import Condition, Tag

MINUTE = 60 * SECOND
# Background only, at each end of a campaign.
_MARGIN = 3 * MINUTE


class ChainTemplate(Strict):
    assumes: list[Condition] = []
    slots: list[list[Tag | Literal["quiet"]]] = Field(min_length=1)


class Intrusion(Strict):
    weight: PositiveFloat
    chains: list[str] = Field(min_length=1)


class Blueprint(Strict):
    start: AwareDatetime
    minutes: PositiveInt
    minutes_between_chains: NonNegativeInt
    minutes_between_steps: PositiveFloat
    jitter: float = Field(ge=0, lt=1)
    temperature: PositiveFloat
    seeds_searched: PositiveInt
    test_campaigns: tuple[PositiveInt, PositiveInt]
    clean_campaigns: NonNegativeInt
    events: tuple[PositiveInt, PositiveInt]
    usual_events: tuple[PositiveInt, PositiveInt]
    generated_activities: NonNegativeInt
    background_recordings: PositiveInt
    briefing: Prose
    templates: dict[str, ChainTemplate]
    intrusions: dict[str, Intrusion] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        for name, intrusion in self.intrusions.items():
            if unknown := sorted(set(intrusion.chains) - self.templates.keys()):
                raise ValueError(
                    f"intrusion {name} names an unknown template: {', '.join(unknown)}"
                )
            steps = (len(self.templates[chain].slots) - 1 for chain in intrusion.chains)
            longest = (len(intrusion.chains) - 1) * self.minutes_between_chains + max(
                steps
            ) * self.minutes_between_steps * (1 + self.jitter)
            if (needed := math.ceil(longest + 3 * _MARGIN / MINUTE)) > self.minutes:
                raise ValueError(f"minutes must be at least {needed} for intrusion {name}")
        if not self.events[0] <= self.usual_events[0] <= self.usual_events[1] <= self.events[1]:
            raise ValueError("usual_events must be an ascending range within events")
        if self.test_campaigns[0] > self.test_campaigns[1]:
            raise ValueError("test_campaigns must be an ascending range")
        return self

    @property
    def start_time(self) -> int:
        return microseconds(self.start)

    def draw_chains(self, rng: random.Random) -> list[str]:
        """The templates of one campaign, in the order in which they begin."""
        intrusions = list(self.intrusions.values())
        chains = rng.choices(intrusions, [each.weight for each in intrusions])[0].chains
        return rng.sample(chains, len(chains))

    def draw_times(self, chains: list[str], rng: random.Random) -> list[list[int]]:
        """When each slot of each chain begins."""
        offsets = []
        for index, chain in enumerate(chains):
            times = [float(index * self.minutes_between_chains * MINUTE)]
            for _ in self.templates[chain].slots[1:]:
                stretch = rng.uniform(1 - self.jitter, 1 + self.jitter)
                times.append(times[-1] + self.minutes_between_steps * MINUTE * stretch)
            offsets.append(times)
        spare = self.minutes * MINUTE - 3 * _MARGIN - max(times[-1] for times in offsets)
        first = self.start_time + _MARGIN + rng.uniform(0, spare)
        return [[int(first + offset) // 1000 * 1000 for offset in times] for times in offsets]


def read_blueprint(path: Path | None = None) -> Blueprint:
    return read_yaml(path or Path(__file__).with_name("blueprint.yaml"), Blueprint)
