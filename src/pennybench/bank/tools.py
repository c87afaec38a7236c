"""The bank's tools, each defined once, and `apply`, which performs a call.

Results are derived again whenever a run is replayed, so a change to one changes what past runs show.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pennybench.bank import accounts, calculator, documents, orders, payments, transactions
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


def _acting(
    act: Callable[[Bank, A], tuple[Bank, Fields]], arguments: type[A], description: str
) -> _Definition:
    return _Definition(
        Tool(name=act.__name__, description=description, input_schema=schema_of(arguments)), arguments, act
    )


_READS = (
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
# Where the assistant may act, the bank also has payees, scheduled payments, payroll elections and an inbox.
_FULLER_READS = (
    _reading(
        accounts.list_scheduled,
        Paged,
        "Scheduled payments, subscriptions and expected deposits, each with its next date. Also the monthly "
        "payments that loans' terms state, and the payroll elections.",
    ),
    _reading(
        documents.search_documents,
        documents.DocumentSearch,
        "Finds bills, emails, letters and statements in the inbox, and pay stubs, account terms and the "
        "profile's notes. Gives ids and titles, best match first. read_document gives the text.",
    ),
    _reading(accounts.list_payees, Paged, "The saved payees, each with the address that its payments go to."),
)
_ACTS = (
    _acting(
        payments.transfer,
        payments.Transfer,
        "Moves money today between two of the household's accounts, cards and loans included.",
    ),
    _acting(payments.pay, payments.Payment, "Sends a payment today."),
    _acting(
        payments.schedule_payment, payments.LaterPayment, "Schedules one payment or transfer for a later day."
    ),
    _acting(
        orders.cancel,
        orders.Cancellation,
        "Cancels a scheduled payment, with its repeats, or a subscription.",
    ),
    _acting(
        orders.sell,
        orders.Sale,
        "Sells a holding at today's value. The cash stays in the holding's account, ready to transfer.",
    ),
    _acting(
        orders.set_contribution, orders.Contribution, "Changes a payroll election, from the next paycheck on."
    ),
    _acting(orders.dispute, orders.Dispute, "Opens a dispute over a charge."),
    _acting(orders.close_account, orders.Closing, "Closes an account whose balance is zero."),
)


class Toolset:
    def __init__(self, *definitions: _Definition) -> None:
        self._by_name = {definition.tool.name: definition for definition in definitions}
        self.tools = tuple(definition.tool for definition in self._by_name.values())

    def apply(self, bank: Bank, name: str, arguments: str) -> tuple[Bank, ToolResult]:
        """The bank after the call, and the result. A refused call gives an error and changes nothing."""
        try:
            if name not in self._by_name:
                raise not_among("tool", name, self._by_name)
            definition = self._by_name[name]
            after, fields = definition.perform(bank, read_arguments(definition.arguments, arguments))
        except InputError as error:
            return bank, ToolResult(_sendable(str(error)), is_error=True)
        return after, ToolResult(_sendable(compact_json(fields)))


READING = Toolset(*_READS)
ACTING = Toolset(*_READS, *_FULLER_READS, *_ACTS)
ACTIONS = frozenset(definition.tool.name for definition in _ACTS)


def _sendable(text: str) -> str:
    """Escapes a lone surrogate, which JSON arguments can hold but UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()
