import pytest

from seclog_eval.hunt.timestamps import canonical

INSTANT = "2026-01-14T00:10:05.250000Z"


@pytest.mark.parametrize(
    "text",
    [
        INSTANT,
        "2026-01-14T00:10:05.250000+00:00",
        "2026-01-14T00:10:05.25Z",
        "2026-01-14 00:10:05.250",
        "2026-01-14 00:10:05.250000 UTC",
        "2026-01-14t00:10:05,25z",
        "2026-01-14T00:10:05.250000000Z",
        "2026-01-14T05:40:05.25+05:30",
        "2026-01-13 19:10:05.25 -0500",
        "2026-01-14 01:10:05.25+01",
        f" {INSTANT}\n",
    ],
)
def test_spellings_of_one_instant(text):
    assert canonical(text) == INSTANT


@pytest.mark.parametrize("end", ["Z", ".Z", ".0Z", ""])
def test_a_whole_second(end):
    assert canonical(f"2026-01-14T00:10:05{end}") == "2026-01-14T00:10:05.000000Z"


@pytest.mark.parametrize("digits", ["2500001", "2499999", "250000000001"])
def test_digits_past_the_microsecond_are_kept(digits):
    assert canonical(f"2026-01-14T00:10:05.{digits}Z") == f"2026-01-14T00:10:05.{digits}Z"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "2026-01-14",
        "2026-01-14T00:10",
        "1768349405.25",
        "01/14/2026 00:10:05",
        "2026-02-30T00:10:05.250000Z",
        "2026-01-14T00:10:65.250000Z",
        "2026-01-14T00:10:05.25+25:00",
        "2026-01-14T00:10:05.25 EST",
        "0001-01-01T00:00:00+05:00",
        f"{INSTANT} {INSTANT}",
    ],
)
def test_text_that_names_no_instant(text):
    assert canonical(text) is None
