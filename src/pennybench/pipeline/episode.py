"""One episode in progress: it journals each step, and stores the capture when it ends."""

import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.base.records import content_hash, timestamp
from pennybench.base.tools import Tool, ToolResult
from pennybench.providers.messages import Message, Reply, Request, ToolCall, total_usage
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.episodes import Case, Conversation
from pennybench.runs.folder import RunFolder


class Episode:
    """A contender that calls the tools itself does so through `call`, from the server's thread."""

    def __init__(self, run: RunFolder, slot: Slot, case: Case, *, healed: bool = False) -> None:
        self.run, self.slot, self.case, self._healed = run, slot, case, healed
        self.lock = threading.RLock()
        self.on_end: Callable[[], object] = lambda: None  # when a call through `call` ends the episode
        self._resume()

    def _resume(self) -> None:
        self._conversation = Conversation(self.case, self.run.transcript(self.slot))
        self._journalled = len(self.replies)
        attempts = self.run.abandoned_attempts(self.slot)
        run_id = self.run.manifest.run_id or str(self.run.path.resolve())
        self.conversation_id = content_hash(run_id, self.slot, *attempts)[:32]

    @property
    def replies(self) -> Sequence[Reply]:
        return self._conversation.replies

    @property
    def has_acted(self) -> bool:
        """Whether a tool that changes something was called since the person last spoke."""
        with self.lock:
            turn = takewhile(lambda message: message.role != "user", reversed(self._conversation.messages))
            return any(call.name in self.case.actions for message in turn for call in message.tool_calls)

    @property
    def tools(self) -> Sequence[Tool]:
        return self.case.tools

    def request(self) -> Request | None:
        with self.lock:
            request = self._conversation.next_request()
        variant = self.run.manifest.suite.variant or None
        return request and replace(request, conversation_id=self.conversation_id, variant=variant)

    def add(self, reply: Reply) -> None:
        with self.lock:
            self._conversation.add(reply)
            self.journal()

    def call(self, name: str, arguments: str) -> ToolResult:
        """A read is journalled only with what it leads to, so that an interrupted turn costs no steps."""
        with self.lock:
            if self.request():
                call = ToolCall(id=f"call{len(self.replies) + 1}", name=name, arguments=arguments)
                self._conversation.add(Reply(text="", tool_calls=(call,)))
                if name in self.case.actions:
                    self.journal()
            if request := self.request():
                return ToolResult(request.messages[-1].text, request.messages[-1].is_error)
        self.on_end()
        return ToolResult(f"This conversation is over. It allows {self.case.max_steps} tool calls.", True)

    def journal(self) -> None:
        """Every step but a final answer, which is the capture."""
        is_answered = self.replies and not self.replies[-1].tool_calls and not self.request()
        for reply in self.replies[self._journalled : len(self.replies) - bool(is_answered)]:
            self._journalled += 1
            self.run.write_step(self.slot, self._journalled, reply)

    def forget_attempt(self) -> None:
        """Drops the tool calls of a product's attempt that failed, which must not use up its steps."""
        with self.lock:
            self._resume()

    def start_again(self) -> None:
        """With a new conversation and a fresh bank. The steps taken so far are kept in abandoned/."""
        with self.lock:
            self.journal()
            self.run.abandon(self.slot)
            self._resume()

    def finish(self) -> Capture:
        """Stores what was said in each turn, with the time and usage of every step."""
        self.journal()
        now, last = timestamp(), self.replies[-1]
        messages, ran_out = self._conversation.messages, self._conversation.ran_out
        turns = list(_turns(messages, self.replies))
        flags = [reply.flag or (None if reply.text.strip() else "empty") for reply in turns]
        # A product's own tool calls are no calls of ours, and have no usage, model or latency.
        paid = [reply for reply in self.replies if reply.usage or reply.model or reply.latency_ms is not None]
        unreported = [None] * (last.usage is None and last.latency_ms is None)  # a turn that we cut short
        usages = [*(reply.usage for reply in paid), *unreported]
        usage = total_usage(usages) if any(usages) else None
        if self.case.tools:
            steps = sum(message.role == "tool" for message in messages)
            usage = (usage or total_usage(())).model_copy(update={"tool_calls": steps})
        latencies = [reply.latency_ms for reply in paid if reply.latency_ms is not None]
        capture = Capture(
            **self.slot._asdict(),
            persona_id=self.case.persona_id,
            provider=self.run.manifest.contender.label,
            mode=self.run.manifest.lane,
            response=turns[-1].text,
            earlier_responses=tuple(reply.text for reply in turns[:-1]),
            captured_at=now,
            latency_ms=sum(latencies) if latencies and len(latencies) == len(paid) else None,
            usage=usage,
            notes=" ".join(dict.fromkeys(reply.note for reply in turns if reply.note)),
            flag=ran_out or next(filter(None, reversed(flags)), None),
            reasoning=last.reasoning,
            model=last.model,
            trace_id=last.trace_id,
            metadata=last.metadata,
            healed_at=now if self._healed else None,
        )
        self.run.write_capture(capture)
        return capture


def _turns(messages: Sequence[Message], replies: Sequence[Reply]) -> Iterator[Reply]:
    """Each turn's last reply, with all that was said in the turn. Words beside a tool call are said too."""
    said: list[str] = []
    for message, reply in zip((one for one in messages if one.role == "assistant"), replies, strict=False):
        said += [reply.text] * bool(reply.text.strip())
        if not message.tool_calls or reply is replies[-1]:
            text = "\n\n".join(said) or reply.text
            flag = "cut_off" if len(text) > MAX_ANSWER_CHARS else reply.flag
            yield reply.model_copy(update={"text": text[:MAX_ANSWER_CHARS], "flag": flag})
            said = []
