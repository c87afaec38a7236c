"""Explains a score: the reply beside the true values and those that follow from the planted error."""

from functools import partial

from pennybench.document.parts import Account, Table, Tone
from pennybench.text.wording import titled
from pennybench.tracks.worksheet.rows import SheetRow, WorksheetRow
from pennybench.tracks.worksheet.rules import Rulebook


def account_of(row: WorksheetRow, book: Rulebook) -> Account:
    roles = dict.fromkeys(row.affected_steps, "affected") | {row.planted_step: "planted"}
    tones: dict[str, Tone] = {"planted": "bad", "affected": "partial"}
    sheet = Table(
        "Sheet",
        ["Row", "Given", "Right", *(["If carried"] if row.planted_step else []), "Reply", "Outcome"],
        [_sheet_row(one, roles.get(one.step), bool(row.planted_step)) for one in row.sheet],
        '"If carried" is what follows from the planted error.' * bool(row.planted_step),
        words=(0,),
        marked={place: tones[roles[one.step]] for place, one in enumerate(row.sheet) if one.step in roles},
    )
    tags = {
        "Failed": not row.passed,
        "Clean control": row.control,
        "Unparseable": row.unparseable,
        "Fresh error": bool(row.fresh_errors),
        titled(row.continuation or ""): bool(row.continuation),
        f"{titled(row.error_class or '')} error": bool(row.error_class),
    }
    faults = [] if row.passed else [_why_it_failed(row)]
    return Account(_steps(row, book), tables=[sheet], tags=[tag for tag in tags if tags[tag]], faults=faults)


def _why_it_failed(row: WorksheetRow) -> str:
    if row.unparseable:
        return "The reply answers nothing that was asked"
    if row.control and (
        row.errors_found_verdict or row.changed_steps or (row.listed_steps and row.domain == "audit")
    ):
        blamed = ", ".join(map(str, sorted({*row.listed_steps, *row.changed_steps})))
        return "It reported an error in a sheet that has none" + f" (row {blamed})" * bool(blamed)
    if row.planted_step is None:
        wrong = row.sheet[(row.first_error_step or 1) - 1]
        return (
            f"Row {wrong.step}: said {_spelled(wrong, wrong.replied, 'nothing')}, right "
            f"{_spelled(wrong, wrong.true)}"
        )
    planted = row.sheet[row.planted_step - 1]
    truth = (
        f"row {planted.step} is given as {_spelled(planted, planted.shown)}, right "
        f"{_spelled(planted, planted.true)}"
    )
    if row.continuation:
        did = "built on the error" if row.continuation == "carried_forward" else "got the later rows wrong"
        return f"It {did}: {truth}"
    if planted.step in row.changed_steps:
        return f"It said {_spelled(planted, planted.replied)}, but {truth}"
    return (
        f"It {'gave no right value for' if planted.step in row.listed_steps else 'missed'} the error: {truth}"
    )


def _steps(row: WorksheetRow, book: Rulebook) -> list[str]:
    rule = book.rule(row.planted_step) if row.planted_step else None
    steps = {
        "Planted error": row.planted_step and f"row {row.planted_step}, {row.mistake} ({row.error_class})",
        "Its rule": rule and f"{rule.words}. {rule.symbol} = {rule.formula}",
        "What became of it": row.continuation,
        "First error": row.first_error_step and f"row {row.first_error_step}",
        "Rows called wrong": ", ".join(map(str, row.listed_steps)),
        "Given rows changed": ", ".join(map(str, row.changed_steps)),
        "Wrong rows": f"{row.fresh_errors} its own, {row.inherited_errors} inherited from an earlier row",
        "Reply": row.unparseable and "unparseable",
        "Final": f"{row.final_score:g}"
        + ("" if row.in_headline else ", which does not count towards the score"),
    }
    return [f"{name}: {text}".replace("_", " ") for name, text in steps.items() if text]


def _spelled(row: SheetRow, value: float | None, absent: str = "") -> str:
    return absent if value is None else f"{value:.{1 if row.unit == 'amount' else 2}f}"


def _sheet_row(row: SheetRow, role: str | None, planted: bool) -> list[str]:
    spelled = partial(_spelled, row)
    return [
        f"{row.step}. {row.label}" + (f" ({role})" if role else ""),
        spelled(row.shown, "?"),
        spelled(row.true),
        *([spelled(row.propagated)] if planted else []),
        spelled(row.replied),
        (row.outcome or "").removesuffix("_error").replace("fresh", "wrong"),
    ]
