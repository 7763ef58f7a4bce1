"""What a check of a release reports."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

_EXAMPLES = 3
_EXAMPLE_LENGTH = 80
_Value = TypeVar("_Value", bound=Hashable)


class Finding(NamedTuple):
    # A file, a split or a campaign.
    where: str
    problem: str


def offenders(where: str, problem: str, values: Iterable[object]) -> Iterator[Finding]:
    """One finding for all the values that have a problem, or none if there are none."""
    shown = sorted(repr(value)[:_EXAMPLE_LENGTH] for value in values)
    if shown:
        more = f" and {len(shown) - _EXAMPLES:,} more" if len(shown) > _EXAMPLES else ""
        yield Finding(where, f"{problem}: {', '.join(shown[:_EXAMPLES])}{more}")


def repeated(values: Iterable[_Value]) -> list[_Value]:
    return [value for value, count in Counter(values).items() if count > 1]
