"""Converts the authors' SecLog-Bench-216 release to `windows_216` and `references_216`."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa

from seclog_bench import SCHEMAS
from seclog_builder.windows.authors_files import Sample, read_samples
from seclog_builder.windows.json_text import json_text
from seclog_builder.windows.opaque import OpaqueSample, digest, make_opaque
from seclog_eval.windows.prompt import EDGES, Message, render_messages

FULL_SIZE = 216
LABELLED_BY = "SecLog contributors (SecLog-Bench-216)"


class AuthorsWindows(NamedTuple):
    windows: pa.Table
    references: pa.Table
    # Whether the folder held fewer samples than the release has.
    excerpt: bool


class _Window(NamedTuple):
    sample_id: str
    source: Sample
    opaque: OpaqueSample
    messages: list[Message]


def convert(folder: Path) -> AuthorsWindows:
    """Convert a folder that holds the release's `data/`. Raises UserError if it is broken."""
    # The ids are digests, so their order is a shuffle that no random generator can change.
    windows = sorted(_identify(read_samples(folder)), key=lambda window: window.sample_id)
    scenarios = _scenarios(windows)
    firsts: dict[str, str] = {}
    inputs, references = [], []
    for sample_id, source, opaque, messages in windows:
        first = firsts.setdefault(_recorded_events(opaque.evidence), sample_id)
        inputs.append(
            {
                "sample_id": sample_id,
                "messages": messages,
                "evidence": json_text(opaque.evidence),
                "stage": source.stage,
            }
        )
        references.append(
            {
                "sample_id": sample_id,
                "scenario": scenarios[first],
                "tier": source.tier,
                "pair_id": None,
                "reasoning_chain": json_text(opaque.chain),
                "conditions": None,
                "labelled_by": LABELLED_BY,
                "source_id": source.source_id,
                "source_edge_ids": json_text(opaque.source_edge_ids),
                "repeat_of": None if first == sample_id else first,
            }
        )
    return AuthorsWindows(
        windows=pa.Table.from_pylist(inputs, schema=SCHEMAS["windows_216"]),
        references=pa.Table.from_pylist(references, schema=SCHEMAS["references_216"]),
        excerpt=len(windows) < FULL_SIZE,
    )


def _identify(samples: list[Sample]) -> list[_Window]:
    """Name each window by what the model sees. Exact copies are told apart by a count."""
    copies: Counter[str] = Counter()
    windows = []
    for sample in samples:
        opaque = make_opaque(sample)
        messages = render_messages(opaque.evidence)
        seen = digest(messages, opaque.evidence)
        windows.append(_Window(f"w216-{digest(seen, copies[seen])[:12]}", sample, opaque, messages))
        copies[seen] += 1
    return windows


def _recorded_events(evidence: dict[str, Any]) -> str:
    """Equal for two windows of the same system calls, whatever is attached or masked in each."""
    calls = [
        [edge.get(name) for name in ("container_id", "evt_num", "timestamp")]
        for edge in evidence[EDGES]
    ]
    return digest(evidence if any(None in call for call in calls) else calls)


def _scenarios(windows: list[_Window]) -> dict[str, str]:
    """A stand-in for each window's scenario, which the release does not name.

    A container lives for one recording, so windows linked by shared containers are from one
    scenario. The converse does not hold: a scenario may be spread over several groups.
    """
    containers = {
        window.sample_id: {
            f"container-{edge['container_id']}"
            for edge in window.opaque.evidence[EDGES]
            if edge.get("container_id")
        }
        or {f"window-{window.sample_id}"}
        for window in windows
    }
    linked: dict[str, set[str]] = {}
    for names in containers.values():
        group = names.union(*(linked.get(name, ()) for name in names))
        linked |= dict.fromkeys(group, group)
    return {sample_id: min(linked[min(names)]) for sample_id, names in containers.items()}
