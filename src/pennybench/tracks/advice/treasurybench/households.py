"""Builds a household from the summary, memories and two CSVs in a TreasuryBench judge prompt."""

import csv
import io
import re

from pennybench.base.errors import InputError
from pennybench.base.records import parse
from pennybench.households.model import Household
from pennybench.tracks.advice.treasurybench.task_prompts import TaskPrompt

# The CSV gives an account's name and nothing else. The first match wins.
_ACCOUNT_TYPES = {
    "hsa": r"\bhsa\b",
    "education": r"\b529\b",
    "retirement": r"\b(?:40[13] ?\(?[kb]|ira)\b",
    "loan": r"loan|mortgage",
    "checking": r"checking",
    "savings": r"savings",
    "brokerage": r"brokerage|portfolio",
}


def household_in(prompt: TaskPrompt, persona_id: str) -> Household:
    try:
        accounts = [_account(row) for row in _rows(prompt["Visible account balances CSV"])]
        transactions = [_transaction(row) for row in _rows(prompt["Visible transactions CSV"])]
    except KeyError as column:
        raise InputError(f"{prompt.path}: a CSV lacks the column {column}. Restore the file.") from None
    today = prompt["Benchmark date"]
    fields = {
        "id": persona_id,
        "name": persona_id.partition("_")[0].title(),
        "start": min((row["date"] for row in transactions), default=today),
        "as_of": today,
        "profile": {"summary": prompt["Persona summary"]},
        "memories": [{"id": name, "text": text} for name, text in prompt.memories],
        "accounts": accounts,
        "transactions": sorted(transactions, key=lambda row: row["date"]),
    }
    return parse(Household, fields, prompt.path)


def _rows(text: str) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(text), restval=""))


def _account(row: dict[str, str]) -> dict[str, str]:
    name, balance = row["Account"], row["Balance"]
    kinds = (kind for kind, words in _ACCOUNT_TYPES.items() if re.search(words, name, re.IGNORECASE))
    kind = next(kinds, "credit_card")
    if kind == "credit_card" and not balance.startswith("-"):
        balance = f"-{balance}"  # TreasuryBench shows what a card owes as positive
    return {"id": name, "name": name, "type": kind, "balance": balance}


def _transaction(row: dict[str, str]) -> dict[str, str]:
    return {
        "date": row["Date"],
        "account": row["Account"],
        "merchant": row["Merchant"],
        "category": row["Category"],
        "amount": row["Amount"],
        "kind": _kind(row["Category"].lower(), row["Amount"]),
        "statement": row["Original Statement"],
        "notes": row["Notes"],
        "owner": row["Owner"],
    }


def _kind(category: str, amount: str) -> str:
    if "transfer" in category or "card payment" in category:
        return "transfer"
    if "contribution" in category or category == "investment income":
        return "other"
    return "spending" if amount.startswith("-") else "income"
