"""What code alone sees in an answer, before any judge."""

from functools import cached_property
from weakref import WeakKeyDictionary

from pennybench.grading.checks import run_checks
from pennybench.grading.checks.grading import Evaluation
from pennybench.runs.captures import Capture
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice.scoring.claims import scanner_contradictions
from pennybench.tracks.advice.scoring.rows import CheckRow, Contradiction
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.treasurybench.recorded import recorded_evaluation

_LONGEST_CHECKED_AHEAD = 20_000  # characters; more would hold up calls, and add to their recorded latency

# By suite, then by task and text, which are all that the checks and the scanner depend on.
_ahead: WeakKeyDictionary[AdviceSuite, dict[tuple[str, str], tuple[Evaluation, list[Contradiction]]]]
_ahead = WeakKeyDictionary()


def check_ahead(suite: AdviceSuite, capture: Capture) -> None:
    """Do now, while other calls are awaited, what scoring with this suite would do at the end."""
    if len(capture.response) <= _LONGEST_CHECKED_AHEAD:
        checked = Checked(suite, capture)
        _ahead.setdefault(suite, {})[capture.task_id, capture.response] = checked.ours, checked.scanned


class Checked:
    """Holds our checks, or for an imported answer those that were recorded with it."""

    def __init__(self, suite: AdviceSuite, capture: Capture) -> None:
        self.capture, self.table = capture, suite.facts
        self.task = suite.tasks[capture.task_id]
        self.household = suite.personas[self.task.persona_id]
        self.recorded = None if self.task.checks else recorded_evaluation(capture)
        if done := _ahead.get(suite, {}).get((capture.task_id, capture.response)):
            self.ours, self.scanned = done
        else:
            self.ours = run_checks(self.task, capture.response, self.household)
        self.score = self.recorded.deterministic_score if self.recorded else self.ours.score
        self.checks = tuple(CheckRow(**result.model_dump()) for result in (self.recorded or self.ours).checks)

    @cached_property
    def scanned(self) -> list[Contradiction]:
        return scanner_contradictions(self.capture.response, self.household, self.table)

    @cached_property
    def quotable(self) -> Quotable:
        return Quotable(self.capture.response)
