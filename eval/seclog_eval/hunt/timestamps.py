"""Brings the spellings of one instant to the release's `YYYY-MM-DDTHH:MM:SS.ffffffZ`."""

import re
from datetime import UTC, datetime
from functools import lru_cache

CANONICAL = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{6}Z", re.ASCII)
# `fromisoformat` alone would drop digits past the sixth, and read a bare date as midnight.
_SPELLED = re.compile(
    r"(\d{4}-\d\d-\d\d[T ]\d\d:\d\d):([0-5]\d)(?:[.,](\d*))? ?(?:Z|UTC|([+-]\d\d(?::?[0-5]\d)?))?",
    re.ASCII | re.IGNORECASE,
)


def canonical(text: str) -> str | None:
    """The release's spelling of an instant, or None for text that is no timestamp.

    With no offset the time is UTC. Digits past the microsecond are kept unless they are zeros,
    so such a value equals no flag.
    """
    if CANONICAL.fullmatch(text):
        return text if _utc_minute(text[:16], None) and text[17] < "6" else None
    match = _SPELLED.fullmatch(text.strip())
    if match is None:
        return None
    local_minute, second, fraction, offset = match.groups()
    minute = _utc_minute(local_minute, offset)
    return minute and f"{minute}:{second}.{(fraction or '').rstrip('0').ljust(6, '0')}Z"


@lru_cache(maxsize=4096)
def _utc_minute(local_minute: str, offset: str | None) -> str | None:
    """Offsets are whole minutes, and a campaign's events share a few hundred of those."""
    try:
        moment = datetime.fromisoformat(local_minute + (offset or "Z")).astimezone(UTC)
    except (ValueError, OverflowError):
        return None
    return moment.isoformat(timespec="minutes").removesuffix("+00:00")
