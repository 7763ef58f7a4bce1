"""Sigma's rules as a cached task, and their hits in any recording."""

import functools
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from seclog_bench import file_sha256
from seclog_builder.core.tasks import Runner, Task, load, save
from seclog_builder.hunt.groups import group_events
from seclog_builder.hunt.recordings.normalise import read_recording
from seclog_builder.hunt.sigma.rules import SkippedRule, compile_rules
from seclog_builder.hunt.sigma.ruleset import RuleSet
from seclog_builder.sources import SigmaRules


class CompiledRules(NamedTuple):
    """Small enough to hand to every task; each worker reads the rules once."""

    path: Path | None
    digest: str = ""
    n_rules: int = 0
    skipped: tuple[SkippedRule, ...] = ()

    def read(self) -> RuleSet:
        return _read(self.path)


class Hits(NamedTuple):
    rule_id: str
    hits: int
    title: str
    level: str
    author: str


def compile_once(rules: SigmaRules | None, runner: Runner) -> CompiledRules:
    if rules is None:
        return CompiledRules(None)
    task = Task(_compile, (rules.texts, rules.digest), (rules.digest,))
    return runner.run([task], "Compiling Sigma's rules")[0]


def detect(paths: Iterable[Path], rules: CompiledRules, runner: Runner) -> list[list[Hits]]:
    """The hits in each file."""
    tasks = [
        Task(_detect, (path, rules), (file_sha256(path), path.name, rules.digest)) for path in paths
    ]
    return runner.run(tasks, "Matching recordings")


def _compile(folder: Path, texts: Mapping[str, str], digest: str) -> CompiledRules:
    rules = RuleSet.of(compile_rules(texts))
    return CompiledRules(
        save(rules, folder / "rules.pickle"), digest, len(rules.rules), tuple(rules.skipped)
    )


def _detect(folder: Path, path: Path, rules: CompiledRules) -> list[Hits]:
    hits = rules.read().hits(group_events(read_recording(path).events))
    return sorted(
        Hits(rule.rule_id, len(rows), rule.title, rule.level, rule.author) for rule, rows in hits
    )


@functools.cache
def _read(path: Path | None) -> RuleSet:
    return load(path) if path else RuleSet([], [])
