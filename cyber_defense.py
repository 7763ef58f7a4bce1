"""The Cyber Defense Benchmark: hunt malicious events in raw logs. Table schemas and `load()`."""

import pyarrow as pa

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
