"""An episode is a conversation with a contender. One prompt and one answer is the shortest."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pennybench.base.errors import InputError
from pennybench.base.paths import require_plain_name
from pennybench.base.tools import Tool, ToolResult
from pennybench.providers.messages import Flag, Message, Reply, Request, ToolCall
from pennybench.runs.captures import Capture

# Takes the conversation so far and returns the next messages: tool results or the user's next line.
# An empty result ends the episode. It is called once for each reply, in order, and may keep state such as
# a bank. The same replies must give the same messages, because a resumed episode is replayed.
Respond = Callable[[Sequence[Message]], Sequence[Message]]
UseTool = Callable[[str, str], ToolResult]  # takes a name and arguments

DEFAULT_MAX_STEPS = 40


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
    new_responder: Callable[[], Respond] = lambda: fixed_script((), None)
    follow_ups: Sequence[str] = ()  # the person's later lines where they are fixed, for capture by hand
    max_steps: int = DEFAULT_MAX_STEPS  # tool calls
    actions: frozenset[str] = frozenset()  # the tools that change something; the turns are then not fixed

    def __post_init__(self) -> None:
        require_plain_name(self.task_id, "task id")

    def is_answered_by(self, capture: Capture) -> bool:
        """A dialogue captured by hand is not, until every turn has a reply. A flag explains a gap."""
        if self.actions:
            return True
        if len(capture.responses) > self.turns:
            return False
        return capture.flag is not None or not self.unanswered_turns(capture)

    def replies_in(self, capture: Capture) -> tuple[str, ...]:
        """A reply for each turn, blank for the turns that the capture does not reach."""
        return capture.responses + ("",) * (self.turns - len(capture.responses))

    def unanswered_turns(self, capture: Capture) -> list[int]:
        return [turn for turn, reply in enumerate(self.replies_in(capture), start=1) if not reply.strip()]

    @property
    def turns(self) -> int:
        return 1 + len(self.follow_ups)

    @property
    def prompt(self) -> str:
        return self.prefix + self.text


def turn_file_name(task_id: str, turn: int) -> str:
    """The text file for one of the person's lines. `import-answers` reads its reply under the same name."""
    return f"{task_id}.txt" if turn == 1 else f"{task_id}.turn{turn}.txt"


class Conversation:
    """What a contender's replies lead to."""

    def __init__(self, case: Case, replies: Iterable[Reply] = ()) -> None:
        self.case, self.responder = case, case.new_responder()
        self.messages = [Message("user", case.text, case.prefix)]
        self.replies: list[Reply] = []
        self.is_over = False
        self.ran_out: Flag | None = None  # of steps, or of context
        self._steps = 0
        for reply in replies:
            self.add(reply)

    def add(self, reply: Reply) -> None:
        """A reply that comes after the end, as when the steps ran out, is dropped."""
        if self.is_over:
            return
        # Half-written calls are not made, and nor are calls to tools that were never offered.
        is_whole = not reply.flag and bool(self.case.tools or not reply.tool_calls)
        calls, opaque = (reply.tool_calls, reply.opaque) if is_whole else ((), None)
        self.replies.append(reply)
        self.messages.append(Message("assistant", reply.text, opaque=opaque, tool_calls=calls))
        self._steps += len(calls)
        if self._steps > self.case.max_steps or reply.flag == "out_of_context":
            self.ran_out = reply.flag or "out_of_steps"
        following = () if self.ran_out else self.responder(self.messages)
        self.messages += following
        self.is_over = not following

    def next_request(self) -> Request | None:
        """The call that follows the replies so far, or None if the episode is over."""
        case = self.case
        return (
            None
            if self.is_over
            else Request(case.task_id, tuple(self.messages), case.tools, persona_id=case.persona_id)
        )


def tool_results(calls: Sequence[ToolCall], use_tool: UseTool) -> list[Message]:
    results = ((call, use_tool(call.name, call.arguments)) for call in calls)
    return [Message("tool", one.text, tool_calls=[call], is_error=one.is_error) for call, one in results]


def fixed_script(follow_ups: Sequence[str], use_tool: UseTool | None) -> Respond:
    """Answers each tool call, and after each reply says the next line, whatever the reply was."""

    def respond(conversation: Sequence[Message]) -> Sequence[Message]:
        if use_tool and (calls := conversation[-1].tool_calls):
            return tool_results(calls, use_tool)
        said = sum(message.role == "user" for message in conversation)
        return [Message("user", line) for line in follow_ups[said - 1 : said]]

    return respond


def step_limit(cases: Sequence[Case], asked: int | None) -> int | None:
    """What a new run records as its limit on tool calls."""
    if any(case.tools for case in cases):
        return DEFAULT_MAX_STEPS if asked is None else asked
    if asked is not None:
        raise InputError("--max-steps limits tool calls, and this lane has no tools. Add --mode=tool_use.")
    return None
