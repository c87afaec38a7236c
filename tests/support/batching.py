"""For tests of batches."""

import pytest


@pytest.fixture
def short_waits(monkeypatch):
    for name in ("batch_api.FIRST_POLL_SECONDS", "batch_api.LISTING_SECONDS", "batches.GATHERING_SECONDS"):
        monkeypatch.setattr(f"pennybench.providers.{name}", 0.001)
    monkeypatch.setattr("pennybench.providers.batch_api.LONGEST_POLL_SECONDS", 0.01)


def sizes(server):
    """Of the jobs that the server took."""
    return [len(job.items) for job in server.batches.accepted]


def once(wanted, act):
    """For `at_stage`: acts the first time that the stage is reached."""
    is_done = False

    def at_stage(stage):
        nonlocal is_done
        if stage == wanted and not is_done:
            is_done = True
            return act()
        return None

    return at_stage
