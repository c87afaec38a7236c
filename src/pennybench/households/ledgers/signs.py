"""Which way each row's money went."""

import re
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise

from pennybench.base.errors import InputError
from pennybench.households.ledgers.balances import OtherBalances, breaks, oldest_first, opening_balance
from pennybench.households.ledgers.cells import Cell, read_amounts
from pennybench.households.ledgers.clues import clues_of
from pennybench.households.ledgers.rows import BankRow, Notes
from pennybench.households.model import DEBT_TYPES, ZERO
from pennybench.households.spec import LedgerFile

_CLEAR_MAJORITY = 0.6
_CLEAR_VOTE = 0.8
_LONGEST_TYPE = 25  # a longer cell is a description
_MARKS = {
    **dict.fromkeys(("dr", "d", "db", "dbit", "out", "o", "-", "w", "sent", "paid out", "money out"), -1),
    **dict.fromkeys(
        ("cr", "c", "crdt", "in", "i", "+", "dep", "dslip", "received", "paid in", "money in"), 1
    ),
}
_OUT = re.compile(
    r"\b(?:debits?|withdrawals?|withdraw|purchase|sale|expense|outflow|outgoing|fee|bill pay\w*)\b"
)
_IN = re.compile(r"\b(?:credits?(?! card)|deposits?|income|inflow|incoming)\b")
_SIGN_TITLE = re.compile(
    r"debit|credit|\bdr|\bcr|\b[dc]\W[dc]\b|sign|direction|indicator|flow|^details$", re.IGNORECASE
)
_NO_SIGN_TITLE = re.compile(r"account|card|method|cleared|status|^flag$", re.IGNORECASE)
_MARKED_AMOUNT = re.compile(r"(.*\d)\s*(CR|DR)\.?|(CR|DR)\s*(.*\d)", re.IGNORECASE)
_ADD_A_TYPE = "Give every row debit or credit in a column called Type"


def set_amounts(
    rows: Sequence[BankRow], other_balances: OtherBalances, ledger: LedgerFile, notes: Notes
) -> None:
    """Gives the rows of one file their amounts, with money out negative."""
    if columns := _debit_and_credit(rows):
        cells = [Cell(row.source.place, row[name]) for row in rows for name in columns]
        both = read_amounts(cells, ledger.decimal_mark)
        return _assign(rows, _net(debits=both[::2], credits=both[1::2]))
    texts, marks = zip(*map(_amount_and_mark, rows), strict=True)
    cells = [Cell(row.source.place, text) for row, text in zip(rows, texts, strict=True)]
    amounts = read_amounts(cells, ledger.decimal_mark)
    _assign(rows, amounts)
    directions = _directions(rows, marks)
    if _sign_and_type_are_unrelated(amounts, directions):
        directions = [0] * len(rows)
    if all(directions):
        typed = list(zip(amounts, directions, strict=True))
        debits, credits = ([amount if way == side else ZERO for amount, way in typed] for side in (-1, 1))
        return _assign(rows, _net(debits, credits))
    if min(amounts) >= 0:
        return _sign_unsigned(rows, directions, other_balances, ledger, notes)
    sign = _convention(rows, directions, other_balances, ledger, notes)
    return _assign(rows, [sign * amount for amount in amounts])


def _assign(rows: Sequence[BankRow], amounts: Sequence[Decimal]) -> None:
    for row, amount in zip(rows, amounts, strict=True):
        row.amount = amount + 0  # never a negative zero


def _debit_and_credit(rows: Sequence[BankRow]) -> tuple[str, str] | None:
    present = rows[0].source.cells.keys()
    has_amount = "Amount" in present or "Amount USD" in present
    for pair in (("Debit", "Credit"), ("Payment", "Credit"), ("Debit", "Payment")):
        if present >= set(pair) and (
            not has_amount or all(re.search(r"\d", row[pair[0]] + row[pair[1]]) for row in rows)
        ):
            return pair
    return None


def _amount_and_mark(row: BankRow) -> tuple[str, int]:
    """ "12.00 CR" is an amount and its direction."""
    text = row.source["Amount USD"] or row.source["Net"] or row.source["Amount"]
    if found := _MARKED_AMOUNT.fullmatch(text):
        return found[1] or found[4], _MARKS[(found[2] or found[3]).casefold()]
    return text, 0


@lru_cache(maxsize=1024)
def _direction(cell: str, on_a_debt: bool) -> int:
    """-1 for money out, 1 for money in, and 0 where the cell does not say."""
    words = cell.casefold().replace("_", " ").rstrip(".")
    if words in _MARKS:
        return _MARKS[words]
    if re.search(r"revers|returned|adjust", words):
        return 0
    if re.search(r"\b(?:refund|return)\b", words):
        return 1
    if on_a_debt and words in ("payment", "interest", "charge"):
        return 1 if words == "payment" else -1
    return bool(_IN.search(words)) - bool(_OUT.search(words))


def _directions(rows: Sequence[BankRow], marks: Sequence[int]) -> list[int]:
    """From the column that gives most rows a direction. Its content shows it, whatever its name."""
    if len(used := set(marks) - {0}) == 1:
        (marked,) = used
        return [mark or -marked for mark in marks]  # where only credits are marked, the rest are debits

    def read(cells: Sequence[str]) -> list[int]:
        return [
            _direction(cell, row.account.type in DEBT_TYPES) for row, cell in zip(rows, cells, strict=True)
        ]

    candidates = [list(marks), *(read([row[name] for row in rows]) for name in ("Balance Impact", "Type"))]
    for title in rows[0].source.others:
        cells = [row.source.others[title] for row in rows]
        found = read(cells)
        titled = _SIGN_TITLE.search(title)
        if _NO_SIGN_TITLE.search(title) or max(map(len, cells)) > _LONGEST_TYPE:
            continue
        if titled and all(way > 0 or not cell for way, cell in zip(found, cells, strict=True)) and any(found):
            found = [way or -1 for way in found]
        if 2 * found.count(0) < len(found) and (titled or {1, -1} <= set(found)):
            candidates.insert(0 if titled else len(candidates), found)
    return min(candidates, key=lambda found: found.count(0))


def _sign_and_type_are_unrelated(amounts: Sequence[Decimal], directions: Sequence[int]) -> bool:
    """As where "Credit" is the card that paid: such rows are negative, and so are the debits, if any."""
    lean = Counter[int]()
    for amount, direction in zip(amounts, directions, strict=True):
        lean[direction] += (amount > 0) - (amount < 0)
    return lean[1] < 0 and lean[-1] <= 0 and (max(amounts) > 0 or len(set(directions)) == 1)


def _net(debits: list[Decimal], credits: list[Decimal]) -> list[Decimal]:
    return [credit - debit for debit, credit in zip(_as_sizes(debits), _as_sizes(credits), strict=True)]


def _as_sizes(column: list[Decimal]) -> list[Decimal]:
    """Make a column's usual sign positive, since banks use either. A row of the other sign is a reversal."""
    lean = sum((amount > 0) - (amount < 0) for amount in column)
    return [-amount for amount in column] if (lean, sum(column, ZERO)) < (0, ZERO) else column


def _surely_in(row: BankRow) -> bool:
    clues = clues_of(row)
    if row.account.type in DEBT_TYPES:
        return clues.plain_payment
    return clues.pay or clues.interest or clues.income_category


def _by_balance(rows: Sequence[BankRow], other_balances: OtherBalances) -> int:
    """1 if the amounts move the running balance as written, -1 if the other way, and otherwise 0."""
    account = rows[0].account
    stated = sum(row.balance is not None for row in rows)
    if stated < 2 or account.type in DEBT_TYPES or any(row.account is not account for row in rows):
        return 0
    broken = {sign: len(breaks(rows, other_balances, sign)) for sign in (1, -1)}
    best = min(broken, key=broken.__getitem__)
    return best if 4 * broken[best] < stated and broken[best] < broken[-best] else 0


def _convention(
    rows: Sequence[BankRow],
    directions: Sequence[int],
    other_balances: OtherBalances,
    ledger: LedgerFile,
    notes: Notes,
) -> int:
    """For signed amounts: 1 where spending is negative, and -1 where it is positive."""
    path = rows[0].file
    usual = _vote([-row.amount for row in rows], _CLEAR_MAJORITY)
    typed = _vote([row.amount * way for row, way in zip(rows, directions, strict=True)])
    if typed == -usual and 2 * directions.count(0) > len(rows):
        typed = 0  # a few rows, such as one refunded fee, don't outvote the rest
    by_balance = _by_balance(rows, other_balances)
    worded = _vote([row.amount for row in rows if _surely_in(row)])
    if ledger.spending:
        chosen = 1 if ledger.spending == "negative" else -1
        if by_balance == -chosen or (not by_balance and typed == -chosen):
            shown_by = "running balance shows" if by_balance else "rows' types show"
            raise InputError(
                f"{path}: the {shown_by} that spending is not {ledger.spending}. "
                "Drop `spending` for this ledger in household.yaml."
            )
        if not by_balance and not typed and worded == -chosen:
            notes.about(path, f"`spending: {ledger.spending}` makes pay or card payments go the wrong way")
        return chosen
    on_cards = all(row.account.type == "credit_card" for row in rows)
    # A household may run a payroll of its own, so negative pay alone does not turn a file round.
    if sign := by_balance or typed or (worded if on_cards or worded > 0 else 0):
        return sign
    if usual > 0 and not worded and not on_cards:
        return 1
    if (usual and on_cards) or usual == worded == -1:
        return _assumed(rows, usual, notes)
    raise InputError(
        f"{path}: the rows don't show whether spending is negative or positive. "
        "Set `spending: negative` or `spending: positive` for this ledger in household.yaml."
    )


def _assumed(rows: Sequence[BankRow], sign: int, notes: Notes) -> int:
    usual, other = ("negative", "positive")[::sign]
    notes.about(
        rows[0].file,
        f"spending is taken to be {usual}, as most amounts are. Confirm it with `spending: {usual}` for this "
        f"ledger, or set `spending: {other}`",
    )
    return sign


def _vote(values: Sequence[Decimal], needed: float = _CLEAR_VOTE) -> int:
    """The sign that enough of the values share, or 0."""
    signs = Counter(1 if value > 0 else -1 for value in values if value)
    return next((sign for sign, count in signs.items() if count >= needed * signs.total()), 0)


def _sign_unsigned(
    rows: Sequence[BankRow],
    directions: Sequence[int],
    other_balances: OtherBalances,
    ledger: LedgerFile,
    notes: Notes,
) -> None:
    """No amount is negative. Either all money went one way, or something else tells the rows apart."""
    ways = dict(zip(rows, directions, strict=True))
    if stepped := _balance_steps(rows, other_balances):
        only_in = (
            min(stepped.values()) > 0 and ledger.spending != "positive" and rows[0].account.type == "savings"
        )
        for row in rows:
            way = stepped.get(row) or ways[row] or int(_surely_in(row) or only_in)
            row.amount *= way or -1
            if not way:
                notes.unsure(row, f"taken as money out, since no balance comes before it. {_ADD_A_TYPE}")
        return
    path, coming_in = rows[0].file, [row for row in rows if ways[row] > 0 or _surely_in(row)]
    if len(coming_in) == len(rows) and ledger.spending != "positive":
        return
    if any(directions) and (-1 in directions or ledger.spending != "negative"):
        row = rows[directions.index(0)]
        raise InputError(
            f'{row.source.place}: no amount has a sign, and the type "{row["Type"]}" gives none. '
            f"{_ADD_A_TYPE}."
        )
    if ledger.spending == "negative":
        notes.about(path, "no amount has a sign, so `spending: negative` makes every row money in")
        return
    if coming_in := [row for row in coming_in if row.ruling != "spending"]:
        raise InputError(
            f'{coming_in[0].source.place}: "{coming_in[0].merchant}" looks like money in, but no amount has '
            f"a sign to tell it from spending. {_ADD_A_TYPE}."
        )
    on_cards = all(row.account.type == "credit_card" for row in rows)
    if not ledger.spending and not on_cards:
        raise InputError(
            f"{path}: no amount has a sign. {_ADD_A_TYPE}. Only if every row is money out, set `spending: "
            "positive` for this ledger in household.yaml, or `spending: negative` if every row is money in."
        )
    if not ledger.spending:
        _assumed(rows, -1, notes)
    elif not on_cards:
        notes.about(path, "no amount has a sign, so `spending: positive` makes every row money out")
    _assign(rows, [-row.amount for row in rows])


def _balance_steps(rows: Sequence[BankRow], other_balances: OtherBalances) -> dict[BankRow, int]:
    """Each row's direction by the running balance, if that moves by every amount. The oldest may lack one."""
    if len(rows) < 2 or any(row.account.type in DEBT_TYPES for row in rows):
        return {}
    stated = [(row, row.balance) for row in oldest_first(rows) if row.balance is not None]
    steps = {row: after - before for (_, before), (row, after) in pairwise(stated)}
    if len(stated) < len(rows) or any(abs(step) != row.amount for row, step in steps.items()):
        return {}
    oldest, after = stated[0]
    opening = opening_balance(rows, other_balances)
    if opening is not None and abs(after - opening) == oldest.amount:
        steps[oldest] = after - opening
    return {row: 1 if step > 0 else -1 for row, step in steps.items()}
