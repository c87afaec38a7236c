"""The bank's tools, each defined once, and `apply`, which performs a call.

Results are derived again whenever a run is replayed, so a change to one changes what past runs show.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pennybench.bank import accounts, calculator, documents, transactions
from pennybench.bank.arguments import A, Arguments, Paged, not_among, read_arguments, schema_of
from pennybench.bank.results import Fields, compact_json
from pennybench.bank.state import Bank
from pennybench.base.errors import InputError
from pennybench.base.tools import Tool, ToolResult


class _Definition(NamedTuple):
    tool: Tool
    arguments: type[Arguments]
    perform: Callable[[Bank, Any], tuple[Bank, Fields]]


def _reading(read: Callable[[Bank, A], Fields], arguments: type[A], description: str) -> _Definition:
    """A tool that leaves the bank as it is. It is named after its function."""
    tool = Tool(name=read.__name__, description=description, input_schema=schema_of(arguments))
    return _Definition(tool, arguments, lambda bank, asked: (bank, read(bank, asked)))


_DEFINITIONS = (
    _reading(
        documents.get_profile,
        Paged,
        "Today's date and all that is noted about the household, such as its people, work, benefits, taxes "
        "and goals. Also lists its pay stubs, which read_document opens.",
    ),
    _reading(
        accounts.list_accounts,
        Paged,
        "Every account with today's balance and its terms. A debt's balance is negative. APR and APY are in "
        "percent. A term that is left out is not known.",
    ),
    _reading(
        transactions.search_transactions,
        transactions.Search,
        "The transactions that pass all the filters given. Money out is negative. Text is matched in any "
        "letter case. To see the categories, call sum_transactions with group_by=category.",
    ),
    _reading(
        transactions.sum_transactions,
        transactions.Sum,
        "Adds up the transactions that pass all the filters given: money in, money out, and net (in less "
        "out). Every matching row of every account counts, whatever it was for. Months come in order, and "
        "other groups by most money out. A group with no rows is left out.",
    ),
    _reading(
        accounts.list_scheduled,
        Paged,
        "The monthly payments that the terms of unpaid loans state. It does not list other recurring "
        "charges, such as rent, bills, subscriptions or card payments. Find those with sum_transactions "
        "(group_by=merchant) and search_transactions, and in the notes of get_profile and list_accounts.",
    ),
    _reading(
        accounts.list_holdings,
        accounts.InAccounts,
        "The investments in each account, with today's value and, where known, the expense ratio in percent "
        "and the cost basis.",
    ),
    _reading(
        documents.search_documents,
        documents.DocumentSearch,
        "Finds pay stubs (the latest, and each year's totals), account terms and the profile's notes. Gives "
        "ids and titles, best match first. read_document gives the text.",
    ),
    _reading(documents.read_document, documents.DocumentId, "The full text of one document."),
    _reading(
        calculator.calculate,
        calculator.Calculation,
        "Evaluates one expression in decimal arithmetic. Write numbers without $, % or commas. It has "
        "+ - * / and ** for a power; min, max, sum, abs, ceil, floor and round(number, places); "
        "loan_payment(principal, apr, months), payoff_months(owed, apr, payment), "
        "payoff_interest(owed, apr, payment) and future_value(present, rate, years, yearly=0, monthly=0), "
        "with yearly rates in percent. Subtracting dates, as in 2026-08-16 - 2026-05-31, gives days. It "
        "knows nothing of the household or of tax law.",
    ),
)
_BY_NAME = {definition.tool.name: definition for definition in _DEFINITIONS}

TOOLS: Sequence[Tool] = tuple(definition.tool for definition in _DEFINITIONS)


def apply(bank: Bank, name: str, arguments: str) -> tuple[Bank, ToolResult]:
    """The bank after the call, and the result. A bad call gives an error result and changes nothing."""
    try:
        if name not in _BY_NAME:
            raise not_among("tool", name, _BY_NAME)
        definition = _BY_NAME[name]
        after, fields = definition.perform(bank, read_arguments(definition.arguments, arguments))
    except InputError as error:
        return bank, ToolResult(_sendable(str(error)), is_error=True)
    return after, ToolResult(_sendable(compact_json(fields)))


def _sendable(text: str) -> str:
    """Escapes a lone surrogate, which JSON arguments can hold but UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()
