"""Plain-text tables for reports. They carry no markup or terminal escapes."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from seclog_eval.core.intervals import Interval
from seclog_eval.core.result import Figures


def printable(text: str) -> str:
    """Text from a file, with anything that a terminal would act on spelled out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def fraction(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def count(value: float | None) -> str:
    """A count, which is fractional when it is a mean over rollouts."""
    return "-" if value is None else f"{value:,.2f}".rstrip("0").rstrip(".")


def span(interval: Interval | None, counted: bool = False) -> str:
    show = count if counted else fraction
    return f"{show(interval['low'])} to {show(interval['high'])}" if interval else ""


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Names in the first column, figures right-aligned in the others."""
    lines = [[printable(cell) for cell in row] for row in (header, *rows)]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for name, *cells in lines
    )


def metrics_table(figures: Figures, counts: Sequence[str] = ()) -> str:
    """The metrics with their intervals, then the reason for each that is null."""
    rows = [
        (
            name,
            count(value) if name in counts else fraction(value),
            span(figures["intervals"].get(name), name in counts),
        )
        for name, value in figures["metrics"].items()
        if value is not None
    ]
    bootstrap = figures["bootstrap"]
    title = f"{bootstrap['level']:.0%} interval" if figures["intervals"] else ""
    lines = [table(("metric", "value", title), rows), ""] if rows else []
    if figures["intervals"]:
        lines.append(f"Intervals resample the {bootstrap['n_groups']} {bootstrap['over']}.")
    elif rows:
        lines.append(f"No intervals: they need two or more {bootstrap['over']}.")
    by_reason = defaultdict(list)
    for name, reason in figures["null_reasons"].items():
        by_reason[reason].append(name)
    lines += [f"No {', '.join(names)}: {reason}." for reason, names in by_reason.items()]
    return "\n".join(lines)
