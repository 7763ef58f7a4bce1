"""Takes the authors' ids, and anything that states a label, out of one sample."""

import hashlib
import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from seclog_bench import STAGES
from seclog_builder.windows.authors_files import Sample
from seclog_eval.windows.prompt import EDGES

# The release's bookkeeping, and any key that would state a label. Matched as parts of a key's name.
_HIDDEN_KEY = re.compile(
    r"(?:^|[\W_])(?:sample_id|schema_version|line_no|release_position"
    r"|stages?|tier|labels?|gold|supportability|malicious|attack_related)(?:$|[\W_])",
    re.IGNORECASE,
)
# A sample's id, an id built on one, or an edge's id with its sample left off.
_NUMBERED_ID = r"sample_\d{6}(?:_[a-z]+_\d{6})*|edge_\d{6}"
_THIS_SAMPLE = "this_window"


class OpaqueSample(NamedTuple):
    evidence: dict[str, Any]
    chain: list[dict[str, Any]]
    # From our edge ids to the authors'.
    source_edge_ids: dict[str, str]


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode("ascii")).hexdigest()


def make_opaque(sample: Sample) -> OpaqueSample:
    """Rename ids wherever they stand, prose included, after what the window holds.

    No new name depends on an old one, so two copies of a window come out the same.
    """
    evidence = _without_labels(sample.evidence)
    edge_ids = [edge["edge_id"] for edge in evidence[EDGES]]
    content = digest(_map_text(evidence, _renamer(sample.source_id, edge_ids, salt="")))
    rename = _renamer(sample.source_id, edge_ids, salt=content)
    return OpaqueSample(
        evidence=_map_text(evidence, rename),
        chain=_map_text(sample.chain, rename),
        source_edge_ids={rename(edge_id): edge_id for edge_id in edge_ids},
    )


def _renamer(source_id: str, edge_ids: list[str], salt: str) -> Callable[[str], str]:
    names = {old: f"edge_{digest(salt, index)[:8]}" for index, old in enumerate(edge_ids)}
    names[source_id] = _THIS_SAMPLE
    known = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![A-Za-z0-9])(?:{_NUMBERED_ID}|{known})(?![A-Za-z0-9])")

    def new_name(match: re.Match[str]) -> str:
        old = f"{source_id}_{match[0]}" if f"{source_id}_{match[0]}" in names else match[0]
        # An id of something outside the window is named by the order in which it is met.
        return names.setdefault(old, f"ref_{digest(salt, len(names))[:8]}")

    return lambda text: pattern.sub(new_name, text)


def _map_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(name): _map_text(item, change) for name, item in value.items()}
    if isinstance(value, list):
        return [_map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def _without_labels(value: Any) -> Any:
    if isinstance(value, dict):
        return {
            name: _without_labels(item)
            for name, item in value.items()
            # A log line may happen to read "result".
            if not _HIDDEN_KEY.search(name) and (item not in STAGES or name == "message")
        }
    return [_without_labels(item) for item in value] if isinstance(value, list) else value
