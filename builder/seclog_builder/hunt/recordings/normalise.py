"""A recording's events in one form and in true time order. No event is lost."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from seclog_builder.hunt.recordings.clock import Times, true_times, written_order
from seclog_builder.hunt.recordings.files import Record, read_records, recording_name
from seclog_builder.hunt.recordings.layouts import Event, flatten
from seclog_eval.core.errors import UserError

_MOST_FAULTS = 20
PROCESS_GUIDS = {
    "ProcessGuid": "ProcessId",
    "SourceProcessGuid": "SourceProcessId",
    "TargetProcessGuid": "TargetProcessId",
    "ParentProcessGuid": "ParentProcessId",
}


@dataclass(frozen=True)
class Recording:
    name: str
    events: list[Event]
    times: Times
    """UTC microseconds, ascending."""


def read_recording(path: Path) -> Recording:
    recording = normalise(recording_name(path), read_records(path))
    if not recording.events:
        raise UserError(f"{path}: holds no events")
    return recording


def normalise(name: str, records: Iterable[Record]) -> Recording:
    items, faults = [], []
    for origin, line, value in records:
        try:
            items.append(flatten(value))
        except ValueError as error:
            faults.append(f"{origin}:{line}: {error}")
            if len(faults) == _MOST_FAULTS:
                faults.append(f"{origin}: reading stopped after {_MOST_FAULTS} faults")
                break
    if faults:
        raise UserError(*faults)
    if not items:
        return Recording(name, [], np.empty(0, np.int64))
    _restore_process_ids([item.event for item in items])
    ranks = written_order(items)
    times = true_times(items, ranks)
    order = np.lexsort((ranks, times))
    return Recording(name, [items[row].event for row in order.tolist()], times[order])


def _restore_process_ids(events: list[Event]) -> None:
    """Where a collector lost an event's process id, take it from another with the same GUID."""
    lost = [event for event in events if "ProcessGuid" in event and "ProcessId" not in event]
    if not lost:
        return
    known = {
        event[guid]: event[pid]
        for guid, pid in PROCESS_GUIDS.items()
        for event in events
        if guid in event and pid in event
    }
    for event in lost:
        if event["ProcessGuid"] in known:
            event["ProcessId"] = known[event["ProcessGuid"]]
