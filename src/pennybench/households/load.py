"""Reading a household's folder."""

from pathlib import Path

from pennybench.base.errors import InputError, at
from pennybench.base.records import parse
from pennybench.base.yaml_files import read_yaml
from pennybench.facts.table import FactTable
from pennybench.households.generator import generate
from pennybench.households.ledgers.reading import read_ledgers
from pennybench.households.model import Household
from pennybench.households.spec import HouseholdSpec
from pennybench.households.validation import household_problems

HOUSEHOLD_FILE = "household.yaml"
_MOST_DRAWS = 10
_SEED_STRIDE = 1_000_003


def load_household(folder: Path, facts: FactTable, variant: int = 0) -> Household:
    """The household whose id is the folder's name. Variant 0 is the household as written."""
    if variant < 0:
        raise InputError(f"There is no variant {variant}. Give 0 or more.")
    path = folder / HOUSEHOLD_FILE
    spec = parse(HouseholdSpec, read_yaml(path), path)
    reading = read_ledgers(folder, spec.ledgers, spec.accounts)
    rows = reading.transactions
    if rows and variant:
        raise InputError(f"{path}: a real ledger has no variants. Drop --variant.")
    if rows and "as_of" not in spec.model_fields_set:
        spec = spec.model_copy(update={"as_of": rows[-1].date})
    with at(f"{path}, variant {variant}" if variant else str(path)):
        name = folder.resolve().name
        if variant:
            return _valid_variant(name, spec, facts, variant)
        household = generate(name, spec, facts, 0, rows)
    return household.model_copy(update={"remarks": reading.remarks(household.accounts)})


def _valid_variant(name: str, spec: HouseholdSpec, facts: FactTable, variant: int) -> Household:
    """Redraw a variant that fails validation, such as by losing a planted trap. The last try is kept."""
    for draw in range(_MOST_DRAWS):
        reseeded = spec.model_copy(update={"seed": spec.seed + draw * _SEED_STRIDE})
        household = generate(name, reseeded, facts, variant)
        if not household_problems(household, facts):
            break
    return household
