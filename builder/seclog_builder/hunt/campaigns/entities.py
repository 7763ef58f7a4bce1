"""A procedure's entity flags: those that its entry lists, and those that follow from its events."""

from typing import NamedTuple

from seclog_builder.core.identities import Template
from seclog_builder.hunt.campaigns.stencils import Cutter
from seclog_builder.hunt.catalog.entry import Entry
from seclog_builder.hunt.catalog.flags import CORE, Flag
from seclog_builder.hunt.catalog.selection import without_drive
from seclog_builder.hunt.recordings.layouts import Event


class Entity(NamedTuple):
    type: str
    value: Template


def list_entities(
    entry: Entry, events: list[Event], flags: list[Flag], cutter: Cutter
) -> list[Entity]:
    """Only what `events`, the ones that a campaign shows, bear out."""
    hostile = [pair for pair in zip(events, flags, strict=True) if pair[1].verdict != "benign"]
    values = {value for event, _ in hostile for value in event.values()}
    shown = [value.lower() for value in sorted(values, key=len)]
    # Each with the field and host in which it is cut as the events cut it.
    found: dict[tuple[str, str], tuple[str, str]] = {
        (kind, value): ("", "")
        for kind, listed in entry.entities.items()
        for value in listed
        if any(without_drive(value).lower() in text for text in shown)
    }
    files = {value.lower() for value in entry.entities.get("malicious_file", ())}
    for event, flag in hostile:
        command = event.get("CommandLine", "").strip()
        is_key = flag.relevance == CORE and any(entry.steps[i].is_coverable for i in flag.steps)
        if is_key and _is_particular(command):
            found["malicious_command", command] = ("CommandLine", event["Hostname"])
        path = event.get("ImageLoaded") or event.get("TargetFilename") or event.get("Image", "")
        if path.lower() in files and (sha256 := event.get("Hashes", "").partition("SHA256=")[2]):
            found["malicious_hash", sha256[:64]] = ("Hashes", "")
    return [Entity(kind, cutter.text(value, *place)) for (kind, value), place in found.items()]


def _is_particular(command: str) -> bool:
    """A bare program, or Windows starting a COM server or service host, is the same for anyone."""
    arguments = command[1:].partition('"' if command.startswith('"') else " ")[2].strip().lower()
    return bool(arguments) and "-embedding" not in arguments and not arguments.startswith("-k ")
