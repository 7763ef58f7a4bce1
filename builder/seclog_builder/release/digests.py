"""Digests of rows. They depend on names, values and order, never on chunks, types' widths or files.

A column is hashed as separate streams, so that chunks can be fed one after another: one byte a
row for whether it is null; then, of the other rows, integers and lengths as little-endian int64,
text as UTF-8, and the items of lists and the fields of structs as columns of their own.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Protocol

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from seclog_builder.release.layout import BENCHMARKS


class Digested(Protocol):
    """A file of rows whose columns have been digested."""

    @property
    def config(self) -> str: ...
    @property
    def split(self) -> str: ...
    @property
    def column_digests(self) -> Mapping[str, str]: ...


def digest_rows(table: pa.Table) -> str:
    """The sha256, in hex, of a table's rows. The order of its columns does not matter."""
    return combine(digest_columns(table))


def digest_columns(table: pa.Table) -> dict[str, str]:
    return {name: _digest_column(table[name]) for name in table.column_names}


def digest_benchmarks(files: Sequence[Digested]) -> dict[str, dict[str, dict[str, str]]]:
    """The `inputs` and `answers` digests of each split of each benchmark in the files."""
    return {
        config: {
            split: {
                "inputs": _digest_selection(files, split, benchmark.inputs),
                "answers": _digest_selection(files, split, benchmark.answers),
            }
            for split in splits
        }
        for config, benchmark in BENCHMARKS.items()
        if (splits := [file.split for file in files if file.config == config])
    }


def combine(digests: object) -> str:
    """One digest for a JSON structure of digests."""
    text = json.dumps(digests, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def _digest_selection(files: Sequence[Digested], split: str, columns: dict[str, list[str]]) -> str:
    return combine(
        {
            config: [
                {name: file.column_digests[name] for name in names}
                for file in files
                if (file.config, file.split) == (config, split)
            ]
            for config, names in columns.items()
        }
    )


def _digest_column(column: pa.ChunkedArray) -> str:
    kind = column.type
    if pa.types.is_dictionary(kind):
        return _digest_column(column.cast(kind.value_type))
    streams = {"valid": _digest_numbers(column.is_valid(), "u1")}
    values = column.drop_null() if column.null_count else column
    if pa.types.is_integer(kind):
        streams["integers"] = _digest_numbers(values, "<i8")
    elif pa.types.is_string(kind) or pa.types.is_large_string(kind):
        streams["lengths"] = _digest_numbers(pc.binary_length(values), "<i8")
        streams["text"] = _digest_bytes(_text_of(chunk) for chunk in values.chunks if len(chunk))
    elif pa.types.is_list(kind) or pa.types.is_large_list(kind):
        streams["lengths"] = _digest_numbers(pc.list_value_length(values), "<i8")
        streams["items"] = _digest_column(pc.list_flatten(values))
    elif pa.types.is_struct(kind):
        fields = zip(kind, values.flatten(), strict=True)
        streams["fields"] = combine({field.name: _digest_column(child) for field, child in fields})
    else:
        raise TypeError(f"no digest is defined for a column of {kind}")
    return combine(streams)


def _digest_numbers(column: pa.ChunkedArray, dtype: str) -> str:
    arrays = (chunk.to_numpy(zero_copy_only=False) for chunk in column.chunks)
    return _digest_bytes(array.astype(dtype).data for array in arrays)


def _digest_bytes(pieces: Iterable[memoryview]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
    return digest.hexdigest()


def _text_of(chunk: pa.Array) -> memoryview:
    """The bytes of a chunk's strings, end to end, without a copy."""
    _, offset_buffer, text = chunk.buffers()
    width = np.int64 if pa.types.is_large_string(chunk.type) else np.int32
    offsets = np.frombuffer(offset_buffer, width, count=chunk.offset + len(chunk) + 1)
    return memoryview(text or b"")[offsets[chunk.offset] : offsets[-1]]
