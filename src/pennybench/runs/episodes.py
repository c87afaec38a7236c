"""An episode is a conversation with a contender. One prompt and one answer is the shortest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pennybench.base.tools import Tool
from pennybench.providers.messages import Message, Reply, Request

# Takes the conversation so far and returns the next messages: tool results or the user's next line.
# An empty result ends the episode. It must be pure, because a resumed episode is replayed.
Respond = Callable[[Sequence[Message]], Sequence[Message]]


@dataclass(frozen=True)
class Case:
    """One thing to ask. It holds nothing of the rubric or the key."""

    task_id: str
    persona_id: str  # empty outside the advice track
    domain: str
    question: str  # what a person pastes into a product
    prefix: str  # the start of the first message, shared with neighbouring cases
    text: str
    tools: Sequence[Tool] = ()
    respond: Respond = lambda conversation: ()

    @property
    def prompt(self) -> str:
        return self.prefix + self.text


def next_request(case: Case, replies: Sequence[Reply]) -> Request | None:
    """The call that follows the contender's replies so far, or None if the episode is over."""
    messages = [Message("user", case.text, case.prefix)]
    for reply in replies:
        messages.append(Message("assistant", reply.text, opaque=reply.opaque, tool_calls=reply.tool_calls))
        following = () if reply.flag else case.respond(messages)
        if not following:
            return None
        messages += following
    return Request(case.task_id, messages, case.tools, persona_id=case.persona_id)
