"""The tables of a windows result, for the terminal."""

from seclog_eval.core.text import count, fraction, metrics_table, span, table
from seclog_eval.windows.metrics import OUTCOMES
from seclog_eval.windows.scoring import WindowsResult


def windows_tables(result: WindowsResult) -> list[str]:
    if not result["n_scored"]:
        return [metrics_table(result)]
    labels = (
        (
            stage,
            count(figures["support"]),
            *map(fraction, (figures["precision"], figures["f1"], figures["recall"])),
            span(figures["recall_interval"]),
        )
        for stage, figures in result["per_label"].items()
    )
    tiers = (
        (tier, count(each["support"]), fraction(each["accuracy"]), span(each["interval"]))
        for tier, each in result["per_tier"].items()
    )
    matrix = (
        (stage, *map(count, row.values())) for stage, row in result["confusion_matrix"].items()
    )
    return [
        metrics_table(result),
        table(("label", "windows", "precision", "f1", "recall", "interval"), labels),
        table(("tier", "windows", "accuracy", "interval"), tiers),
        table(("true \\ answered", *OUTCOMES), matrix),
    ]
