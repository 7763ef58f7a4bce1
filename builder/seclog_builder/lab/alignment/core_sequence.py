"""Chooses the core sequence, and files every other edge under a core edge as its context."""

import fnmatch
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable
from typing import get_args
from urllib.parse import unquote_plus

from seclog_builder.lab.alignment.connections import Connection
from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.alignment.records import CoreRelation

_CORE = frozenset(get_args(CoreRelation))
_ALWAYS_HOUSEKEEPING = ("/dev/null", "/dev/tty*", "/dev/pt*", "/dev/*random", "/proc/self/*")
# Programs read these unasked. Such a read is core only if the request or command names the file.
_SYSTEM_FILES = re.compile(
    r"/(?:usr|lib\w*|proc|sys)/|.*/\.?curlrc$"
    r"|/etc/(?:passwd|group|shadow|hosts?|host\.conf|nsswitch\.conf|resolv\.conf|gai\.conf|shells"
    r"|localtime|timezone|services|protocols|login\.defs|ld\.so.*|(?:ssl|pam\.d|security)/.*)$"
)
_WORDS = re.compile(rb"[\w ./=:-]{8}|\A[\t\r\n -~]+\Z")
_STREAMS = ("FILE_READ", "FILE_WRITE", "NET_RECV", "NET_SEND")
_DATA_BYTES = 1500
_SHORTEST_NAME = 3


class _Chooser:
    def __init__(self, housekeeping: Iterable[str], log_writes: set[Edge]) -> None:
        patterns = map(fnmatch.translate, [*_ALWAYS_HOUSEKEEPING, *housekeeping])
        self._housekeeping = re.compile("|".join(patterns))
        self._logs = {(edge.call.host, edge.call.path) for edge in log_writes}
        self._asked: dict[Connection | None, str] = defaultdict(str)
        self._heard: set[tuple[object, ...]] = set()

    def is_core(self, edge: Edge) -> bool:
        call, relation = edge.call, edge.relation
        if relation not in _CORE or call.pipe:
            return False
        if relation == "PROCESS_FORK":
            return bool(call.child) and "CLONE_THREAD" not in call.flags
        if relation == "PROCESS_EXEC":
            self._note(edge, " ".join(call.argv))
            return not edge.error
        if relation.startswith("NET_"):
            return self._is_core_on_network(edge)
        if not call.path or self._housekeeping.match(call.path):
            return False
        if (call.host, call.path) in self._logs and not self._is_named(edge, call.path[1:]):
            return False
        if edge.error:
            return relation != "FILE_READ" and self._is_named(edge, posixpath.basename(call.path))
        if _SYSTEM_FILES.match(call.path) and not edge.changes_a_file:
            return (relation != "FILE_READ" or call.result > 0) and self._is_named(
                edge, call.path[1:]
            )
        return relation != "FILE_READ" or call.result > 0

    def _is_core_on_network(self, edge: Edge) -> bool:
        if not edge.side:
            return False
        if edge.relation in ("NET_CONNECT", "NET_ACCEPT"):
            return True
        if edge.call.result <= 0 or edge.call.flags == "MSG_PEEK":
            return False
        if edge.relation == "NET_RECV" and edge.side.is_server:
            self._note(edge, unquote_plus(edge.data.decode(errors="replace")))
        # Of ciphertext and bare protocol, the first message each way shows all that there is.
        way = (edge.side.connection, edge.side.is_server, edge.relation)
        is_first = way not in self._heard
        self._heard.add(way)
        return is_first or not edge.data or bool(_WORDS.search(edge.data))

    def _note(self, edge: Edge, text: str) -> None:
        self._asked[edge.request] = f"{self._asked[edge.request][-8000:]}\n{text}"

    def _is_named(self, edge: Edge, name: str) -> bool:
        return len(name) >= _SHORTEST_NAME and name in self._asked[edge.request]


def choose_core(
    edges: list[Edge], housekeeping: Iterable[str], log_writes: set[Edge]
) -> list[Edge]:
    """`housekeeping` has patterns of the files that are the programs' own business."""
    chooser = _Chooser(housekeeping, log_writes)
    core = []
    # The latest core edge of each request on each host, and in each process, and of each thread.
    latest: dict[tuple[object, ...], Edge] = {}
    unfiled: dict[tuple[object, ...], list[Edge]] = defaultdict(list)
    for edge in edges:
        on_host = (edge.request or edge.call.pid, edge.call.host)
        in_process = (*on_host, edge.call.pid)
        thread = (edge.call.host, edge.call.thread)
        before = latest.get(on_host)
        if not chooser.is_core(edge) or edge in log_writes:
            # A line goes on the request's latest edge, so that no window shows it too early.
            if anchor := before if edge in log_writes else latest.get(in_process, before):
                edge.anchor = anchor
                anchor.context.append(edge)
            else:
                unfiled[on_host].append(edge)
        elif before and before is latest.get(thread) and _repeats(edge, before):
            edge.anchor = before
            before.repeats.append(edge)
            before.data = (before.data + edge.data)[:_DATA_BYTES]
        else:
            edge.anchor = latest[on_host] = latest[in_process] = latest[thread] = edge
            edge.context = unfiled.pop(on_host, [])
            for early in edge.context:
                early.anchor = edge
            core.append(edge)
    return core


def _repeats(edge: Edge, before: Edge) -> bool:
    """More of the same transfer, with nothing else done for the request in between."""
    return (
        edge.relation == before.relation
        and edge.relation in _STREAMS
        and edge.request is not None
        and (edge.call.pid, edge.object, edge.error)
        == (before.call.pid, before.object, before.error)
    )
