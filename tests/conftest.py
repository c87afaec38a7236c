import pytest


@pytest.fixture(autouse=True, scope="session")
def state_outside_the_developers_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield
