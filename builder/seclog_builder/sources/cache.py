"""Where downloads and finished tasks are kept."""

import os
from pathlib import Path

import platformdirs


def cache_home() -> Path:
    """$SECLOG_CACHE, or else the user's cache folder."""
    chosen = os.environ.get("SECLOG_CACHE")
    if chosen:
        return Path(chosen).expanduser().resolve()
    return platformdirs.user_cache_path("seclog-bench", appauthor=False)
