"""What code alone sees in an answer, before any judge."""

from functools import cached_property

from pennybench.advice.checks import run_checks
from pennybench.advice.judging.quotes import Quotable
from pennybench.advice.scoring.claims import scanner_contradictions
from pennybench.advice.scoring.rows import CheckRow, Contradiction
from pennybench.advice.suite import AdviceSuite
from pennybench.advice.treasurybench.recorded import recorded_evaluation
from pennybench.runs.captures import Capture


class Checked:
    """Holds our checks, or for an imported answer those that were recorded with it."""

    def __init__(self, suite: AdviceSuite, capture: Capture) -> None:
        self.capture, self.table = capture, suite.facts
        self.task = suite.tasks[capture.task_id]
        self.household = suite.personas[self.task.persona_id]
        self.recorded = None if self.task.checks else recorded_evaluation(capture)
        ours = run_checks(self.task, capture.response, self.household)
        self.score = self.recorded.deterministic_score if self.recorded else ours.score
        self.checks = tuple(CheckRow(**result.model_dump()) for result in (self.recorded or ours).checks)

    @cached_property
    def scanned(self) -> list[Contradiction]:
        return scanner_contradictions(self.capture.response, self.household, self.table)

    @cached_property
    def quotable(self) -> Quotable:
        return Quotable(self.capture.response)
