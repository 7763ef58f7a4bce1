"""Reasons why a careful reader could give a window another label. Such a window is dropped.

These use what the driver knows, to find attack activity that the marks do not account for.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from seclog_builder.lab.alignment.edges import Edge
from seclog_builder.lab.alignment.evidence import excerpt
from seclog_builder.windows.lab.episodes import Episode, Shown
from seclog_builder.windows.lab.procedure import Facts

_SHELL = re.compile(r"/(?:ba|da)?sh$")
_LOGGED_REQUEST = re.compile(r"\b[A-Z]{3,8} (/[^\s?\"]*)")
_WORD = re.compile(r"[\w@./=-]{7,}")
_PROTOCOL_WORD = re.compile(r"HTTP/1|Content-|Connection|text/|application/|charset=|Modified")


class Routine:
    """What the ordinary requests of a recording do and say."""

    def __init__(self, shown: Iterable[Shown]) -> None:
        ordinary = [each for each in shown if each.action and not each.action.marks]
        self.kinds = {_kind(each.edge) for each in ordinary}
        self.says = cache(
            "\n".join(each.seen.text + each.seen.log for each in ordinary).__contains__
        )


def doubt(episode: Episode, part: Sequence[Shown], facts: Facts, routine: Routine) -> str | None:
    """`part` is what a window shows of the attack's edges, and `facts` are read from it."""
    match facts.stage:
        case "preparation":
            return next(_against_preparation(episode, part, facts, routine), None)
        case "execution":
            return next(_against_execution(episode, part, facts, routine), None)
        case "result":
            return next(_against_result(episode, part, facts), None)
        case "stage_unclosed":
            return next(_against_unclosed(episode, part, facts, routine), None)
    return None


def _against_preparation(
    episode: Episode, part: Sequence[Shown], facts: Facts, routine: Routine
) -> Iterator[str]:
    marks = episode.marks
    if part[-1] is not episode.own[-1]:
        yield "the window ends before the request does"
    if episode.known.journal.weak and marks.operation:
        yield "the attack worked, but its operation was not recognised"
    if facts.strays or any(each.seen.fits(marks.operation) for each in part):
        yield "the operation was tried, or its consequence shows"
    for each in episode.own:
        edge = each.edge
        if edge.changes_a_file:
            yield "the request changes a file"
        if not edge.error and _kind(edge)[1] and _kind(edge) not in routine.kinds:
            yield f"the request causes a {edge.relation} that no ordinary one does"
        if _SHELL.search(edge.call.path) and marks.sign in " ".join(edge.call.argv):
            yield "a shell is given the input"


def _against_execution(
    episode: Episode, part: Sequence[Shown], facts: Facts, routine: Routine
) -> Iterator[str]:
    assert facts.operation is not None
    if any(each.edge.changes_a_file for each in part):
        yield "a file is changed"
    operation, *after = (each.seen for each in part[facts.operation :])
    if operation.relation == "NET_RECV" and not any(
        each.process == operation.process and each.relation != "PROCESS_FORK" for each in after
    ):
        yield "a server receives the statement, but nothing shows that it ran"
    sent = [each.seen for each in part[facts.operation :] if each.seen.relation.startswith("NET_")]
    texts = episode.marks.consequence.shows if episode.marks.consequence else []
    asked = "\n".join(
        part[at].seen.text for at in facts.inputs if part[at].seen.relation == "NET_RECV"
    )
    telling = [[text] for text in texts if text not in asked and not routine.says(text)]
    if facts.strays or (texts and any(e.shows(each) for e in sent for each in (texts, *telling))):
        yield "the consequence is on its way"
    obtained = _obtained(part, facts.operation)
    for each in part[facts.operation + 1 :]:
        if each.seen.relation == "NET_SEND" and any(word in each.seen.text for word in obtained):
            yield "something that the operation obtained is sent"


def _against_result(episode: Episode, part: Sequence[Shown], facts: Facts) -> Iterator[str]:
    assert facts.consequence is not None
    side, mark = part[facts.consequence].edge.side, episode.marks.consequence
    unseen = episode.own[episode.own.index(part[-1]) + 1 :]
    if side and side.is_server and any(each.seen.fits(mark) for each in unseen):
        yield "the data has come only part of the way back"


def _obtained(part: Sequence[Shown], operation: int) -> set[str]:
    """The words that the operation's process and its descendants read or put out."""
    processes = {part[operation].seen.process}
    data = []
    for each in part[operation:]:
        if each.seen.process in processes:
            if each.seen.relation == "PROCESS_FORK":
                processes.update(each.seen.targets)
            side = each.edge.side
            if each.seen.relation == "FILE_READ" or (
                each.seen.relation == "NET_RECV" and side and not side.is_server
            ):
                data.append(each.edge.data)
            data += [edge.data for edge in each.edge.context if edge.call.pipe]
    asked = "\n".join(each.seen.text for each in part[:operation])
    words = {word for each in data for word in _WORD.findall(excerpt(each))}
    return {word for word in words if word not in asked and not _PROTOCOL_WORD.match(word)}


def _against_unclosed(
    episode: Episode, part: Sequence[Shown], facts: Facts, routine: Routine
) -> Iterator[str]:
    marks = episode.marks
    for each in part:
        edge = each.edge
        if edge.relation == "NET_RECV" and edge.side and edge.side.is_server:
            yield "a server receives something of the attacker's"
        if marks.sign in each.seen.log or (edge.side and marks.sign in each.seen.text):
            yield "the input is passed on, echoed or logged"
        if not all(map(routine.says, _LOGGED_REQUEST.findall(each.seen.log))):
            yield "a log line shows a request that no ordinary user makes"
        if edge.changes_a_file:
            yield "a file is changed, which could be read as a result"
    shows_consequence = any(part[at].seen.fits(marks.consequence) for at in facts.strays)
    if shows_consequence and any(
        not each.edge.side or each.edge.relation == "NET_CONNECT" or each.seen.fits(marks.operation)
        for each in part
    ):
        yield "both an operation and its consequence show"


def _kind(edge: Edge) -> tuple[str, str]:
    match edge.relation:
        case "PROCESS_EXEC":
            return edge.relation, edge.call.path
        case "FILE_OPEN":
            return edge.relation, posixpath.dirname(edge.call.path)
        case "NET_CONNECT" if edge.side:
            return edge.relation, edge.side.ends.server
    return edge.relation, ""
