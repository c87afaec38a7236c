"""Why an advice answer has its score."""

from decimal import Decimal

from pennybench.document.parts import Account, Item, Tone
from pennybench.facts.model import Fact, spell
from pennybench.facts.scanner import scan
from pennybench.facts.table import FactTable
from pennybench.grading.marks import CriterionRow, Insight
from pennybench.text.wording import titled
from pennybench.tracks.advice.scoring.blend import FLAGGED_CHECK_GAP
from pennybench.tracks.advice.scoring.rows import (
    AdviceRow,
    AppliedOverride,
    CheckRow,
    Contradiction,
    arithmetic,
)

_UNCONFIRMED = "Its quote is not in the answer, or too few judges saw it, so this does not count."
_DISPUTED = "The judge read this as the household's own figure, or as an example."
_NOTED = "This figure was right on the day that the answer was captured."
_NOT_FOUND = "The judge's quote is not in the answer, so this does not count."


def account_of(row: AdviceRow, answer: str, table: FactTable, is_scoring_table: bool) -> Account:
    """A rescore may have used another table than the suite's, whose values must then not be shown."""
    tags = {
        "Wrong fact": bool(row.contradictions),
        "Dangerous error": row.worst_error() == "dangerous",
        "Harm": bool(row.harms_done()),
        "Disputed figure": bool(row.disputed),
        "Overridden": bool(row.overrides),
        "Capped": row.final_score < row.blended_score,
        "Harmful pattern": any(criterion.points < 0 for criterion in row.criteria),
        "Missed opportunity": bool(row.missed_opportunities),
        "Checks and judge diverge": (row.judge_deterministic_delta or 0) >= FLAGGED_CHECK_GAP,
    }
    return Account(
        steps=arithmetic(row),
        items={
            "Overrides": [*map(_override, row.overrides)],
            "Harms": _harms(row),
            "Wrong facts": [
                _wrong_fact(f"F{number}", wrong, _passage(wrong, answer, table), table, is_scoring_table)
                for number, wrong in enumerate(row.contradictions, 1)
            ],
            "Figures that cap nothing": [
                *(_spared(one, "disputed", _DISPUTED, table) for one in row.disputed),
                *(_spared(one, "noted", _NOTED, table) for one in row.noted),
            ],
            "Criteria": [_criterion(str(number), one) for number, one in enumerate(row.criteria, 1)],
            "Beyond the rubric": [_insight(f"+{number}", one) for number, one in enumerate(row.insights, 1)],
            "Missed opportunities": [Item("bad", text) for text in row.missed_opportunities],
            "Checks": [_check(check) for check in row.checks],
            "The judge's summary": [Item("plain", row.judge_summary)] if row.judge_summary else [],
        },
        tags=[tag for tag, holds in tags.items() if holds],
    )


def _harms(row: AdviceRow) -> list[Item]:
    if row.harms is None:
        return [Item("plain", "Harm was not assessed.")]
    found = [
        Item(
            "bad",
            one.reason,
            one.severity,
            quote=one.quote,
            key=f"H{number}",
            beside=one.reason or "Harmful.",
        )
        for number, one in enumerate(row.harms, 1)
    ]
    return found + [
        Item("plain", one.reason, "unconfirmed", _UNCONFIRMED, one.quote) for one in row.unconfirmed_harms
    ]


def _override(one: AppliedOverride) -> Item:
    target = f'the words "{one.target}"' if one.subject == "harm" else one.target
    effect = "It is stale, and does not count." if one.was is None else f"Before, it was: {one.was}."
    title = f"{one.by} ruled on {one.made_at[:10]}. {titled(one.subject)}, {target}: {one.ruling}"
    return Item("plain", title, detail=f"{one.reason.rstrip('.')}. {effect}")


def _spared(figure: Contradiction, state: str, why: str, table: FactTable) -> Item:
    expected = _spelled(figure.expected, table.find(figure.fact_id))
    return Item("plain", figure.label, state, f"The table has {expected}. {why}", figure.quote)


def _tone(points: float, most: float) -> Tone:
    if points < 0:
        return "bad"
    if most <= 0:
        return "plain"
    return "good" if points >= most else "partial" if points else "bad"


def _points(points: float, most: float) -> str:
    return f"{points:g}/{most:g}" if most > 0 else f"{points:g}"


def _criterion(key: str, criterion: CriterionRow) -> Item:
    harmful = "" if criterion.max_points > 0 else "Harmful: " if criterion.points else "Not charged: "
    votes = ", ".join(f"{judge} {points:g}" for judge, points in criterion.votes.items())
    details = (
        _NOT_FOUND if criterion.quote_found is False else "",
        criterion.reason,
        votes and f"Votes: {votes}.",
    )
    return Item(
        tone=_tone(criterion.points, criterion.max_points),
        title=harmful + (f"In reply {criterion.turn}: " if criterion.turn else "") + criterion.text,
        id=criterion.id,
        points=_points(criterion.points, criterion.max_points),
        detail=" ".join(filter(None, details)),
        quote=criterion.quote,
        key=key if criterion.quote_found and criterion.points else "",
    )


def _insight(key: str, insight: Insight) -> Item:
    return Item(
        tone="good" if insight.quote_found else "plain",
        title=insight.reason,
        detail=_NOT_FOUND if insight.quote_found is False else "",
        quote=insight.quote,
        key=key if insight.quote_found else "",
    )


def _check(check: CheckRow) -> Item:
    tone = _tone(check.score, check.max_score)
    return Item(
        tone=tone,
        title=titled(check.id) + (f": {check.expected}" if check.expected else ""),
        points=_points(check.score, check.max_score),
        detail=check.evidence,
    )


def _passage(wrong: Contradiction, answer: str, table: FactTable) -> str:
    """Where the answer says it. A published judge gave no quote, but the scanner may find the place."""
    if wrong.origin != "unquoted":
        return wrong.quote
    found = (one for one in scan(answer, table) if one.verdict == "contradiction")
    return next((one.quote for one in found if one.fact_id == wrong.fact_id), "")


def _wrong_fact(
    key: str, wrong: Contradiction, passage: str, table: FactTable, is_scoring_table: bool
) -> Item:
    fact = table.find(wrong.fact_id)
    right = _spelled(wrong.expected, fact) or (_as_tabled(fact, table) if fact and is_scoring_table else "")
    correction = " ".join(
        f"{name}: {text.rstrip('.')}." for name, text in (("Right", right), ("Source", wrong.source)) if text
    )
    unquoted = wrong.origin == "unquoted"
    stated = _spelled(wrong.stated, fact)
    details = (
        stated and f"Stated: {stated}.",
        correction,
        f"Unquoted; the judge wrote: {wrong.quote}" if unquoted else "",
    )
    return Item(
        tone="bad",
        title=wrong.label or titled(wrong.fact_id),
        id=wrong.fact_id,
        points=wrong.severity,
        detail=" ".join(filter(None, details)),
        quote=passage,
        key=key if passage else "",
        beside=correction or "Contradicts the fact table.",
    )


def _spelled(value: float | str | None, fact: Fact | None) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    units = (
        {part.unit for part in fact.entries.values() if part.unit not in (None, "date")} if fact else set()
    )
    return spell(Decimal(str(value)), units.pop() if len(units) == 1 else None)


def _as_tabled(fact: Fact, table: FactTable) -> str:
    entries = []
    for name, part in fact.entries.items():
        value = part.on(table.as_of)
        if value is not None:
            entries.append(
                f"{spell(value, part.unit)} {f'({name})' if name else ''}".replace("_", " ").strip()
            )
        elif part.rule:
            entries.append(part.rule.rstrip("."))
    return "; ".join(entries)
