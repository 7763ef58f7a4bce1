"""`seclog-bench verify`."""

import json

import click

from seclog_builder.cli.options import dataset_option, json_option
from seclog_builder.release.verify import verify_release
from seclog_eval.core.release import Release
from seclog_eval.core.text import printable


@click.command()
@dataset_option
@json_option
def verify(dataset: str | None, as_json: bool) -> None:
    """Check a release against its manifest, and its tables against each other.

    Exits with status 1 if anything is found.
    """
    release = Release.open(dataset)
    findings = verify_release(release)
    files = len(release.manifest["files"])
    rows = sum(entry["rows"] for entry in release.manifest["data"])
    if as_json:
        result = {
            "dataset": release.name,
            "dataset_version": release.manifest["dataset_version"],
            "ok": not findings,
            "files": files,
            "rows": rows,
            "findings": [finding._asdict() for finding in findings],
        }
        click.echo(json.dumps(result, indent=2))
    else:
        for finding in findings:
            click.echo(printable(f"{finding.where}: {finding.problem}"))
        count = f"{len(findings):,} finding{'' if len(findings) == 1 else 's'}"
        outcome = count if findings else f"OK, {files:,} files and {rows:,} rows"
        click.echo(printable(f"{release.name}: {outcome}"))
    if findings:
        raise click.exceptions.Exit(1)
