"""The commit and digests at which each public source is pinned."""

import json
from dataclasses import dataclass
from importlib.resources import files


@dataclass(frozen=True)
class Pin:
    repository: str
    commit: str
    # A template over `repository`, `commit` and, unless the source is one archive, `path`.
    url: str
    # Path to sha256. A folder's digest is that of the `sha256sum` listing of its files.
    files: dict[str, str]

    def url_of(self, path: str) -> str:
        return self.url.format(repository=self.repository, commit=self.commit, path=path)


def read_pins() -> dict[str, Pin]:
    """The committed pins, by source: `otrf`, `sigma` and `seclog-216`."""
    text = files("seclog_builder.sources").joinpath("pins.json").read_text(encoding="utf-8")
    return {name: Pin(**fields) for name, fields in json.loads(text).items()}
