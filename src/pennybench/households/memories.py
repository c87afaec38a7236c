"""Everything visible that is not a transaction or a balance, as the memories that a product can be given."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from pennybench.base.values import formatted, money, plain
from pennybench.households.model import ZERO, Account, Holding, Household, Memory, Paycheck

_FILING = {
    "single": "single",
    "joint": "married filing jointly",
    "head_of_household": "head of household",
    "separate": "married filing separately",
}
_TYPES = {"credit_card": "credit card", "hsa": "health savings", "education": "education savings"}
_ASIDES = {
    "tips": "tips within gross",
    "overtime": "overtime premium within gross",
    "match": "employer match",
}


def visible_memories(household: Household) -> list[Memory]:
    """The profile, the household's own memories, the terms of each account, and the pay stubs."""
    terms = {f"account_{account.id}": account_text(account) for account in household.accounts}
    return [*personal_memories(household), *_memories(terms), *pay_memories(household)]


def personal_memories(household: Household) -> list[Memory]:
    profile = household.profile
    filing = _FILING[profile.filing_status] if profile.filing_status else ""
    about = {
        "profile": profile.summary.strip(),
        "profile_location": profile.location and f"Location: {profile.location}.",
        "profile_employer": profile.employer and f"Employer: {profile.employer}.",
        "profile_filing_status": filing and f"Tax filing status: {filing}.",
        **{f"goal_{number}": f"Goal: {goal}" for number, goal in enumerate(profile.goals, 1)},
    }
    return [*_memories(about), *household.memories]


def pay_memories(household: Household) -> list[Memory]:
    texts: dict[str, str] = {}
    jobs: dict[str, list[Paycheck]] = defaultdict(list)
    for stub in household.paychecks:
        jobs[stub.job].append(stub)
    for job, stubs in jobs.items():
        texts |= _pay_texts(job, stubs, household.as_of.year)
    return _memories(texts)


def _memories(texts: dict[str, str]) -> list[Memory]:
    return [Memory(id=name, text=text) for name, text in texts.items() if text]


def account_text(account: Account) -> str:
    terms = [f"{_TYPES.get(account.type, account.type)} account"]
    terms += [f"held by {account.owner}"] if account.owner not in ("", "Shared") else []
    stated = (
        ("APY", account.apy, "percent"),
        ("APR", account.apr, "percent"),
        ("credit limit", account.limit, "money"),
        ("monthly payment", account.payment, "money"),
        ("overdraft fee", account.overdraft_fee, "money"),
    )
    terms += [f"{label} {formatted(value, style)}" for label, value, style in stated if value is not None]
    holdings = f"Holds {'; '.join(map(_holding_text, account.holdings))}." if account.holdings else ""
    return " ".join(filter(None, [f"{account.name}: {', '.join(terms)}.", holdings, account.notes]))


def _holding_text(holding: Holding) -> str:
    parts = [f"{holding.name} {money(holding.value)}"]
    if holding.expense_ratio is not None:
        parts.append(f"expense ratio {formatted(holding.expense_ratio, 'percent')}")
    if holding.cost_basis is not None:
        parts.append(f"cost basis {money(holding.cost_basis)}")
    return ", ".join(parts)


def _pay_texts(job: str, stubs: Sequence[Paycheck], this_year: int) -> dict[str, str]:
    latest = next((stub for stub in reversed(stubs) if not stub.label), stubs[-1])
    whose = latest.employer + (f" ({latest.owner})" if latest.owner not in ("", "Shared") else "")
    texts = {
        f"pay_{job}": f"Latest pay stub from {whose}, {latest.date}, at {latest.terms}: {_totals([latest])}."
    }
    for year in sorted({stub.date.year for stub in stubs}, reverse=True):
        paid = [stub for stub in stubs if stub.date.year == year]
        period = f"{year} to date" if year == this_year else f"all of {year}"
        count = sum(not stub.label for stub in paid)
        texts[f"pay_{job}_{year}"] = (
            f"Pay from {whose}, {period} ({count} regular paychecks): {_totals(paid)}."
        )
    return texts


def _totals(stubs: Sequence[Paycheck]) -> str:
    withheld: dict[str, Decimal] = defaultdict(Decimal)
    extras: dict[str, Decimal] = defaultdict(Decimal)
    for stub in stubs:
        for label, amount in stub.withheld.items():
            withheld[label] += amount
        if stub.label:
            extras[stub.label] += stub.gross

    def figure(name: str) -> Decimal:
        return sum((stub.figures.get(name, ZERO) for stub in stubs), ZERO)

    included = ", ".join(f"{label} {money(amount)}" for label, amount in extras.items())
    lines = [
        f"gross {money(sum((stub.gross for stub in stubs), ZERO))}"
        + (f" (with {included})" if extras else "")
    ]
    lines += [f"{label} {money(amount)}" for label, amount in withheld.items()]
    lines.append(f"net {money(sum((stub.net for stub in stubs), ZERO))}")
    lines.append(f"federal taxable wages {money(figure('taxable'))}")
    lines += [f"{plain(figure('hours'))} hours"] if figure("hours") else []
    lines += [f"{label} {money(figure(name))}" for name, label in _ASIDES.items() if figure(name)]
    return "; ".join(lines)
