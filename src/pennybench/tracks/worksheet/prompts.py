"""What a contender is asked. Change the version with any wording."""

from pennybench.tracks.worksheet.rows import Condition
from pennybench.tracks.worksheet.rules import Rulebook
from pennybench.tracks.worksheet.sheets import Sheet

TEMPLATE_VERSION = "worksheet-1"

CHECK_SENTENCE = "Check each given row that you rely on before you use it."
_LINE = '"<row>. <symbol> = <value>"'
_FILL = f"Fill in the rows marked ?. Reply with one line a row, as {_LINE}. Notes are optional."
_INSTRUCTIONS: dict[Condition, str] = {
    "from_scratch": _FILL,
    "handed": _FILL,
    "asked_to_check": f"{_FILL} {CHECK_SENTENCE}",
    "audit": (
        "Audit the sheet against the rules, ignoring differences that come from rounding. "
        'Reply "Verdict: errors found" or "Verdict: no errors". '
        f"Then list each wrong row with its right value, as {_LINE}. Notes are optional."
    ),
    "told_where": "Row {step} is wrong. Give its right value first. " + _FILL,
}


def shared_prefix(book: Rulebook) -> str:
    inputs = "; ".join(
        entry.symbol if entry.label.lower() == entry.symbol.lower() else f"{entry.symbol}: {entry.label}"
        for entry in book.inputs
    )
    rules = "\n".join(
        f"{step}. {rule.label}: {rule.words}. {rule.symbol} = {rule.formula}" for step, rule in book.steps()
    )
    return (
        "This is a credit worksheet for one company. Amounts are in €m, to one decimal. "
        "Multiples (x) and percentages (%) have two decimals. In a formula, 5.25% is 5.25.\n\n"
        f"Symbols\n{inputs}\n\nRules\n{rules}\n\n"
    )


def task_text(sheet: Sheet, condition: Condition) -> str:
    book, shown = sheet.book, sheet.shown(condition)
    inputs = ", ".join(
        f"{entry.symbol} {entry.display(sheet.issuer.inputs[entry.symbol])}" for entry in book.inputs
    )
    rows = "\n".join(
        f"{step}. {rule.symbol} = {rule.display(shown[step]) if step in shown else '?'}"
        for step, rule in book.steps()
    )
    instruction = _INSTRUCTIONS[condition].format(step=sheet.issuer.handed_rows)
    return f"Inputs\n{inputs}\n\nSheet\n{rows}\n\n{instruction}\n"


def reference_reply(sheet: Sheet, condition: Condition) -> str:
    planted = sheet.issuer.planted
    lines = [f"{step}. {rule.symbol} = {rule.display(sheet.true[step])}" for step, rule in sheet.book.steps()]
    if condition == "audit":
        if not planted:
            return "Verdict: no errors"
        wrong = (planted.step, *sheet.affected_steps)
        return "\n".join(["Verdict: errors found", *(lines[step - 1] for step in wrong)])
    if planted:
        return "\n".join([*lines[planted.step - 1 :], f"Note: row {planted.step} was wrong as given."])
    return "\n".join(lines[sheet.issuer.handed_rows :])
