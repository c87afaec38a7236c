"""A household's own transactions, from the files that its banks export."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pennybench.base.values import cents
from pennybench.households.ledgers.balances import closing_doubt
from pennybench.households.ledgers.files import read_file
from pennybench.households.ledgers.kinds import decide_kinds
from pennybench.households.ledgers.repeats import without_overlap
from pennybench.households.ledgers.rows import BankRow, Notes, tidy
from pennybench.households.model import Account, Remark, Transaction
from pennybench.households.spec import AccountSpec, LedgerFile

UNCATEGORIZED = "Uncategorized"


@dataclass(frozen=True)
class Reading:
    transactions: list[Transaction]
    rows: Sequence[BankRow]
    notes: Notes

    def remarks(self, accounts: Sequence[Account]) -> tuple[Remark, ...]:
        """Takes the resolved accounts, since `closing` may be an expression."""
        return (*self.notes.remarks(), *self._closing_remarks(accounts))

    def _closing_remarks(self, accounts: Sequence[Account]) -> Iterator[Remark]:
        for account in accounts:
            rows = [row for row in self.rows if row.account.id == account.id]
            if rows and (doubt := closing_doubt(rows, account.balance)):
                yield Remark(place=f"accounts > {account.id}", message=doubt, warning=True)


def read_ledgers(folder: Path, ledgers: Sequence[LedgerFile], accounts: Sequence[AccountSpec]) -> Reading:
    notes = Notes()
    files = [read_file(folder / ledger.file, ledger, accounts, notes) for ledger in ledgers]
    listed = without_overlap(files, notes)
    # Fully sorted, so that the order in which a bank lists a day's rows changes no kind and no hash.
    merchants = _one_spelling(row.merchant for row in listed)
    categories = _one_spelling(row["Category"] or UNCATEGORIZED for row in listed)
    rows = sorted(
        listed,
        key=lambda row: (
            row.date,
            row.account.id,
            merchants[row.merchant],
            row.amount,
            row["Original Statement"],
        ),
    )
    kinds = decide_kinds(rows, notes)
    transactions = [
        Transaction(
            date=row.date,
            account=row.account.id,
            merchant=merchants[row.merchant],
            category=categories[row["Category"] or UNCATEGORIZED],
            amount=cents(row.amount),
            kind=kinds[row],
            statement=row["Original Statement"],
            notes=row["Notes"],
            owner=row["Owner"],
            tags=tuple(tag for tag in map(tidy, row["Tags"].split(",")) if tag),
        )
        for row in rows
    ]
    return Reading(transactions, listed, notes)


def _one_spelling(names: Iterable[str]) -> dict[str, str]:
    """Otherwise "groceries" and "Groceries." would be two categories, and a total would miss one."""

    def folded(name: str) -> str:
        return name.casefold().rstrip(".")

    spellings = Counter(names)
    commonest = {folded(name): name for name, _ in reversed(spellings.most_common())}
    return {name: commonest[folded(name)] for name in spellings}
