"""`seclog-bench detect`."""

import json
from pathlib import Path

import click

from seclog_builder.cli.options import json_option, sources_option, workers_option
from seclog_builder.core.tasks import Runner
from seclog_builder.hunt import detection
from seclog_builder.hunt.recordings.files import recording_name
from seclog_builder.sources import Sources, cache_home
from seclog_eval.core.errors import UserError
from seclog_eval.core.text import printable

_LEVELS = ("critical", "high", "medium", "low", "informational")


@click.command()
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@sources_option
@workers_option
@json_option
def detect(
    files: tuple[Path, ...], sources: Path | None, workers: int | None, as_json: bool
) -> None:
    """Run Sigma's Windows rules on recordings.

    A FILE holds Windows events as JSON: flat, Winlogbeat's or EVTX-as-JSON. It may be a .zip,
    .tar.gz or .gz.
    """
    inputs = Sources(sources, cache_home())
    sigma = inputs.sigma_rules()
    if sigma is None:
        raise UserError(*map(str, inputs.left_out))
    with Runner(cache_home(), workers) as runner:
        rules = detection.compile_once(sigma, runner)
        found = _by_name(files, detection.detect(files, rules, runner))
    for skipped in rules.skipped:
        click.echo(
            printable(f"Not run: {skipped.title} ({skipped.rule_id}): {skipped.reason}"), err=True
        )
    click.echo(f"Ran {rules.n_rules:,} of {rules.n_rules + len(rules.skipped):,} rules.", err=True)
    if as_json:
        rows = [
            {"recording": name, **each._asdict()} for name, hits in found.items() for each in hits
        ]
        click.echo(json.dumps(rows, indent=2))
        return
    for name, hits in found.items():
        click.echo(printable(name if hits else f"{name}: no hits"))
        for each in sorted(hits, key=lambda each: (_LEVELS.index(each.level), each.title)):
            click.echo(
                printable(
                    f"{each.hits:7,}  {each.level:13}  {each.title}"
                    f" ({each.rule_id}, by {each.author})"
                )
            )


def _by_name(
    files: tuple[Path, ...], results: list[list[detection.Hits]]
) -> dict[str, list[detection.Hits]]:
    """Files of one name count once if their hits agree, and otherwise go by their paths."""
    first: dict[str, list[detection.Hits]] = {}
    named = [(recording_name(path), path, hits) for path, hits in zip(files, results, strict=True)]
    clashes = {name for name, _, hits in named if first.setdefault(name, hits) != hits}
    return {str(path) if name in clashes else name: hits for name, path, hits in named}
