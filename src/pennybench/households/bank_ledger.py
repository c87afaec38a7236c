"""A household's own transactions, from the files that its banks export."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.tables import TableRow, read_table
from pennybench.base.values import cents
from pennybench.households.bank_cells import Cell, read_amounts, read_dates
from pennybench.households.model import ZERO, Kind, Transaction
from pennybench.households.spec import AccountSpec, LedgerFile

UNCATEGORIZED = "Uncategorized"

_COLUMNS = {
    "Date": ("Transaction Date", "Trans Date", "Posted Date", "Posting Date", "Post Date"),
    "Merchant": ("Payee", "Description", "Name", "Transaction Description"),
    "Amount": ("Amount USD", "Transaction Amount"),
    "Debit": ("Debits", "Debit Amount", "Withdrawal", "Withdrawals", "Outflow", "Money Out", "Paid Out"),
    "Credit": ("Credits", "Credit Amount", "Deposit", "Deposits", "Inflow", "Money In", "Paid In"),
    "Type": ("Transaction Type", "Credit Debit Indicator"),
    "Category": (),
    "Account": ("Account Name",),
    "Original Statement": ("Original Description",),
    "Notes": ("Note", "Memo"),
    "Tags": ("Labels",),
    "Owner": (),
}
_SUM_ROW = re.compile(r"(?:grand |sub)?totals?:?|sum", re.IGNORECASE)
_INCOME = re.compile(r"\b(?:paycheck|payroll|salary|direct dep)", re.IGNORECASE)
_SIGNS = {"debit": -1, "dr": -1, "withdrawal": -1, "credit": 1, "cr": 1, "deposit": 1}
_CLEAR_MAJORITY = 0.6


def read_ledgers(
    folder: Path, ledgers: Sequence[LedgerFile], accounts: Sequence[AccountSpec]
) -> list[Transaction]:
    rows = [row for ledger in ledgers for row in _read(folder / ledger.file, ledger, accounts)]
    rows = _one_spelling(_one_spelling(rows, "category"), "merchant")
    # Money in is a refund if its category (or merchant, if uncategorized) is a net cost. Else it is income.
    net: Counter[str] = Counter()
    for row in rows:
        net[_refund_group(row)] += int(100 * row.amount) if row.kind == "spending" else 0
    rows = [
        row.model_copy(update={"kind": "income"})
        if row.kind == "spending" and row.amount > 0 and net[_refund_group(row)] > 0
        else row
        for row in rows
    ]
    # Fully sorted, so that the order in which a bank lists a day's rows changes no hash.
    return sorted(rows, key=lambda row: (row.date, row.account, row.merchant, row.amount, row.statement))


def _one_spelling(rows: Sequence[Transaction], field: str) -> list[Transaction]:
    """Otherwise "groceries" and "Groceries." would be two categories, and a total would miss one."""

    def folded(name: str) -> str:
        return name.casefold().rstrip(".")

    spellings = Counter(getattr(row, field) for row in rows)
    commonest = {folded(name): name for name, _ in reversed(spellings.most_common())}
    return [row.model_copy(update={field: commonest[folded(getattr(row, field))]}) for row in rows]


def _refund_group(row: Transaction) -> str:
    return row.merchant if row.category == UNCATEGORIZED else row.category


def _read(path: Path, ledger: LedgerFile, accounts: Sequence[AccountSpec]) -> list[Transaction]:
    rows = [row for row in read_table(path, _COLUMNS, ("Date", "Merchant")) if not _is_a_sum(row)]
    if not rows:
        raise InputError(f"{path}: has a header but no transactions.")
    days = read_dates([Cell(row.place, row["Date"]) for row in rows], ledger.dates)
    return [
        Transaction(
            date=day,
            account=_account(row, ledger, accounts),
            merchant=_text(row["Merchant"] or row["Original Statement"]) or "Unknown",
            category=_text(row["Category"]) or UNCATEGORIZED,
            amount=cents(amount),
            kind=_kind(row, ledger),
            statement=_text(row["Original Statement"]),
            notes=_text(row["Notes"]),
            owner=_text(row["Owner"]),
            tags=tuple(tag for tag in map(_text, row["Tags"].split(",")) if tag),
        )
        for row, day, amount in zip(rows, days, _signed_amounts(path, rows, ledger), strict=True)
    ]


def _text(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).split())


def _is_a_sum(row: TableRow) -> bool:
    return bool(_SUM_ROW.fullmatch(row["Date"] or row["Merchant"]))


def _kind(row: TableRow, ledger: LedgerFile) -> Kind:
    described = _text(f"{row['Category']} | {row['Merchant']}").casefold()
    return "transfer" if any(words.casefold() in described for words in ledger.transfers) else "spending"


def _account(row: TableRow, ledger: LedgerFile, accounts: Sequence[AccountSpec]) -> str:
    name = ledger.account or _text(row["Account"])
    if not name and len(accounts) == 1:
        return accounts[0].id
    for account in accounts:
        if name.casefold() in (account.id, account.name.casefold()):
            return account.id
    cause = f'no account is called "{name}"' if name else "the row names no account"
    raise InputError(f"{row.place}: {cause}. List it under `accounts`, or set `account` for this ledger.")


def _signed_amounts(path: Path, rows: Sequence[TableRow], ledger: LedgerFile) -> list[Decimal]:
    """Money out is negative."""
    present = rows[0].cells
    columns = ["Debit", "Credit"] if "Amount" not in present else ["Amount"]
    if not set(columns) <= present.keys():
        raise InputError(f"{path}: needs an Amount column, or both Debit and Credit.")
    if blank := next((row for row in rows if not any(row[column] for column in columns)), None):
        raise InputError(f"{blank.place}: has no amount. Fill it in, or delete the row.")
    amounts = read_amounts(
        [Cell(row.place, row[name]) for row in rows for name in columns], ledger.decimal_mark
    )
    if columns != ["Amount"]:
        return _net(debits=amounts[::2], credits=amounts[1::2])
    signs = [_SIGNS.get(_text(row["Type"]).casefold(), 0) for row in rows]
    if all(signs):
        typed = list(zip(amounts, signs, strict=True))
        return _net(
            debits=[amount if sign < 0 else ZERO for amount, sign in typed],
            credits=[amount if sign > 0 else ZERO for amount, sign in typed],
        )
    if any(signs) and min(amounts) >= 0:  # unsigned amounts, and only some rows say debit or credit
        row = rows[signs.index(0)]
        raise InputError(
            f'{row.place}: no amount has a sign, and the type "{row["Type"]}" gives none. '
            "Change it to debit or credit."
        )
    if ledger.spending is None and not _plainly_negative(rows, amounts):
        raise InputError(
            f"{path}: the rows don't show whether spending is negative or positive. "
            "Set `spending: negative` or `spending: positive` for this ledger in household.yaml."
        )
    return [-amount for amount in amounts] if ledger.spending == "positive" else amounts


def _net(debits: list[Decimal], credits: list[Decimal]) -> list[Decimal]:
    return [credit - debit for debit, credit in zip(_as_sizes(debits), _as_sizes(credits), strict=True)]


def _as_sizes(column: list[Decimal]) -> list[Decimal]:
    """Make a column's usual sign positive, since banks use either. A row of the other sign is a reversal."""
    mostly_negative = sum(amount < 0 for amount in column) > sum(amount > 0 for amount in column)
    return [-amount for amount in column] if mostly_negative else column


def _plainly_negative(rows: Sequence[TableRow], amounts: Sequence[Decimal]) -> bool:
    pay = [
        amount
        for row, amount in zip(rows, amounts, strict=True)
        if _INCOME.search(row["Category"] + " " + row["Merchant"])
    ]
    return sum(amount < 0 for amount in amounts) >= _CLEAR_MAJORITY * len(amounts) and sum(pay) >= 0
