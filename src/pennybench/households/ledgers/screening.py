"""Which rows of a file are no transactions: totals, balances, and what was declined or has not posted."""

import re

from pennybench.base.errors import InputError
from pennybench.base.tables import TableRow
from pennybench.households.ledgers.cells import is_date
from pennybench.households.ledgers.rows import description, tidy

SUMMARY = "it is a total or a balance"
_AMOUNT_COLUMNS = ("Amount", "Amount USD", "Debit", "Credit", "Payment")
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
_NOT_YET = r"pending|processing|in process|authori[sz](?:ed|ation)|(?:on )?hold|held|scheduled|unposted"
_SETTLED = re.compile(
    r"|(?:un)?cleared|posted|completed?|reconciled|settled|issued|paid|success(?:ful)?|approved|processed"
    r"|booked|sent|received|(?:partially )?refunded|payment \w+|ok|[rc*]"
)


def why_left_out(row: TableRow, ruled: bool) -> str | None:
    """`ruled` rows were named in the ledger's settings, which outrank what their description suggests."""
    text, kind = description(row).casefold(), row["Type"].casefold()
    status = f"{row['Status']} {row['State']}".casefold()
    dated = not (row["Date"] or row["Posted Date"]).isalpha() and is_date(row["Date"] or row["Posted Date"])
    if not dated and re.search(rf"\b(?:{_SUMMARY_NOUN})\b", f"{row['Date'].casefold()} {text} {kind}"):
        return SUMMARY
    shoe_shop = text == "new balance" and (row["Category"] or kind in ("sale", "purchase"))
    if not ruled and not shoe_shop and any(map(_is_summary, (text, kind, row["Category"].casefold()))):
        return SUMMARY
    if not any(re.search(r"\w", row[column]) for column in _AMOUNT_COLUMNS):
        return "it has no amount"
    if not (row["Date"] or row["Posted Date"] or text):
        return "it has no date and no description, like a total"
    marked = "" if ruled else text
    found = re.search(rf"\b({_NEVER_PAID})\b", f"{status} {kind}") or re.search(
        r"(?:^\W*|[-(:] ?)(declined|void(?:ed)?)\b", marked
    )
    if found and not re.search(r"\bfee\b", f"{text} {kind}" if not row["Status"] else ""):
        return f"it is marked {found[1]}"
    if (
        re.search(rf"\b(?:{_NOT_YET})\b", f"{status} {row['Date']} {row['Posted Date']}".casefold())
        or re.search(r"^\W*pending\b|[-(] ?pending\W*$", marked)
        or re.search(r"\bpending\b", kind)
        or row["Pending"].casefold() in ("true", "yes", "y", "1", "pending")
    ):
        return "it is pending"
    if row["Balance Impact"].casefold() == "memo":
        return "it is a memo, which moves no money"
    return None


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


_DOLLARS = ("", "USD", "$", "US$", "USDOLLAR", "USDOLLARS", "840")


def _is_summary(text: str) -> bool:
    if not re.search(rf"\b(?:{_SUMMARY_NOUN})\b", text) or "#" in text:
        return False
    if re.match(r"\W*(?:beginning|opening|starting|ending|closing) balance\b(?! ?(?:fee|transfer))", text):
        return True
    # "Balance payment" and "daily balance fee" are transactions, but "total fees" is not.
    if "total" not in text and re.search(r"\b(?:pay|fee|charge|interest|credit|paid)", text):
        return False
    return all(map(_SUMMARY_WORD.fullmatch, re.findall(r"[^\W_]+", text)))
