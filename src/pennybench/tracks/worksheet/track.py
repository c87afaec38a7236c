"""The worksheet track: does a model catch a wrong number that it is handed?"""

from collections.abc import Sequence

from pennybench.base.records import to_json
from pennybench.runs.evidence import Evidence
from pennybench.runs.results import ROWS_CSV_FILE, Results, rows_csv, scorecard
from pennybench.tracks.base import Problem, ScoreOptions, Track
from pennybench.tracks.worksheet.fairness import flaws
from pennybench.tracks.worksheet.rows import WorksheetRow
from pennybench.tracks.worksheet.suite import WorksheetSuite, load_suite, open_suite
from pennybench.tracks.worksheet.summary import summarise
from pennybench.tracks.worksheet.view import WorksheetView

_CSV_COLUMNS = (
    "cluster", "inHeadline", "control", "errorClass", "mistake", "plantedStep", "continuation", "tailRight",
    "firstErrorStep", "freshErrors", "inheritedErrors", "errorsFoundVerdict", "unparseable",
)  # fmt: skip


class WorksheetTrack(Track[WorksheetSuite]):
    row_type = WorksheetRow
    view = WorksheetView()
    load_suite = staticmethod(load_suite)
    open_suite = staticmethod(open_suite)

    def score(self, suite: WorksheetSuite, evidence: Evidence, options: ScoreOptions) -> Results:
        cases = suite.cases(evidence.run.manifest.lane)
        answers, holes = evidence.answers(cases)
        rows = list(map(suite.row, answers.values()))
        files = {
            "worksheet-summary.json": to_json(summarise(rows)),
            ROWS_CSV_FILE: rows_csv(rows, _CSV_COLUMNS),
        }
        return Results(scorecard(evidence, len(cases), holes), rows, files)

    def problems(self, suite: WorksheetSuite) -> Sequence[Problem]:
        found = [Problem(name, flaw) for name, sheet in suite.sheets.items() for flaw in flaws(sheet)]
        return found + [
            Problem(
                name, 'fewer than two later rows are affected, so nobody can pass it in "handed"', "warning"
            )
            for name, sheet in suite.sheets.items()
            if sheet.issuer.planted and len(sheet.affected_steps) < 2
        ]


TRACK = WorksheetTrack()
