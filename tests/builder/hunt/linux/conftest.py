import shutil

import pytest

from seclog_builder.lab.recording import RECORDINGS, recordings_by_scenario
from seclog_builder.lab.truth import load_known


@pytest.fixture(scope="session")
def few_recordings(tmp_path_factory):
    """The example scenario, and two others."""
    folder = tmp_path_factory.mktemp("recordings")
    shipped = recordings_by_scenario(RECORDINGS)
    for scenario in sorted(shipped, key=lambda name: (name != "diagnostics-page", name))[:3]:
        for path in shipped[scenario]:
            shutil.copy(path, folder)
    return folder


@pytest.fixture(scope="session")
def known(few_recordings):
    """The example scenario's recordings, by whether the weakness is open."""
    loaded = map(load_known, recordings_by_scenario(few_recordings)["diagnostics-page"])
    return {each.journal.weak: each for each in loaded}
