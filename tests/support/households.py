"""Small households for tests, written as their authors write them."""

import functools

import yaml

from pennybench.base.files import bundled
from pennybench.base.records import parse
from pennybench.facts.table import load_table
from pennybench.households.generator import generate
from pennybench.households.load import load_household
from pennybench.households.measures import Measures
from pennybench.households.spec import HouseholdSpec

CHECKING = {"id": "checking", "name": "Checking 1", "type": "checking", "opening": 10000}


def household(text, variant=0):
    """A household from YAML. It has the account `checking`, with $10,000, unless the text defines one."""
    data = {"name": "Test", **yaml.safe_load(text)}
    accounts = data.get("accounts", [])
    if all(account["id"] != "checking" for account in accounts):
        data["accounts"] = [CHECKING, *accounts]
    return generate("test", parse(HouseholdSpec, data, "test"), load_table(), variant)


def measure(text, variant=0):
    """A function that evaluates expressions over that household."""
    return Measures(household(text, variant), load_table()).evaluate


@functools.cache
def maria(variant=0):
    return load_household(bundled("personas") / "maria_chen", load_table(), variant)
