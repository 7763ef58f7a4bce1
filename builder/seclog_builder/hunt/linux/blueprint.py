"""The sizes and timing of Linux campaigns, as data."""

from pathlib import Path

from pydantic import AwareDatetime, Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from seclog_builder.core.attack import Prose
from seclog_builder.core.moments import microseconds
from seclog_builder.core.yaml_files import Strict, read_yaml

Range = tuple[PositiveInt, PositiveInt]


class LinuxBlueprint(Strict):
    """`blueprint.yaml` explains each field."""

    campaigns: PositiveInt
    start: AwareDatetime
    minutes: PositiveInt
    events: Range
    services: PositiveInt
    twin_every: PositiveInt
    unevenness: NonNegativeFloat
    seldom_share: float = Field(ge=0, lt=1)
    public_clients: PositiveInt
    clients_of_a_service: PositiveInt
    intrusions: Range
    malicious_share: tuple[float, float]
    attacks_on_a_twin: NonNegativeInt
    bursts_in_a_visit: Range
    actions_in_a_burst: Range
    seconds_between_bursts: Range
    seconds_between_actions: Range
    briefing: Prose

    @property
    def start_time(self) -> int:
        return microseconds(self.start)


def read_linux_blueprint() -> LinuxBlueprint:
    return read_yaml(Path(__file__).with_name("blueprint.yaml"), LinuxBlueprint)
