"""The dataset card: the header that `datasets` reads, and the figures that its text quotes."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import pyarrow as pa
import yaml

import seclog_cards
from seclog_bench import STAGES
from seclog_builder.release.digests import combine
from seclog_builder.release.layout import DATA_FOLDER, SCHEMAS
from seclog_builder.release.parts import Part
from seclog_eval.core.answer_key import REFERENCES
from seclog_eval.core.release import read_parquet

# Config to split to files, in the release's order.
_Tables = dict[str, dict[str, list[Part]]]


class _Size(NamedTuple):
    config: str
    split: str
    rows: int
    bytes: int


class _WindowsSplit(NamedTuple):
    config: str
    split: str
    stages: Counter[str]


class _LabSplit(NamedTuple):
    split: str
    scenarios: int
    techniques: int
    pairs: int
    tiers: Counter[str]


class _HuntSplit(NamedTuple):
    split: str
    procedures: int
    malicious: int
    neutral: int


class _Hunt(NamedTuple):
    first_split: str
    splits: list[_HuntSplit]
    rules_by_author: dict[str, int]

    @property
    def has_linux(self) -> bool:
        return any(each.split == "linux" for each in self.splits)

    @property
    def has_windows(self) -> bool:
        return any(each.split != "linux" for each in self.splits)


def render_card(manifest: dict[str, Any], data: Sequence[Part]) -> str:
    """The README of a release whose files are `data`, in the order of the manifest's entries."""
    tables: _Tables = {}
    for part in data:
        tables.setdefault(part.config, {}).setdefault(part.split, []).append(part)
    return seclog_cards.render(
        "card.md.j2",
        header=yaml.safe_dump(_header(manifest["data"]), sort_keys=False, width=200),
        manifest=manifest,
        sizes=_sizes(tables),
        fields=_fields(tables),
        stages=STAGES,
        windows=[
            _WindowsSplit(config, split, Counter(_values(parts, "stage")))
            for config in REFERENCES
            for split, parts in tables.get(config, {}).items()
        ],
        lab=_lab(tables) if "references" in tables else None,
        hunt=_hunt(tables) if "campaigns" in tables else None,
    )


def _header(entries: list[dict[str, Any]]) -> dict[str, Any]:
    by_config = defaultdict(list)
    for entry in entries:
        by_config[entry["config"]].append(entry)
    configs = [_config(name, own) for name, own in by_config.items()]
    # With no config at all, `datasets` would load the manifest and the JSON Schemas as data.
    configs = configs or [{"config_name": "empty", "data_files": f"{DATA_FOLDER}/none.parquet"}]
    configs[0]["default"] = True
    return {
        "pretty_name": "seclog-bench",
        "license": ["cc-by-4.0", "mit", *(["other"] if "alerts" in by_config else [])],
        "language": ["en"],
        "task_categories": ["text-classification", "text-generation"],
        "tags": ["cybersecurity", "logs", "threat-hunting", "benchmark"],
        "configs": configs,
    }


def _config(name: str, entries: list[dict[str, Any]]) -> dict[str, Any]:
    paths = defaultdict(list)
    for entry in entries:
        paths[entry["split"]].append(entry["path"])
    return {
        "config_name": name,
        # `datasets` keys its cache on this header, not on the files' content.
        "description": f"Content digest {combine([entry['digest'] for entry in entries])}",
        # Each file is named, so that one a user leaves beside them is never loaded.
        "data_files": [{"split": split, "path": files} for split, files in paths.items()],
    }


def _sizes(tables: _Tables) -> list[_Size]:
    return [
        _Size(
            config,
            split,
            rows=sum(part.rows for part in parts),
            bytes=sum(part.path.stat().st_size for part in parts),
        )
        for config, splits in tables.items()
        for split, parts in splits.items()
    ]


def _fields(tables: _Tables) -> dict[str, dict[str, Any]]:
    described = seclog_cards.read_fields()
    return {
        config: {
            "row": described[config].row,
            "columns": [
                {
                    "name": field.name,
                    "type": _type_name(field.type),
                    "meaning": described[config].columns[field.name],
                }
                for field in SCHEMAS[config]
            ],
        }
        for config in tables
    }


def _type_name(kind: pa.DataType) -> str:
    if pa.types.is_list(kind):
        return f"list of {_type_name(kind.value_type)}"
    return "struct" if pa.types.is_struct(kind) else str(kind)


def _lab(tables: _Tables) -> list[_LabSplit]:
    splits = []
    for split, parts in tables["references"].items():
        scenarios, techniques, pairs = (
            len(set(_values(parts, name)) - {None}) for name in ("scenario", "technique", "pair_id")
        )
        splits.append(
            _LabSplit(split, scenarios, techniques, pairs, Counter(_values(parts, "tier")))
        )
    return splits


def _hunt(tables: _Tables) -> _Hunt:
    splits = []
    for split in tables["campaigns"]:
        verdicts = Counter(_values(tables.get("flags", {}).get(split, []), "verdict"))
        procedures = set(_values(tables.get("steps", {}).get(split, []), "procedure"))
        splits.append(
            _HuntSplit(split, len(procedures), verdicts["malicious"], verdicts["neutral"])
        )
    alerts = [part for parts in tables.get("alerts", {}).values() for part in parts]
    rules = set(zip(_values(alerts, "rule_id"), _values(alerts, "author"), strict=True))
    authors = Counter(author for _, author in rules if author)
    return _Hunt(splits[0].split, splits, dict(sorted(authors.items())))


def _values(parts: list[Part], column: str) -> list[Any]:
    tables = (read_parquet(part.path, [column]) for part in parts)
    return [value for table in tables for value in table[column].to_pylist()]
