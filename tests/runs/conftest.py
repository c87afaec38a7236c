import pytest
from support.calling import server  # noqa: F401


@pytest.fixture
def loopback(request):
    return request.getfixturevalue("server")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"
