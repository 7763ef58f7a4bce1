"""Writing and checking a release."""

from seclog_builder.release.destination import check_destination
from seclog_builder.release.digests import digest_rows
from seclog_builder.release.facts import Facts, HuntFacts
from seclog_builder.release.parts import Part, write_part
from seclog_builder.release.write import load_line, write_release

__all__ = [
    "Facts",
    "HuntFacts",
    "Part",
    "check_destination",
    "digest_rows",
    "load_line",
    "write_part",
    "write_release",
]
