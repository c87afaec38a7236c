"""Households made from the text of banks' exports."""

import yaml

from pennybench.facts.table import load_table
from pennybench.households.load import load_household


def household_of(folder, accounts, files, **settings):
    """`accounts` maps names to types. A file that is named after an account holds that account's rows."""
    ledgers = []
    for name, text in files.items():
        (folder / f"{name}.csv").write_text(text, "utf-8")
        ledgers.append({"file": f"{name}.csv", "account": name if name in accounts else None, **settings})
    listed = [
        {"id": name.lower().replace(" ", "_"), "name": name, "type": kind, "closing": 100}
        for name, kind in accounts.items()
    ]
    spec = {"name": "Home", "accounts": listed, "ledgers": ledgers}
    (folder / "household.yaml").write_text(yaml.safe_dump(spec), "utf-8")
    return load_household(folder, load_table())


def totals(household):
    spent, earned = (
        sum(row.amount for row in household.transactions if row.kind == kind)
        for kind in ("spending", "income")
    )
    return -spent, earned


def warnings_of(household):
    """Without those about `closing`, which the examples don't keep true."""
    warnings = [
        remark for remark in household.remarks if remark.warning and "`closing`" not in remark.message
    ]
    return "\n".join(f"{remark.place}: {remark.message}" for remark in warnings)
