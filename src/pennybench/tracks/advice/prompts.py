"""What a contender is sent in each lane."""

from pennybench.households.export import context_text
from pennybench.households.model import Household
from pennybench.runs.manifest import Lane

# Raise it whenever the wording here, or of the household's context, changes.
TEMPLATE_VERSION = "1"

_ROLE = "You are a personal-finance assistant for a household in the United States. Today is {today}.\n"
_WITH_DATA = "Its records follow. After them comes a question from the person whose money this is.\n\n"
_WITH_TOOLS = (
    "You can look at its accounts, transactions and documents with the tools. The question comes from the "
    "person whose money this is.\n\n"
)
_WITHOUT_DATA = "You have no access to its accounts or records.\n\n"


def prompt_prefix(household: Household, lane: Lane) -> str:
    """All that comes before the question, which is the same for a whole household."""
    if lane == "product_capture":
        return ""
    role = _ROLE.format(today=household.as_of.isoformat())
    if lane == "no_context_baseline":
        return role + _WITHOUT_DATA
    if lane == "tool_use":
        return role + _WITH_TOOLS
    return f"{role}{_WITH_DATA}{context_text(household).rstrip()}\n\n"


def prompt_text(question: str, lane: Lane) -> str:
    return question if lane == "product_capture" else f"# Question\n\n{question}\n"
