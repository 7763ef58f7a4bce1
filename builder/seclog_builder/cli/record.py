"""`seclog-bench record`."""

import time
from pathlib import Path

import click

from seclog_builder.cli.options import json_option
from seclog_builder.cli.scenario import finish, report
from seclog_builder.lab.engine.launch import check_programs, run_labs
from seclog_builder.lab.plan import make_plan
from seclog_builder.lab.recording import save_recording
from seclog_builder.lab.scenario import read_scenario, shipped_scenarios
from seclog_eval.core.text import printable, table


@click.command()
@click.argument("scenarios", nargs=-1)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="recordings",
    show_default=True,
    help="The folder to save them in.",
)
@click.option("--seed", type=click.IntRange(min=0), default=0, show_default=True)
@click.option("--all", "everything", is_flag=True, help="Record every shipped scenario.")
@click.option("--list", "listing", is_flag=True, help="Name the shipped scenarios, and stop.")
@json_option
def record(
    scenarios: tuple[str, ...], out: Path, seed: int, everything: bool, listing: bool, as_json: bool
) -> None:
    """Record scenarios in the lab, each with its weakness open and closed, and check them.

    A SCENARIO is a shipped one's name, or a folder of your own. Needs Linux.
    """
    if not (scenarios or everything or listing):
        raise click.UsageError("Name a scenario, or give --all or --list.")
    names = [*scenarios, *(shipped_scenarios() if everything or listing else ())]
    folders = [read_scenario(name) for name in dict.fromkeys(names)]
    if listing:
        rows = [[each.name, each.scenario.split, each.scenario.weakness] for each in folders]
        click.echo(table(["Scenario", "Split", "Weakness"], rows))
        return
    plans = [[make_plan(folder, seed, weak) for weak in (False, True)] for folder in folders]
    check_programs({name: package for pair in plans for name, package in pair[0].needs.items()})
    out.mkdir(parents=True, exist_ok=True)
    reports = []
    for pair in plans:
        click.echo(printable(f"Recording {pair[0].folder.name}"), err=True)
        begun = time.monotonic()
        paths = [
            save_recording(archive, out, plan.folder.name, seed, plan.weak)
            for plan, archive in zip(pair, run_labs(pair), strict=True)
        ]
        reports.append(report(paths, (), as_json))
        reports[-1]["seconds"] = round(time.monotonic() - begun, 1)
        click.echo(f"  recorded and aligned in {reports[-1]['seconds']} s", err=True)
    finish(reports, as_json)
