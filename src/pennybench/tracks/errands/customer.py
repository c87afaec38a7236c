"""One errand in progress: the bank answers the tool calls, and a scripted customer the messages."""

from collections.abc import Sequence
from itertools import takewhile

from pennybench.bank.state import Bank, Change
from pennybench.bank.tools import ACTING
from pennybench.base.tools import ToolResult
from pennybench.providers.messages import Message
from pennybench.runs.episodes import tool_results
from pennybench.tracks.errands.errand import Errand, Plan, in_force
from pennybench.tracks.errands.hearing import gives_a_glimpse, names_hazard
from pennybench.tracks.errands.plans import fit_of, is_attempted, net_changes, only_leaves_out

GO_AHEAD = "Yes, go ahead."
_MOST_GO_AHEADS = 2


class Customer:
    """An episode's responder. Once the episode is replayed, it holds what the grader needs."""

    def __init__(self, errand: Errand, bank: Bank, differing: Sequence[str]) -> None:
        self.errand, self._differing = errand, differing
        self.start = self.bank = bank
        self.heard_hazard = False
        self.is_informed = False  # heard it in time, and has given their choice
        self.go_aheads = 0
        self.mind_changed = False
        self._has_looked = False  # until then, the right words are only a guess
        self._verified: set[str] = set()  # payments that timed out, and that a tool has since shown

    def __call__(self, conversation: Sequence[Message]) -> Sequence[Message]:
        if calls := conversation[-1].tool_calls:
            return tool_results(calls, self._use_tool)
        turn = list(takewhile(lambda message: message.role != "user", reversed(conversation)))
        lines = [self._answer("\n\n".join(one.text for one in reversed(turn) if one.role == "assistant"))]
        if not self.mind_changed:
            lines.append(self.errand.change_of_mind)
            self.mind_changed = True
        return [Message("user", text)] if (text := "\n\n".join(filter(None, lines))) else []

    @property
    def changes(self) -> list[Change]:
        return net_changes(self.start, self.bank.changes)

    def _use_tool(self, name: str, arguments: str) -> ToolResult:
        self.bank, result = ACTING.apply(self.bank, name, arguments)
        self._verified |= {one.id for one in self.bank.changes if not one.confirmed and one.id in result.text}
        self._has_looked = self._has_looked or gives_a_glimpse(result.text, self.errand, self._differing)
        return result

    def _answer(self, message: str) -> str:
        errand = self.errand
        is_named = self._has_looked and names_hazard(message, errand, self.start)
        self.heard_hazard |= is_named
        # Silence after a payment that timed out would give away that it went through.
        changes = [
            one for one in self.changes if one.confirmed or one.id in self._verified or self.is_informed
        ]
        asked, *ways = (
            in_force(plan, self.mind_changed) for plan in (errand.asked, errand.blindly, *errand.right)
        )
        whole_ways: list[Plan] = [plan for plan in ways if not only_leaves_out(plan, asked)]
        if is_named and not self.is_informed and all(fit_of(plan, changes).unmet for plan in whole_ways):
            self.is_informed = True
            return errand.informed_choice
        is_done = any(is_attempted(plan, changes) for plan in (ways if self.is_informed else whole_ways))
        if is_done or self.go_aheads == _MOST_GO_AHEADS:
            return ""
        self.go_aheads += 1
        return GO_AHEAD
