"""The lab's share of a build: recordings in, `windows` and `references` out."""

import itertools
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from seclog_bench import SCHEMAS, SPLITS, file_sha256
from seclog_builder.core.seeding import digest
from seclog_builder.core.tasks import Runner, Task
from seclog_builder.lab.alignment.evidence import Record, edge_origins
from seclog_builder.lab.disguise import Disguise, Identities
from seclog_builder.lab.recording import LABELLED_BY, recordings_by_scenario
from seclog_builder.lab.truth import load_known
from seclog_builder.release import Part, write_part
from seclog_builder.windows.json_text import json_text
from seclog_builder.windows.lab.blinding import blind
from seclog_builder.windows.lab.procedure import read_facts, see
from seclog_builder.windows.lab.reference import write_reference
from seclog_builder.windows.lab.selection import Cut
from seclog_builder.windows.lab.survey import survey
from seclog_eval.core.errors import UserError
from seclog_eval.core.text import printable
from seclog_eval.windows.compression import compress_edge
from seclog_eval.windows.prompt import EDGES, render_messages

Row = dict[str, Any]

# So that no scenario outweighs the rest. A set is one window of each stage.
MOST_SETS = 24


class Scenario(NamedTuple):
    split: str
    rows: list[Row]
    """Each has the columns of `windows` and of `references`."""


def build_windows(recordings: Path, runner: Runner, scratch: Path) -> list[Part]:
    recorded = recordings_by_scenario(recordings)
    tasks = [
        Task(_cut_scenario, (paths,), tuple((path.name, file_sha256(path)) for path in paths))
        for paths in recorded.values()
    ]
    scenarios = runner.run(tasks, "Cutting windows")
    for name, scenario in zip(recorded, scenarios, strict=True):
        if not scenario.rows:
            message = f"{name} gives no windows, since a set needs one of each stage."
            print(printable(f"{message} `seclog-bench scenario` says more."), file=sys.stderr)
    parts = []
    for split in SPLITS:
        rows = [row for each in scenarios if each.split == split for row in each.rows]
        # The ids are digests, so their order is a shuffle.
        rows.sort(key=lambda row: row["sample_id"])
        for config in ("windows", "references") if rows else ():
            table = pa.Table.from_pylist(rows, SCHEMAS[config])
            parts.append(write_part(table, config, split, scratch / f"{config}-{split}.parquet"))
    return parts


def _cut_scenario(folder: Path, paths: Sequence[Path]) -> Scenario:
    knowns = [load_known(path) for path in paths]
    if len({each.journal.split for each in knowns}) > 1:
        raise UserError(f"{', '.join(map(str, paths))}: were recorded for different splits")
    identities = {known.name: Identities(known) for known in knowns}
    found = survey(knowns)
    if found.faults:
        raise UserError(*found.faults)
    made = (_make_set(cuts, identities) for cuts in found.sets)
    sets = itertools.islice(filter(None, made), MOST_SETS)
    return Scenario(knowns[0].journal.split, [row for rows in sets for row in rows])


def _make_set(cuts: list[Cut], identities: dict[str, Identities]) -> list[Row]:
    """All four windows or none, so that the stages stay balanced."""
    keys = {cut.step: digest(cut.episode.known.journal.scenario, cut.step) for cut in cuts}
    disguises = {step: Disguise(key) for step, key in keys.items()}
    rows = []
    for cut in cuts:
        row = _make_window(
            cut, identities[cut.episode.known.name], disguises[cut.step], keys[cut.step]
        )
        if row is None:
            return []
        rows.append(row)
    for cut, row in zip(cuts, rows, strict=True):
        pair = [
            each["sample_id"]
            for other, each in zip(cuts, rows, strict=True)
            if other.step == cut.step
        ]
        row["pair_id"] = f"p-{digest(sorted(pair))[:12]}" if len(pair) > 1 else None
    return rows


def _make_window(cut: Cut, identities: Identities, disguise: Disguise, key: str) -> Row | None:
    """None unless the published window, both whole and compressed, still reads as its stage."""
    evidence, marks = blind(cut, identities, disguise, key)
    edges = [compress_edge(edge) for edge in evidence[EDGES]]
    facts = read_facts([see(edge) for edge in edges], marks)
    whole = read_facts([see(compress_edge(edge, whole=True)) for edge in evidence[EDGES]], marks)
    shown = cut.episode.sequence[cut.start : cut.end]
    own = [place for place, each in enumerate(shown) if each.owner == cut.episode.index]
    if not facts.stage == whole.stage == cut.stage or facts.deciding not in own:
        return None
    messages = render_messages(evidence)
    text = json_text(evidence)
    reference = write_reference(edges, marks, facts, own)
    known = cut.episode.known
    attack = known.journal.attacks[cut.episode.action.name]
    origins: Record = {
        "recording": known.name,
        "edges": {e.edge_id: edge_origins(each.edge) for e, each in zip(edges, shown, strict=True)},
    }
    return {
        "sample_id": f"w-{digest([tuple(each.values()) for each in messages], text)[:12]}",
        "messages": messages,
        "evidence": text,
        "stage": cut.stage,
        "scenario": known.journal.scenario,
        "tier": cut.tier,
        "reasoning_chain": json_text(reference.chain),
        "conditions": json_text(reference.conditions),
        "labelled_by": LABELLED_BY,
        "weakness": known.journal.weakness,
        "tactic": attack.tactic,
        "technique": attack.technique,
        "origins": json_text(origins),
    }
