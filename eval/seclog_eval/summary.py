"""A result as text for the terminal."""

from typing import cast

from seclog_eval.core.text import count, printable
from seclog_eval.hunt.scoring import HuntResult
from seclog_eval.hunt.summary import hunt_tables
from seclog_eval.scoring import Result
from seclog_eval.windows.scoring import WindowsResult
from seclog_eval.windows.summary import windows_tables

_DIGEST_CHARACTERS = 12


def summary(result: Result) -> str:
    """What was scored, the warnings about it, and the benchmark's tables."""
    if result["benchmark"] == "hunt":
        unit, tables = "campaigns", hunt_tables(cast(HuntResult, result))
    else:
        unit, tables = "windows", windows_tables(cast(WindowsResult, result))
    heading = [
        f"{result['config']}/{result['split']}: {result['n_scored']} of {result['n_in_split']} "
        f"{unit}, {_several(result['n_rollouts'], 'rollout')}",
        *([f"model {', '.join(result['models'])}"] if result["models"] else []),
        f"dataset {result['dataset_version']}, "
        f"inputs {result['inputs_digest'][:_DIGEST_CHARACTERS]}, "
        f"answers {result['answers_digest'][:_DIGEST_CHARACTERS]}, "
        f"scorer {result['scorer_version']}",
        *(f"warning: {warning}" for warning in warnings(result)),
    ]
    return "\n\n".join(["\n".join(map(printable, heading)), *tables])


def warnings(result: Result) -> list[str]:
    """Whatever a reader must know before quoting the metrics."""
    notes = []
    if result["n_missing"]:
        first = result["missing"][0]
        hint = "" if result["subset"] else ' To score a subset, put "subset": true in a row.'
        notes.append(
            f"{_several(result['n_missing'], 'row')} missing and counted as wrong, starting with "
            f"{first['id']}, rollout {first['rollout']}.{hint}"
        )
    if result["partial"]:
        notes.append(
            f"partial run: {_several(result['n_failed'], 'row')} failed at the provider and went "
            "unscored."
        )
    if result["subset"]:
        notes.append("a declared subset: not comparable with a score on the whole split.")
    if result["excerpt"]:
        notes.append(
            f"this release holds only an excerpt of {result['config']}, not the benchmark."
        )
    if result["authors_ids"]:
        notes.append(
            "the file uses the authors' ids, which give labels away if the model saw them."
        )
    if result["benchmark"] == "windows":
        if invalid := cast(WindowsResult, result)["n_invalid"]:
            notes.append(
                f"{_several(invalid, 'answer')} named no stage and counted as wrong. "
                "Where a row has a response, its own predicted_stage is not read."
            )
    elif unparseable := result["metrics"]["n_unparseable"]:
        notes.append(
            f"{_several(unparseable, 'false alarm')} could not be read as a timestamp such as "
            "2026-01-14T00:00:00.000000Z."
        )
    elif result["metrics"]["total_flags"] and _is_near_zero(result["metrics"]["precision"]):
        notes.append(
            "almost nothing submitted is a flag. A value must be an event's TimeCreated, with all "
            "six fractional digits; UtcTime has three."
        )
    return notes


def _is_near_zero(precision: float | None) -> bool:
    return precision is not None and precision < 0.01


def _several(number: float, noun: str) -> str:
    return f"{count(number)} {noun}{'' if number == 1 else 's'}"
