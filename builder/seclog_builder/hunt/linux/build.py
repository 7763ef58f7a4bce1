"""The `linux` split's share of a build: the lab's recordings in, parts of a release out."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from seclog_bench import file_sha256
from seclog_builder.core.tasks import Runner, Task, load, save
from seclog_builder.hunt.linux.blueprint import LinuxBlueprint, read_linux_blueprint
from seclog_builder.hunt.linux.campaign import build_campaign
from seclog_builder.hunt.linux.planning import Plan, choose_pairs, plan_campaign
from seclog_builder.hunt.linux.stock import take_stock
from seclog_builder.lab.recording import recordings_by_scenario
from seclog_builder.lab.truth import load_known
from seclog_builder.release import Part
from seclog_eval.core.errors import UserError

SPLIT = "linux"


class LinuxHunt(NamedTuple):
    parts: list[Part]
    seeds: dict[str, list[int]]
    """By split, as the manifest has them."""


class _Stored(NamedTuple):
    path: Path
    can_be_victim: bool
    has_background: bool


class _Built(NamedTuple):
    campaign_id: str
    parts: list[Part]


def build_linux(
    recordings: Path,
    seeds: Sequence[int] | None,
    runner: Runner,
    blueprint: LinuxBlueprint | None = None,
) -> LinuxHunt:
    """The campaigns of `seeds`, or else the standard ones."""
    blueprint = blueprint or read_linux_blueprint()
    pairs = choose_pairs(recordings_by_scenario(recordings), blueprint.twin_every)
    digests = {name: file_sha256(recordings / name) for pair in pairs for name in pair if name}
    stocking = [Task(_stock, (recordings / name,), (sha256,)) for name, sha256 in digests.items()]
    stored = dict(zip(digests, runner.run(stocking, "Reading the lab's recordings"), strict=True))
    attackable = {name for name, own in stored.items() if own.can_be_victim and own.has_background}
    if not attackable:
        raise UserError(
            f"{recordings}: a Linux hunt needs a recording with ordinary actions and an attack "
            "that succeeds, and there is none"
        )
    chosen = sorted(set(range(blueprint.campaigns) if seeds is None else seeds))
    plans = [plan_campaign(seed, pairs, attackable, blueprint) for seed in chosen]
    tasks = [
        Task(
            _build,
            (plan, [stored[name].path for name in plan.recordings], blueprint),
            (plan, [digests[name] for name in plan.recordings], blueprint.model_dump_json()),
        )
        for plan in plans
    ]
    # In the order of their ids, so that a campaign's place says nothing of its seed.
    built = sorted(runner.run(tasks, "Building Linux campaigns"), key=lambda each: each.campaign_id)
    return LinuxHunt([part for each in built for part in each.parts], {SPLIT: chosen})


def _stock(folder: Path, recording: Path) -> _Stored:
    stock = take_stock(load_known(recording))
    return _Stored(save(stock, folder / "stock.pickle"), stock.can_be_victim, bool(stock.ordinary))


def _build(folder: Path, plan: Plan, stocks: list[Path], blueprint: LinuxBlueprint) -> _Built:
    tables = build_campaign(plan, [load(path) for path in stocks], blueprint)
    return _Built(tables.campaign_id, tables.write(SPLIT, folder))
