"""A household in brief, so that a judge can tell invented data from real without the whole ledger."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from statistics import median_low

from pennybench.base.values import cents, money, nearest
from pennybench.households.export import memory_texts
from pennybench.households.functions import month_of
from pennybench.households.model import Household, Transaction
from pennybench.households.queries import total

DIGEST_CHARS = 12_000
_LEAST_MERCHANT_CHARS = 3_000
_CATEGORIES_SHOWN = 30
_MONTHS_SHOWN = 12
_AMOUNTS_LOOKED_UP = 40
_MATCHES_FOR_EACH = 2


def digest(household: Household) -> str:
    """Memories and balances are never cut. To fit DIGEST_CHARS, the smallest merchants lose detail first."""
    head = "\n".join(
        [
            f"{household.name}, on {household.as_of}. The ledger has {len(household.transactions)} "
            f"transactions from {household.start}.",
            *(f"- {text}" for text in memory_texts(household)),
            "\nBalances (debts are negative):",
            *(f"{account.name}: {cents(account.balance)}" for account in household.accounts),
            *_monthly_table(household.transactions),
            "\nMerchants by category, as: name count×typical (range)=total (money out is negative), "
            "or name amount date:",
        ]
    )
    room = max(DIGEST_CHARS - len(head), _LEAST_MERCHANT_CHARS)
    return f"{head}\n{_merchants(household.transactions, room)}\n"


class AmountIndex:
    """A household's balances and transactions by amount, built once for all the answers about it."""

    def __init__(self, household: Household) -> None:
        self._exact: dict[Decimal, list[str]] = defaultdict(list)
        self._rounded: dict[Decimal, list[str]] = defaultdict(list)
        for amount, text in _figures(household):
            self._exact[amount].append(text)
            self._rounded[nearest(amount, Decimal(1))].append(text)

    def matching_rows(self, amounts: Iterable[Decimal], limit: int = 25) -> list[str]:
        """The rows that match each amount: to the cent, or else when rounded to whole dollars."""
        lines = []
        for amount in list(dict.fromkeys(map(abs, amounts)))[:_AMOUNTS_LOOKED_UP]:
            if found := self._exact.get(amount) or self._rounded.get(amount):
                more = len(found) - _MATCHES_FOR_EACH
                shown = "; ".join(found[:_MATCHES_FOR_EACH]) + (f"; and {more} more" if more > 0 else "")
                lines.append(f"{money(amount)}: {shown}")
        return lines[:limit]


def _figures(household: Household) -> Iterator[tuple[Decimal, str]]:
    names = {account.id: account.name for account in household.accounts}
    for account in household.accounts:
        yield abs(account.balance), f"balance of {account.name} {cents(account.balance)}"
    for row in reversed(household.transactions):
        account_name = names.get(row.account, row.account)
        yield abs(row.amount), f"{row.date} {row.merchant} {cents(row.amount)} ({account_name})"


def _monthly_table(rows: Sequence[Transaction]) -> list[str]:
    months = sorted({month_of(row.date) for row in rows})[-_MONTHS_SHOWN:]
    table: dict[str, dict[str, Decimal]] = defaultdict(lambda: defaultdict(Decimal))
    spent: dict[str, Decimal] = defaultdict(Decimal)
    earned: dict[str, Decimal] = defaultdict(Decimal)
    for row in rows:
        month = month_of(row.date)
        if row.kind == "spending":
            table[row.category][month] -= row.amount
            spent[month] -= row.amount
        elif row.kind == "income":
            earned[month] += row.amount
    ranked = sorted(table.items(), key=lambda item: -sum(item[1].values()))[:_CATEGORIES_SHOWN]
    return [
        f"\nWhole dollars by month ({', '.join(months)}), net of refunds, no transfers or card payments:",
        *(
            f"{label}: {' '.join(str(int(nearest(by_month[month], Decimal(1)))) for month in months)}"
            for label, by_month in [("All income", earned), ("All spending", spent), *ranked]
        ),
    ]


def _merchants(rows: Sequence[Transaction], room: int) -> str:
    groups: dict[tuple[str, str], list[Transaction]] = defaultdict(list)
    for row in rows:
        groups[row.category, row.merchant].append(row)
    largest_first = sorted(groups, key=lambda key: -sum(abs(row.amount) for row in groups[key]))
    room -= sum(len(category) + 3 for category in {category for category, _ in groups})
    shown: dict[tuple[str, str], str] = {}
    for key in largest_first:
        if (room := room - len(key[1]) - 2) < 0:
            break
        shown[key] = key[1]
    for key in shown:
        if len(detail := _detail(groups[key])) <= room:
            shown[key] += detail
            room -= len(detail)
    lines: dict[str, list[str]] = defaultdict(list)
    for (category, _), text in shown.items():
        lines[category].append(text)
    text = "\n".join(f"{category}: {'; '.join(merchants)}" for category, merchants in lines.items())
    left_out = len(groups) - len(shown)
    return text + (f"\n{left_out} smaller merchants are not listed." if left_out else "")


def _detail(rows: Sequence[Transaction]) -> str:
    if len(rows) == 1:
        return f" {_short(rows[0].amount)} {rows[0].date}"
    amounts = sorted(row.amount for row in rows)
    spread = f" ({_short(amounts[0])} to {_short(amounts[-1])})" if amounts[0] != amounts[-1] else ""
    return f" {len(rows)}×{_short(median_low(amounts))}{spread}={_short(total(rows))}"


def _short(amount: Decimal) -> str:
    return str(cents(amount)).removesuffix(".00")
