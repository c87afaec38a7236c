"""Whether each row is spending, income or a transfer.

The ledger's settings decide first, then the account's type and a matching leg, then the bank's own type or
category, and last the description. Whatever rests on a guess is noted.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from pennybench.households.ledgers.clues import Clues, clues_of
from pennybench.households.ledgers.legs import Match, match_legs, wallet_funding
from pennybench.households.ledgers.rows import BankRow, Notes
from pennybench.households.merchants import shop_of
from pennybench.households.model import CASH_TYPES, Kind

_ONE_LEG = "counted as a transfer, but it has one leg: no other account has a matching row"
_CARD_MISSING = (
    "counted as a transfer, but it has one leg: it looks like a card payment, and no card has a matching "
    "row. That card's purchases count only if its file is listed"
)


class _Verdict(NamedTuple):
    kind: Kind
    doubt: str = ""


class _Costs:
    """What the household paid out by merchant, and its net cost by category. Refunds are told by these."""

    def __init__(self, rows: Sequence[BankRow]) -> None:
        self._shops: dict[str, Decimal] = defaultdict(Decimal)
        self._categories: dict[str, Decimal] = defaultdict(Decimal)
        for row in rows:
            self._shops[shop_of(row.merchant)] -= min(row.amount, Decimal(0))
            self._categories[_category(row)] -= row.amount

    def shop_covers(self, row: BankRow) -> bool:
        shop = shop_of(row.merchant)
        return shop != "" and self._shops[shop] >= row.amount

    def category_covers(self, row: BankRow) -> bool:
        return self._categories[_category(row)] >= 0


def _category(row: BankRow) -> str:
    return row["Category"].casefold().rstrip(".")


def decide_kinds(rows: Sequence[BankRow], notes: Notes) -> dict[BankRow, Kind]:
    matches = match_legs(rows)
    verdicts = dict(verdict for match in matches if match.is_transfer for verdict in _legs(match))
    single = [row for row in rows if row not in verdicts]
    for row in wallet_funding(single):
        verdicts[row] = _Verdict(
            "transfer", "counted as a transfer, as the wallet's file has the same payment"
        )
    costs = _Costs(single)
    verdicts |= {row: _alone(row, costs) for row in single if row not in verdicts}
    for match in (match for match in matches if not match.is_transfer):
        for row, other in ((match.out, match.into), (match.into, match.out)):
            kind, doubt = verdicts[row]
            chance = f"counted as {kind}, though {other.account.id} has the opposite amount, like a transfer"
            verdicts[row] = _Verdict(kind, doubt if kind == "transfer" else chance)
    for row in rows:
        if verdicts[row].doubt and row.amount and not row.ruling:
            notes.unsure(row, verdicts[row].doubt)
        elif row.ruling == "transfer" and clues_of(row).fee:
            notes.unsure(row, "counted as a transfer by the ledger's settings, but it looks like a fee")
    return {row: row.ruling or verdicts[row].kind for row in rows}


def _legs(match: Match) -> Iterator[tuple[BankRow, _Verdict]]:
    for row, other in ((match.out, match.into), (match.into, match.out)):
        # As in a generated household, the paying leg of a loan payment is spending.
        if row is match.out and other.account.type == "loan":
            yield row, _Verdict("spending")
        else:
            doubt = f"counted as a transfer, only because {other.account.id} has the opposite amount"
            yield row, _Verdict("transfer", "" if match.is_sure else doubt)


def _alone(row: BankRow, costs: _Costs) -> _Verdict:
    """For a row with no matching leg."""
    clues = clues_of(row)
    if clues.adjustment:
        return _Verdict("other", "counted as neither spending nor income, as it only corrects the balance")
    if row.account.type == "credit_card":
        return _card_credit(row, clues, costs) if row.amount > 0 else _card_charge(row, clues)
    if row.account.type == "loan":
        if row.amount < 0:
            return _Verdict("other")  # interest, which is part of the payments
        return _Verdict("transfer", f"{_ONE_LEG}. A loan payment is spending in the account that pays it")
    if verdict := _one_leg(row, clues):
        return verdict
    if row.account.type not in CASH_TYPES and not clues.fee:
        pays_bills = row.account.type == "hsa" and row.amount < 0
        if clues.trade and not (pays_bills and clues.purchase):
            return _Verdict("other")
        if not (pays_bills or clues.purchase or clues.pay):
            doubt = f"counted as neither spending nor income, as it is in a {row.account.type} account"
            return _Verdict("other", doubt)
    return _money_in(row, clues, costs) if row.amount > 0 else _money_out(clues)


def _card_credit(row: BankRow, clues: Clues, costs: _Costs) -> _Verdict:
    """Money into a card is a payment or a refund, and never income."""
    if clues.pays_this_card and (clues.plain_payment or not costs.shop_covers(row)):
        return _Verdict("transfer", _ONE_LEG)
    if clues.refund or clues.reward or clues.fee:
        return _Verdict("spending")
    if clues.labelled_transfer or clues.own_move:
        return _Verdict("transfer", _ONE_LEG)
    if costs.shop_covers(row) or (clues.categorized and not clues.income_category):
        return _Verdict("spending")
    return _Verdict("spending", "counted as a refund, but it matches no purchase and may be a card payment")


def _card_charge(row: BankRow, clues: Clues) -> _Verdict:
    text = f"{row.merchant} {row['Type']}".casefold()
    payment_undone = clues.refund and any(word in text for word in ("payment", "pmt", "pymt"))
    if not clues.fee and ("balance transfer" in text or payment_undone):
        return _Verdict("transfer", _ONE_LEG)
    if clues.labelled_transfer and not clues.fee:
        return _Verdict(
            "spending", "counted as spending, as it is a charge, though the bank calls it a transfer"
        )
    return _Verdict("spending")


def _one_leg(row: BankRow, clues: Clues) -> _Verdict | None:
    """A transfer to or from an account whose file is not listed, or lacks that day."""
    if clues.fee or clues.person or (clues.pay and row.amount > 0) or (clues.loan and row.amount < 0):
        return None
    if clues.card_bill and (row.amount < 0 or clues.refund) and not clues.categorized:
        return _Verdict("transfer", _CARD_MISSING)
    if clues.categorized:
        return None
    if clues.own_move or (clues.labelled_transfer and not clues.purchase):
        return _Verdict("transfer", _ONE_LEG)
    return None


def _may_be_a_transfer(clues: Clues) -> bool:
    if clues.fee:
        return False
    if clues.categorized:
        return clues.own_move or clues.card_bill
    return clues.labelled_transfer or ((clues.says_transfer or clues.person) and not clues.purchase)


def _money_out(clues: Clues) -> _Verdict:
    if clues.pay and not clues.fee:
        return _Verdict("spending", "counted as spending, as it is money out, though it looks like pay")
    if _may_be_a_transfer(clues) or (
        clues.names_a_bank and not (clues.categorized or clues.fee or clues.loan)
    ):
        return _Verdict("spending", "counted as spending, but it may be a transfer to an account of yours")
    if clues.refund and not clues.fee:
        return _Verdict("spending", "counted as spending, but it may undo a deposit")
    return _Verdict("spending")


def _money_in(row: BankRow, clues: Clues, costs: _Costs) -> _Verdict:
    """A refund is spending with a positive amount."""
    if clues.pay or (clues.interest and not clues.refund):
        return _Verdict("income")
    if clues.tax_refund and not (clues.categorized and costs.category_covers(row)):
        return _Verdict("income")
    if clues.income_category:
        unsure = clues.refund or clues.own_move
        return _Verdict("income", "counted as income by its category, though its words differ" * unsure)
    if clues.refund or (clues.categorized and costs.category_covers(row)):
        return _Verdict("spending")
    if _may_be_a_transfer(clues):
        return _Verdict("income", "counted as income, but it may be a transfer or a repayment")
    if costs.shop_covers(row):
        return _Verdict(
            "spending", "counted as a refund, as that merchant was paid as much" * (not clues.by_card)
        )
    if clues.fee or clues.by_card:
        return _Verdict("spending", "counted as a refund, but it matches no purchase")
    return _Verdict("income", "counted as income, but nothing shows that it is not a refund or a transfer")
