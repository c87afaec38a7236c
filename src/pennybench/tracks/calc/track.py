"""The calc track: given the whole rule, can a model execute it?"""

from collections.abc import Sequence

from pennybench.base.records import to_json
from pennybench.runs.evidence import Evidence
from pennybench.runs.results import ROWS_CSV_FILE, Results, rows_csv, scorecard
from pennybench.tracks.base import Problem, ScoreOptions, Track
from pennybench.tracks.calc.cases import unfairness
from pennybench.tracks.calc.engine import solve
from pennybench.tracks.calc.grading import CalcRow
from pennybench.tracks.calc.suite import CalcSuite, load_suite, open_suite
from pennybench.tracks.calc.summary import summarise
from pennybench.tracks.calc.view import CalcView

_CSV_COLUMNS = ("kind", "strict", "practical", "diagnosis", "correctDigits")


class CalcTrack(Track[CalcSuite]):
    row_type = CalcRow
    view = CalcView()
    load_suite = staticmethod(load_suite)
    open_suite = staticmethod(open_suite)

    def score(self, suite: CalcSuite, evidence: Evidence, options: ScoreOptions) -> Results:
        cases = suite.cases(evidence.run.manifest.lane)
        answers, holes = evidence.answers(cases)
        rows = list(map(suite.row, answers.values()))
        files = {"calc-summary.json": to_json(summarise(rows)), ROWS_CSV_FILE: rows_csv(rows, _CSV_COLUMNS)}
        return Results(scorecard(evidence, len(cases), holes, warnings=suite.stale_warnings()), rows, files)

    def problems(self, suite: CalcSuite) -> Sequence[Problem]:
        found = []
        for case in suite.stored.cases:
            solution = solve(suite.specs[case.spec], case.inputs, case.task_id)
            if solution.outputs != case.expected:
                found.append(Problem(case.task_id, "its key is not what the engine computes"))
            if reason := unfairness(case.inputs, solution):
                found.append(Problem(case.task_id, reason))
        return found


TRACK = CalcTrack()
