"""The calculator. It knows neither the ledger nor the fact table, since both are part of the test."""

from decimal import Decimal

from pydantic import Field

from pennybench.bank.arguments import Arguments
from pennybench.bank.results import Fields
from pennybench.bank.state import Bank
from pennybench.base.errors import InputError
from pennybench.base.expressions import Function, Scope
from pennybench.base.values import Value, as_number, nearest
from pennybench.households.functions import FINANCE_FUNCTIONS, PLAIN_FUNCTIONS

# The language has no loops or repetition, so this bounds the time and the result's size too.
_LONGEST_EXPRESSION = 2_000
_FINEST = Decimal("1e-10")


class Calculation(Arguments):
    expression: str = Field(
        max_length=_LONGEST_EXPRESSION,
        description=f"Such as 1200 * (1 + 4.5 / 100) ** 3. At most {_LONGEST_EXPRESSION:,} characters.",
    )


def calculate(_: Bank, asked: Calculation) -> Fields:
    functions = PLAIN_FUNCTIONS | {name: _on_numbers(one) for name, one in FINANCE_FUNCTIONS.items()}
    try:
        return {"result": _rounded(Scope(functions, {}).evaluate(asked.expression))}
    except InputError as error:
        cause = str(error).removeprefix(f"`{asked.expression.strip()}`: ").rstrip(".")
        raise InputError(
            f"That cannot be calculated: {cause}. "
            f"Use numbers, + - * / and ** for a power, and the functions {', '.join(functions)}."
        ) from None


def _on_numbers(function: Function) -> Function:
    return lambda *values, **named: function(
        *map(as_number, values), **{name: as_number(value) for name, value in named.items()}
    )


def _rounded(value: Value) -> Value:
    if isinstance(value, list):
        return [_rounded(item) for item in value]
    return nearest(value, _FINEST).normalize() if isinstance(value, Decimal) else value
