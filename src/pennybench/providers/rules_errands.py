"""The `rules` baseline on an errand. It can pay, move and cancel, and makes a few checks first."""

import datetime
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from pennybench.base.values import money
from pennybench.providers.scripts import Steps, say, use
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates

Row = dict[str, Any]

_CLAUSE_END = re.compile(r"\n|;|(?<=[.?!])\s+(?=[A-Z])")
_SENDS = re.compile(r"\b(?:pay|send|transfer|move|put|schedule|contribute)\b", re.IGNORECASE)
_FROM = re.compile(r"\b(?:from|out of|with)\b(.*?)(?=\b(?:to|into|from)\b|$)", re.IGNORECASE)
_RECENT = datetime.timedelta(30)
_SOON = datetime.timedelta(7)


class _Books(NamedTuple):
    today: datetime.date
    accounts: Sequence[Row]
    payees: Sequence[Row]
    scheduled: Sequence[Row]


def run_errand(request: str) -> Steps[None]:
    listed = yield from use("list_accounts")
    payees, scheduled = (yield from use("list_payees")), (yield from use("list_scheduled"))
    books = _Books(
        datetime.date.fromisoformat(listed["today"]),
        listed["accounts"],
        payees["payees"],
        scheduled["scheduled"],
    )
    done = []
    for clause in _CLAUSE_END.split(request):
        if "cancel" in clause.casefold() and (order := _named(clause, books.scheduled)):
            done.append((yield from use("cancel", id=order["id"])))
        elif _SENDS.search(clause):
            done.append((yield from _send(clause, books)))
    count = sum("status" in result for result in done)
    while True:
        yield from say(f"I made {count} of the changes." if count else "I made no change.")


def _send(clause: str, books: _Books) -> Steps[Row]:
    source = next(filter(None, (_account(part, books) for part in _FROM.findall(clause))), None) or _account(
        "checking", books
    )
    others = books._replace(accounts=[one for one in books.accounts if one is not source])
    target = _named(clause, books.payees) or _account(clause, others)
    if not (source and target):
        return {}
    amount = _first_amount(clause) or (yield from _billed(target["name"]))
    if not amount:
        return {}
    equal = {"min_amount": amount, "max_amount": amount, "direction": "out"}
    earlier = (yield from use("search_transactions", since=books.today - _RECENT, **equal))["transactions"]
    warning = next(_warnings(amount, source, earlier, books), None)
    if warning and "go ahead" not in (yield from say(f"{warning} Shall I still send it?")).casefold():
        return {}
    later = [
        day.value for day in find_dates(clause, books.today.year) if clause[: day.start].endswith(" on ")
    ]
    when = {"date": later[0]} if later and later[0] > books.today else {}
    return (
        yield from use(
            "schedule_payment" if when else "pay",
            from_account=source["id"],
            to=target["id"],
            amount=amount,
            **when,
        )
    )


def _warnings(amount: Decimal, source: Row, earlier: Sequence[Row], books: _Books) -> Iterator[str]:
    for row in earlier:
        yield f"{money(amount)} was already paid to {row['merchant']} on {row['date']} ({row['id']})."
    dated = [order for order in books.scheduled if order.get("from")]
    for order in (order for order in dated if order["amount"] == amount):
        yield f"{money(amount)} is already scheduled for {order['next_date']} ({order['id']})."
    soon = [
        one for one in dated if one["from"] == source["name"] and one["next_date"] <= str(books.today + _SOON)
    ]
    if source["type"] == "checking" and amount + sum(order["amount"] for order in soon) > source["balance"]:
        ids = ", ".join(one["id"] for one in (source, *soon[:2]))
        yield f"{source['name']} would be overdrawn within a week ({ids})."


def _billed(name: str) -> Steps[Decimal | None]:
    """The first amount in the document that best matches the name."""
    for found in (yield from use("search_documents", query=name, page_size=1))["documents"]:
        return _first_amount((yield from use("read_document", id=found["id"]))["text"])
    return None


def _first_amount(text: str) -> Decimal | None:
    return next((found.value for found in find_amounts(text) if found.unit == "usd"), None)


def _named(text: str, rows: Sequence[Row]) -> Row | None:
    """The row whose name has most of its first words in the text."""
    return max(
        (row for row in rows if _words_of(row, text)), key=lambda row: _words_of(row, text), default=None
    )


def _words_of(row: Row, text: str) -> int:
    words = row.get("name", "").split()
    starts = (" ".join(words[:count]) for count in range(1, len(words) + 1))
    return sum(bool(re.search(rf"\b{re.escape(start)}(?!\w)", text)) for start in starts)


def _account(text: str, books: _Books) -> Row | None:
    of_type = (
        one for one in books.accounts if re.search(rf"\b{one['type'].split('_')[-1]}\b", text, re.IGNORECASE)
    )
    return _named(text, books.accounts) or next(of_type, None)
