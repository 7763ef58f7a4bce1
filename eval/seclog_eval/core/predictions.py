"""Checks a predictions file against an answer key, and sorts its rows by id and rollout."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from seclog_eval.core.answer_key import ID_FIELDS, AnswerKey, Benchmark, Item, Part
from seclog_eval.core.row_schema import RowSchema
from seclog_eval.core.rows import Row, Rows, quote

Fields = dict[str, Any]


class Slot(NamedTuple):
    """The place of one row in a run."""

    id: str
    rollout: int


@dataclass(frozen=True)
class Run:
    """A checked predictions file."""

    part: Part
    # For each id to score, the row of each rollout, or None where the file lacks it.
    # Rollouts that the provider failed are not here.
    attempts: dict[str, dict[int, Fields | None]]
    rollouts: int
    n_in_split: int
    n_expected: int
    missing: list[Slot]
    failed: list[Slot]
    models: list[str]
    uses_aliases: bool


def check_run(rows: Rows, benchmark: Benchmark, key: AnswerKey) -> Run:
    """Raise UserError with every fault of the file, or return its run.

    Each id is expected under every rollout number that the file uses, so that leaving out a bad
    rollout cannot raise a score.
    """
    schema = RowSchema(benchmark)
    for row in rows.rows:
        for cause in schema.faults(row.fields):
            rows.fault(row, cause)
    items = key.items(benchmark)
    id_field = ID_FIELDS[benchmark]
    named = [(row, name) for row in rows.rows if isinstance(name := row.fields.get(id_field), str)]
    parts = Counter(items[name].part for _, name in named if name in items)
    if not parts:
        if named:
            rows.fault(named[0][0], _no_id_known(id_field, named[0][1], benchmark, bool(items)))
        raise rows.error()
    part = parts.most_common(1)[0][0]

    filled = _fill_slots(rows, named, items, part, id_field)
    _check_digests(rows, key.digests(part).inputs, part)
    in_split = {item.id for item in items.values() if item.part == part}
    expected = _declared_subset(rows, filled, items, part) or in_split
    if rows.faults:
        raise rows.error()

    rollouts = sorted({slot.rollout for slot in filled})
    failed = {slot for slot, row in filled.items() if row.fields.get("status") == "provider_error"}
    slots = [Slot(name, rollout) for name in sorted(expected) for rollout in rollouts]
    attempts: dict[str, dict[int, Fields | None]] = defaultdict(dict)
    for slot in slots:
        if slot not in failed:
            attempts[slot.id][slot.rollout] = filled[slot].fields if slot in filled else None
    return Run(
        part=part,
        attempts=dict(attempts),
        rollouts=len(rollouts),
        n_in_split=len(in_split),
        n_expected=len(expected),
        missing=[slot for slot in slots if slot not in filled],
        failed=sorted(failed),
        models=sorted({model for row in rows.rows if (model := row.fields.get("model"))}),
        uses_aliases=any(items[name].id != name for _, name in named),
    )


def _no_id_known(id_field: str, first: str, benchmark: Benchmark, has_benchmark: bool) -> str:
    if not has_benchmark:
        return f"these are {benchmark} predictions, and the release was built without {benchmark}"
    return (
        f"unknown {id_field} {quote(first)}, and no id in the file is in this release; "
        "choose the release that the predictions were made on with --dataset"
    )


def _fill_slots(
    rows: Rows, named: list[tuple[Row, str]], items: dict[str, Item], part: Part, id_field: str
) -> dict[Slot, Row]:
    filled: dict[Slot, Row] = {}
    for row, name in named:
        item = items.get(name)
        rollout = row.fields.get("rollout") or 0
        if item is None:
            rows.fault(row, f"unknown {id_field} {quote(name)}")
        elif item.part != part:
            rows.fault(
                row,
                f"{quote(name)} is in {item.part}, but the file is for {part}; "
                "score each split from a file of its own",
            )
        # Any other rollout has been reported against the schema.
        elif isinstance(rollout, int) or (isinstance(rollout, float) and rollout.is_integer()):
            slot = Slot(item.id, int(rollout))
            if (first := filled.setdefault(slot, row)) is not row:
                rows.fault(
                    row,
                    f"{quote(name)}, rollout {slot.rollout}, is already on {first.place}; "
                    "give each attempt its own rollout",
                )
    return filled


def _check_digests(rows: Rows, digest: str, part: Part) -> None:
    others = defaultdict(list)
    for row in rows.rows:
        claimed = row.fields.get("inputs_digest")
        if isinstance(claimed, str) and claimed != digest:
            others[claimed].append(row)
    for claimed, (first, *more) in others.items():
        also = f" (and on {len(more)} more)" if more else ""
        rows.fault(
            first,
            f"inputs_digest is {quote(claimed)}{also}, but this release's {part} has "
            f"{quote(digest)}; the predictions were made on other inputs",
        )


def _declared_subset(
    rows: Rows, filled: dict[Slot, Row], items: dict[str, Item], part: Part
) -> set[str] | None:
    declaring = [row for row in rows.rows if isinstance(row.fields.get("subset"), bool | list)]
    if not declaring:
        return None
    first, declared = declaring[0], declaring[0].fields["subset"]
    for row in declaring:
        if row.fields["subset"] != declared:
            rows.fault(row, f"subset differs from the one declared on {first.place}")
    if isinstance(declared, bool):
        return {slot.id for slot in filled} if declared else None
    subset = set()
    for name in (name for name in declared if isinstance(name, str)):
        if name in items and items[name].part == part:
            subset.add(items[name].id)
        else:
            rows.fault(first, f"subset names {quote(name)}, which is not in {part}")
    for slot, row in filled.items():
        if subset and slot.id not in subset:
            rows.fault(row, f"this row's id is not in the subset declared on {first.place}")
    return subset
