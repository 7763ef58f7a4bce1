"""The shape in which a campaign shows events.

Which fields an event has tells the collector and Sysmon version that wrote it, and so the
recording. Fields that only some recordings have are dropped where they repeat other evidence.
"""

import numpy as np

from seclog_builder.core.moments import SECOND
from seclog_builder.hunt.recordings.layouts import (
    POWERSHELL,
    POWERSHELL_CLASSIC,
    SECURITY,
    SYSMON,
    Event,
)
from seclog_builder.hunt.recordings.normalise import Recording

HEADER = frozenset({"Channel", "EventID", "Hostname", "SourceName", "Keywords"})
# Lineage reads this, but a third of the recordings lack it, so no campaign shows it.
UNPUBLISHED = "ExecutionProcessID"
PROVIDERS = {
    SYSMON: "Microsoft-Windows-Sysmon",
    SECURITY: "Microsoft-Windows-Security-Auditing",
    POWERSHELL: "Microsoft-Windows-PowerShell",
    POWERSHELL_CLASSIC: "PowerShell",
}

_DROPPED = {"Level", "UserID", "Binary", "FilterOrigin", "InterfaceIndex"}
_DROPPED_BY_CHANNEL = {
    SYSMON: {"RuleName", "SourceUser", "TargetUser", "ParentUser"},
    POWERSHELL_CLASSIC: {"param1", "param2", "param3"},
    # A socket's bytes, which the message gives as an address.
    "Microsoft-Windows-DNS-Client/Operational": {"Address", "AddressLength"},
}
_SYSMON_WITH_USER = {"1", "3", "19", "20", "21", "23", "26", "28"}
# NXLog gives these the id of the process that wrote the log.
_NO_PROCESS_ID = {(SYSMON, "8"), (SYSMON, "10"), (SECURITY, "4690"), (SECURITY, "4799")}
# A longer silence is a machine that was suspended while it recorded.
_LONGEST_GAP = 120 * SECOND


def short_name(host: str) -> str:
    return host.partition(".")[0].upper()


def reshape(recording: Recording) -> Recording:
    """Without the events whose collector kept nothing but the header: nobody can judge those."""
    shaped = [_reshape(event) for event in recording.events]
    kept = [row for row, event in enumerate(shaped) if event.keys() - HEADER - {UNPUBLISHED}]
    times = recording.times[kept]
    skipped = np.cumsum(np.maximum(np.diff(times, prepend=times[:1]) - _LONGEST_GAP, 0))
    times = times - skipped + skipped[len(kept) // 2]
    return Recording(recording.name, [shaped[row] for row in kept], times // 1000 * 1000)


def _reshape(event: Event) -> Event:
    channel, event_id = event["Channel"], event["EventID"]
    dropped = _DROPPED | _DROPPED_BY_CHANNEL.get(channel, set())
    if channel == SYSMON and event_id not in _SYSMON_WITH_USER:
        dropped.add("User")
    if (channel, event_id) in _NO_PROCESS_ID:
        dropped.add("ProcessId")
    if channel != POWERSHELL:
        dropped.add(UNPUBLISHED)
    shaped = {name: value for name, value in event.items() if name not in dropped}
    has_data = len(shaped.keys() - HEADER - {"Message", UNPUBLISHED}) > 0
    if has_data and channel in (SYSMON, SECURITY, POWERSHELL):
        shaped.pop("Message", None)
    shaped.setdefault("SourceName", PROVIDERS.get(channel, ""))
    shaped["Hostname"] = short_name(event["Hostname"])
    return shaped
