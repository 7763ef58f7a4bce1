"""What the manifest and the card say that the tables cannot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from seclog_builder.sources import LeftOut


@dataclass(frozen=True)
class HuntFacts:
    # Split to counts under `attack_recordings`, `replayed` and `generated`.
    events_by_origin: Mapping[str, Mapping[str, int]]
    procedures_total: int
    # Recording to the reason that it is not used as an attack.
    procedures_left_out: Mapping[str, str]
    sigma_rules_run: int
    # Each has `rule_id`, `title` and `reason`.
    sigma_rules_skipped: Sequence[Mapping[str, Any]]
    # Hits that projection changed: `procedure`, `rule_id`, `title`, and counts `lost`, `gained`.
    sigma_changes: Sequence[Mapping[str, Any]]


@dataclass(frozen=True)
class Facts:
    dataset_version: str
    # By split.
    seeds: Mapping[str, Sequence[int]] = field(default_factory=dict)
    pins: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    left_out: Sequence[LeftOut] = ()
    # Configs built from only part of their source.
    excerpts: Sequence[str] = ()
    hunt: HuntFacts | None = None
    # The sha256 of each of the lab's recordings that the build was given, by name.
    lab_recordings: Mapping[str, str] = field(default_factory=dict)
