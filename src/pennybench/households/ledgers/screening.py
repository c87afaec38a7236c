"""Which rows of a file are no transactions: totals, balances, and what was declined or has not posted."""

import re
from collections.abc import Sequence

from pennybench.base.errors import InputError
from pennybench.base.tables import TableRow
from pennybench.households.ledgers.cells import is_date
from pennybench.households.ledgers.rows import BankRow, Notes, description, tidy
from pennybench.households.spec import LedgerFile

_AMOUNT_COLUMNS = ("Amount", "Amount USD", "Debit", "Credit", "Payment")
_DOLLARS = ("", "USD", "$", "US$", "USDOLLAR", "USDOLLARS", "840")
_SUMMARY_NOUN = r"(?:sub)?totals?|sum|balance|bal|(?:brought|carried) forward"
# A summary has only these words, so TOTAL WINE and NEW BALANCE #42 are shops.
_SUMMARY_WORD = re.compile(
    r"(?:sub)?totals?|sum|balance|bal|grand|sub|net|beginning|begin|opening|starting|start|initial|previous"
    r"|prior|ending|end|closing|final|current|available|new|ledger|running|average|collected|daily|weekly"
    r"|monthly|day|week|month|year|ytd|period|statement|account|page|this|all|as|of|on|at|for|to|and|the|in|out"
    r"|date|brought|carried|forward|fwd|b|c|f|debits?|credits?|deposits?|withdrawals?|payments?|purchases?|fees?"
    r"|charges?|charged|checks?|interest|paid|transactions?|activity|amount|spent|spending|income|expenses?"
    r"|other|additions|subtractions|inflows?|outflows?|money|posted|pending|due|usd|(?:19|20)\d\d|\d\d?"
    r"|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
)
_NEVER_PAID = r"declined?|denied|failed|rejected|cancell?ed|void(?:ed)?|expired|reverted|removed|unsuccessful"
_MARKED_DECLINED = r"(?:^\W*|[-(:] ?)(declined|void(?:ed)?)\b"
_NOT_YET = r"pending|processing|in process|authori[sz](?:ed|ation)|(?:on )?hold|held|scheduled|unposted"
_SETTLED = re.compile(
    r"|(?:un)?cleared|posted|completed?|reconciled|settled|issued|paid|success(?:ful)?|approved|processed"
    r"|booked|sent|received|(?:partially )?refunded|reversed|returned|payment \w+|ok|[rc*]"
)


def why_left_out(row: TableRow, ledger: LedgerFile) -> str | None:
    text = description(row).casefold()
    # Naming a whole description in `counts_as` says that it is a transaction, whatever its words suggest.
    if any(tidy(words).casefold() == text for words in ledger.counts_as):
        text = ""
    if _is_a_summary_row(row, text):
        return "it is a total or a balance"
    if not any(re.search(r"\w", row[column]) for column in _AMOUNT_COLUMNS):
        return "it has no amount"
    if not (row["Date"] or row["Posted Date"] or description(row)):
        return "it has no date and no description, like a total"
    if mark := _never_paid(row, text):
        return f"it is marked {mark}"
    if _is_pending(row, text):
        return "it is pending"
    if row["Balance Impact"].casefold() == "memo":
        return "it is a memo, which moves no money"
    return None


def _is_a_summary_row(row: TableRow, text: str) -> bool:
    kind, date = row["Type"].casefold(), row["Date"] or row["Posted Date"]
    if not is_date(date) and re.search(rf"\b(?:{_SUMMARY_NOUN})\b", f"{date.casefold()} {text} {kind}"):
        return True
    if text == "new balance" and (row["Category"] or kind in ("sale", "purchase")):
        return False  # the shoe shop
    return any(map(_is_summary, (text, kind, row["Category"].casefold())))


def _never_paid(row: TableRow, text: str) -> str | None:
    kind = row["Type"].casefold()
    found = re.search(rf"\b({_NEVER_PAID})\b", f"{row['Status']} {row['State']}".casefold())
    if not found and not re.search(r"\b(?:fee|refund)\b", f"{text} {kind}"):  # a declined item's fee is paid
        found = re.search(rf"\b({_NEVER_PAID})\b", kind) or re.search(_MARKED_DECLINED, text)
    return found[1] if found else None


def _is_pending(row: TableRow, text: str) -> bool:
    marks = " ".join(row[column] for column in ("Status", "State", "Date", "Posted Date")).casefold()
    return bool(
        re.search(rf"\b(?:{_NOT_YET})\b", marks)
        or re.search(r"^\W*pending\b|[-(] ?pending\W*$", text)
        or "pending" in row["Type"].casefold()
        or row["Pending"].casefold() in ("true", "yes", "y", "1", "pending")
    )


def without_undone(rows: Sequence[BankRow], notes: Notes) -> list[BankRow]:
    """A row marked reversed stays only where another row takes its amount back, so that the two cancel."""
    amounts = {(row.account.id, row.amount) for row in rows}
    kept = []
    for row in rows:
        status = row["Status"].casefold()
        if status in ("reversed", "returned") and (row.account.id, -row.amount) not in amounts:
            notes.left_out(row, f"it is marked {status}")
        else:
            kept.append(row)
    return kept


def doubt_about(row: TableRow) -> str | None:
    """For a row that is kept."""
    if not _SETTLED.fullmatch(tidy(row["Status"]).casefold()):
        return f'counted, though its status is "{row["Status"]}". If no money moved, delete the row'
    if re.search(r"^(?:sub)?totals?\b|\b(?:(?:sub)?total|balance)\W*$", description(row), re.IGNORECASE) and (
        not re.search(r"pay|pmt|pymt|#|\d{3}", description(row), re.IGNORECASE)
    ):
        return "counted, though it may be a total or a balance. If it is, delete the row"
    if re.search(r"[1-9]", row["Fee"]) and "Net" not in row.cells:
        return f"its fee of {row['Fee']} is not counted apart. If the amount leaves it out, give it a row"
    return None


def require_dollars(row: TableRow) -> None:
    currency = row["Currency"]
    if not row["Amount USD"] and re.sub(r"[\s.]", "", currency).upper() not in _DOLLARS:
        raise InputError(
            f"{row.place}: its amount is in {currency}, and only US dollars can be added up. "
            "Write the amount in dollars and the currency as USD, or delete the row."
        )


def _is_summary(text: str) -> bool:
    if not re.search(rf"\b(?:{_SUMMARY_NOUN})\b", text) or "#" in text:
        return False
    if re.match(r"\W*(?:beginning|opening|starting|ending|closing) balance\b(?! ?(?:fee|transfer))", text):
        return True
    # "Balance payment" and "daily balance fee" are transactions, but "total fees" is not.
    if "total" not in text and re.search(r"\b(?:pay|fee|charge|interest|credit|paid)", text):
        return False
    return all(map(_SUMMARY_WORD.fullmatch, re.findall(r"[^\W_]+", text)))
