import numpy as np

from seclog_builder.hunt.campaigns.timeline import Piece, merge
from seclog_builder.hunt.recordings.layouts import SYSMON

START = 1_768_348_800 * 10**6


def piece(milliseconds, **fields):
    events = [
        {"Channel": SYSMON, "EventID": "7", "SourceName": "S", "n": str(n), **fields}
        for n in range(len(milliseconds))
    ]
    return Piece("replayed", "r", START + np.array(milliseconds) * 1000, events, [])


def test_every_event_gets_its_own_microsecond_in_order_even_in_a_crowded_millisecond():
    pieces = [piece([0] * 1500 + [1, 5]), piece([0, 1, 1, 9])]
    timeline = merge(pieces, "test")
    assert timeline.timestamps == sorted(set(timeline.timestamps))
    for each, rows in zip(pieces, timeline.rows, strict=True):
        assert rows.tolist() == sorted(rows)
        assert [timeline.events[row] for row in rows] == each.events
    last = timeline.events[-1]
    assert (last["TimeCreated"][:23], last["UtcTime"]) == (
        "2026-01-14T00:00:00.009",
        "2026-01-14 00:00:00.009",
    )


def test_events_of_a_type_have_the_same_fields():
    timeline = merge([piece([0], Extra="x"), piece([1])], "test")
    assert [event["Extra"] for event in timeline.events] == ["x", ""]
