"""Options that several commands share."""

from pathlib import Path

import click

sources_option = click.option(
    "--sources",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    envvar="SECLOG_SOURCES",
    show_envvar=True,
    help="A mirror of the sources. With one, nothing is downloaded.",
)
dataset_option = click.option(
    "--dataset",
    help="A release folder or Hub id.  [default: $SECLOG_DATASET, then ./seclog-bench]",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
workers_option = click.option(
    "--workers",
    type=click.IntRange(min=1),
    metavar="N",
    help="Processes to use, each taking up to 2 GB.  [default: one a core, at most 4]",
)
recordings_option = click.option(
    "--recordings",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder that `record` wrote, in place of the shipped recordings.",
)
