"""Scores predictions against a seclog-bench release."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from seclog_eval.scoring import score

__all__ = ["score"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that importing one small module does not load pyarrow.
    if name == "score":
        from seclog_eval.scoring import score

        return score
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
