"""Reading a household's folder."""

from pathlib import Path

from pennybench.errors import InputError, at
from pennybench.facts.table import FactTable
from pennybench.households.bank_ledger import read_ledgers
from pennybench.households.generator import generate
from pennybench.households.model import Household
from pennybench.households.spec import HouseholdSpec
from pennybench.records import parse
from pennybench.yaml_files import read_yaml

HOUSEHOLD_FILE = "household.yaml"


def load_household(folder: Path, facts: FactTable, variant: int = 0) -> Household:
    """The household whose id is the folder's name. Variant 0 is the household as written."""
    if variant < 0:
        raise InputError(f"There is no variant {variant}. Give 0 or more.")
    path = folder / HOUSEHOLD_FILE
    spec = parse(HouseholdSpec, read_yaml(path), path)
    rows = read_ledgers(folder, spec.ledgers, spec.accounts)
    if rows and variant:
        raise InputError(f"{path}: a real ledger has no variants. Drop --variant.")
    if rows and "as_of" not in spec.model_fields_set:
        spec = spec.model_copy(update={"as_of": rows[-1].date})
    with at(f"{path}, variant {variant}" if variant else str(path)):
        return generate(folder.resolve().name, spec, facts, variant, rows)
