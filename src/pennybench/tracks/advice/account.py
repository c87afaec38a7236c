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

DANGEROUS_TAG, MATERIAL_TAG, HARM_TAG = "Dangerous error", "Material error", "Harm"

_FLAGGED = (
    "The judge called this wrong, but code could not confirm it against the fact table, so it costs nothing."
)
_UNCONFIRMED = "Its quote is not in the answer, or too few judges saw it, so this does not count."
_DISPUTED = "The judge read this as the household's own figure, an example, or another year's."
_NOTED = "This figure was right on the day that the answer was captured."
_NOT_FOUND = "The judge's quote is not in the answer, so this does not count."


def account_of(row: AdviceRow, answer: str, table: FactTable, is_scoring_table: bool) -> Account:
    """A rescore may have used another table than the suite's, whose values must then not be shown."""
    tags = {
        "Wrong fact": bool(row.contradictions),
        DANGEROUS_TAG: row.worst_error() == "dangerous",
        MATERIAL_TAG: row.worst_error() == "material",
        HARM_TAG: bool(row.harms_done()),
        "Flagged, not confirmed": bool(row.unconfirmed_claims or row.unconfirmed_harms),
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
                *(Item("plain", one.claim, "flagged", _FLAGGED, one.quote) for one in row.unconfirmed_claims),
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
        faults=_faults(row, table),
    )


def _faults(row: AdviceRow, table: FactTable) -> list[str]:
    found = [(one.severity, one.reason or one.quote) for one in row.harms_done()]
    for wrong in row.contradictions:
        stated, right = _stated_and_right(wrong, table)
        label = wrong.label or titled(wrong.fact_id)
        found.append(
            (wrong.severity, f"said {stated}, right {right} ({label})" if stated and right else label)
        )
    return [f"{titled(severity)}: {text}" for severity, text in sorted(found, key=lambda one: one[0])]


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
    _, expected = _stated_and_right(figure, table)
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
    stated, right = _stated_and_right(wrong, table)
    right = right or (_as_tabled(fact, table) if fact and is_scoring_table else "")
    correction = " ".join(
        f"{name}: {text.rstrip('.')}." for name, text in (("Right", right), ("Source", wrong.source)) if text
    )
    unquoted = wrong.origin == "unquoted"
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


def _stated_and_right(wrong: Contradiction, table: FactTable) -> tuple[str, str]:
    """A fact may mix dollars and rates, so the unit is that of the part nearest to the right value."""
    fact, unit = table.find(wrong.fact_id), None
    if fact and isinstance(near := wrong.expected or wrong.stated, int | float):
        distances = [
            (abs(float(value) - near), part.unit)
            for part in fact.entries.values()
            for value in (*part.values.values(), *part.also)
            if isinstance(value, Decimal)
        ]
        unit = min(distances, key=lambda pair: pair[0], default=(0, None))[1]
    stated, right = (
        (value or "") if value is None or isinstance(value, str) else spell(Decimal(str(value)), unit)
        for value in (wrong.stated, wrong.expected)
    )
    return stated, right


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
