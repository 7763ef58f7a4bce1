"""Times as they stand inside log text, read and written again in the same format."""

import re
from datetime import UTC, datetime, timedelta

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)
# Times are whole microseconds.
SECOND = 1_000_000

# Windows counts tenths of microseconds from 1601.
_FILETIME_EPOCH = 116_444_736_000_000_000
_CLOCK = r"\d\d:\d\d:\d\d"
_DASH = "\u200e-\u200e"  # Event messages set left-to-right marks around a date's dashes.
# Longest first. A fraction or zone that follows stays as it is.
_FORMATS = {
    "%Y-%m-%dT%H:%M:%S": rf"20\d\d-\d\d-\d\dT{_CLOCK}",
    "%Y-%m-%d %H:%M:%S": rf"20\d\d-\d\d-\d\d {_CLOCK}",
    f"%Y{_DASH}%m{_DASH}%dT%H:%M:%S": rf"20\d\d{_DASH}\d\d{_DASH}\d\dT{_CLOCK}",
    "%Y-%m-%d": r"20\d\d-\d\d-\d\d(?!\d)",
    "%Y/%m/%d": r"20\d\d/\d\d/\d\d(?!\d)",
    "twelve_hour": r"\d\d?/\d\d?/20\d\d \d\d?:\d\d:\d\d [AP]M",
    "%m/%d/%Y %H:%M:%S": rf"\d\d/\d\d/20\d\d {_CLOCK}",
    "%m/%d/%Y": r"\d\d?/\d\d?/20\d\d(?!\d)",
    "filetime_halves": r"0x01d[0-9a-f]{5}-0x[0-9a-f]{8}",
    "filetime": r"13\d{16}(?!\d)",
    "%Y%m%d%H%M%S": r"20[12]\d[01]\d[0-3]\d{7}",
    "%Y%m%d%H%M": r"20[12]\d[01]\d[0-3]\d{5}(?!\d)",
    "%Y%m%d": r"20[12]\d[01]\d[0-3]\d(?![0-9a-f])",
}
MOMENT = rf"(?<!\d)(?:{'|'.join(_FORMATS.values())})"


def utc(time: int) -> datetime:
    return EPOCH + time * MICROSECOND


def microseconds(moment: datetime) -> int:
    """Since 1970. A moment with no zone is in UTC."""
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - EPOCH) // MICROSECOND


def read_moment(text: str) -> tuple[int, str] | None:
    """Microseconds since 1970 and the format, for a match of `MOMENT` that is a real time."""
    form = next(form for form, shape in _FORMATS.items() if re.fullmatch(shape, text, re.I))
    if form.startswith("filetime"):
        ticks = int(text) if form == "filetime" else int(text[2:10] + text[13:], 16)
        return (ticks - _FILETIME_EPOCH) // 10, form
    try:
        return _read_date(text, form), form
    except ValueError:
        return None


def write_moment(time: int, form: str) -> str:
    ticks, moment = time * 10 + _FILETIME_EPOCH, utc(time)
    match form:
        case "filetime":
            return str(ticks)
        case "filetime_halves":
            return f"{ticks >> 32:#010x}-{ticks & 0xFFFFFFFF:#010x}"
        case "twelve_hour":
            clock = f"{(moment.hour - 1) % 12 + 1}:{moment:%M:%S} {'AP'[moment.hour // 12]}M"
            return f"{moment.month}/{moment.day}/{moment.year} {clock}"
    return moment.strftime(form)


def _read_date(text: str, form: str) -> int:
    hours = 0
    if form == "twelve_hour":  # `%p` depends on the locale.
        text, hours, form = text[:-3], 12 * (text[-2] in "Pp"), "%m/%d/%Y %I:%M:%S"
    moment = datetime.strptime(text, form).replace(tzinfo=UTC) + timedelta(hours=hours)
    # A bare date is taken at noon, so that a shift moves it to the nearest day.
    return microseconds(moment + timedelta(hours=0 if "%M" in form else 12))
