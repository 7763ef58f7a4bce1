"""True UTC times for a recording's events.

Exporters wrote local time, some on a twelve-hour dial, and marked it `Z`. Sysmon writes UTC into
the event itself, so its events show how far off the log's clock is.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.recordings.layouts import SECURITY, SYSMON, Flattened, parse_time

Times = NDArray[np.int64]

_ZONE_STEP = 900 * SECOND
# Sysmon stamps network and DNS events from a counter that drifts by days on a suspended machine.
_DRIFTING = ("3", "22")
# A Security event and the Sysmon event for the same moment, with the field that holds its process.
_TWINS = {"4688": ("1", "NewProcessId"), "4689": ("5", "ProcessId")}


def true_times(items: Sequence[Flattened], ranks: Times) -> Times:
    """`ranks` is the items' `written_order`."""
    logged = np.array([item.logged for item in items], dtype=np.int64)
    stamped = np.array([_sysmon_time(item) for item in items], dtype=np.int64)
    trusted = stamped > 0
    times = logged + _zone_offsets(items, logged, stamped, trusted)
    times[trusted] = stamped[trusted]
    _place_within_seconds(items, ranks, times, trusted)
    return times


def written_order(items: Sequence[Flattened]) -> Times:
    """A rank for each event that follows the order in which its own log was written."""
    ranks = np.arange(len(items), dtype=np.int64)
    for rows in _logs(items):
        numbers = [items[row].record_number for row in rows]
        if None not in numbers:
            ranks[rows[np.argsort(np.array(numbers), kind="stable")]] = rows
        elif np.sign(np.diff([items[row].logged for row in rows])).sum() < 0:
            ranks[rows] = rows[::-1]  # Exported newest first.
    return ranks


def _logs(items: Sequence[Flattened]) -> list[Times]:
    logs = defaultdict(list)
    for row, item in enumerate(items):
        logs[item.event["Hostname"], item.event["Channel"]].append(row)
    return [np.array(rows) for rows in logs.values()]


def _sysmon_time(item: Flattened) -> int:
    event = item.event
    if event["Channel"] != SYSMON or event["EventID"] in _DRIFTING:
        return 0
    try:
        return parse_time(event["UtcTime"])
    except (KeyError, ValueError):
        return 0


def _zone_offsets(
    items: Sequence[Flattened], logged: Times, stamped: Times, trusted: NDArray[np.bool_]
) -> Times:
    """The offset of the Sysmon event that is nearest on the log's clock, or the collector's."""
    if not trusted.any():
        lags = np.array([(item.collected or item.logged) - item.logged for item in items])
        return _whole_zones(lags)
    order = np.argsort(logged[trusted], kind="stable")
    at = logged[trusted][order]
    offsets = _whole_zones(stamped[trusted][order] - at)
    return offsets[np.searchsorted((at[:-1] + at[1:]) // 2, logged)]


def _whole_zones(lags: Times) -> Times:
    return (lags + _ZONE_STEP // 2) // _ZONE_STEP * _ZONE_STEP


def _place_within_seconds(
    items: Sequence[Flattened], ranks: Times, times: Times, trusted: NDArray[np.bool_]
) -> None:
    """Give milliseconds to events logged in whole seconds, between neighbours that have them."""
    coarse = np.array([item.collected is not None for item in items]) & ~trusted
    if not coarse.any():
        return
    seconds = times // SECOND * SECOND
    known = trusted | _copy_twin_times(items, times, trusted)
    for log in _logs(items):
        rows = log[np.lexsort((ranks[log], seconds[log]))]
        for second in np.split(rows, np.flatnonzero(np.diff(seconds[rows])) + 1):
            wanted = coarse[second] & ~known[second]
            if wanted.any():
                start, anchors = seconds[second[0]], np.flatnonzero(known[second])
                millis = np.maximum.accumulate((times[second[anchors]] - start) // 1000)
                placed = np.interp(
                    np.flatnonzero(wanted), [-1, *anchors, len(second)], [0, *millis, 999]
                )
                times[second[wanted]] = start + placed.astype(np.int64) * 1000


def _copy_twin_times(
    items: Sequence[Flattened], times: Times, trusted: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    sysmon = {
        (event["Hostname"], event["EventID"], event.get("ProcessId"), times[row] // SECOND): row
        for row in np.flatnonzero(trusted).tolist()
        if (event := items[row].event)["EventID"] in ("1", "5")
    }
    copied = np.zeros(len(items), dtype=np.bool_)
    for row, (event, _, collected, _) in enumerate(items):
        if collected and event["Channel"] == SECURITY and event["EventID"] in _TWINS:
            twin_id, field = _TWINS[event["EventID"]]
            key = (event["Hostname"], twin_id, decimal(event.get(field)), times[row] // SECOND)
            if key in sysmon:
                times[row], copied[row] = times[sysmon[key]], True
    return copied


def decimal(process_id: str | None) -> str | None:
    """A process id as Sysmon writes it; the Security log mostly writes hexadecimal."""
    try:
        return str(int(process_id or "", 0))
    except ValueError:
        return None
