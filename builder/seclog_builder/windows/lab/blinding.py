"""Turns a cut into the evidence that is published, under new identities and with opaque ids."""

from collections.abc import Callable
from typing import Any, NamedTuple

from seclog_builder.core.moments import SECOND
from seclog_builder.core.seeding import digest, seeded
from seclog_builder.lab.alignment.evidence import Record, timestamp
from seclog_builder.lab.disguise import DAY, Disguise, Identities
from seclog_builder.lab.scenario import Mark
from seclog_builder.lab.schedule import Marks
from seclog_builder.windows.lab.selection import Cut
from seclog_eval.windows.prompt import EDGES, INVENTORY, LAB_SCHEMA

# Windows are dated within 2026, away from midnight.
_FIRST_DAY, _DAYS, _SECONDS_OF_DAY = 20_454, 365, (3_600, 79_200)
# These come from a fixed vocabulary.
_NEVER_IDENTIFYING = frozenset(
    ("relation", "raw_evt_type", "semantic_type", "summary_type", "attached_by", "l4_proto", "mode")
)


class Blinded(NamedTuple):
    evidence: Record
    marks: Marks


def blind(cut: Cut, identities: Identities, disguise: Disguise, key: str) -> Blinded:
    """The two windows of a pair share `disguise` and `key`, so only their evidence differs."""
    rng = seeded(key, "time")
    moved_to = (_FIRST_DAY + rng.randrange(_DAYS)) * DAY + rng.randint(*_SECONDS_OF_DAY) * SECOND
    shift = moved_to - cut.episode.action.begun // SECOND * SECOND
    rewrite = disguise.rewriter(identities, shift)
    shown = cut.episode.sequence[cut.start : cut.end]
    edges = []
    for seq, (each, edge_id) in enumerate(zip(shown, _edge_ids(key, cut), strict=True), 1):
        record = _rewritten(each.record | {"timestamp": "", "edge_id": ""}, rewrite)
        time = timestamp(each.edge.time + shift)
        edges.append(record | {"seq": seq, "edge_id": edge_id, "timestamp": time})
    attached = [edge["multisource_context"] for edge in edges]
    evidence = {
        "schema_version": LAB_SCHEMA,
        "window": {
            "edge_count": len(edges),
            "start_seq": 1,
            "end_seq": len(edges),
            "time_range": f"{edges[0]['timestamp']} -> {edges[-1]['timestamp']}",
        },
        "source_coverage": {
            f"{source}_available": any(each[source] for each in attached)
            for source in ("applog", "traffic")
        },
        INVENTORY: [{"seq": edge["seq"], "edge_id": edge["edge_id"]} for edge in edges],
        EDGES: edges,
    }
    return Blinded(evidence, _rewritten_marks(cut.episode.marks, rewrite))


def _edge_ids(key: str, cut: Cut) -> list[str]:
    rng = seeded(digest(key, cut.episode.known.name, cut.start, cut.end))
    return [f"e{number:03x}" for number in rng.sample(range(16**3), cut.end - cut.start)]


def _rewritten(value: Any, rewrite: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return rewrite(value)
    if isinstance(value, dict):
        return {
            name: item if name in _NEVER_IDENTIFYING else _rewritten(item, rewrite)
            for name, item in value.items()
        }
    return [_rewritten(item, rewrite) for item in value] if isinstance(value, list) else value


def _rewritten_marks(marks: Marks, rewrite: Callable[[str], str]) -> Marks:
    operation, consequence = (
        mark and Mark(relation=mark.relation, shows=[rewrite(text) for text in mark.shows])
        for mark in (marks.operation, marks.consequence)
    )
    return Marks(
        sign=rewrite(marks.sign),
        repeats=marks.repeats,
        operation=operation,
        consequence=consequence,
    )
