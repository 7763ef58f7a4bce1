"""Sigma's rules, read from GitHub's archive in memory.

GitHub does not promise stable archive bytes, so the pin is a digest of the rule files.
"""

import hashlib
import tarfile
import zlib
from pathlib import Path

# The real rules come to a few megabytes.
_MAX_RULE_BYTES = 256 * 2**20


def read_rules(archive: Path, folder: str) -> dict[str, bytes]:
    """The `.yml` files under a folder of the repository, by path. A damaged archive has none."""
    rules = {}
    size = 0
    try:
        with tarfile.open(archive, "r:gz") as tar:
            for member in tar:
                path = member.name.partition("/")[2]
                if member.isfile() and path.startswith(f"{folder}/") and path.endswith(".yml"):
                    size += member.size
                    content = tar.extractfile(member)
                    if content is None or size > _MAX_RULE_BYTES:
                        return {}
                    rules[path] = content.read()
    except (tarfile.TarError, EOFError, zlib.error):
        return {}
    return dict(sorted(rules.items()))


def digest_rules(rules: dict[str, bytes]) -> str:
    """The sha256 of the rules' `sha256sum` listing, sorted by path."""
    lines = (f"{hashlib.sha256(rules[path]).hexdigest()}  {path}\n" for path in sorted(rules))
    return hashlib.sha256("".join(lines).encode("utf-8", "surrogateescape")).hexdigest()
