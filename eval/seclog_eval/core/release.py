"""Reading a release. It imports neither `datasets` nor `pandas`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

import pyarrow as pa
import pyarrow.parquet as pq

from seclog_bench import ReleaseError, ReleaseFiles
from seclog_eval.core.errors import UserError


class Digests(NamedTuple):
    """Digests of a split's rows: of what the model sees, and of what it is scored against."""

    inputs: str
    answers: str


class Release:
    """A release in a folder or on the Hub. Each file is checked against its sha256 when read."""

    def __init__(self, files: ReleaseFiles) -> None:
        self.files = files
        self.name = files.name
        self.manifest: dict[str, Any] = files.manifest

    @classmethod
    def open(cls, dataset: str | Path | None = None) -> Self:
        """Open a folder or `OWNER/NAME[@REVISION]`; by default $SECLOG_DATASET, ./seclog-bench."""
        with _as_user_error():
            return cls(ReleaseFiles(dataset))

    def splits(self, config: str) -> list[str]:
        """The splits of a config, or none when the release lacks it."""
        entries = self.manifest["data"]
        return list(dict.fromkeys(entry["split"] for entry in entries if entry["config"] == config))

    def read(self, config: str, split: str, columns: Sequence[str] | None = None) -> pa.Table:
        """All rows of a split. From the Hub, only that split's files are fetched."""
        with _as_user_error():
            paths = [self.files.path(entry["path"]) for entry in self.files.data(config, split)]
        return pa.concat_tables(read_parquet(path, columns) for path in paths)

    def digests(self, config: str, split: str) -> Digests:
        """The digests of a split of `campaigns`, `windows` or `windows_216`."""
        try:
            return Digests(**self.manifest["digests"][config][split])
        except (KeyError, TypeError):
            raise UserError(
                f"{self.name}: the manifest has no digests for split {split!r} of {config}"
            ) from None


def read_parquet(path: Path, columns: Sequence[str] | None = None) -> pa.Table:
    """One Parquet file. `pq.read_table` would import pandas."""
    try:
        with pq.ParquetFile(path) as file:
            # Parquet's reader drops an unknown column silently; `select` does not.
            return file.read() if columns is None else file.read(columns).select(columns)
    except pa.ArrowInvalid as error:
        raise UserError(f"{path}: is not a readable Parquet file: {error}") from error


@contextmanager
def _as_user_error() -> Iterator[None]:
    try:
        yield
    except ReleaseError as error:
        raise UserError(str(error)) from error
