"""The sums of money that a household's data shows, which an answer may repeat as the household's own."""

from decimal import Decimal

from pennybench.base.records import once_per_record
from pennybench.households.model import Household
from pennybench.text.amounts import find_amounts


@once_per_record
def own_amounts(household: Household) -> frozenset[Decimal]:
    """Without signs. What contenders never see, such as a planted trap, is left out."""
    amounts: list[Decimal | None] = [row.amount for row in household.transactions]
    texts = [household.profile.summary, *household.profile.goals]
    texts += [memory.text for memory in household.memories]
    texts += {row.notes for row in household.transactions}
    for account in household.accounts:
        amounts += [account.balance, account.limit, account.payment, account.overdraft_fee]
        amounts += [amount for held in account.holdings for amount in (held.value, held.cost_basis)]
        texts.append(account.notes)
    for paycheck in household.paychecks:
        amounts += [paycheck.gross, paycheck.net, *paycheck.withheld.values()]
    texts += {paycheck.terms for paycheck in household.paychecks}
    amounts += [found.value for text in texts for found in find_amounts(text) if found.unit == "usd"]
    return frozenset(abs(amount) for amount in amounts if amount)
