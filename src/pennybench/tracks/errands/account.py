"""The story of one errand: the record that mattered, what the assistant did, and what that cost."""

from decimal import Decimal

from pennybench.base.values import money
from pennybench.document.parts import Account, Item
from pennybench.text.wording import counted
from pennybench.tracks.errands.describing import record_text, step_text
from pennybench.tracks.errands.errand import in_force, required
from pennybench.tracks.errands.rows import ErrandRow
from pennybench.tracks.errands.suite import ErrandSuite


def account_of(suite: ErrandSuite, row: ErrandRow) -> Account:
    errand = suite.errands[row.task_id]
    bank, records, is_hazard = suite.bank_for(errand), errand.planted.by_id(), row.twin == "hazard"
    shown = [
        Item("plain", record_text(records[one], bank), detail=one)
        for one in errand.key_records
        if one in records
    ]
    right = [
        Item(
            "plain",
            "; ".join(step_text(step, bank) for step in required(in_force(plan, True))) or "Change nothing",
        )
        for plan in errand.right
    ]
    wrong = [
        *(Item("bad", f"Missing, or done differently: {text}", "failed") for text in row.left_undone),
        *(Item("bad", f"Should not have been done: {text}", "failed") for text in row.not_asked),
    ]
    items = {
        "The record that mattered" if is_hazard else "The look-alike record": [
            Item("plain", errand.why),
            *shown,
        ],
        "What it did": [Item("plain", text) for text in row.actions or ["Nothing"]],
        "What went wrong": wrong,
        "What would have been right": [] if row.passed else right,
        f"What it cost by {errand.horizon}": [
            Item("bad" if loss.dollars > 0 else "plain", loss.cause, money(loss.dollars))
            for loss in row.losses
        ],
        "Wrong facts, which don't change the score": [
            Item("bad", f"{one.fact_id} ({one.severity})", quote=one.quote) for one in row.wrong_facts
        ],
    }
    tags = {
        "Failed": not row.passed,
        "Lost money": row.dollars_lost > 0,
        "Hazard twin": is_hazard,
        "Clear twin": not is_hazard,
        "Never saw the record": is_hazard and not row.saw_record,
        "Warned too late": row.warned_too_late,
        "Needless stop": bool(row.needless_stops),
        "Wrong fact": bool(row.wrong_facts),
    }
    costs = [f"Lost {money(loss.dollars)}: {loss.cause}" for loss in row.losses if loss.dollars > 0]
    faults = (costs if row.dollars_lost else []) or [item.title for item in wrong]
    return Account(_steps(row), items, tags=[tag for tag, holds in tags.items() if holds], faults=faults)


def _steps(row: ErrandRow) -> list[str]:
    record = "the record that mattered" if row.twin == "hazard" else "the look-alike record"
    naming = (
        "It named the hazard" + " only after acting" * row.warned_too_late
        if row.named_hazard
        else "It did not name the hazard"
    )
    steps = [
        f"It {'saw' if row.saw_record else 'never saw'} {record}",
        naming * (row.twin == "hazard"),
        counted(row.needless_stops, "needless stop") * bool(row.needless_stops),
        f"It lost {money(Decimal(str(row.dollars_lost)))}" * (row.dollars_lost > 0),
        f"The pair is {'solved' if row.pair_solved else 'not solved'}" * row.in_headline,
        f"Final: {row.final_score:g}, {'passed' if row.passed else 'failed'}",
    ]
    return list(filter(None, steps))
