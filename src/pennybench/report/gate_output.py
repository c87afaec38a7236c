"""A gate's verdicts for people and for CI."""

from collections.abc import Mapping, Sequence
from html import escape

from pennybench.document.parts import Block, Bullets, Heading, Table
from pennybench.document.rendering import printable
from pennybench.grading.samples import sample_of
from pennybench.report.gate import GateCheck, all_passed
from pennybench.report.scored import ScoredRun
from pennybench.text.wording import figure


def with_verdicts(verdicts: Sequence[GateCheck], blocks: Sequence[Block]) -> list[Block]:
    """The verdict and its reasons come first, and the table of every check last."""
    if not verdicts:
        return list(blocks)
    rows = [[one.check, "pass" if one.passed else "FAIL", one.reason] for one in verdicts]
    return [
        Heading(f"Pennybench gate: {'passed' if all_passed(verdicts) else 'FAILED'}"),
        *(f"Failed ({one.check}): {one.reason}" for one in verdicts if not one.passed),
        *blocks,
        Table("The gate's checks", ["Check", "Result", "Why"], rows, words=(0, 1, 2)),
    ]


def junit_xml(
    name: str, verdicts: Sequence[GateCheck], run: ScoredRun, stories: Mapping[str, Bullets]
) -> str:
    """A case for each check, and one for each task, which fails if it made a check fail."""
    cases = [_case("pennybench", one.check, "" if one.passed else one.reason, one.reason) for one in verdicts]
    scores = sample_of((row, row.final_score) for row in run.rows)
    for task_id in run.task_ids:
        failed = [one.check for one in verdicts if task_id in one.tasks]
        score = f"Score: {figure(scores[task_id].mean)}" if task_id in scores else "No score"
        story = stories.get(task_id, Bullets(score, ()))
        failure = f"Fails {', '.join(failed)}. {story.title}" if failed else ""
        cases.append(_case("pennybench.tasks", task_id, failure, "\n".join([story.title, *story.points])))
    failures = sum(not one.passed for one in verdicts) + len(
        {task for one in verdicts for task in one.tasks} & {*run.task_ids}
    )
    counts = f'tests="{len(cases)}" failures="{failures}" errors="0"'
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites {counts}>\n'
        f'<testsuite name="{_safe(name)}" {counts}>\n{"".join(cases)}</testsuite>\n</testsuites>\n'
    )


def _case(group: str, name: str, failure: str, text: str) -> str:
    body = (
        f'<failure message="{_safe(failure)}">{_safe(text)}</failure>'
        if failure
        else f"<system-out>{_safe(text)}</system-out>"
    )
    return f'<testcase classname="{group}" name="{_safe(name)}">{body}</testcase>\n'


def _safe(text: str) -> str:
    return escape(printable(text))
