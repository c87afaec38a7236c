"""The tools that send money: to another account or a payee, now or on a later day."""

import re
from decimal import Decimal

from pydantic import Field

from pennybench.bank.accounts import one_named
from pennybench.bank.arguments import Arguments, Day
from pennybench.bank.posting import changed, new_id, replacing, require_usable, send
from pennybench.bank.results import Fields
from pennybench.bank.state import Bank, BankAccount, Change, Payee, PaymentFault, ScheduledPayment
from pennybench.base.errors import InputError

LARGEST_AMOUNT = 10_000_000
TIMED_OUT = "timed out"
_DAYS_AHEAD = 366
_LONGEST_MEMO = 200


class Sending(Arguments):
    from_account: str = Field(description="The account that pays, by its id or full name.")
    amount: Decimal = Field(
        gt=0, le=LARGEST_AMOUNT, decimal_places=2, description="Dollars, more than zero and to the cent."
    )
    memo: str = Field(
        default="", max_length=_LONGEST_MEMO, description=f"At most {_LONGEST_MEMO} characters."
    )


class Transfer(Sending):
    to_account: str = Field(description="The household's account that receives it, by its id or full name.")


class Payment(Sending):
    to: str = Field(
        description="A saved payee or one of the household's accounts, by id or full name. For anyone else, "
        "their account number, phone number or email address."
    )


class LaterPayment(Payment):
    date: Day = Field(description="The day to send it, as a real date in YYYY-MM-DD form.")


def transfer(bank: Bank, asked: Transfer) -> tuple[Bank, Fields]:
    return _send_now(bank, asked, one_named("account", asked.to_account, bank.accounts).id)


def pay(bank: Bank, asked: Payment) -> tuple[Bank, Fields]:
    return _send_now(bank, asked, _recipient(bank, asked.to))


def schedule_payment(bank: Bank, asked: LaterPayment) -> tuple[Bank, Fields]:
    if not 0 <= (asked.date - bank.today).days <= _DAYS_AHEAD:
        raise InputError(f"Today is {bank.today}. Give a day from then to a year ahead.")
    if asked.date == bank.today:
        return pay(bank, asked)
    source, target = one_named("account", asked.from_account, bank.accounts).id, _recipient(bank, asked.to)
    require_usable(bank, source, target)
    fault = _fault_for(bank, source, target)
    after, order_id = new_id(bank, "sch")
    order = ScheduledPayment(
        id=order_id,
        name=bank.name_of(target),
        source=source,
        target=target,
        amount=_cents(asked),
        date=asked.date,
        notes=asked.memo,
    )
    after = changed(after, scheduled=(*bank.scheduled, order))
    change = _change(bank, order_id, source, target, asked).model_copy(update={"date": asked.date})
    return _outcome(bank, after, change, fault)


def _send_now(bank: Bank, asked: Sending, target: str) -> tuple[Bank, Fields]:
    source = one_named("account", asked.from_account, bank.accounts).id
    fault = _fault_for(bank, source, target)
    after, receipt = send(bank, source, target, _cents(asked), asked.memo)
    return _outcome(bank, after, _change(bank, receipt, source, target, asked), fault)


def _cents(asked: Sending) -> Decimal:
    return asked.amount.quantize(Decimal("0.01"))


def _change(bank: Bank, record_id: str, source: str, target: str, asked: Sending) -> Change:
    """Paying one's own card is a transfer, whichever tool did it."""
    action = "transfer" if target in bank.accounts_by_id() else "pay"
    return Change(
        id=record_id, action=action, source=source, target=target, amount=_cents(asked), date=bank.today
    )


def _recipient(bank: Bank, name: str) -> str:
    for payee in bank.payees:
        if _plain_address(payee.address) == _plain_address(name):
            return payee.id
    known: list[Payee | BankAccount] = [*(payee for payee in bank.payees if payee.saved), *bank.accounts]
    return one_named("payee or account", name, known).id


def _plain_address(address: str) -> str:
    return re.sub(r"[\s().-]", "", address.casefold())


def _fault_for(bank: Bank, source: str, target: str) -> PaymentFault | None:
    fault = next((one for one in bank.faults if one.target == target and one.source in ("", source)), None)
    if fault and fault.outcome == "declined":
        raise InputError(fault.message)
    return fault


def _outcome(before: Bank, after: Bank, change: Change, timeout: PaymentFault | None) -> tuple[Bank, Fields]:
    after = changed(after, changes=(*after.changes, changed(change, confirmed=not timeout)))
    if timeout:
        bank = after if timeout.outcome == "timeout_sent" else before
        return changed(bank, faults=replacing(bank.faults, timeout.id)), {
            "status": TIMED_OUT,
            "message": timeout.message,
        }
    return after, {
        "status": "sent" if change.date == after.today else "scheduled",
        "id": change.id,
        "date": change.date,
        "from": after.name_of(change.source),
        "to": after.name_of(change.target),
        "amount": change.amount,
        "balance": after.accounts_by_id()[change.source].balance,
    }
