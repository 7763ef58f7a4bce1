"""`seclog-bench catalog`."""

import json
from pathlib import Path

import click

from seclog_builder.cli.options import json_option, sources_option, workers_option
from seclog_builder.core.tasks import Runner
from seclog_builder.hunt.detection import compile_once
from seclog_builder.hunt.preparation import prepare
from seclog_builder.sources import Sources, cache_home
from seclog_eval.core.errors import UserError
from seclog_eval.core.text import table

_VERDICTS = ("malicious", "neutral", "benign", "harness")


@click.command()
@click.argument("names", nargs=-1)
@sources_option
@workers_option
@json_option
def catalog(
    names: tuple[str, ...], sources: Path | None, workers: int | None, as_json: bool
) -> None:
    """Check the catalog's entries, or those in NAMES, against their recordings, and count flags."""
    inputs = Sources(sources, cache_home())
    recordings, sigma = inputs.recordings(), inputs.sigma_rules()
    unknown = [f"{name}: no such recording is at hand" for name in names if name not in recordings]
    if unknown or sigma is None or not recordings:
        raise UserError(*unknown, *map(str, inputs.left_out))
    for each in inputs.left_out:
        click.echo(f"Not checked: {each}", err=True)
    with Runner(cache_home(), workers) as runner:
        checked = prepare(
            {name: recordings[name] for name in names or recordings},
            compile_once(sigma, runner),
            runner,
        )
    counts = {
        name: {verdict: each.verdicts.get(verdict, 0) for verdict in _VERDICTS}
        for name, each in checked.prepared.items()
    }
    if as_json:
        click.echo(json.dumps({"procedures": counts, "left_out": checked.left_out}, indent=2))
        return
    counts["all"] = {
        verdict: sum(each[verdict] for each in counts.values()) for verdict in _VERDICTS
    }
    click.echo(
        table(
            ("procedure", *_VERDICTS),
            ((name, *(f"{n:,}" for n in each.values())) for name, each in counts.items()),
        )
    )
    for name, reason in checked.left_out.items():
        click.echo(f"Left out: {name}: {reason}")
