import pytest

from pennybench.runs.captures import Capture
from pennybench.tracks.worksheet.suite import load_suite


@pytest.fixture(scope="session")
def suite():
    return load_suite(None, 0)


@pytest.fixture(scope="session")
def cases(suite):
    return suite.cases("full_context_baseline")


@pytest.fixture(scope="session")
def graded(suite):
    def row(task_id, response, **fields):
        return suite.row(
            Capture(
                task_id=task_id, provider="script", mode="full_context_baseline", response=response, **fields
            )
        )

    return row
