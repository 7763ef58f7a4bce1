"""Joins an aligned recording to what its driver knows: whose each edge is."""

from bisect import bisect_right
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from seclog_builder.lab.alignment.align import Alignment, align
from seclog_builder.lab.alignment.capture import read_capture
from seclog_builder.lab.alignment.connections import Ends
from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.recording import Journal, check_name, read_recording

_LOGGING_DELAY = 50_000


class Clients:
    """Finds an action by its client's address and a time, using no result of the aligner."""

    def __init__(self, journal: Journal) -> None:
        self._actions = journal.actions
        self._by_address: dict[str, list[int]] = defaultdict(list)
        for index, action in enumerate(journal.actions):
            self._by_address[action.client].append(index)
        self._before_nat = {
            Ends(public, server): client for client, public, server in journal.translations
        }
        self._by_public_end = {public: client for client, public, _ in journal.translations}

    def action_named(self, end: str, time: int) -> int | None:
        """The action of an `address` or `address:port`, as a log line may give its client.

        A server may log a request after its client has begun the next, so then none is named.
        """
        address = self._by_public_end.get(end, end).partition(":")[0]
        action = self.action_at(address, time)
        before = self.action_at(address, self._actions[action].begun - 1) if action else None
        return None if before and time - self._actions[before].ended < _LOGGING_DELAY else action

    def action_at(self, address: str, time: int) -> int | None:
        """The latest action that the client had begun."""
        own = self._by_address.get(address, [])
        at = bisect_right(own, time, key=lambda index: self._actions[index].begun)
        return own[at - 1] if at else None

    def action_of(self, ends: Ends, time: int) -> int | None:
        return self.action_at(self._before_nat.get(ends, ends.client).rpartition(":")[0], time)


class Known(NamedTuple):
    name: str
    journal: Journal
    alignment: Alignment
    owners: dict[Edge, int]
    """The action that each edge served, by its index. Start-up and timers serve none."""


def load_known(path: Path) -> Known:
    journal, files = read_recording(path)
    check_name(path, journal)
    alignment = align(read_capture(files), journal.housekeeping)
    clients = Clients(journal)
    actions = {
        connection: clients.action_of(connection.views[0], connection.begun)
        for connection in alignment.connections
    }
    owners = {
        edge: action
        for edge in alignment.edges
        if edge.request and (action := actions[edge.request]) is not None
    }
    return Known(path.name, journal, alignment, owners)
