"""Checks that a release's tables agree with each other, one campaign at a time."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from cyber_defense import SEVERITIES
from seclog_bench import STAGES
from seclog_builder.release.findings import Finding, offenders, repeated
from seclog_builder.release.layout import SCHEMAS, SPLITS
from seclog_eval.core.answer_key import REFERENCES, Step
from seclog_eval.core.release import Release, read_parquet
from seclog_eval.hunt.flags import look_up
from seclog_eval.hunt.timestamps import CANONICAL

_SCORED = ["timestamp", "chain_index", "step_index", "narrative_steps", "severity", "relevance"]
# The columns that the checks use.
_ANNOTATIONS = {
    "flags": ["campaign_id", "verdict", *_SCORED],
    "steps": ["campaign_id", *Step._fields],
    "alerts": ["campaign_id", "timestamp"],
}
_Rows = list[dict[str, Any]]


def check_consistency(release: Release) -> Iterator[Finding]:
    """The release's files must be readable and have their schemas."""
    yield from _check_ids(release, list(REFERENCES), "sample_id")
    yield from _check_ids(release, ["campaigns"], "campaign_id")
    for windows, references in REFERENCES.items():
        for split in SPLITS[windows]:
            yield from _check_windows(release, windows, references, split)
    for split in SPLITS["campaigns"]:
        yield from _check_hunt(release, split)


def _check_ids(release: Release, configs: list[str], column: str) -> Iterator[Finding]:
    ids = [
        value
        for config in configs
        for split in release.splits(config)
        for value in _values(release, config, split, column)
    ]
    where = ", ".join(config for config in configs if release.splits(config))
    yield from offenders(where, f"{column} is not unique", repeated(ids))
    yield from offenders(where, f"{column} is empty", {value for value in ids if not value})


def _check_windows(
    release: Release, windows: str, references: str, split: str
) -> Iterator[Finding]:
    where = f"{windows}/{split}"
    ids = set(_values(release, windows, split, "sample_id"))
    referenced = _values(release, references, split, "sample_id")
    stages = set(_values(release, windows, split, "stage"))
    yield from offenders(where, "unknown stage", stages - set(STAGES))
    yield from offenders(where, "window has no reference", ids - set(referenced))
    yield from offenders(where, "window has several references", repeated(referenced))
    yield from offenders(where, "reference names no window", set(referenced) - ids)
    if "repeat_of" in SCHEMAS[references].names:
        originals = set(_values(release, references, split, "repeat_of")) - {None}
        yield from offenders(where, "repeat_of names no window", originals - ids)


def _check_hunt(release: Release, split: str) -> Iterator[Finding]:
    campaigns = _read(release, "campaigns", split, ["campaign_id", "n_events"]).to_pylist()
    n_events = {row["campaign_id"]: row["n_events"] for row in campaigns}
    entries = [
        e for e in release.manifest["data"] if (e["config"], e["split"]) == ("events", split)
    ]
    filed = [str(entry.get("campaign_id")) for entry in entries]
    where = f"events/{split}"
    yield from offenders(where, "campaign has no events", n_events.keys() - set(filed))
    yield from offenders(where, "campaign has several files", repeated(filed))
    yield from offenders(where, "unknown campaign", set(filed) - n_events.keys())

    tables = {name: _read(release, name, split, used) for name, used in _ANNOTATIONS.items()}
    for config, table in tables.items():
        named = set(pc.unique(table["campaign_id"]).to_pylist())
        yield from offenders(f"{config}/{split}", "unknown campaign", named - n_events.keys())

    for campaign_id, entry in zip(filed, entries, strict=True):
        if campaign_id not in n_events:
            continue
        where = f"campaign {campaign_id}"
        events = read_parquet(release.files.path(entry["path"]), ["campaign_id", "TimeCreated"])
        yield from _check_events(where, events, campaign_id, n_events[campaign_id])
        own = {
            config: table.filter(pc.equal(table["campaign_id"], campaign_id))
            for config, table in tables.items()
        }
        rows = {config: table.to_pylist() for config, table in own.items()}
        times = set(events["TimeCreated"].to_pylist())
        for config, noun in (("flags", "flag"), ("alerts", "alert")):
            named = {row["timestamp"] for row in rows[config]}
            yield from offenders(where, f"{noun} names no event", named - times)
        malicious = [flag for flag in rows["flags"] if flag["verdict"] == "malicious"]
        yield from _check_flags(where, rows["flags"], malicious)
        yield from _check_steps(where, split, rows["steps"], malicious, own["flags"])


def _check_events(
    where: str, events: pa.Table, campaign_id: str, n_events: int | None
) -> Iterator[Finding]:
    if events.num_rows != n_events:
        yield Finding(where, f"has {events.num_rows} events, but n_events is {n_events}")
    owners = set(pc.unique(events["campaign_id"]).to_pylist())
    yield from offenders(where, "its file has events of another campaign", owners - {campaign_id})
    times = events["TimeCreated"].to_pylist()
    yield from offenders(where, "events share a timestamp", repeated(times))
    malformed = [time for time in times if not CANONICAL.fullmatch(time or "")]
    yield from offenders(where, "malformed timestamp", malformed)


def _check_flags(where: str, flags: _Rows, malicious: _Rows) -> Iterator[Finding]:
    times = (flag["timestamp"] for flag in flags)
    yield from offenders(where, "event has several flags", repeated(times))
    verdicts = {flag["verdict"] for flag in flags}
    yield from offenders(where, "unknown verdict", verdicts - {"malicious", "neutral"})
    severities = {flag["severity"] for flag in malicious}
    yield from offenders(where, "unknown severity", severities - set(SEVERITIES))
    yield from offenders(
        where, "unknown relevance", {f["relevance"] for f in malicious} - {1, 2, 3}
    )


def _check_steps(
    where: str, split: str, steps: _Rows, malicious: _Rows, flags: pa.Table
) -> Iterator[Finding]:
    keys = [(step["chain_index"], step["step_index"]) for step in steps]
    flagged = {(flag["chain_index"], flag["step_index"]) for flag in malicious}
    yield from offenders(where, "(chain, step) is not unique", repeated(keys))
    yield from offenders(where, "malicious flag names no (chain, step)", flagged - set(keys))
    if split == "clean" and steps:
        yield Finding(where, "is in the clean split, but has an attack")
    if split != "clean" and not steps:
        yield Finding(where, "has no attack, but is not in the clean split")

    nulls = {name for step in steps for name in Step._fields if step[name] is None}
    nulls |= {name for flag in malicious for name in _SCORED if flag[name] is None}
    yield from offenders(where, "a step or malicious flag has a null that scoring needs", nulls)
    if not nulls and not repeated(keys):
        # As the scorer itself counts them.
        coverable = {key for each in look_up(flags, ()).values() for key in each.coverable}
        uncovered = set(keys) - coverable
        yield from offenders(where, "(chain, step) has no coverable flag", uncovered)


def _read(release: Release, config: str, split: str, columns: list[str]) -> pa.Table:
    """An empty split is left out of a release, so an absent one has no rows."""
    if split not in release.splits(config):
        return SCHEMAS[config].empty_table().select(columns)
    return release.read(config, split, columns)


def _values(release: Release, config: str, split: str, column: str) -> list[Any]:
    values: list[Any] = _read(release, config, split, [column])[column].to_pylist()
    return values
