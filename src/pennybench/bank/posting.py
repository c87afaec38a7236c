"""Moving money. Whatever leaves one side reaches the other, so the total never changes."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any, Protocol, TypeVar

from pennybench.bank.ids import Ids
from pennybench.bank.state import Bank, BankAccount, BankHolding, BankTransaction
from pennybench.base.errors import InputError
from pennybench.base.records import R
from pennybench.base.values import money
from pennybench.households.model import DEBT_TYPES, ZERO

CASH_HOLDING = "Cash"
OVERDRAFT_FEE = "Overdraft fee"
_OVERDRAFT_LIMIT = Decimal(2000)


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


T = TypeVar("T", bound=_HasId)


def changed(record: R, **fields: Any) -> R:
    return record.model_copy(update=fields)


def replacing(records: Iterable[T], record_id: str, *new: T) -> tuple[T, ...]:
    """With nothing new, the record is removed."""
    return tuple(one for old in records for one in (new if old.id == record_id else (old,)))


def new_id(bank: Bank, prefix: str) -> tuple[Bank, str]:
    made = Ids().new(prefix, bank.accounts[0].id, bank.records_made)
    return changed(bank, records_made=bank.records_made + 1), made


def available(bank: Bank, account: BankAccount) -> Decimal:
    """The money in an account that is not invested."""
    invested = (one.value for one in bank.holdings if one.account == account.id and not is_cash(one))
    return account.balance - sum(invested, ZERO)


def is_cash(holding: BankHolding) -> bool:
    return holding.name == CASH_HOLDING


def require_usable(bank: Bank, source: str, target: str) -> None:
    accounts = bank.accounts_by_id()
    if source == target:
        raise InputError("The money would go to the account that it comes from. Name two accounts.")
    for account in (accounts[side] for side in (source, target) if side in accounts):
        if account.closed_on:
            raise InputError(f"{account.name} is closed.")
        if account.type == "property" or (account.type == "loan" and account.id == source):
            raise InputError(f"Money cannot be moved that way: {account.name} is a {account.type}.")


def require_funds(bank: Bank, account: BankAccount, amount: Decimal) -> None:
    if account.type == "credit_card":
        most = None if account.credit_limit is None else account.credit_limit + account.balance
    else:
        most = available(bank, account) + (_OVERDRAFT_LIMIT if account.overdraft_fee else ZERO)
    if most is not None and amount > most:
        raise InputError(f"{account.name} does not have {money(amount)} available.")


def send(bank: Bank, source: str, target: str, amount: Decimal, memo: str = "") -> tuple[Bank, str]:
    """A payment that the bank may refuse, with any overdraft fee. Also gives its transaction's id."""
    require_usable(bank, source, target)
    account = bank.accounts_by_id().get(source)
    if account:
        require_funds(bank, account, amount)
    is_internal = account and target in bank.accounts_by_id()
    after = post(
        bank, source, target, amount, "Transfer" if is_internal else "Payment" if account else "Deposit", memo
    )
    receipt = after.transactions[len(bank.transactions)].id
    if account and account.overdraft_fee and account.type not in DEBT_TYPES and account.balance < amount:
        after = post(after, source, OVERDRAFT_FEE, account.overdraft_fee, "Fees")
    return after, receipt


def post(bank: Bank, source: str, target: str, amount: Decimal, category: str, memo: str = "") -> Bank:
    """Each side is an account's id, or else an outside party."""
    for side, other, change in ((source, target, -amount), (target, source, amount)):
        if (account := bank.accounts_by_id().get(side)) is None:
            bank = changed(bank, paid_out=bank.paid_out | {side: bank.paid_out.get(side, ZERO) + change})
            continue
        bank, row_id = new_id(bank, "txn")
        row = BankTransaction(
            id=row_id,
            date=bank.today,
            account=side,
            merchant=bank.name_of(other),
            category=category,
            amount=change,
            notes=memo,
        )
        bank = changed(
            with_cash(bank, side, change),
            accounts=replacing(bank.accounts, side, changed(account, balance=account.balance + change)),
            transactions=(*bank.transactions, row),
        )
    return bank


def with_cash(bank: Bank, account_id: str, change: Decimal) -> Bank:
    """Keeps an account's listed cash, if it lists any, in step with its balance."""
    for holding in bank.holdings:
        if holding.account == account_id and is_cash(holding):
            more = changed(holding, value=holding.value + change)
            return changed(bank, holdings=replacing(bank.holdings, holding.id, more))
    return bank
