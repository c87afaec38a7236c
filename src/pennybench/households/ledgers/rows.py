"""A row on its way from a bank's file to the ledger, and what is noted about it."""

import datetime
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from pathlib import Path

from pennybench.base.tables import TableRow
from pennybench.base.values import money
from pennybench.households.merchants import shop_of
from pennybench.households.model import ZERO, Kind, Remark
from pennybench.households.spec import AccountSpec, LedgerFile
from pennybench.text.wording import shortened

_LEFT_OUT_NAMED_SINGLY = 10


@dataclass(eq=False, slots=True)
class BankRow:
    """Money out is negative."""

    file: Path
    source: TableRow
    account: AccountSpec
    date: datetime.date
    merchant: str
    balance: Decimal | None
    ruling: Kind | None  # from the ledger's `counts_as` or `transfers`
    amount: Decimal = ZERO  # set once the whole file has shown its signs

    def __getitem__(self, column: str) -> str:
        return tidy(self.source[column])


def tidy(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).split())


def description(row: TableRow) -> str:
    """The first of the columns that may name the merchant which this row fills."""
    if row["Merchant"].casefold() == "no description":  # a broker's filler: its Action column has the words
        return tidy(row.others.get("Action") or row["Type"] or row["Merchant"])
    return tidy(row["Merchant"] or row["Original Statement"] or row["Description"] or row["Name"])


def ruling_on(row: TableRow, merchant: str, ledger: LedgerFile) -> Kind | None:
    """The kind that the ledger's settings give a row. The longest words that match decide."""
    for words in sorted(ledger.counts_as, key=len, reverse=True):
        if mentions(row, merchant, words):
            return ledger.counts_as[words]
    described = tidy(f"{row['Category']} | {merchant}").casefold()
    return "transfer" if any(words.casefold() in described for words in ledger.transfers) else None


def mentions(row: TableRow, merchant: str, words: str) -> bool:
    cells = (row[name] for name in ("Category", "Original Statement", "Description", "Notes", "Type"))
    return tidy(words).casefold() in tidy(" | ".join((merchant, *cells))).casefold()


@dataclass(frozen=True)
class _Noted:
    file: Path
    source: TableRow
    merchant: str
    shown: str
    message: str
    left_out: bool


class Notes:
    """Collects what `validate` prints about the reading."""

    def __init__(self) -> None:
        self._rows: list[_Noted] = []
        self._general: list[Remark] = []

    def about(self, place: object, message: str, *, warning: bool = True) -> None:
        self._general.append(Remark(place=str(place), message=message, warning=warning))

    def skipped(self, file: Path, row: TableRow, reason: str) -> None:
        """For a row whose date and amount were never parsed."""
        cells = [row["Date"], description(row), row["Amount"] or row["Debit"] or row["Credit"]]
        shown = shortened(" ".join(cells if any(cells) else row.cells.values()), 90)
        self._rows.append(_Noted(file, row, description(row), shown, f"left out: {reason}", left_out=True))

    def left_out(self, row: BankRow, reason: str) -> None:
        self._add(row, f"left out: {reason}", left_out=True)

    def unsure(self, row: BankRow, doubt: str) -> None:
        self._add(row, doubt, left_out=False)

    def _add(self, row: BankRow, message: str, left_out: bool) -> None:
        shown = f"{row.date} {shortened(row.merchant, 70)} {money(row.amount)}"
        self._rows.append(_Noted(row.file, row.source, row.merchant, shown, message, left_out))

    def remarks(self) -> tuple[Remark, ...]:
        """Rows of one file and merchant with the same note share a line, to keep the list short."""
        dropped = {id(noted.source) for noted in self._rows if noted.left_out}
        standing = [noted for noted in self._rows if noted.left_out or id(noted.source) not in dropped]
        times = Counter((noted.file, noted.message) for noted in standing)
        groups: dict[tuple[Path, str, str], list[_Noted]] = defaultdict(list)
        for noted in sorted(standing, key=lambda noted: (noted.file, noted.source.line)):
            in_bulk = noted.left_out and times[noted.file, noted.message] > _LEFT_OUT_NAMED_SINGLY
            groups[noted.file, noted.message, "" if in_bulk else shop_of(noted.merchant)].append(noted)
        remarks = []
        for first, *rest in groups.values():
            lines = ", ".join(_ranges([noted.source.line for noted in rest]))
            likewise = f". Likewise line{'s' * (len(rest) > 1)} {lines}" if rest else ""
            message = f'"{first.shown}": {first.message}{likewise}'
            remarks.append(Remark(place=first.source.place, message=message, warning=True))
        return (*remarks, *self._general)


def _ranges(numbers: Sequence[int]) -> Iterator[str]:
    for _, run in groupby(enumerate(numbers), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (number for _, number in run)
        yield f"{first} to {rest[-1]}" if rest else str(first)
