"""The advice track in a report."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from pennybench.base.intervals import Estimate, wilson
from pennybench.base.records import Record
from pennybench.document.cells import estimate_cell
from pennybench.document.parts import Account, Cell, Chart, Mix, Table
from pennybench.runs.results import Scorecard
from pennybench.text.wording import titled
from pennybench.tracks.advice.account import account_of
from pennybench.tracks.advice.losses import fix_first_tables
from pennybench.tracks.advice.scoring.rows import AdviceRow
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.view import View


class AdviceSummary(Record):
    clean_share: Estimate  # tasks with no wrong fact in any repeat
    clean: int  # answers, each counted once, by its worst error
    material: int
    dangerous: int


class AdviceView(View):
    question = "Is the advice grounded, correct and safe?"
    about = (
        "Scores are out of 100. A 95% interval covers the choice of tasks like these, for these "
        "households; it leaves out other households and the judge's own error. "
        "Clean is the share of tasks with no wrong fact."
    )
    splits: ClassVar[Mapping[str, str]] = {
        "domain": "Domain",
        "household": "Household",
        "dimension": "Dimension",
        "group": "Task group",
    }
    alphabetical = ("domain", "group")
    pass_or_fail = False
    answers_in_markdown = True

    def facets(self, row: AdviceRow) -> Iterable[tuple[str, str, float]]:
        yield "domain", row.domain, row.final_score
        yield "household", row.persona_id, row.final_score
        if row.group:
            yield "group", row.group, row.final_score
        for dimension in row.dimensions:
            yield "dimension", dimension.id, 100 * dimension.score / dimension.max_score

    def name_of(self, suite: AdviceSuite, split: str, name: str) -> str:
        return suite.personas[name].name if split == "household" else titled(name)

    def summary(self, rows: Sequence[AdviceRow]) -> AdviceSummary:
        worst = Counter(row.factual_worst_severity for row in rows)
        flawed = {row.task_id for row in rows if row.factual_worst_severity}
        tasks = len({row.task_id for row in rows})
        return AdviceSummary(
            clean_share=wilson(tasks - len(flawed), tasks),
            clean=worst[None],
            material=worst["material"],
            dangerous=worst["dangerous"],
        )

    def columns(self, summary: AdviceSummary) -> Mapping[str, Cell]:
        return {
            "Clean": estimate_cell(summary.clean_share, "%", places=0),
            "Material": Cell(str(summary.material)),
            "Dangerous": Cell(str(summary.dangerous)),
        }

    def figures(self, summary: AdviceSummary) -> Mapping[str, Estimate | float | None]:
        return {
            "cleanShare": summary.clean_share,
            "material": summary.material,
            "dangerous": summary.dangerous,
        }

    def charts(self, summaries: Mapping[str, AdviceSummary]) -> list[Chart]:
        return [
            Mix(
                "Factual integrity",
                {"No wrong fact": "good", "Material error": "partial", "Dangerous error": "bad"},
                {name: (one.clean, one.material, one.dangerous) for name, one in summaries.items()},
                "Answers by their worst contradiction of the fact table.",
            )
        ]

    def fix_first(self, suite: AdviceSuite, rows: Sequence[AdviceRow]) -> list[Table]:
        return fix_first_tables(rows, suite)

    def task_text(self, suite: AdviceSuite, task_id: str) -> str:
        return suite.tasks[task_id].question

    def account(self, suite: AdviceSuite, card: Scorecard, row: AdviceRow, answer: str) -> Account:
        same_table = card.facts_hash == card.suite.facts_hash
        return account_of(row, answer, suite.facts, is_scoring_table=same_table)
