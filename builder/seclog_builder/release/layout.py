"""Which configs a release can have, in which order, and which columns each digest covers."""

from typing import NamedTuple

import cyber_defense
import seclog_bench
from seclog_eval.core.answer_key import REFERENCES

CARD = "README.md"
DATA_FOLDER = "data"

# The first config present is the default.
SCHEMAS = {**seclog_bench.SCHEMAS, **cyber_defense.SCHEMAS}
SPLITS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(seclog_bench.SCHEMAS, seclog_bench.SPLITS),
    **dict.fromkeys(cyber_defense.SCHEMAS, cyber_defense.SPLITS),
}


class Benchmark(NamedTuple):
    """Config to columns: what the model sees, and what it is scored against."""

    inputs: dict[str, list[str]]
    answers: dict[str, list[str]]


def _whole(*configs: str) -> dict[str, list[str]]:
    return {config: SCHEMAS[config].names for config in configs}


BENCHMARKS = {
    **{
        windows: Benchmark(
            inputs={windows: ["sample_id", "messages", "evidence"]},
            answers={windows: ["sample_id", "stage"], **_whole(references)},
        )
        for windows, references in REFERENCES.items()
    },
    "campaigns": Benchmark(inputs=_whole("campaigns", "events"), answers=_whole("flags", "steps")),
}
