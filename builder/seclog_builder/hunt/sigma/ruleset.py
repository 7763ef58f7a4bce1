"""A set of compiled rules, ready to run."""

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from seclog_builder.hunt.groups import Group, Rows
from seclog_builder.hunt.sigma.matcher import Matcher
from seclog_builder.hunt.sigma.rules import Rule, SkippedRule


@dataclass(frozen=True)
class RuleSet:
    rules: list[Rule]
    skipped: list[SkippedRule]

    @classmethod
    def of(cls, compiled: Iterable[Rule | SkippedRule]) -> "RuleSet":
        results = list(compiled)
        return cls(
            [each for each in results if isinstance(each, Rule)],
            [each for each in results if isinstance(each, SkippedRule)],
        )

    def hits(self, groups: Iterable[Group]) -> list[tuple[Rule, Rows]]:
        """Each rule that matches, with its rows."""
        return [(self.rules[index], rows) for index, rows in self._matcher.match(groups).items()]

    @functools.cached_property
    def _matcher(self) -> Matcher:
        return Matcher([rule.condition for rule in self.rules])
