import pytest

import scored_release


@pytest.fixture(scope="session")
def dataset(tmp_path_factory):
    out = tmp_path_factory.mktemp("scoring") / "release"
    scored_release.write(out)
    return out
