import gzip
import json

import pytest

from seclog_eval.core.errors import UserError
from seclog_eval.core.rows import read_rows

ROWS = [{"id": "a", "text": "é\u2028{x}", "more": {"n": [1, None]}}, {"id": "b", "text": "é} ]"}]
LINES = [json.dumps(row, ensure_ascii=False) for row in ROWS]
PLAIN = "\n".join(LINES).encode()


def faults(path, content):
    path.write_bytes(content)
    try:
        return read_rows(path).faults
    except UserError as error:
        return list(error.faults)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.jsonl", PLAIN),
        ("bom.jsonl", b"\xef\xbb\xbf" + PLAIN),
        ("crlf.jsonl", PLAIN.replace(b"\n", b"\r\n")),
        ("blank.jsonl", b"\n" + PLAIN.replace(b"\n", b"\n \n") + b"\n\n"),
        ("array.json", json.dumps(ROWS).encode()),
        ("indented.json", json.dumps(ROWS, indent=2).encode()),
        ("packed.jsonl.gz", gzip.compress(b"\xef\xbb\xbf" + PLAIN, mtime=0)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_files_as_people_save_them(tmp_path, name, content):
    assert faults(tmp_path / name, content) == []
    assert [row.fields for row in read_rows(tmp_path / name).rows] == ROWS


def test_a_file_cut_anywhere_in_its_last_line_says_so(tmp_path):
    for end in range(PLAIN.index(b"\n") + 2, len(PLAIN)):
        [fault] = faults(tmp_path / "cut.jsonl", PLAIN[:end])
        assert "line 2: the file is cut off" in fault


@pytest.mark.parametrize("indent", [None, 2])
def test_an_array_cut_anywhere_says_so(tmp_path, indent):
    whole = json.dumps(ROWS, indent=indent).encode()
    for end in range(1, len(whole)):
        [fault] = faults(tmp_path / "cut.json", whole[:end])
        assert "cut off" in fault, whole[:end]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("wide.jsonl", LINES[0].encode("utf-16"), "line 1: not UTF-8"),
        ("latin.jsonl", b'{}\n{"a": "\xe9"}\n', "line 2: not UTF-8"),
        ("table.csv", b"sample_id,stage\nw0,result\n", "line 1: expected one JSON object a line"),
        ("plain.gz", PLAIN, "not a sound gzip"),
        ("cut.gz", gzip.compress(PLAIN, mtime=0)[:-12], "cut off"),
        ("joined.jsonl", b"{}{}", "line 1: more follows"),
        ("quotes.jsonl", b"{'a': 1}", "line 1: not valid JSON at column 2"),
        ("deep.jsonl", b'{"a":' + b"[" * 100_000 + b"\n{}", "line 1: the JSON is nested too"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_one_clear_fault(tmp_path, name, content, cause):
    [fault] = faults(tmp_path / name, content)
    assert fault.startswith(str(tmp_path / name))
    assert cause in fault
