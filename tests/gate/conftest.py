import pytest
from support.calling import server  # noqa: F401
from support.team import Team


@pytest.fixture
def team(server, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.chdir(tmp_path)
    return Team(server)
