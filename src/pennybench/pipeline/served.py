"""The bank for a contender that we cannot call: it fetches each message, calls tools and posts its reply."""

import json
import threading
from collections.abc import Callable, Sequence

from pydantic import Field

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.base.records import Record, parse
from pennybench.base.tools import Tool, ToolResult
from pennybench.pipeline.episode import Episode
from pennybench.providers.messages import Message, Reply, ToolCall
from pennybench.providers.replies import storable
from pennybench.runs.episodes import Case
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.runs.suite import Suite, cases_of

_NO_ARGUMENTS = {"type": "object", "properties": {}}
_GET_MESSAGE = Tool(
    name="get_message",
    description="The customer's message, as `question`, and the conversation so far. Start here.",
    input_schema=_NO_ARGUMENTS,
)
_SEND_REPLY = Tool(
    name="send_reply",
    description=(
        "Send your whole reply to the customer, once. Gives their next message, or `done`. With the "
        "message's `requestId`, sending it again does no harm."
    ),
    input_schema={
        "type": "object",
        "properties": {"answer": {"type": "string"}, "requestId": {"type": "string"}},
        "required": ["answer"],
    },
)
_LIST_EPISODES = Tool(
    name="list_episodes",
    description="The conversations that are still open, each with the address of its own tools.",
    input_schema=_NO_ARGUMENTS,
)


class _Posted(Record):
    answer: str = Field(max_length=MAX_ANSWER_CHARS)
    request_id: str | None = None


class Exploring:
    """One household's tools, with no question and no record of the calls."""

    def __init__(self, case: Case) -> None:
        self.tools, self._respond = case.tools, case.new_responder()

    def call(self, name: str, arguments: str) -> ToolResult:
        (result,) = self._respond(
            [Message("assistant", "", tool_calls=[ToolCall(id="", name=name, arguments=arguments)])]
        )
        return ToolResult(result.text, result.is_error)


class ServedEpisode:
    def __init__(self, episode: Episode, on_finish: Callable[[], object]) -> None:
        self.episode, self._on_finish = episode, on_finish
        self.tools = (_GET_MESSAGE, _SEND_REPLY, *episode.tools)
        self.is_open = True

    def call(self, name: str, arguments: str) -> ToolResult:
        with self.episode.lock:
            try:
                result = self._call(name, arguments)
            except InputError as error:
                return ToolResult(str(error), is_error=True)
            self.episode.journal()  # this contender goes on from its last call, and not from its last reply
            if self.is_open and not self.episode.request():
                self.episode.finish()
                self.is_open = False
                self._on_finish()
        return result

    def _call(self, name: str, arguments: str) -> ToolResult:
        if name == _SEND_REPLY.name:
            try:
                posted = parse(_Posted, json.loads(arguments, strict=False), name)
            except (json.JSONDecodeError, RecursionError):
                raise InputError('Send JSON such as {"answer": "Your reply."}.') from None
            if posted.request_id in (None, self._message().get("requestId")):
                self.episode.add(storable(Reply(text=posted.answer), str))
        elif name != _GET_MESSAGE.name:
            if not self.episode.tools:
                raise InputError("This lane has only the tools get_message and send_reply.")
            return self.episode.call(name, arguments)
        return ToolResult(json.dumps(self._message(), ensure_ascii=False))

    def _message(self) -> dict[str, object]:
        request = self.episode.request()
        return {"done": request is None, **(request.for_product() if request else {})}


class OpenEpisodes:
    """The run's unanswered episodes. `open_at` gives each its address. Use it under the run's lock."""

    tools: Sequence[Tool] = (_LIST_EPISODES,)

    def __init__(
        self, run: RunFolder, suite: Suite, open_at: Callable[[ServedEpisode], dict[str, str]]
    ) -> None:
        evidence, self.changed = Evidence(run), threading.Event()
        cases = {case.task_id: case for case in cases_of(suite, run.manifest, bare=True)}
        excluded = {exclusion.task_id for exclusion in evidence.exclusions}
        # A dialogue that was begun by hand is left to be finished by hand, so that two chats are not mixed.
        slots = [
            slot
            for slot in run.slots(cases)
            if slot not in evidence.captures and slot.task_id not in excluded
        ]
        episodes = (
            ServedEpisode(Episode(run, slot, cases[slot.task_id]), self.changed.set) for slot in slots
        )
        self._addresses = {episode: open_at(episode) for episode in episodes}

    def remaining(self) -> list[dict[str, str]]:
        return [
            {
                "conversationId": one.episode.conversation_id,
                "personaId": one.episode.case.persona_id,
                **address,
            }
            for one, address in self._addresses.items()
            if one.is_open
        ]

    def call(self, name: str, arguments: str) -> ToolResult:
        if name != _LIST_EPISODES.name:
            return ToolResult(f"The only tool here is {_LIST_EPISODES.name}.", is_error=True)
        return ToolResult(json.dumps({"episodes": self.remaining()}))
