import os
import shutil
from pathlib import Path

import pytest

from seclog_builder.lab.recording import RECORDINGS, recordings_by_scenario

# Set before `datasets` is imported, which otherwise reports each load to the Hub.
os.environ["HF_HUB_OFFLINE"] = "1"
_MIRROR = os.environ.get("SECLOG_SOURCES")


@pytest.fixture(scope="session", autouse=True)
def _own_caches(tmp_path_factory):
    """Keep the user's caches and settings out of every test."""
    home = tmp_path_factory.mktemp("caches")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SECLOG_CACHE", str(home / "seclog"))
        patch.setenv("HF_HOME", str(home / "huggingface"))
        patch.delenv("SECLOG_SOURCES", raising=False)
        patch.delenv("SECLOG_DATASET", raising=False)
        yield


@pytest.fixture(scope="session")
def mirror():
    """The folder in SECLOG_SOURCES. Without it a test is skipped, or in CI fails."""
    if _MIRROR and (Path(_MIRROR) / "otrf").is_dir():
        return Path(_MIRROR).resolve()
    leave = pytest.fail if os.environ.get("CI") else pytest.skip
    return leave("needs a mirror of the sources in SECLOG_SOURCES")


@pytest.fixture(scope="session")
def few_recordings(tmp_path_factory):
    """A folder with one shipped scenario's recordings, for builds that start from a cold cache."""
    folder = tmp_path_factory.mktemp("recordings")
    for path in recordings_by_scenario(RECORDINGS)["diagnostics-page"]:
        shutil.copy(path, folder)
    return folder
