"""Answer keys: expressions and templates over a household's ledger and the fact table."""

from pennybench.base.expressions import Scope
from pennybench.facts.table import FactTable
from pennybench.households.functions import general_functions
from pennybench.households.model import Household
from pennybench.households.queries import Ledger


class Measures(Scope):
    """Names are looked up in this order: those passed in, the household's measures, its parameters."""

    def __init__(self, household: Household, facts: FactTable) -> None:
        self.ledger = Ledger(household)
        super().__init__(
            general_functions(facts, household.profile.filing_status) | self.ledger.functions(),
            {"as_of": str(household.as_of), **household.parameters, **household.measures},
        )
