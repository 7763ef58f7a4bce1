"""`seclog-bench score`."""

import json
from pathlib import Path

import click

import seclog_eval
from seclog_builder.cli.options import dataset_option, json_option
from seclog_eval.summary import summary, warnings


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@dataset_option
@json_option
def score(file: Path, dataset: str | None, as_json: bool) -> None:
    """Score a predictions FILE. Its rows tell the benchmark and the split.

    FILE is JSON Lines or a JSON array, gzipped if its name ends in .gz. A row is one of:

    \b
      {"sample_id": "...", "predicted_stage": "execution"}
      {"campaign_id": "...", "submitted_timestamps": ["2026-01-14T00:00:01.000250Z"]}
    """
    result = seclog_eval.score(file, dataset)
    if not as_json:
        click.echo(summary(result))
        return
    for warning in warnings(result):
        click.echo(f"warning: {warning}", err=True)
    click.echo(json.dumps(result, indent=2, allow_nan=False))
