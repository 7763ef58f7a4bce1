"""One line of `sysdig -j`, with its fields and arguments as text."""

import re
from datetime import datetime
from typing import Any, NamedTuple

from seclog_builder.core.moments import microseconds
from seclog_builder.lab.alignment.records import Origin
from seclog_eval.core.errors import UserError

_TIMES = ("evt.outputtime", "evt.rawtime", "evt.datetime", "evt.time")
_MISSING = (None, "null", "<NA>", "")
_ARGUMENT = re.compile(r"(\w+)=(.*?)(?= [a-z_\d]+=| ?\Z)", re.DOTALL)
# Data and commands may hold anything, so they are taken out before the rest is split.
_DATA = re.compile(r"(res=\S+ (?:size=\d+ )?)data=(.*?) ?\Z", re.DOTALL)
_AFTER_DATA = re.compile(r"(.*) (tuple=.*)", re.DOTALL)
_COMMAND = re.compile(r"(res=\S+ )exe=(.*?) args=(.*?) (tid=\d+\S* .*)", re.DOTALL)
_NANOSECONDS = re.compile(r"\d{18,19}")


class Event(NamedTuple):
    origin: Origin
    time: int
    fields: dict[str, str]
    """Those that have a value."""
    arguments: dict[str, str]

    def first(self, *names: str) -> str:
        return next((self.fields[name] for name in names if name in self.fields), "")


def read_event(origin: Origin, values: dict[str, Any]) -> Event:
    place = f"{origin.file}:{origin.number}"
    fields = {name: str(value) for name, value in values.items() if value not in _MISSING}
    if "evt.type" not in fields:
        raise UserError(f"{place}: the event has no evt.type")
    written = next((fields[name] for name in _TIMES if name in fields), "")
    try:
        time = _microseconds(written)
    except ValueError:
        raise UserError(
            f"{place}: the event needs nanoseconds since 1970, or a date and time, in one of "
            f"{', '.join(_TIMES)}; it has {written[:40] or 'none'}"
        ) from None
    arguments = _arguments(fields["evt.type"], fields.get("evt.info") or fields.get("evt.args", ""))
    for name, value in fields.items():
        if name.startswith("evt.arg."):
            arguments[name.removeprefix("evt.arg.")] = value
    if "evt.buffer" in fields:
        arguments["data"] = fields["evt.buffer"]
    return Event(origin, time, fields, arguments)


def _microseconds(written: str) -> int:
    if _NANOSECONDS.fullmatch(written):
        return int(written) // 1000
    if ":" not in written:  # `fromisoformat` would take a bare number for a date.
        raise ValueError(written)
    moment = datetime.fromisoformat(written)
    return microseconds(moment)


def _arguments(call: str, info: str) -> dict[str, str]:
    taken = {}
    if found := _DATA.match(info):
        info, taken["data"] = found.groups()
        if call in ("recvfrom", "recvmsg") and (more := _AFTER_DATA.match(taken["data"])):
            taken["data"], info = more[1], info + more[2]
    elif found := _COMMAND.match(info):
        info, taken["exe"], taken["args"] = found[1] + found[4], found[2], found[3]
    # The first of a name counts, since the environment comes late and may imitate it.
    return dict(reversed(_ARGUMENT.findall(info))) | taken
