import hashlib
import json
import struct

import pyarrow as pa
import pytest

import tiny_release
from seclog_builder.release import digest_rows

ROWS = pa.table(
    {
        "text": ["a", None, "", "héllo", "z"],
        "number": pa.array([1, None, 0, -5, 2**31 - 1], pa.int32()),
        "list": [[1, None], [], None, [3], [4, 5]],
        "messages": [[{"role": "user", "content": "x"}], None, [None], [{"role": "a"}], []],
    }
)


def test_the_digest_follows_its_definition_without_arrow():
    def sha(data):
        return hashlib.sha256(data).hexdigest()

    def joined(**digests):
        return sha(json.dumps(digests, sort_keys=True, separators=(",", ":")).encode())

    text = joined(
        valid=sha(b"\1\0\1"), lengths=sha(struct.pack("<2q", 2, 1)), text=sha("éb".encode())
    )
    number = joined(valid=sha(b"\1\1\0"), integers=sha(struct.pack("<2q", 7, -1)))
    table = pa.table({"t": ["é", None, "b"], "n": [7, -1, None]})
    assert digest_rows(table) == joined(t=text, n=number)


@pytest.mark.parametrize("cut", range(6))
def test_chunks_and_slices_do_not_matter(cut):
    assert digest_rows(pa.concat_tables([ROWS[:cut], ROWS[cut:]])) == digest_rows(ROWS)
    fresh = pa.Table.from_pylist(ROWS[cut:].to_pylist(), ROWS.schema)
    assert digest_rows(ROWS[cut:]) == digest_rows(fresh)


def test_storage_does_not_matter():
    texts = ["a", None, "a"]
    hidden_under_null = pa.StringArray.from_buffers(
        3, pa.py_buffer(struct.pack("4i", 0, 1, 3, 4)), pa.py_buffer(b"axxa"), pa.py_buffer(b"\5")
    )
    forms = [
        pa.array(texts),
        pa.array(texts, pa.large_string()),
        pa.array(texts).dictionary_encode(),
        hidden_under_null,
    ]
    assert len({digest_rows(pa.table({"t": form})) for form in forms}) == 1
    assert digest_rows(ROWS.select([3, 2, 1, 0])) == digest_rows(ROWS)


def test_values_that_look_alike_differ():
    columns = [
        *(["ab", "c"], ["a", "bc"], ["c", "ab"], ["abc", ""], ["abc", None], [None, "abc"]),
        *([0, 1], [None, 1], ["0", "1"], [[0], [1]], [[0, 1], []], [[0, 1], None]),
        *([{"a": "x", "b": "y"}], [{"a": "y", "b": "x"}]),
    ]
    tables = [pa.table({"c": column}) for column in columns] + [pa.table({"d": columns[0]})]
    assert len({digest_rows(table) for table in tables}) == len(tables)


@pytest.mark.parametrize(
    ("config", "column", "value", "moved"),
    [
        ("events", "raw_json", "{}", {("campaigns", "test", "inputs")}),
        ("campaigns", "briefing", "Look.", {("campaigns", "test", "inputs")}),
        ("flags", "relevance", 2, {("campaigns", "test", "answers")}),
        ("steps", "tactics", [], {("campaigns", "test", "answers")}),
        ("alerts", "title", "Other", set()),
        ("windows_216", "messages", [], {("windows_216", "test", "inputs")}),
        ("windows_216", "evidence", "[]", {("windows_216", "test", "inputs")}),
        ("windows_216", "stage", "preparation", {("windows_216", "test", "answers")}),
        ("references_216", "reasoning_chain", "[1]", {("windows_216", "test", "answers")}),
    ],
)
def test_a_change_moves_only_its_own_digest(tmp_path, config, column, value, moved):
    before = tiny_release.write(tmp_path / "before")["digests"]
    tables = tiny_release.everything()
    next(rows for key, rows in tables.items() if key[0] == config)[0][column] = value
    after = tiny_release.write(tmp_path / "after", tables)["digests"]
    assert moved == {
        (benchmark, split, side)
        for benchmark, splits in before.items()
        for split, sides in splits.items()
        for side in sides
        if sides[side] != after[benchmark][split][side]
    }
