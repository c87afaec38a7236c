"""One task's account, for the terminal."""

import textwrap

from pennybench.base.records import to_json
from pennybench.document.parts import Heading, Item
from pennybench.document.rendering import printable, to_terminal, wrapped
from pennybench.report.conversation import Step, steps_of, usage_line
from pennybench.report.scored import ScoredRun
from pennybench.runs.captures import Hole
from pennybench.runs.manifest import FORMAT_VERSION
from pennybench.runs.results import Row

_SIGNS = {"good": "✓", "partial": "~", "bad": "✗", "plain": "·"}
_WIDTH = 100
_RESULT_SHOWN = 600  # characters


def _find(run: ScoredRun, task_id: str) -> tuple[list[Row], list[Hole]]:
    run.require_tasks([task_id])
    rows = [row for row in run.rows if row.task_id == task_id]
    return rows, [hole for hole in run.card.holes if hole.task_id == task_id]


def explanation_json(run: ScoredRun, task_id: str) -> str:
    rows, holes = _find(run, task_id)
    answers = [
        {
            "conversation": list(steps_of(run.conversation(row))),
            "response": _final_text(run, row),
            "steps": run.account(row).steps,
            "row": row,
        }
        for row in rows
    ]
    about = {"formatVersion": FORMAT_VERSION, "taskId": task_id, "watermarks": run.watermarks}
    return to_json(
        {**about, "question": run.view.task_text(run.suite, task_id), "answers": answers, "holes": holes}
    )


def explanation_text(run: ScoredRun, task_id: str) -> str:
    rows, holes = _find(run, task_id)
    marks = f" ({', '.join(run.watermarks)})" if run.watermarks else ""
    parts = [
        to_terminal([Heading(f"{task_id}: {run.name}{marks}")]),
        _quoted("Task", run.view.task_text(run.suite, task_id)),
    ]
    if rule := run.view.rule_of(run.suite, task_id):
        parts.insert(1, _quoted("The rule", rule))
    parts += [
        to_terminal([f"Excluded: {one.reason}"]) for one in run.card.exclusions if one.task_id == task_id
    ]
    for row in rows:
        parts += _answer_parts(run, row)
    parts += [to_terminal([f"{hole.slot} has no score: {hole.reason}. {hole.detail}"]) for hole in holes]
    return "\n\n".join(parts)


def _answer_parts(run: ScoredRun, row: Row) -> list[str]:
    capture, account = run.evidence.captures.get(row.slot), run.account(row)
    where = " in one of its turns" if capture and capture.earlier_responses else ""
    title = "Answer" + (f" {row.repeat}" if run.card.repeats > 1 else "")
    title += f" ({row.flag}{where})" if row.flag else ""
    reasoning = capture.reasoning if capture else None
    return [
        *map(_step_text, steps_of(run.conversation(row))),
        *([_quoted("Reasoning", reasoning)] if reasoning else []),
        _quoted(title, _final_text(run, row)),
        *filter(None, [usage_line(row)]),
        *("\n".join([heading, *map(_item_text, items)]) for heading, items in account.items.items() if items),
        *(to_terminal([table]) for table in account.tables),
        "\n".join(["Score", *(wrapped(step, _WIDTH, "  ") for step in (*account.faults, *account.steps))]),
    ]


def _final_text(run: ScoredRun, row: Row) -> str:
    return capture.response if (capture := run.evidence.captures.get(row.slot)) else ""


def _step_text(step: Step) -> str:
    if step.role != "tool":
        return _quoted("The person" if step.role == "user" else "The assistant", step.text)
    cut = len(step.text) - _RESULT_SHOWN
    result = step.text[:_RESULT_SHOWN] + (
        f"… ({cut:,} more characters, which --json gives)" if cut > 0 else ""
    )
    return _quoted("Tool call" + " (an error)" * step.is_error, f"{step.tool} {step.arguments}\n→ {result}")


def _quoted(title: str, text: str) -> str:
    """Every line is set off, so that an answer cannot pass for our own output."""
    return f"{title}\n" + textwrap.indent(printable(text.strip() or " "), "  | ", lambda line: True)


def _item_text(item: Item) -> str:
    parts = (item.points and f"[{item.points}]", item.title, item.id and f"({item.id})")
    title = wrapped(" ".join(filter(None, parts)), _WIDTH, "    ")
    more = [
        wrapped(text, _WIDTH, "      ") for text in (item.quote and f'"{item.quote}"', item.detail) if text
    ]
    return "\n".join([f"  {_SIGNS[item.tone]} {title.lstrip()}", *more])
