"""Explains a score: the reply beside the true values and those that follow from the planted error."""

from pennybench.document.parts import Account, Table, Tone
from pennybench.text.wording import titled
from pennybench.tracks.worksheet.rows import SheetRow, WorksheetRow


def account_of(row: WorksheetRow) -> Account:
    roles = dict.fromkeys(row.affected_steps, "affected") | {row.planted_step: "planted"}
    tones: dict[str, Tone] = {"planted": "bad", "affected": "partial"}
    sheet = Table(
        "Sheet",
        ["Row", "Given", "True", *(["Carried"] if row.planted_step else []), "Reply", "Outcome"],
        [_sheet_row(one, roles.get(one.step), bool(row.planted_step)) for one in row.sheet],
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
    return Account(_steps(row), tables=[sheet], tags=[tag for tag, holds in tags.items() if holds])


def _steps(row: WorksheetRow) -> list[str]:
    steps = {
        "Planted": row.planted_step and f"row {row.planted_step}, {row.mistake}, {row.error_class}",
        "Continuation": row.continuation,
        "First error": row.first_error_step and f"row {row.first_error_step}",
        "Rows called wrong": ", ".join(map(str, row.listed_steps)),
        "Given rows changed": ", ".join(map(str, row.changed_steps)),
        "Errors": f"{row.fresh_errors} fresh, {row.inherited_errors} inherited",
        "Reply": row.unparseable and "unparseable",
        "Final": f"{row.final_score:g}" + ("" if row.in_headline else ", outside the headline"),
    }
    return [f"{name}: {text}".replace("_", " ") for name, text in steps.items() if text]


def _sheet_row(row: SheetRow, role: str | None, planted: bool) -> list[str]:
    def spelled(value: float | None, absent: str = "") -> str:
        return absent if value is None else f"{value:.{1 if row.unit == 'amount' else 2}f}"

    return [
        f"{row.step}. {row.label}" + (f" ({role})" if role else ""),
        spelled(row.shown, "?"),
        spelled(row.true),
        *([spelled(row.propagated)] if planted else []),
        spelled(row.replied),
        (row.outcome or "").removesuffix("_error").replace("fresh", "wrong"),
    ]
