"""The Cyber Defense Benchmark: hunt malicious events in raw logs. Table schemas and `load()`."""

from pathlib import Path
from typing import Any

import pyarrow as pa

from seclog_bench import ReleaseError, ReleaseFiles

SPLITS = ("test", "linux", "clean")
SEVERITIES = ("low", "medium", "high", "critical")

_TEXT = pa.string()
_INDEX = pa.int32()

SCHEMAS = {
    "campaigns": pa.schema(
        [
            ("campaign_id", _TEXT),
            ("platform", _TEXT),
            ("briefing", _TEXT),
            ("n_events", pa.int64()),
        ]
    ),
    "events": pa.schema(
        [
            ("campaign_id", _TEXT),
            ("TimeCreated", _TEXT),
            ("EventID", _INDEX),
            ("Channel", _TEXT),
            ("Hostname", _TEXT),
            ("raw_json", _TEXT),
        ]
    ),
    "flags": pa.schema(
        [
            ("campaign_id", _TEXT),
            ("timestamp", _TEXT),
            ("verdict", _TEXT),
            ("chain_index", _INDEX),
            ("step_index", _INDEX),
            ("narrative_steps", pa.list_(_INDEX)),
            ("severity", _TEXT),
            ("relevance", _INDEX),
            ("flagged_by", pa.list_(_TEXT)),
            ("reason", _TEXT),
        ]
    ),
    "steps": pa.schema(
        [
            ("campaign_id", _TEXT),
            ("chain_index", _INDEX),
            ("step_index", _INDEX),
            ("template", _TEXT),
            ("tag", _TEXT),
            ("procedure", _TEXT),
            ("title", _TEXT),
            ("tactics", pa.list_(_TEXT)),
            ("techniques", pa.list_(_TEXT)),
            ("host", _TEXT),
            ("user", _TEXT),
            ("narrative", _TEXT),
            ("entity_flags", _TEXT),
            ("labelled_by", _TEXT),
        ]
    ),
    "alerts": pa.schema(
        [
            ("campaign_id", _TEXT),
            ("timestamp", _TEXT),
            ("rule_id", _TEXT),
            ("title", _TEXT),
            ("level", _TEXT),
            ("author", _TEXT),
        ]
    ),
}


def load(
    config: str = "campaigns",
    split: str | None = None,
    *,
    campaign_id: str | None = None,
    dataset: str | Path | None = None,
    **options: Any,
) -> Any:
    """Load a config of the hunt: a `Dataset`, or with no split or campaign a `DatasetDict`.

    With `campaign_id`, only that campaign's rows are loaded, and no other campaign's events are
    read or fetched. `dataset` is a folder or a Hub id, by default $SECLOG_DATASET, then
    ./seclog-bench. Other options go to `datasets.load_dataset`, which loads whole splits only.
    """
    release = ReleaseFiles(dataset)
    if campaign_id is None:
        return release.load(config, split, **options)
    if options:
        raise TypeError(f"campaign_id cannot be combined with {', '.join(options)}")

    import datasets
    from datasets.fingerprint import Hasher

    table = read_campaign(release, config, campaign_id, split)
    # Left to itself, `datasets` would pickle and hash the whole table for a fingerprint.
    fingerprint = Hasher.hash([release.manifest["files"], config, campaign_id])
    return datasets.Dataset(table, fingerprint=fingerprint)


def read_campaign(
    release: ReleaseFiles, config: str, campaign_id: str, split: str | None = None
) -> pa.Table:
    """One campaign's rows of a config, as Arrow. A campaign with no attack has no flags."""
    import pyarrow.parquet as pq

    if config not in SCHEMAS:
        raise ReleaseError(f"{config!r} is no config of the hunt; those are: {', '.join(SCHEMAS)}")
    found = [e for e in release.data("events", split) if e.get("campaign_id") == campaign_id]
    if not found:
        where = f" in split {split!r}" if split else ""
        raise ReleaseError(f"{release.name} has no campaign {campaign_id!r}{where}")
    if config == "events":
        with pq.ParquetFile(release.path(found[0]["path"])) as file:
            return file.read()
    for entry in release.manifest["data"]:
        if (entry["config"], entry["split"]) == (config, found[0]["split"]):
            return pq.read_table(
                release.path(entry["path"]), filters=[("campaign_id", "==", campaign_id)]
            )
    return SCHEMAS[config].empty_table()
