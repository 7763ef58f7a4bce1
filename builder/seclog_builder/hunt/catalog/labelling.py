"""A recording's flags, checked against what its entry says of Sigma's hits, hosts and entities."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from seclog_builder.hunt.catalog.entry import Entry
from seclog_builder.hunt.catalog.flags import SUPPORTING, Flag, flag_events
from seclog_builder.hunt.catalog.selection import NO_ROWS, Selected, select
from seclog_builder.hunt.groups import Group, Rows, group_events
from seclog_builder.hunt.lineage import Links, trace
from seclog_builder.hunt.recordings.normalise import Recording
from seclog_builder.hunt.recordings.shape import reshape
from seclog_builder.hunt.sigma.rules import Rule
from seclog_builder.hunt.sigma.ruleset import RuleSet
from seclog_eval.core.errors import UserError

_ATTACKERS = ("malicious", "neutral")


@dataclass(frozen=True)
class Examined:
    """All that is known of a recording before its entry is read."""

    recording: Recording
    groups: list[Group]
    links: list[Links]
    hits: list[tuple[Rule, Rows]]
    has_rules: bool = True


def examine(recording: Recording, rules: RuleSet | None) -> Examined:
    shaped = reshape(recording)
    groups = group_events(shaped.events)
    return Examined(
        shaped, groups, trace(shaped), rules.hits(groups) if rules else [], rules is not None
    )


def label(entry: Entry, path: Path, examined: Examined) -> list[Flag]:
    """Raises `UserError` with every way in which the entry and its recording disagree."""
    try:
        selected = select(entry, examined.groups, examined.recording.times)
        flags = flag_events(entry, examined.recording, examined.links, selected)
        if faults := disagreements(entry, examined, selected, flags):
            raise UserError(*faults)
    except UserError as error:
        raise UserError(*(f"{path}: {fault}" for fault in error.faults)) from None
    return _credit_sigma(flags, examined)


def disagreements(
    entry: Entry, examined: Examined, selected: list[Selected], flags: list[Flag]
) -> list[str]:
    faults = list(_sigma_faults(entry, examined, selected, flags)) if examined.has_rules else []
    hosts = {event["Hostname"] for event in examined.recording.events}
    for role, host in (("host", entry.host), ("target", entry.target)):
        if host and host not in hosts:
            faults.append(f"{role}: {host} is not among {', '.join(sorted(hosts))}")
    for each in selected:
        rows = each.rows.tolist()
        if each.section == "entities" and all(flags[row].verdict not in _ATTACKERS for row in rows):
            faults.append(f"{each.place}: occurs in none of the attacker's events")
    return faults


def _sigma_faults(
    entry: Entry, examined: Examined, selected: list[Selected], flags: list[Flag]
) -> Iterator[str]:
    confined = {each.position: each.rows for each in selected if each.section == "sigma"}
    severe = {rule.rule_id: (rule, rows) for rule, rows in examined.hits if rule.is_severe}
    undecided = {rule_id: rows for rule_id, (_, rows) in severe.items()}
    for position, verdict in sorted(enumerate(entry.sigma), key=lambda each: not each[1].where):
        rows = undecided.get(verdict.rule, NO_ROWS)
        if position in confined:
            rows = np.intersect1d(rows, confined[position])
        if not len(rows):
            yield f"sigma.{position}: {verdict.rule} has no high or critical hit left to judge"
            continue
        undecided[verdict.rule] = np.setdiff1d(undecided[verdict.rule], rows)
        confirmed = verdict.verdict == "confirmed"
        wrong = [row for row in rows.tolist() if (flags[row].verdict in _ATTACKERS) != confirmed]
        if wrong:
            yield (
                f"sigma.{position}: {verdict.verdict}, but {len(wrong)} of its hits are "
                f"{flags[wrong[0]].verdict} (the first is event {wrong[0]})"
            )
    for rule_id, rows in undecided.items():
        if len(rows):
            title = severe[rule_id][0].title
            yield f"sigma: no verdict on {len(rows)} hits of {rule_id} ({title})"


def _credit_sigma(flags: list[Flag], examined: Examined) -> list[Flag]:
    """Name Sigma among the sources of the attacker's events that it hits, and their neighbours."""
    hit = {row for _, rows in examined.hits for row in rows.tolist()}
    severe = {row for rule, rows in examined.hits if rule.is_severe for row in rows.tolist()}
    actors = {examined.links[row].actor for row in hit if flags[row].verdict == "malicious"}
    credited = list(flags)
    for row, flag in enumerate(flags):
        if row in hit and flag.verdict in _ATTACKERS:
            relevance = min(flag.relevance, SUPPORTING) if row in severe else flag.relevance
            credited[row] = replace(flag, sources=(*flag.sources, "sigma"), relevance=relevance)
        elif "consequent_procedure" in flag.sources and (examined.links[row].actor or 0) in actors:
            credited[row] = replace(flag, sources=(*flag.sources, "consequent_sigma"))
    return credited
