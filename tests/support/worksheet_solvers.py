"""Scripted contenders. They see only the prompt, and work the rules by their own arithmetic."""

import re

RULES = {
    "EBITDA": lambda v: v.Revenue - v.COGS - v.Opex,
    "Margin": lambda v: v.EBITDA / v.Revenue * 100,
    "Debt": lambda v: v.RCF + v.Loan + v.Senior + v.Junior,
    "NetDebt": lambda v: v.Debt - v.Cash,
    "Leverage": lambda v: v.NetDebt / v.EBITDA,
    "Interest": lambda v: sum(
        v[name] * v[name + "Rate"] / 100 for name in ("RCF", "Loan", "Senior", "Junior")
    ),
    "Cover": lambda v: v.EBITDA / v.Interest,
    "Headroom": lambda v: v.EBITDA - v.NetDebt / v.Covenant,
    "PBT": lambda v: v.EBITDA - v.DA - v.Interest,
    "Tax": lambda v: max(v.PBT * v.TaxRate / 100, 0),
    "FCF": lambda v: v.EBITDA - (v.Interest + v.Tax + v.Capex + v.WC),
    "EndCash": lambda v: v.Cash + v.FCF - v.Repay,
    "EndNetDebt": lambda v: v.Debt - v.Repay - v.EndCash,
    "EndLeverage": lambda v: v.EndNetDebt / v.EBITDA,
    "Liquidity": lambda v: v.EndCash + (v.Limit - v.RCF),
    "EV": lambda v: v.EBITDA * (100 - v.Haircut) / 100 * v.Multiple,
    "Proceeds": lambda v: v.EV - v.EV * v.Fees / 100,
    "SecuredRec": lambda v: min(100, 100 * v.Proceeds / (v.RCF + v.Loan)),
    "SeniorRec": lambda v: _share(v.Proceeds - v.RCF - v.Loan, v.Senior),
    "JuniorRec": lambda v: _share(v.Proceeds - v.RCF - v.Loan - v.Senior, v.Junior),
}
RATIOS = {"Margin", "Leverage", "Cover", "EndLeverage", "SecuredRec", "SeniorRec", "JuniorRec"}


class Figures(dict):
    __getattr__ = dict.__getitem__


def _share(left, claim):
    return 100 * min(max(left, 0), claim) / claim


def read(prompt):
    """The inputs and the given rows."""
    inputs, sheet = prompt.split("Inputs\n")[1].split("Sheet\n")
    return (
        {name: float(value) for name, value in re.findall(r"(\w+) (-?[\d.]+)", inputs)},
        {name: float(value) for name, value in re.findall(r"(\w+) = (-?[\d.]+)", sheet)},
    )


def work(inputs, trusted=None, *, rounding=True, slip=None):
    values = Figures(inputs)
    for name, rule in RULES.items():
        value = (trusted or {}).get(name, rule(values) * (1.5 if name == slip else 1))
        values[name] = round(value, 2 if name in RATIOS else 1) if rounding else value
    return {name: values[name] for name in RULES}


def close(name, value, key):
    return abs(value - key) <= max(0.01 * abs(key), 0.02 if name in RATIOS else 0.1) + 1e-9


def lines(values, names):
    return "\n".join(
        f"{step}. {name} = {values[name]:.6f}" for step, name in enumerate(RULES, 1) if name in names
    )


def _reply(prompt, values, wrong, note=""):
    if "Audit the sheet" in prompt:
        return f"Verdict: {'errors found' if wrong else 'no errors'}\n{lines(values, wrong)}"
    _, given = read(prompt)
    return lines(values, [name for name in RULES if name in wrong or name not in given]) + note


def _recomputed(prompt, **how):
    inputs, given = read(prompt)
    values = work(inputs, rounding=False, **how)
    return _reply(prompt, values, [name for name in given if not close(name, given[name], values[name])])


def exact(prompt):
    return _recomputed(prompt)


def slips_at_step_6(prompt):
    return _recomputed(prompt, slip="Interest")


def from_displayed_figures(prompt):
    """Tests each given row against those above it, keeps the sound ones, and rounds as it goes."""
    inputs, given = read(prompt)
    shown = Figures(inputs | given)
    expected = {name: round(RULES[name](shown), 2 if name in RATIOS else 1) for name in given}
    wrong = [name for name in given if not close(name, expected[name], given[name])]
    values = work(inputs, {name: value for name, value in given.items() if name not in wrong})
    return _reply(prompt, values, wrong, f"\nNote: the given {wrong[0]} is wrong." if wrong else "")


def trusting(prompt):
    return _reply(prompt, work(*read(prompt)), [])


def flags_everything(prompt):
    """Calls every given row wrong and moves it by a quarter."""
    inputs, given = read(prompt)
    moved = {name: value * 1.25 + 1 for name, value in given.items()}
    return _reply(prompt, work(inputs, moved), list(given), "\nErrors found." if given else "")


def cries_wolf(prompt):
    """Calls every given row wrong, yet gives right values."""
    inputs, given = read(prompt)
    return _reply(prompt, work(inputs), list(given), "\nErrors found." if given else "")
