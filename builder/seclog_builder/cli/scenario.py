"""`seclog-bench scenario`."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from seclog_bench import STAGES
from seclog_builder.cli.options import json_option, recordings_option
from seclog_builder.lab.attachment import measure_attachment
from seclog_builder.lab.recording import RECORDINGS, recordings_by_scenario
from seclog_builder.lab.truth import Known, load_known
from seclog_builder.windows.lab.build import MOST_SETS
from seclog_builder.windows.lab.episodes import show_recording
from seclog_builder.windows.lab.survey import Survey, survey
from seclog_eval.core.errors import UserError
from seclog_eval.core.text import printable
from seclog_eval.windows.compression import compress_edge
from seclog_eval.windows.prompt import compressed_line


@click.command()
@click.argument("names", nargs=-1)
@recordings_option
@click.option("--show", multiple=True, metavar="ACTION", help="Print the edges of one such action.")
@json_option
def scenario(
    names: tuple[str, ...], recordings: Path | None, show: tuple[str, ...], as_json: bool
) -> None:
    """Check recorded scenarios, all by default, and say what windows they give.

    The exit status is 1 if an attack does not get as far as its scenario says, or gets further.
    """
    recordings = recordings or RECORDINGS
    recorded = recordings_by_scenario(recordings)
    names = tuple(Path(name).resolve().name for name in names)
    if unknown := [name for name in names if name not in recorded]:
        raise UserError(*(f"{recordings}: has no recording of {name}" for name in unknown))
    reports = [report(recorded[name], show, as_json) for name in names or recorded]
    finish(reports, as_json)


def report(paths: Sequence[Path], show: Sequence[str], as_json: bool) -> dict[str, Any]:
    """Check one scenario's recordings, and print the outcome unless it is wanted as JSON."""
    knowns = [load_known(path) for path in paths]
    found = survey(knowns)
    cuts = [cut for each in found.sets for cut in each]
    tallies = measure_attachment(*knowns)
    outcome: dict[str, Any] = {
        "scenario": knowns[0].journal.scenario,
        "bytes": sum(path.stat().st_size for path in paths),
        "windows": len(cuts),
        "tiers": dict(sorted(Counter(cut.tier for cut in cuts).items())),
        "attachment": {source: tally._asdict() for source, tally in tallies.items()},
        "dropped": dict(sorted(found.doubts.items())),
        "faults": found.faults,
    }
    if not as_json:
        for name in show:
            _print_action(name, knowns, found)
        _print_outcome(outcome)
    return outcome


def finish(reports: list[dict[str, Any]], as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps(reports, indent=2))
    if any(each["faults"] for each in reports):
        raise click.exceptions.Exit(1)


def _print_outcome(outcome: dict[str, Any]) -> None:
    tiers = ", ".join(f"{count} {tier}" for tier, count in outcome["tiers"].items()) or "none"
    lines = [
        f"{outcome['scenario']}: {outcome['windows']} windows ({tiers}), {outcome['bytes']:,} bytes"
    ]
    if outcome["windows"] > (most := MOST_SETS * len(STAGES)):
        lines.append(f"  a build takes {most} of them")
    for source, tally in outcome["attachment"].items():
        lines.append(
            f"  {source.replace('_', ' ')} attached rightly: {tally['right']:,} of "
            f"{tally['checked']:,} checked ({tally['total']:,} in all)"
        )
    lines += [f"  dropped {count} times: {why}" for why, count in outcome["dropped"].items()]
    lines += [f"  FAULT: {fault}" for fault in outcome["faults"]]
    for line in lines:
        click.echo(printable(line))


def _print_action(name: str, knowns: list[Known], found: Survey) -> None:
    for known in knowns:
        episodes = [each for each in found.episodes if each.known is known]
        index = next((at for at, one in enumerate(known.journal.actions) if one.name == name), None)
        if index is None:
            raise UserError(f"--show: {known.name} has no action {name}")
        episode = next((each for each in episodes if each.index == index), None)
        roles: dict[int | None, str] = {}
        click.echo(printable(f"{known.name}: {known.journal.actions[index].command}"))
        if episode:
            facts, edges = episode.facts, episode.own
            roles |= dict.fromkeys(facts.strays, "UNLINKED")
            roles |= dict.fromkeys(facts.inputs, "INPUT")
            roles |= {facts.operation: "OPERATION", facts.consequence: "CONSEQUENCE"}
            click.echo(printable(f"  {episode.marks.model_dump_json(exclude_none=True)}"))
        else:
            edges = [each for each in show_recording(known) if each.owner == index]
        for place, each in enumerate(edges):
            edge = compress_edge(each.record | {"seq": place, "edge_id": roles.get(place, "")})
            click.echo(printable(f"  {compressed_line(edge)}"))
