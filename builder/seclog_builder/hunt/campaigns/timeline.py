"""Pieces of activity merged into one log, in which nothing shows where an event came from."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from seclog_builder.core.seeding import number
from seclog_builder.hunt.campaigns.projection import Change
from seclog_builder.hunt.groups import Rows
from seclog_builder.hunt.recordings.clock import Times
from seclog_builder.hunt.recordings.layouts import SYSMON, Event


class Piece(NamedTuple):
    origin: str
    """`attack_recordings`, `replayed` or `generated`."""
    recording: str | None
    times: Times
    """Whole milliseconds. Events that share one keep their order."""
    events: list[Event]
    changes: list[Change]


class Timeline(NamedTuple):
    events: list[Event]
    timestamps: list[str]
    rows: list[Rows]
    """For each piece, where its events stand."""


def merge(pieces: Sequence[Piece], name: str) -> Timeline:
    rng = microsecond_source(name)
    sizes = [len(piece.events) for piece in pieces]
    times = np.concatenate([piece.times for piece in pieces])
    order = np.lexsort((np.repeat(rng.permutation(len(pieces)), sizes), times))
    unordered = [event for piece in pieces for event in piece.events]
    events = [unordered[row] for row in order.tolist()]
    timestamps = own_timestamps(times, rng)
    _give_same_fields(events)
    for event, timestamp in zip(events, timestamps, strict=True):
        event["TimeCreated"] = timestamp
        if event["Channel"] == SYSMON:
            event["UtcTime"] = f"{timestamp[:10]} {timestamp[11:23]}"
    return Timeline(events, timestamps, np.split(np.argsort(order), np.cumsum(sizes)[:-1]))


def microsecond_source(name: str) -> np.random.RandomState:
    # NumPy promises that this generator's stream never changes.
    return np.random.RandomState(number(name, "microseconds") % 2**32)


def own_timestamps(times: Times, rng: np.random.RandomState) -> list[str]:
    """Ascending and distinct. The digits are drawn with no regard to the events."""
    drawn = np.sort(times + rng.randint(0, 1000, len(times), dtype=np.int64))
    steps = np.arange(len(times))
    distinct = np.maximum.accumulate(drawn - steps) + steps
    stamps = np.datetime_as_string(distinct.astype("datetime64[us]"), timezone="UTC")
    timestamps: list[str] = stamps.tolist()
    return timestamps


def _give_same_fields(events: list[Event]) -> None:
    """A field that an event lacks, and another of its type has, becomes empty."""
    by_type = defaultdict(list)
    for event in events:
        by_type[event["Channel"], event["EventID"], event["SourceName"]].append(event)
    for same in by_type.values():
        fields = set().union(*same)
        for event in same:
            if len(event) < len(fields):
                event.update(dict.fromkeys(fields - event.keys(), ""))
