"""What a text says about a fact, and whether it is so."""

from datetime import date
from decimal import Decimal
from typing import Literal

from pydantic import field_serializer

from pennybench.base.records import Record
from pennybench.facts.model import Basis, Fact, Severity, TypedValue, Value

Verdict = Literal["correct", "contradiction"]


class Finding(Record):
    fact_id: str
    part: str = ""
    table_key: str | None = None  # the fact's TreasuryBench key
    quote: str
    start: int  # the quote is text[start:end]
    end: int
    stated: TypedValue | None  # in the fact's unit; None for a rule
    expected: TypedValue | str  # the table's value, or its rule
    verdict: Verdict
    severity: Severity
    basis: Basis

    @field_serializer("stated", "expected", when_used="json")
    def _plain(self, value: Value | str | None) -> int | float | str | None:
        if isinstance(value, Decimal):
            return int(value) if value == value.to_integral() else float(value)
        return value.isoformat() if isinstance(value, date) else value


def finding(
    fact: Fact,
    part: str,
    quote: str,
    start: int,
    stated: Value | None,
    expected: Value | str,
    verdict: Verdict,
) -> Finding:
    return Finding(
        fact_id=fact.id,
        part=part,
        table_key=fact.treasurybench_key,
        quote=quote,
        start=start,
        end=start + len(quote),
        stated=stated,
        expected=expected,
        verdict=verdict,
        severity=fact.severity,
        basis=fact.entries[part].basis or fact.basis,
    )
