"""The only way by which scoring reaches the right answers."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

import pyarrow as pa

from cyber_defense import SCHEMAS
from seclog_eval.core.release import Digests, Release

Benchmark = Literal["windows", "hunt"]

ID_FIELDS: dict[Benchmark, str] = {"windows": "sample_id", "hunt": "campaign_id"}
AUTHORS_CONFIG = "windows_216"
REFERENCES = {"windows": "references", AUTHORS_CONFIG: "references_216"}
_CONFIGS: dict[Benchmark, tuple[str, ...]] = {"windows": tuple(REFERENCES), "hunt": ("campaigns",)}
_FLAG_COLUMNS = [name for name in SCHEMAS["flags"].names if name not in ("flagged_by", "reason")]


class Part(NamedTuple):
    """One split of one config: what a predictions file is scored on."""

    config: str
    split: str

    def __str__(self) -> str:
        return f"{self.config}/{self.split}"


class Item(NamedTuple):
    """A window or a campaign, by the release's own id."""

    part: Part
    id: str


class WindowKey(NamedTuple):
    stage: str
    scenario: str
    tier: str | None
    pair_id: str | None


class Step(NamedTuple):
    """One instance: a procedure at its place in a chain."""

    chain_index: int
    step_index: int
    template: str
    tactics: list[str]


class AnswerKey:
    """The labels, flags and digests of a release. It never reads events or evidence."""

    def __init__(self, release: Release) -> None:
        self._release = release

    @property
    def dataset_version(self) -> str:
        return str(self._release.manifest["dataset_version"])

    def is_excerpt(self, part: Part) -> bool:
        return part.config in self._release.manifest["excerpts"]

    def digests(self, part: Part) -> Digests:
        return self._release.digests(part.config, part.split)

    def items(self, benchmark: Benchmark) -> dict[str, Item]:
        """Every id that a predictions file may use, the authors' own ids included."""
        items = {}
        for config in _CONFIGS[benchmark]:
            for split in self._release.splits(config):
                part = Part(config, split)
                for (own_id,) in self._rows(config, split, ID_FIELDS[benchmark]):
                    items[own_id] = Item(part, own_id)
                if config == AUTHORS_CONFIG:
                    aliases = self._rows(REFERENCES[config], split, "source_id", "sample_id")
                    items.update({alias: Item(part, own_id) for alias, own_id in aliases})
        return items

    def windows(self, part: Part) -> dict[str, WindowKey]:
        rows = self._rows(REFERENCES[part.config], part.split, "sample_id", *WindowKey._fields[1:])
        references = {sample_id: rest for sample_id, *rest in rows}
        return {
            sample_id: WindowKey(stage, *references[sample_id])
            for sample_id, stage in self._rows(*part, "sample_id", "stage")
        }

    def steps(self, part: Part) -> dict[str, list[Step]]:
        """Each campaign's steps, in order. A campaign with no attack has none."""
        steps: dict[str, list[Step]] = {name: [] for (name,) in self._rows(*part, "campaign_id")}
        if part.split in self._release.splits("steps"):
            for campaign_id, *step in self._rows("steps", part.split, "campaign_id", *Step._fields):
                steps[campaign_id].append(Step(*step))
        return {campaign_id: sorted(each) for campaign_id, each in steps.items()}

    def flags(self, part: Part) -> pa.Table:
        """The columns of `flags` that scores depend on."""
        if part.split in self._release.splits("flags"):
            return self._release.read("flags", part.split, _FLAG_COLUMNS)
        return pa.Table.from_batches([], SCHEMAS["flags"]).select(_FLAG_COLUMNS)

    def _rows(self, config: str, split: str, *columns: str) -> Iterator[tuple[Any, ...]]:
        return table_rows(self._release.read(config, split, columns))


def table_rows(table: pa.Table) -> Iterator[tuple[Any, ...]]:
    return zip(*(column.to_pylist() for column in table.columns), strict=True)
