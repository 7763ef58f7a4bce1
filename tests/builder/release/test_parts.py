import pickle

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import tiny_release
from seclog_builder.release import digest_rows, write_part

EVENTS = tiny_release.table("events", tiny_release.campaign("c1")["events", "test", "c1"])


def test_a_part_describes_its_file(tmp_path):
    part = write_part(EVENTS, "events", "test", tmp_path / "new/part.parquet", "c1")
    assert pickle.loads(pickle.dumps(part)) == part
    assert pq.read_table(part.path).equals(EVENTS)
    assert (part.rows, part.digest) == (5, digest_rows(EVENTS))
    assert list(part.path.parent.iterdir()) == [part.path]


def test_the_same_rows_give_the_same_small_indexed_groups(tmp_path):
    many = EVENTS.take([n % 5 for n in range(10_000)])
    many = many.set_column(5, "raw_json", pa.array([f"{n:0300}" for n in range(10_000)]))
    ragged = pa.Table.from_batches(many.to_batches(max_chunksize=777))
    ragged = ragged.select(ragged.column_names[::-1]).replace_schema_metadata({"pandas": "{}"})
    first = write_part(many, "events", "test", tmp_path / "a", "c1")
    second = write_part(ragged, "events", "test", tmp_path / "b", "c1")
    assert first.path.read_bytes() == second.path.read_bytes()

    metadata = pq.read_metadata(first.path)
    column = metadata.row_group(0).column(1)
    assert metadata.num_row_groups == 2
    assert (column.compression, column.has_offset_index) == ("ZSTD", True)
    # `datasets` 3 cannot read the feature types that later versions put in a file's metadata.
    assert pq.read_schema(first.path).metadata is None


@pytest.mark.parametrize(
    ("table", "split", "name", "message"),
    [
        (EVENTS.drop_columns("Channel"), "test", "c1", "'Channel' is missing"),
        (EVENTS.append_column("verdict", EVENTS[0]), "test", "c1", "'verdict' does not belong"),
        (EVENTS.set_column(2, "EventID", EVENTS[0]), "test", "c1", "is string, not int32"),
        (EVENTS, "train", "c1", "split 'train'"),
        (EVENTS, "test", None, "needs its campaign's id"),
        (EVENTS, "test", "../c1", "needs its campaign's id"),
        (EVENTS, "test", "c2", "another campaign"),
    ],
)
def test_a_wrong_table_is_refused(tmp_path, table, split, name, message):
    with pytest.raises(ValueError, match=message):
        write_part(table, "events", split, tmp_path / "part.parquet", name)
    assert not list(tmp_path.iterdir())
