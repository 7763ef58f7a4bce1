"""Aligns a capture on disk, and says what came of it."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from seclog_builder.lab.alignment.align import Alignment, align
from seclog_builder.lab.alignment.capture import Reading, by_host_folder, read_files
from seclog_builder.lab.alignment.connections import Connection
from seclog_builder.lab.alignment.evidence import Record, edge_origins, edge_record, timestamp
from seclog_builder.lab.alignment.folders import capture_files
from seclog_builder.lab.recording import SUFFIX, read_recording
from seclog_eval.core.errors import UserError


class Report(NamedTuple):
    reading: Reading
    alignment: Alignment

    def edges(self) -> Iterator[Record]:
        """The core edges, in order of time."""
        for seq, edge in enumerate(self.alignment.core, 1):
            numbers = {"seq": seq, "edge_id": f"edge_{seq}"}
            yield {**numbers, **edge_record(edge), "origins": edge_origins(edge)}

    def summary(self) -> Record:
        capture, core = self.reading.capture, self.alignment.core
        attached = {packet for edge in core for packet in edge.packets}
        # Most loose packets are bare acknowledgements, or an attached one seen again.
        shown = {(packet.sequence, packet.payload) for packet in attached}
        unshown = {(each.sequence, each.payload) for each in capture.packets if each.size} - shown
        return {
            "calls": len(capture.calls),
            "core_edges": len(core),
            "lines": {
                "attached": sum(len(edge.lines) for edge in core),
                "loose": len(self.alignment.loose_lines),
            },
            "packets": {
                "attached": len(attached),
                "loose": len(capture.packets) - len(attached),
                "loose_with_new_data": len(unshown),
            },
            "connections": [_connection(each) for each in self.alignment.connections],
            "files": self.reading.formats,
            "not_understood": dict(self.reading.not_understood),
            "warnings": self.reading.warnings,
        }


def align_path(path: str | Path, housekeeping: Iterable[str] = ()) -> Report:
    """`path` is a capture folder, one of its files, or a recording of the lab.

    `housekeeping` has patterns of the files whose use is context, not core.
    """
    path = Path(path)
    if path.name.endswith(SUFFIX):
        journal, recorded = read_recording(path)
        files = by_host_folder(recorded)
        housekeeping = [*journal.housekeeping, *housekeeping]
    else:
        files = capture_files(path)
    reading = read_files(files)
    if not reading.capture.calls and not reading.capture.packets:
        raise UserError(
            f"{path}: holds no system calls and no TCP or UDP packets",
            *(f"{file}: not understood: {reason}" for file, reason in reading.not_understood),
            *reading.warnings,
        )
    return Report(reading, align(reading.capture, housekeeping))


def _connection(connection: Connection) -> Record:
    ends, *translated = connection.views
    return {
        "protocol": connection.protocol,
        "client": ends.client,
        "server": ends.server,
        "begun": timestamp(connection.begun),
        "packets": len(connection.packets),
        "also_seen_as": [str(each) for each in translated],
    }
