"""A campaign's id and its five tables, on any platform."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

import cyber_defense
from seclog_builder.core.seeding import digest
from seclog_builder.release import Part, digest_rows, write_part

Row = dict[str, Any]

_GROUPS = {
    "attacker": "attacker_infrastructure",
    "victim": "victim_identities",
    "malicious": "malicious_artifacts",
    "other": "other_entities",
}


class Tables(NamedTuple):
    campaign_id: str
    by_config: Mapping[str, pa.Table]

    def write(self, split: str, folder: Path) -> list[Part]:
        return [
            write_part(table, config, split, folder / f"{config}.parquet", self.campaign_id)
            for config, table in self.by_config.items()
        ]


def make_tables(
    platform: str,
    briefing: str,
    events: pa.Table,
    flags: list[Row],
    steps: list[Row],
    alerts: list[Row],
) -> Tables:
    """No row has a `campaign_id` yet. It is made from what the hunter sees, and nothing else."""
    campaign_id = digest(digest_rows(events), briefing)[:16]
    rows_by_config = {
        "campaigns": [{"platform": platform, "briefing": briefing, "n_events": events.num_rows}],
        "flags": sorted(flags, key=lambda flag: flag["timestamp"]),
        "steps": steps,
        "alerts": alerts,
    }
    tables = {
        config: pa.Table.from_pylist(
            [{"campaign_id": campaign_id, **row} for row in rows], cyber_defense.SCHEMAS[config]
        )
        for config, rows in rows_by_config.items()
    }
    tables["events"] = events.add_column(0, "campaign_id", pa.repeat(campaign_id, events.num_rows))
    return Tables(campaign_id, tables)


def entity_flags(found: list[tuple[str, str]]) -> list[Row]:
    """From pairs of type and value, each of which is listed once."""
    return [
        {"group": _GROUPS[kind.partition("_")[0]], "type": kind, "value": value}
        for kind, value in dict.fromkeys(found)
    ]
