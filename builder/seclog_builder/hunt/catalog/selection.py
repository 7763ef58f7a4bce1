"""The events that an entry's selectors match."""

from typing import Any, NamedTuple

import numpy as np

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.catalog.entry import Entry, Selector
from seclog_builder.hunt.groups import Group, Rows
from seclog_builder.hunt.recordings.clock import Times
from seclog_builder.hunt.sigma.matcher import Matcher
from seclog_builder.hunt.sigma.rules import compile_detection
from seclog_eval.core.errors import UserError

NO_ROWS: Rows = np.empty(0, np.int64)


class Selected(NamedTuple):
    section: str
    """`steps`, `implant`, `neutral`, `harness`, `benign`, `sigma` or `entities`."""
    position: int
    """Of the step, selector or verdict within its section."""
    place: str
    selector: Selector
    rows: Rows = NO_ROWS


def select(entry: Entry, groups: list[Group], times: Times) -> list[Selected]:
    """Raises `UserError` for each selector that is not valid Sigma or matches nothing."""
    wanted = _selectors(entry)
    conditions, faults = [], []
    for each in wanted:
        try:
            conditions.append(compile_detection(each.selector.detection))
        except ValueError as error:
            faults.append(f"{each.place}: {error}")
    if faults:
        raise UserError(*faults)
    matched = Matcher(conditions).match(groups)
    selected = []
    for index, each in enumerate(wanted):
        rows = matched.get(index, NO_ROWS)
        if each.selector.between:
            first, last = each.selector.between
            seconds = (times[rows] - times[0]) / SECOND
            rows = rows[(first <= seconds) & (seconds <= last)]
        selected.append(each._replace(rows=rows))
    if empty := [f"{each.place}: matches no event" for each in selected if not len(each.rows)]:
        raise UserError(*empty)
    return selected


def _selectors(entry: Entry) -> list[Selected]:
    found = [
        Selected("steps", position, f"steps.{position}.evidence.{index}", selector)
        for position, step in enumerate(entry.steps)
        for index, selector in enumerate(step.evidence)
    ]
    for section in ("benign", "harness", "neutral", "implant"):
        found += [
            Selected(section, position, f"{section}.{position}", selector)
            for position, selector in enumerate(getattr(entry, section))
        ]
    found += [
        Selected("sigma", position, f"sigma.{position}.where", Selector(match=verdict.where))
        for position, verdict in enumerate(entry.sigma)
        if verdict.where
    ]
    found += [
        Selected("entities", position, f"entities.{kind}.{position}", _mentions(value))
        for kind, values in entry.entities.items()
        for position, value in enumerate(values)
    ]
    return found


def without_drive(value: str) -> str:
    """So that a path is also found in the kernel's form, which begins with a device."""
    return value[2:] if value[1:3] == ":\\" else value


def _mentions(value: str) -> Selector:
    text = without_drive(value)
    keywords: list[Any] = [text.replace("\\", "\\\\").replace("*", r"\*").replace("?", r"\?")]
    return Selector(match=keywords)
