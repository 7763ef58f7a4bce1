"""Small made-up tables, and releases of them, for tests."""

import json
import tempfile
from pathlib import Path

import pyarrow as pa

from seclog_builder.release import Facts, write_part, write_release
from seclog_builder.release.layout import SCHEMAS


def table(config, rows):
    return pa.Table.from_pylist(rows, SCHEMAS[config])


def stamp(second):
    return f"2026-01-14T00:00:{second:02}.000000Z"


def campaign(campaign_id, split="test", note="first"):
    """(config, split, name) to rows. Of five events, two are malicious and one is neutral."""
    own = {"campaign_id": campaign_id}
    step = {**own, "chain_index": 0, "step_index": 0}
    hit = {**step, "verdict": "malicious", "narrative_steps": [1], "flagged_by": ["procedure"]}
    event = {**own, "EventID": 1, "Channel": "Security", "Hostname": "ws1"}
    rows = {
        "campaigns": [{**own, "platform": "windows", "briefing": "Hunt.", "n_events": 5}],
        "events": [
            {**event, "TimeCreated": stamp(n), "raw_json": json.dumps({"n": n, "note": note})}
            for n in range(5)
        ],
        "flags": [
            {**hit, "timestamp": stamp(1), "severity": "high", "relevance": 1},
            {**hit, "timestamp": stamp(2), "severity": "low", "relevance": 3},
            {**own, "timestamp": stamp(3), "verdict": "neutral"},
        ],
        "steps": [
            {**step, "template": "short", "procedure": "dump", "tactics": ["credential-access"]}
        ],
        "alerts": [{**own, "timestamp": stamp(1), "rule_id": "r1", "author": "A. Author"}],
    }
    if split == "clean":
        rows.update(flags=[], steps=[])
    return {(config, split, campaign_id): value for config, value in rows.items()}


def windows():
    stages = {"w1": "result", "w2": "execution"}
    return {
        ("windows_216", "test", None): [
            {
                "sample_id": sample_id,
                "messages": [{"role": "user", "content": f"Name the stage of {sample_id}."}],
                "evidence": "{}",
                "stage": stage,
            }
            for sample_id, stage in stages.items()
        ],
        ("references_216", "test", None): [
            {"sample_id": sample_id, "scenario": "s", "reasoning_chain": "[]"}
            for sample_id in stages
        ],
    }


def everything(note="first"):
    return {
        **campaign("c2", note=note),
        **campaign("c1", note=note),
        **campaign("c3", "clean", note),
        **windows(),
    }


def write(out, tables=None, **facts):
    """Write `tables`, by default `everything()`, as a release, and return its manifest."""
    tables = everything() if tables is None else tables
    with tempfile.TemporaryDirectory() as cache:
        parts = [
            write_part(table(config, rows), config, split, Path(cache, f"{number}.parquet"), name)
            for number, ((config, split, name), rows) in enumerate(tables.items())
        ]
        return write_release(out, parts, Facts(**{"dataset_version": "1.0", **facts}))


def edit_manifest(out, change):
    path = out / "manifest.json"
    manifest = json.loads(path.read_text(encoding="utf-8"))
    change(manifest)
    path.write_text(json.dumps(manifest), encoding="utf-8")


def snapshot(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
