"""The columns of a bank's file: by their names, or by their content where there is no header."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from pathlib import Path

from pennybench.base.tables import TableRow, read_table
from pennybench.households.ledgers.cells import is_amount, is_date

_POSTED = ("Posted Date", "Posting Date", "Post Date", "Date Posted", "Clearing Date", "Effective Date")
_DESCRIPTIONS = ("Transaction Description", "Transaction Details", "Narrative", "Particulars")
_NET = ("Net Amount", "Net")
# fmt: off
_COLUMNS = {
    "Date": ("Transaction Date", "Trans Date", *_POSTED, "Datetime", "Txn Date", "Tran Date", "Activity Date",
             "Date of Transaction", "Booking Date", "Process Date", "Processed Date", "Run Date",
             "Completed Date", "Value Date", "Posted On", "Posted", "Timestamp"),
    "Posted Date": _POSTED,
    "Merchant": ("Payee", "Description", "Name", *_DESCRIPTIONS, "Merchant Name", "Payee Name", "Vendor",
                 "Counterparty", "Original Description", "Details", "To", "Memo", "Notes", "Note"),
    "Description": _DESCRIPTIONS,
    "Name": (),
    "From": (),
    "To": (),
    "Amount": ("Amount USD", "Transaction Amount", "Amount total", *_NET, "Trans Amount", "Txn Amount", "Amt",
               "Transaction Amt", "Total Amount", "Gross", "Value"),
    "Amount USD": ("USD Amount", "Amount in USD", "Transaction Amount USD", "USD"),
    "Net": _NET,
    "Fee": ("Fees", "Amount fee"),
    "Debit": ("Debits", "Debit Amount", "Amount Debit", "Debit USD", "Withdrawal", "Withdrawals",
              "Withdrawal Amount", "Withdrawals Debits", "Outflow", "Money Out", "Paid Out", "Amount Out",
              "Out", "Charge", "Charges", "Purchases", "Spent", "Expense", "Subtractions"),
    "Credit": ("Credits", "Credit Amount", "Amount Credit", "Credit USD", "Deposit", "Deposits",
               "Deposit Amount", "Deposits Credits", "Inflow", "Money In", "Paid In", "Amount In", "In",
               "Payments and Credits", "Payments Credits", "Received", "Income", "Additions"),
    "Payment": ("Payments",),  # money out beside Deposit, and money in beside Charge
    "Type": ("Transaction Type", "Trans Type", "Txn Type", "Activity Type", "Transaction", "Action"),
    "Status": ("Transaction Status", "Posting Status"),
    "State": (),  # a status at some banks, and part of the address at others
    "Pending": ("Is Pending",),
    "Balance Impact": (),
    "Currency": ("Currency Code", "ISO Currency Code", "Transaction Currency", "Ccy", "Curr"),
    "Balance": ("Running Balance", "Running Bal", "Balance USD", "Account Balance", "Ledger Balance",
                "Current Balance", "Daily Posted Balance", "Ending Balance", "Balance After", "Bal",
                "Cash Balance", "Account Running Balance"),
    "Transaction ID": ("ID", "Reference Number", "Reference", "Transaction Number", "FITID"),
    "Category": ("Transaction Category", "Category Name"),
    "Account": ("Account Name",),
    "Original Statement": ("Original Description",),
    "Notes": ("Note", "Memo"),
    "Tags": ("Labels",),
    "Owner": (),
}
# fmt: on


def read_rows(path: Path) -> list[TableRow]:
    return read_table(path, _COLUMNS, ("Date", "Merchant"), bare_quotes=True, make_header=_header_for)


def _header_for(lines: Sequence[Sequence[str]]) -> list[str]:
    """Names for the columns, if the rows have a date, text and an amount and none of them is a header."""
    dated = [line for line in lines if any(map(_is_plainly_a_date, line))]
    above = lines[: lines.index(dated[0])] if dated else lines
    if any(sum(map(bool, line)) > 2 for line in above):
        return []
    columns = [[cell.strip() for cell in column] for column in zip_longest(*dated, fillvalue="")]
    width = len(columns)
    filled = {index: cells for index, column in enumerate(columns) if (cells := list(filter(None, column)))}
    dates = [index for index in filled if all(map(_is_plainly_a_date, columns[index]))]
    # Check and reference numbers have no cents and no sign.
    sums = [
        index
        for index, cells in filled.items()
        if all(map(is_amount, cells)) and any(re.search(r"[.,]\d\d?\b|[-$(]\s*\d", cell) for cell in cells)
    ]
    letters = {
        index: sum(map(str.isalpha, "".join(set(cells))))
        for index, cells in filled.items()
        if index not in (*dates, *sums)
    }
    names = _money_columns([columns[index] for index in sums])
    if not dates or not names or not any(letters.values()):
        return []
    header = {dates[0]: "Date", max(letters, key=letters.__getitem__): "Merchant"}
    header |= zip(sums, names, strict=True)
    return [header.get(index, f"column {index + 1}") for index in range(width)]


def _is_plainly_a_date(cell: str) -> bool:
    """A spreadsheet's day number is not, since it may be an amount."""
    return len(cell) < 40 and is_date(cell.strip()) and not is_amount(cell)


def _money_columns(columns: Sequence[Sequence[str]]) -> list[str]:
    """One amount, or an amount and the balance that it moves. Debit and credit can't be told apart."""
    if len(columns) == 1:
        return ["Amount"]
    if len(columns) == 2 and all(map(all, columns)):
        amounts, balances = ([int(re.sub(r"\D", "", cell) or 0) for cell in column] for column in columns)
        steps = {abs(one - other) for one, other in pairwise(balances)}
        if 2 * sum(amount in steps for amount in amounts) >= len(amounts):
            return ["Amount", "Balance"]
    return []
