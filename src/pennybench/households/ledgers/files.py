"""One file of a bank's, as dated rows with signed amounts."""

import datetime
import re
from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.tables import TableRow
from pennybench.households.ledgers.balances import check_running_balance
from pennybench.households.ledgers.cells import Cell, is_amount, is_date, read_amounts, read_dates
from pennybench.households.ledgers.columns import read_rows
from pennybench.households.ledgers.repeats import without_repeats
from pennybench.households.ledgers.rows import BankRow, Notes, description, mentions, ruling_on, tidy
from pennybench.households.ledgers.screening import doubt_about, require_dollars, why_left_out, without_undone
from pennybench.households.ledgers.signs import set_amounts
from pennybench.households.spec import AccountSpec, LedgerFile
from pennybench.text.wording import some_of


def read_file(path: Path, ledger: LedgerFile, accounts: Sequence[AccountSpec], notes: Notes) -> list[BankRow]:
    table = read_rows(path)
    if table:
        _require_amounts(path, table[0])
    kept, skipped = [], []
    for source in table:
        if reason := why_left_out(source, ledger):
            notes.skipped(path, source, reason)
            skipped.append(source)
        else:
            require_dollars(source)
            kept.append(source)
    if not kept:
        raise InputError(f"{path}: has a header but no posted transactions. Drop it from `ledgers`.")
    balances = _balances(path, table, ledger, notes)
    other_balances = {source.line: balances[source.line] for source in skipped if source.line in balances}
    rows = [
        BankRow(
            file=path,
            source=source,
            account=_account(source, ledger, accounts),
            date=day,
            merchant=description(source),
            balance=balances.get(source.line),
            ruling=ruling_on(source, description(source), ledger),
        )
        for source, day in zip(kept, _dates(kept, skipped, ledger), strict=True)
    ]
    set_amounts(rows, other_balances, ledger, notes)
    for row in rows:
        row.merchant = _counterparty(row) or row["Notes"] or row["Type"] or "Unknown"
        row.ruling = ruling_on(row.source, row.merchant, ledger)
        if not row.ruling and (doubt := doubt_about(row.source)):
            notes.unsure(row, doubt)
    for words in ledger.counts_as:
        if not any(mentions(row.source, row.merchant, words) for row in rows):
            notes.about(path, f'no row holds "{words}", which `counts_as` names. Check its spelling')
    rows = without_repeats(without_undone(rows, notes), notes)
    for account in accounts:
        check_running_balance([row for row in rows if row.account is account], other_balances, notes)
    return rows


def _require_amounts(path: Path, row: TableRow) -> None:
    present = row.cells.keys()
    if not present & {"Amount", "Amount USD"} and len(present & {"Debit", "Credit", "Payment"}) < 2:
        raise InputError(
            f"{path}: needs an Amount column, or both Debit and Credit, in US dollars. "
            f"Rename the columns. Not recognised: {some_of([*row.others], 12) or 'none'}."
        )


def _dates(kept: Sequence[TableRow], skipped: Sequence[TableRow], ledger: LedgerFile) -> list[datetime.date]:
    """The date on a row that is left out still shows whether the month or the day comes first."""
    hints = [row for row in skipped if re.fullmatch(r"\d\d?/\d\d?/\d+", row["Date"]) and is_date(row["Date"])]
    cells = [Cell(row.place, row["Date"] or row["Posted Date"]) for row in (*kept, *hints)]
    return read_dates(cells, ledger.dates)[: len(kept)]


def _balances(path: Path, rows: Sequence[TableRow], ledger: LedgerFile, notes: Notes) -> dict[int, Decimal]:
    """By line. A column that cannot be read is no reason to refuse the amounts."""
    stated = [row for row in rows if re.search(r"\d", row["Balance"]) and is_amount(row["Balance"])]
    try:
        values = read_amounts([Cell(row.place, row["Balance"]) for row in stated], ledger.decimal_mark)
    except InputError as error:
        notes.about(path, f"the running balance was not checked: {error}")
        return {}
    return {row.line: value for row, value in zip(stated, values, strict=True)}


def _counterparty(row: BankRow) -> str:
    """Payment apps name both people. The sender of a "charge" is the one who is paid."""
    if not row["From"] or row["Merchant"] != row["To"]:
        return row.merchant
    is_charge = row["Type"].casefold() in ("charge", "request")
    return row["To"] if (row.amount < 0) != is_charge else row["From"]


def _account(row: TableRow, ledger: LedgerFile, accounts: Sequence[AccountSpec]) -> AccountSpec:
    name = ledger.account or tidy(row["Account"])
    if not name and len(accounts) == 1:
        return accounts[0]
    for account in accounts:
        if name.casefold() in (account.id, account.name.casefold()):
            return account
    cause = f'no account is called "{name}"' if name else "the row names no account"
    raise InputError(f"{row.place}: {cause}. List it under `accounts`, or set `account` for this ledger.")
