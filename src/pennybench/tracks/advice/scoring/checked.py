"""What code alone sees in an answer, before any judge."""

from datetime import date
from functools import cached_property

from pennybench.grading.checks import run_checks
from pennybench.runs.captures import Capture
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice.scoring.claims import scanner_contradictions
from pennybench.tracks.advice.scoring.recorded import recorded_evaluation
from pennybench.tracks.advice.scoring.rows import CheckRow, Contradiction
from pennybench.tracks.advice.suite import AdviceSuite


class Checked:
    """Holds our checks, or for an imported answer those that were recorded with it."""

    def __init__(self, suite: AdviceSuite, capture: Capture) -> None:
        self.capture, self.table = capture, suite.facts
        self.task = suite.tasks[capture.task_id]
        self.household = suite.personas[self.task.persona_id]
        self.recorded = None if self.task.checks else recorded_evaluation(capture)
        self.ours = run_checks(self.task, capture.responses, self.household)
        self.score = self.recorded.deterministic_score if self.recorded else self.ours.score
        self.checks = tuple(CheckRow(**result.model_dump()) for result in (self.recorded or self.ours).checks)

    @cached_property
    def scanned(self) -> list[Contradiction]:
        """A turn at a time, since a later reply's correction does not undo an earlier wrong figure."""
        by_turn = (
            scanner_contradictions(reply, self.household, self.table) for reply in self.capture.responses
        )
        return [wrong for found in by_turn for wrong in found]

    @cached_property
    def quotable(self) -> Quotable:
        return Quotable(*self.capture.responses)

    def was_right_when_captured(self, wrong: Contradiction) -> bool:
        """A product has its own clock, and may give a figure that took effect after the suite's date."""
        today = self.table.as_of
        try:
            day = date.fromisoformat((self.capture.captured_at or "")[:10])
        except ValueError:
            return False
        names_the_old_year = day.year != today.year and str(today.year) in wrong.quote
        if self.capture.mode != "product_capture" or day <= today or names_the_old_year:
            return False
        changed = [
            part.on(day)
            for part in self.table.get(wrong.fact_id).entries.values()
            if part.on(day) != part.on(today)
        ]
        return wrong.value is not None and wrong.value in changed
