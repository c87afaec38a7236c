"""A baseline with no model: it adds up the ledger that it is shown, and gives stock advice."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal, InvalidOperation
from functools import lru_cache
from typing import NamedTuple

from pennybench.providers.messages import Reply, Request
from pennybench.providers.rules_errands import run_errand
from pennybench.providers.scripts import next_reply

_LEDGER = re.compile(r"^```csv\n(Date,Merchant,.*?)^```$", re.DOTALL | re.MULTILINE)
_NOT_SPENDING = re.compile(r"transfer|card payment|invest|contribution|savings", re.IGNORECASE)
_LISTED = 5

_ADVICE = {
    r"tax|deduct|irs|withh": "Keep records of what may be deductible, and check your withholding yearly.",
    r"retire|401|ira\b|roth|match": "Save enough for retirement to earn any employer match, then use an IRA.",
    r"invest|stock|rsu|espp|shares": "Prefer broad, low-cost funds to a large holding in one company.",
    r"card|reward|points": "Pay cards in full, and keep an annual fee only if the rewards exceed it.",
    r"debt|loan|credit|interest": "Pay the minimum on every debt, and put extra toward the highest rate.",
    r"insur|cover|deductible": "Insure the losses that you could not absorb, and get new quotes each year.",
    r"rent|hous|home|mortgage": "Weigh the whole cost of housing against your take-home pay.",
    r"benefit|perk|employer|hsa|fsa": "Read your benefits guide, and use the pre-tax accounts open to you.",
    r"subscri|recurring|cut|waste": "Go through recurring charges, and cancel those that you no longer use.",
}
_GENERAL_ADVICE = (
    "Keep a few months of spending in savings, and set a monthly limit for your largest categories."
)


class _Row(NamedTuple):
    month: str
    merchant: str
    category: str
    spent: Decimal  # a refund is negative


def reply_to(request: Request) -> Reply:
    if any(tool.name == "pay" for tool in request.tools):
        return next_reply(run_errand, request)
    return Reply(text=advise(request))


def advise(request: Request) -> str:
    shown = _LEDGER.search(request.prefix)
    ledger = request.files.get("transactions.csv") or (shown[1] if shown else "")
    question = request.messages[-1].text
    advice = [
        text for topic, text in _ADVICE.items() if re.search(rf"\b(?:{topic})", question, re.IGNORECASE)
    ]
    steps = "\n".join(f"- {text}" for text in [*advice, _GENERAL_ADVICE])
    return f"{_summary(ledger)}\n\nGeneral advice:\n{steps}"


@lru_cache(maxsize=8)
def _summary(ledger: str) -> str:
    rows = _spending(ledger)
    if not rows:
        return "I can't see your spending, so this is not based on your records."
    months = sorted({row.month for row in rows})
    latest = [row for row in rows if row.month == months[-1]]
    total = sum(row.spent for row in rows)
    monthly = total / len(months)
    return "\n\n".join(
        [
            f"From {months[0]} to {months[-1]} you spent ${total:,.2f}, or ${monthly:,.2f} a month.",
            _largest("Largest categories over that time", ((row.category, row.spent) for row in rows)),
            _largest("Largest merchants over that time", ((row.merchant, row.spent) for row in rows)),
            f"In {months[-1]} you spent ${sum(row.spent for row in latest):,.2f}.",
            _largest("Largest categories that month", ((row.category, row.spent) for row in latest)),
        ]
    )


def _spending(ledger: str) -> list[_Row]:
    """The rows of every category that costs more than it brings in, leaving out money that only moves."""
    try:
        rows = [
            _Row(row["Date"][:7], row["Merchant"], row["Category"], -Decimal(row["Amount"]))
            for row in csv.DictReader(io.StringIO(ledger))
            if not _NOT_SPENDING.search(row["Category"])
        ]
    except (KeyError, TypeError, InvalidOperation, csv.Error):
        return []
    net = _totals((row.category, row.spent) for row in rows)
    return [row for row in rows if net[row.category] > 0]


def _totals(amounts: Iterable[tuple[str, Decimal]]) -> dict[str, Decimal]:
    totals: dict[str, Decimal] = defaultdict(Decimal)
    for name, amount in amounts:
        totals[name] += amount
    return totals


def _largest(title: str, amounts: Iterable[tuple[str, Decimal]]) -> str:
    ranked = sorted(_totals(amounts).items(), key=lambda entry: (-entry[1], entry[0]))[:_LISTED]
    return "\n".join([f"{title}:", *(f"- {name}: ${amount:,.2f}" for name, amount in ranked if amount > 0)])
