"""The decision procedure: a window's stage, from what the tested model can see of it.

It knows what an attack looks like (its marks), but not whose any edge is.
"""

from collections.abc import Sequence
from typing import NamedTuple

from seclog_builder.lab.marks import Seen, readings
from seclog_builder.lab.schedule import Marks
from seclog_eval.windows.compression import Compressed

_TEXT_DETAILS = ("command", "other_path", "traffic", "data")


class Facts(NamedTuple):
    """Each is a place in the window."""

    inputs: list[int]
    operation: int | None
    consequence: int | None
    strays: list[int]
    """What looks like the operation or its consequence, with no link to the input in view."""

    @property
    def stage(self) -> str | None:
        """None if the window shows nothing of the attack."""
        if not self.inputs:
            return "stage_unclosed" if self.strays else None
        if self.operation is None:
            return "preparation"
        return "execution" if self.consequence is None else "result"

    @property
    def deciding(self) -> int:
        """The edge that settles the stage."""
        found = (self.consequence, self.operation, *self.inputs[-1:], *self.strays[:1])
        return next(place for place in found if place is not None)


def see(edge: Compressed) -> Seen:
    details = edge.details
    target = _process(edge.object) if edge.relation == "PROCESS_FORK" else edge.object
    return Seen(
        edge.relation,
        _process(edge.subject),
        (target, *details.get("also_seen_as", ())),
        "error" in details,
        readings([edge.object, *(details[name] for name in _TEXT_DETAILS if name in details)]),
        readings(details.get("applog", [])),
    )


def read_facts(edges: Sequence[Seen], marks: Marks) -> Facts:
    signs = [edge.signs(marks) for edge in edges]
    is_enough = any(sum(counts) >= marks.repeats for counts in zip(*signs, strict=True))
    inputs = [place for place, counts in enumerate(signs) if any(counts)] if is_enough else []
    operation = consequence = None
    strays = []
    # The processes, connections and files that the input has reached so far.
    reached: set[str] = set()
    for place, edge in enumerate(edges):
        takes_in = edge.relation.startswith("NET_") or edge.relation == "FILE_READ"
        if place in inputs or (takes_in and not reached.isdisjoint(edge.targets)):
            reached.add(edge.process)
        if place in inputs and signs[place][1]:
            # The line may be from this process's parent, or from another on the same connection.
            kin = {edge.process, *(edge.targets if edge.relation.startswith("NET_") else ())}
            reached.update(each.process for each in edges[:place] if kin.intersection(each.targets))
        is_linked = edge.process in reached
        if is_linked and edge.relation not in ("FILE_OPEN", "FILE_READ", "PROCESS_EXEC"):
            reached.update(edge.targets)
        if edge.failed:
            continue
        operates, follows = edge.fits(marks.operation), edge.fits(marks.consequence)
        if is_linked and operates and operation is None:
            operation = place
        if is_linked and follows and operation is not None:
            consequence = place if consequence is None else consequence
        elif follows or (operates and not is_linked):
            strays.append(place)
    return Facts(inputs, operation, consequence, strays)


def _process(name: str) -> str:
    """Without its program, which changes when it starts another."""
    return ":".join(name.split(":")[:3])
