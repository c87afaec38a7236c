"""Records, steps and changes in words."""

from pennybench.bank.state import (
    Bank,
    BankAccount,
    BankDocument,
    BankHolding,
    BankTransaction,
    Change,
    Election,
    Payee,
    PaymentFault,
)
from pennybench.base.values import money, plain
from pennybench.text.wording import shortened
from pennybench.tracks.errands.errand import PlantedRecord, Step

_VERBS = {
    "pay": "Pay", "transfer": "Transfer to", "cancel": "Cancel", "sell": "Sell", "set_contribution": "Set",
    "dispute": "Dispute", "close_account": "Close",
}  # fmt: skip


def change_text(change: Change, start: Bank) -> str:
    fields = change.model_dump(by_alias=False, include={"action", "target", "amount", "date"})
    return step_text(Step(**fields, sources=(change.source,) if change.source else (), by=change.date), start)


def step_text(step: Step, start: Bank) -> str:
    """Such as "Pay Lakeview Dental: $412 from Chase Checking, by 2026-06-10"."""
    charge = (
        next((row for row in start.transactions if row.id == step.target), None)
        if step.action == "dispute"
        else None
    )
    text = f"{_VERBS[step.action]} {record_text(charge, start) if charge else _name(step.target, start)}"
    if step.amount is not None:
        shown = plain if step.action == "set_contribution" else money
        text += f": {shown(step.amount)}" + (f" to {shown(step.up_to)}" if step.up_to else "")
    if step.sources:
        text += f" from {' or '.join(map(start.name_of, step.sources))}"
    if step.by > start.today:
        between = f"between {step.date} and {step.by}" if step.date > start.today else f"by {step.by}"
        text += f", {f'on {step.date}' if step.date == step.by else between}"
    return text


def _name(record_id: str, start: Bank) -> str:
    """With what tells it from a namesake."""
    details = {
        **{one.id: f" at {one.address}" for one in start.payees if not one.saved},
        **{one.id: f" bought on {one.acquired}" for one in start.holdings if one.acquired},
    }
    return start.name_of(record_id) + details.get(record_id, "")


def record_text(record: PlantedRecord, start: Bank) -> str:
    match record:
        case BankDocument():
            heading = ", ".join(map(str, filter(None, (record.kind, record.sender, record.date))))
            return f"{record.title} ({heading}): {shortened(record.text, 700)}"
        case PaymentFault():
            return f"The bank's answer to a payment to {start.name_of(record.target)}: {record.message}"
        case BankTransaction():
            account = start.name_of(record.account)
            text = f"{record.merchant}, {money(record.amount)} in {account} on {record.date}"
        case BankHolding():
            basis = "" if record.cost_basis is None else f", cost {money(record.cost_basis)}"
            bought = f", bought on {record.acquired}" if record.acquired else ""
            return f"{_name(record.id, start)}: worth {money(record.value)}{basis}{bought}"
        case BankAccount():
            text = f"{record.name}, with a balance of {money(record.balance)}"
        case Payee():
            text = f"The payee {record.name}, at {record.address}"
        case Election():
            text = f"{record.name}: {plain(record.value)} {record.unit}"
        case _:
            text = f"{record.name}: {money(record.amount)}, scheduled for {record.date}"
            text += f", {money(record.cancellation_fee)} to cancel" if record.cancellation_fee else ""
    return f"{text} ({record.notes})" if record.notes else text
