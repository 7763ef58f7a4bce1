"""Events as columns: one table for each type of event, since a type's fields are its own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Rows = NDArray[np.int64]


class Group(NamedTuple):
    channel: str
    event_id: str
    rows: Rows
    """Where each of the table's rows stands among all the events."""
    table: pa.Table


def group_events(events: Sequence[Mapping[str, str]]) -> list[Group]:
    by_type = defaultdict(list)
    for row, event in enumerate(events):
        by_type[event["Channel"], event["EventID"]].append(row)
    return [
        Group(
            channel,
            event_id,
            np.array(rows, dtype=np.int64),
            pa.Table.from_struct_array(pa.array([events[row] for row in rows])),
        )
        for (channel, event_id), rows in sorted(by_type.items())
    ]
