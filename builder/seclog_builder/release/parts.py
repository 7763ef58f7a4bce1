"""Parts: Parquet files that workers write and cache, and that a release is assembled from."""

import re
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from seclog_bench import file_sha256
from seclog_builder.release.digests import combine, digest_columns
from seclog_builder.release.layout import SCHEMAS, SPLITS

_PLAIN_NAME = re.compile(r"\w[\w.-]*", re.ASCII)
# Row groups stay near 10 MB: a window is some tens of kilobytes, any other row about one or less.
_WINDOWS_PER_GROUP = 256
_ROWS_PER_GROUP = 8192


@dataclass(frozen=True)
class Part:
    config: str
    split: str
    # The campaign's id, for a part of `events`.
    name: str | None
    path: Path
    rows: int
    sha256: str
    column_digests: dict[str, str]

    @property
    def digest(self) -> str:
        """What `digest_rows` gives for the part's table."""
        return combine(self.column_digests)


def write_part(
    table: pa.Table, config: str, split: str, path: Path, name: str | None = None
) -> Part:
    """Write rows of a config to `path`, atomically. The same rows give the same bytes.

    A part of `events` is one whole campaign, and `name` is its id. A table that does not have the
    config's columns and types is a `ValueError`.
    """
    _check(table, config, split, name)
    schema = SCHEMAS[config]
    table = pa.Table.from_arrays([table[column] for column in schema.names], schema=schema)
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid4().hex}.part")
    try:
        _write_parquet(table, partial)
        sha256 = file_sha256(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return Part(config, split, name, path, table.num_rows, sha256, digest_columns(table))


def schema_faults(found: pa.Schema, config: str) -> list[str]:
    """How a schema differs from the config's, whatever the order of its columns."""
    expected = {field.name: field.type for field in SCHEMAS[config]}
    faults = [f"column {name!r} is missing" for name in expected if name not in found.names]
    for field in found:
        if field.name not in expected or found.names.count(field.name) > 1:
            faults.append(f"column {field.name!r} does not belong")
        elif field.type != expected[field.name]:
            faults.append(f"column {field.name!r} is {field.type}, not {expected[field.name]}")
    return faults


def _check(table: pa.Table, config: str, split: str, name: str | None) -> None:
    if split not in SPLITS.get(config, ()):
        raise ValueError(f"a release has no config {config!r} with a split {split!r}")
    if faults := schema_faults(table.schema, config):
        raise ValueError(f"{config}: {'; '.join(faults)}")
    table.validate(full=True)
    if config == "events" and table.num_rows:
        if name is None or not _PLAIN_NAME.fullmatch(name):
            raise ValueError(f"a part of events needs its campaign's id as its name, not {name!r}")
        if pc.unique(table["campaign_id"]).to_pylist() != [name]:
            raise ValueError(f"the events of {name} hold rows of another campaign")


def _write_parquet(table: pa.Table, path: Path) -> None:
    names = table.column_names
    group_rows = _WINDOWS_PER_GROUP if "evidence" in names else _ROWS_PER_GROUP
    with pq.ParquetWriter(
        path,
        table.schema,
        compression="zstd",
        compression_level=3,
        # Events are nearly all distinct, so a dictionary of them would be wasted work.
        use_dictionary=[name for name in names if name not in ("raw_json", "TimeCreated")],
        write_page_index=True,
    ) as writer:
        for start in range(0, table.num_rows, group_rows):
            # Pages break where chunks do, so each group is made one chunk.
            writer.write_table(table.slice(start, group_rows).combine_chunks())
