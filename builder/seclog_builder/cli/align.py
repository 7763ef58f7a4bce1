"""`seclog-bench align`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from seclog_builder.cli.options import json_option
from seclog_builder.lab.alignment.evidence import Record
from seclog_builder.lab.alignment.report import Report, align_path
from seclog_eval.core.errors import UserError
from seclog_eval.core.text import printable

_LISTED_CONNECTIONS = 20


@click.command()
@click.argument("path", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the core edges to this file, as JSON Lines.",
)
@click.option(
    "--housekeeping",
    multiple=True,
    metavar="PATTERN",
    help="Files whose use is context, not core, such as '/var/www/*.php'. May be repeated.",
)
@json_option
def align(path: Path, out: Path | None, housekeeping: tuple[str, ...], as_json: bool) -> None:
    """Align a capture's system calls, logs and packets.

    PATH is a recording of the lab, or a folder with strace, `sysdig -j`, auditd or Sysmon for
    Linux output, application logs, and pcap or pcapng files. Give each host a folder in it, or
    put one host's files at the top.
    """
    report = align_path(path, housekeeping)
    if out:
        _refuse_to_overwrite(path, out, report)
        with out.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{json.dumps(edge)}\n" for edge in report.edges())
    summary = report.summary()
    for warning in summary["warnings"]:
        click.echo(printable(f"warning: {warning}"), err=True)
    lines = map(printable, _lines(summary))
    click.echo(json.dumps(summary, indent=2) if as_json else "\n".join(lines))
    if summary["core_edges"] and not out:
        click.echo("Add --out FILE to write the core edges.", err=True)


def _refuse_to_overwrite(path: Path, out: Path, report: Report) -> None:
    read = [(path / name).resolve() for name in report.reading.formats]
    # A file in an archive has the archive's path before its own.
    if any(file.is_relative_to(out.resolve()) for file in read):
        raise UserError(f"{out}: is part of the capture. Name another file for --out.")


def _lines(summary: Record) -> Iterator[str]:
    connections = summary["connections"]
    yield f"Calls: {summary['calls']:,}"
    yield f"Core edges: {summary['core_edges']:,}"
    counts = "{attached:,} attached, {loose:,} loose"
    yield f"Log lines: {counts}".format_map(summary["lines"])
    yield f"Packets: {counts} ({{loose_with_new_data:,}} with new data)".format_map(
        summary["packets"]
    )
    yield f"Connections: {len(connections):,}"
    for each in connections[:_LISTED_CONNECTIONS]:
        yield "  {begun}  {protocol}  {client} -> {server}  packets: {packets:,}".format_map(each)
    if len(connections) > _LISTED_CONNECTIONS:
        yield f"  and {len(connections) - _LISTED_CONNECTIONS:,} more, which --json lists"
    for file, reason in summary["not_understood"].items():
        yield f"Not understood: {file}: {reason}."
