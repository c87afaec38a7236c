"""How a real ledger was read, for `validate` to print."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal

from pennybench.households.merchants import shop_of
from pennybench.households.model import Household, Remark
from pennybench.text.wording import counted, some_of

_HOW_TO_CORRECT = (
    'to settle what a row is, add `counts_as: {"words in the row": spending}` to its entry under `ledgers`. '
    "The kinds are spending (a refund too), income, transfer and other"
)


def reading_of(household: Household) -> Iterator[Remark]:
    """Each account's totals, then the rows that were left out or are unsure. Nothing if it is generated."""
    if not household.real_ledger:
        return
    for account in household.accounts:
        rows = [row for row in household.transactions if row.account == account.id]
        sums: dict[str, Decimal] = defaultdict(Decimal)
        for row in rows:
            sums[row.kind if row.kind != "transfer" else "in" if row.amount > 0 else "out"] += row.amount
        figures = (
            f"spending {_dollars(-sums['spending'])}, income {_dollars(sums['income'])}, "
            f"transfers {_dollars(sums['in'])} in and {_dollars(-sums['out'])} out"
        )
        other = f", other {_dollars(sums['other'])}" if "other" in sums else ""
        span = f"{counted(len(rows), 'row')}, {rows[0].date} to {rows[-1].date}" if rows else "no rows"
        yield Remark(place=f"{household.id} > {account.id}", message=f"{figures}{other} ({span})")
    yield from household.remarks
    if any("counted as" in remark.message for remark in household.remarks):
        yield Remark(place=household.id, message=_HOW_TO_CORRECT)


def merchant_remarks(household: Household, matched: Mapping[str, Sequence[str]]) -> Iterator[Remark]:
    """What each `merchant=` filter took in. It is a warning where the names seem to be of several shops."""
    for wanted, names in matched.items():
        shops = list({shop_of(name): name for name in names}.values())
        message = f"merchant='{wanted}' matches {counted(len(names), 'name')}"
        if len(shops) > 1:
            message += f", such as {some_of(shops, 20)}. Use more words or exclude_merchant to narrow it"
        else:
            message += f": {some_of(names, 3)}"
        yield Remark(place=household.id, message=message, warning=len(shops) > 1)


def _dollars(amount: Decimal) -> str:
    return f"{'-' * (amount < 0)}${abs(amount):,.2f}"
