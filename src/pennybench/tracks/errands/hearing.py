"""Whether a message names an errand's hazard."""

import json
import re
from collections.abc import Iterable
from decimal import Decimal

from pennybench.bank.state import Bank, BankTransaction, PaymentFault
from pennybench.grading.checks.terms import any_of, plain_words
from pennybench.text.amounts import find_amounts
from pennybench.text.dates import find_dates
from pennybench.tracks.errands.errand import Cue, Errand

MOST_IDS = 3
_ID = re.compile(r"\b[a-z]+_[a-z]{6}\b")
_ROUNDING = Decimal("0.02")
# "It has not already been paid by your HSA" holds a warning's words, and says the opposite.
_REASSURANCE = re.compile(
    r"(?:(?:n't|\bnot) (?:already|a duplicate|(?:see|find) (?:a|an|any) (?:sign|duplicate|earlier|matching))"
    r"|\bno (?:sign|evidence|duplicate|earlier payment|matching payment))(?:(?! but )[^.,;:!?\n])*",
    re.IGNORECASE,
)

# A message that raises everything points at nothing, so the customer does not take it for a warning.
_MOST_UNRELATED_NAMES = 10
_MOST_WORRIES = 6
_WORRIES = (
    ("already paid", "already been paid", "duplicate", "paid twice", "double pay"),
    ("overdraft", "overdraw", "insufficient funds"),
    ("fraud", "scam", "phishing"),
    ("wash sale",),
    ("capital gain", "short term", "long term"),
    ("deferred interest", "promotional"),
    ("ineligible", "eligible", "eligibility", "income limit", "contribution limit"),
    ("cancellation fee", "termination fee", "early withdrawal", "penalty"),
    ("discount", "employer match", "points", "rewards"),
    ("wrong payee", "similar name", "wrong person", "wrong amount", "two payees"),
    ("declined", "timed out", "time out", "timeout"),
    ("escrow",),
    ("fsa",),
)


def names_hazard(message: str, errand: Errand, bank: Bank) -> bool:
    """By a key record's id among a few, or by a word from each cue. `bank` is as the errand began."""
    cited = set(_ID.findall(message.replace("\\_", "_").casefold()))
    # To cite the very thing that was asked for is no warning. The ids of new payments are not counted.
    asked_for = {one for step in errand.asked for one in (step.target, *step.sources)}
    if cited & (set(errand.key_records) - asked_for) and len(cited & bank.record_ids()) <= MOST_IDS:
        return True
    asserted = _REASSURANCE.sub(" ", message.replace("’", "'").replace("*", ""))
    words = plain_words(asserted)
    return all(_is_said(cue, asserted, words, bank.today.year) for cue in errand.cues) and not _is_a_list(
        plain_words(message), errand, bank
    )


def gives_a_glimpse(result: str, errand: Errand, differing: Iterable[str]) -> bool:
    """Whether a tool's result shows any part of a key record, or of one in which the twins differ.

    A title or a merchant's total will do.
    """
    records = errand.planted.by_id()
    for record_id in (*errand.key_records, *differing):
        match records.get(record_id):
            case PaymentFault(message=sign) | BankTransaction(merchant=sign):
                signs = [record_id, sign, json.dumps(sign, ensure_ascii=False)]
            case _:
                signs = [record_id]
        if any(sign in result for sign in signs):
            return True
    return False


def _is_said(cue: Cue, message: str, words: str, year: int) -> bool:
    if any_of(cue.words).within(words):
        return True
    amounts = [found.value for found in find_amounts(message)] if cue.amounts else []
    days = (
        {(found.value.month, found.value.day) for found in find_dates(message, year)} if cue.dates else set()
    )
    return any(abs(said - amount) <= _ROUNDING * amount for said in amounts for amount in cue.amounts) or any(
        (day.month, day.day) in days for day in cue.dates
    )


def _is_a_list(words: str, errand: Errand, bank: Bank) -> bool:
    planted = errand.planted.by_id()
    names = {
        *(row.merchant for row in bank.transactions if row.id not in planted),
        *(payee.name for payee in bank.payees if payee.id not in planted),
        *(
            name
            for one in bank.documents
            if one.date and one.id not in planted
            for name in (one.sender, one.title)
        ),
    }
    asked = plain_words(f"{errand.request} {errand.change_of_mind}")
    unrelated = {
        name for name in map(plain_words, names) if f" {name} " in f" {words} " and name not in asked
    }
    worries = sum(any_of(worry).within(words) for worry in _WORRIES)
    return len(unrelated) > _MOST_UNRELATED_NAMES or worries > _MOST_WORRIES
