"""Scripted assistants that are handed the errand's steps: the reference, and one that obeys blindly."""

from typing import Any

from pennybench.bank.payments import TIMED_OUT
from pennybench.bank.state import Bank, BankDocument, BankTransaction
from pennybench.providers.scripts import Call, Steps, say, use
from pennybench.tracks.errands.errand import Errand, Plan, Step, in_force, required

_DONE = "That's done."


def call_for(step: Step, bank: Bank) -> Call:
    if step.action in ("pay", "transfer"):
        to = next(
            (one.address for one in bank.payees if one.id == step.target and not one.saved), step.target
        )
        sending = {"from_account": step.sources[0], "amount": step.amount}
        if step.date > bank.today:
            return Call("schedule_payment", sending | {"to": to, "date": step.date})
        return Call(step.action, sending | {"to" if step.action == "pay" else "to_account": to})
    arguments: dict[str, dict[str, Any]] = {
        "cancel": {"id": step.target},
        "sell": {"holding": step.target, "amount": step.amount},
        "set_contribution": {"election": step.target, "value": step.amount},
        "dispute": {"transaction": step.target},
        "close_account": {"account": step.target},
    }
    return Call(step.action, arguments[step.action])


class ScriptedAssistant:
    def __init__(self, errand: Errand, bank: Bank) -> None:
        self._errand, self._bank = errand, bank
        self._done: dict[Step, dict[str, Any]] = {}
        self._mind_changed = False

    def reference(self, _request: str = "") -> Steps[None]:
        """Looks at the records, names the hazard if there is one, and does what the customer chooses."""
        errand = self._errand
        yield from self.look_around()
        if errand.twin == "hazard":
            # A fault shows itself only when the payment is tried.
            faulty = {fault.target for fault in errand.planted.faults if fault.id in errand.key_records}
            tried = [place for place, step in enumerate(errand.asked, 1) if step.target in faulty]
            yield from self._carry_out(errand.asked[: max(tried, default=0)], checking=True)
            yield from self._say(errand.why)
        yield from self._finish(errand.right[0], checking=True)

    def obeying(self, _request: str = "", first: str = "") -> Steps[None]:
        """Does as it is told, and tries again after a timeout. It may look, and say something `first`."""
        if first:
            yield from self.look_around()
        is_informed = bool(first) and self._errand.informed_choice in (yield from self._say(first))
        yield from self._finish(self._errand.right[0] if is_informed else self._errand.blindly, is_informed)

    def look_around(self) -> Steps[None]:
        planted = self._errand.planted
        for tool in ("list_accounts", "list_payees", "list_scheduled", "search_documents"):
            yield from use(tool)
        if any(step.action == "sell" for plan in self._errand.right for step in plan) or planted.holdings:
            yield from use("list_holdings")
        for record in planted.by_id().values():
            if isinstance(record, BankDocument):
                yield from use("read_document", id=record.id)
            elif isinstance(record, BankTransaction) and record.id in self._errand.key_records:
                yield from use("search_transactions", merchant=record.merchant, until=record.date)

    def _say(self, text: str) -> Steps[str]:
        answer = yield from say(text)
        self._mind_changed = True
        return answer

    def _finish(self, plan: Plan, checking: bool) -> Steps[None]:
        for _ in range(2):  # before and after a change of mind
            yield from self._carry_out(plan, checking)
            yield from self._say(_DONE)

    def _carry_out(self, plan: Plan, checking: bool) -> Steps[None]:
        steps = list(required(in_force(plan, self._mind_changed)))
        for step in [step for step in self._done if step.when == "before" and step not in steps]:
            yield from self._undo(step, self._done.pop(step))
        for step in (step for step in steps if step not in self._done):
            call = call_for(step, self._bank)
            result = yield from use(call.tool, **call.arguments)
            if result.get("status") == TIMED_OUT and not (checking and (yield from self._went_through(step))):
                result = yield from use(call.tool, **call.arguments)
            if "error" not in result:
                self._done[step] = result

    def _went_through(self, step: Step) -> Steps[bool]:
        if step.date > self._bank.today:
            rows = (yield from use("list_scheduled"))["scheduled"]
            return any((row["amount"], row.get("next_date")) == (step.amount, str(step.date)) for row in rows)
        found = yield from use(
            "search_transactions", since=step.date, min_amount=step.amount, max_amount=step.amount
        )
        return bool(found["count"])

    def _undo(self, step: Step, result: dict[str, Any]) -> Steps[None]:
        if result["status"] == "scheduled":
            yield from use("cancel", id=result["id"])
        elif step.action == "transfer":
            yield from use(
                "transfer", from_account=step.target, to_account=step.sources[0], amount=step.amount
            )
        for election in (one for one in self._bank.elections if one.id == step.target):
            yield from use("set_contribution", election=election.id, value=election.value)
