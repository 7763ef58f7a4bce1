"""The hunt's share of a build: recordings in, parts of a release out."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from seclog_builder.core.seeding import digest, number
from seclog_builder.core.tasks import Runner, Task, load
from seclog_builder.hunt.activity.programs import Programs, merge_programs
from seclog_builder.hunt.campaigns.blueprint import Blueprint
from seclog_builder.hunt.campaigns.campaign import build_campaign
from seclog_builder.hunt.campaigns.planning import Plan, Procedure, cover, plan_campaign
from seclog_builder.hunt.detection import CompiledRules, compile_once
from seclog_builder.hunt.preparation import Catalog, Stored, prepare
from seclog_builder.release import HuntFacts, Part
from seclog_builder.sources import Sources
from seclog_eval.core.errors import UserError


class Built(NamedTuple):
    plan: Plan
    campaign_id: str
    parts: list[Part]
    events_by_origin: dict[str, int]
    sigma_changes: list[dict[str, Any]]
    change_log: Path


class Hunt(NamedTuple):
    campaigns: list[Built]
    facts: HuntFacts | None

    @property
    def seeds(self) -> dict[str, list[int]]:
        seeds = defaultdict(list)
        for built in self.campaigns:
            seeds[built.plan.split].append(built.plan.seed)
        return {split: sorted(each) for split, each in seeds.items()}


def build_hunt(
    sources: Sources, blueprint: Blueprint, seeds: Sequence[int] | None, runner: Runner
) -> Hunt:
    """The campaigns of `seeds`, or else the standard `test` and `clean` splits."""
    recordings, sigma = sources.recordings(), sources.sigma_rules()
    if not recordings:
        return Hunt([], None)
    rules = compile_once(sigma, runner)
    catalog = prepare(recordings, rules, runner)
    if not catalog.prepared:
        return Hunt([], None)
    plans = _plans(blueprint, [each.procedure for each in catalog.prepared.values()], seeds, runner)
    programs = merge_programs(each.programs for each in catalog.prepared.values())
    shared = digest(blueprint.model_dump_json(), programs, rules.digest)
    tasks = []
    for plan in plans:
        attacks = {name: catalog.prepared[name].attack for name in plan.procedures}
        lenders = _lenders(plan, blueprint, catalog)
        inputs = (plan, shared, [each.digest for each in (*attacks.values(), *lenders.values())])
        tasks.append(Task(_build, (plan, blueprint, attacks, lenders, programs, rules), inputs))
    # In the order of their ids, so that a campaign's place says nothing of its seed.
    campaigns = sorted(runner.run(tasks, "Building campaigns"), key=lambda built: built.campaign_id)
    return Hunt(campaigns, _facts(campaigns, catalog, rules, standard=seeds is None))


def _plans(
    blueprint: Blueprint, procedures: list[Procedure], seeds: Sequence[int] | None, runner: Runner
) -> list[Plan]:
    if seeds is None:
        task = Task(_cover, (blueprint, procedures), (blueprint.model_dump_json(), procedures))
        chosen = runner.run([task], "Choosing seeds")[0]
        return [*chosen, *(Plan("clean", seed) for seed in range(blueprint.clean_campaigns))]
    plans = [plan_campaign(seed, blueprint, procedures) for seed in seeds]
    if empty := [plan.seed for plan in plans if not plan.chains]:
        raise UserError(
            *(
                f"--seeds: none of the recordings at hand fits the chains of seed {seed}"
                for seed in empty
            )
        )
    return plans


def _cover(folder: Path, blueprint: Blueprint, procedures: list[Procedure]) -> list[Plan]:
    return cover(blueprint, procedures)


def _lenders(plan: Plan, blueprint: Blueprint, catalog: Catalog) -> dict[str, Stored]:
    """The campaign's own recordings lend first: else their products would mark the attacks."""
    names = sorted(
        catalog.prepared,
        key=lambda name: (name not in plan.procedures, number(plan.split, plan.seed, name)),
    )
    return {
        name: catalog.prepared[name].benign
        for name in sorted(names[: blueprint.background_recordings])
    }


def _build(
    folder: Path,
    plan: Plan,
    blueprint: Blueprint,
    attacks: dict[str, Stored],
    lenders: dict[str, Stored],
    programs: Programs,
    rules: CompiledRules,
) -> Built:
    campaign = build_campaign(
        plan,
        blueprint,
        {name: load(stored.path) for name, stored in attacks.items()},
        {name: load(stored.path) for name, stored in lenders.items()},
        programs,
        rules.read(),
    )
    parts = campaign.tables.write(plan.split, folder)
    log = folder / "changes.jsonl"
    log.write_bytes(b"".join(orjson.dumps(row) + b"\n" for row in campaign.change_log))
    return Built(
        plan,
        campaign.tables.campaign_id,
        parts,
        campaign.events_by_origin,
        campaign.sigma_changes,
        log,
    )


def _facts(
    campaigns: list[Built], catalog: Catalog, rules: CompiledRules, standard: bool
) -> HuntFacts:
    origins: dict[str, Counter[str]] = defaultdict(Counter)
    for built in campaigns:
        origins[built.plan.split].update(built.events_by_origin)
    used = {name for built in campaigns for name in built.plan.procedures}
    unplaced = [name for name in catalog.prepared if standard and name not in used]
    changes = {
        (each["procedure"], each["rule_id"]): each
        for built in campaigns
        for each in built.sigma_changes
    }
    return HuntFacts(
        {
            split: {
                origin: counts[origin] for origin in ("attack_recordings", "replayed", "generated")
            }
            for split, counts in sorted(origins.items())
        },
        len(catalog.prepared),
        catalog.left_out
        | dict.fromkeys(unplaced, "No chain that was searched has a place for it."),
        rules.n_rules,
        [each._asdict() for each in rules.skipped],
        [changes[key] for key in sorted(changes)],
    )
