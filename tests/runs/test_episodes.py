"""A conversation of three steps, through each SDK: two tool calls, an answer, a follow-up and an answer."""

import json

import pytest
from support.calling import MODELS, every_sdk, server  # noqa: F401
from support.loopback import KEY, SIGNATURE, Answer, Fault, in_turn

from pennybench.base.tools import Tool
from pennybench.pipeline.gather import gather_evidence
from pennybench.pipeline.plan import Choices, plan_run
from pennybench.providers.budget import Budget
from pennybench.providers.connection import Connection
from pennybench.providers.messages import Message, Reply, ToolCall
from pennybench.runs.captures import Slot
from pennybench.runs.episodes import Case, Conversation
from pennybench.runs.folder import RunFolder
from pennybench.runs.manifest import SuiteIdentity
from pennybench.runs.suite import Suite

pytestmark = pytest.mark.usefixtures("server")

DOUBLE = Tool(name="double", description="Doubles n.", input_schema={"type": "object"})
CALLS = Answer(tool_calls=(("double", {"n": 206}), ("double", {"n": 444})), reasoning=f"Hm, {KEY}.")


def respond(conversation):
    if calls := conversation[-1].tool_calls:
        return [Message("tool", f"{2 * json.loads(c.arguments)['n']} exactly", tool_calls=[c]) for c in calls]
    return [] if any(one.text == "Sure?" for one in conversation) else [Message("user", "Sure?")]


CASE = Case("t", "", "sums", "Double them.", "The rules. ", "Double them.", [DOUBLE], lambda: respond)


def next_request(case, replies):
    return Conversation(case, replies).next_request()


class OneCase(Suite):
    identity = SuiteIdentity(track="calc", name="one", case_hash="abc", template_version="1")

    def __init__(self, case):
        self.case = case

    def cases(self, lane):
        return [self.case]

    def reference(self, task_id):
        return ""

    def save(self, folder):
        folder.mkdir()


@pytest.fixture
def gather(tmp_path, monkeypatch):
    def run(provider, case=CASE):
        monkeypatch.setattr("pennybench.pipeline.gather.suite_of", lambda run: OneCase(case))
        connection = Connection(provider=provider, model=MODELS[provider], retries=0)
        plan = plan_run(tmp_path, OneCase(case), connection, Choices())
        return gather_evidence(plan, None, Budget(), print).collected

    return run


def test_one_prompt_and_one_answer_is_the_shortest_episode():
    case = Case("t", "sam", "cash", "Why?", "The ledger. ", "Why?")
    assert next_request(case, []).prompt == "The ledger. Why?"
    assert next_request(case, [Reply(text="Because.")]) is None


def test_the_step_is_pure_and_a_half_written_call_is_not_made():
    call = ToolCall(id="1", name="double", arguments='{"n": 2}')
    replies = [Reply(text="", tool_calls=[call])]
    assert next_request(CASE, replies) == next_request(CASE, replies)
    assert [one.role for one in next_request(CASE, replies).messages] == ["user", "assistant", "tool"]
    after_a_cut = next_request(CASE, [Reply(text="It is", flag="cut_off", tool_calls=[call])])
    assert [one.role for one in after_a_cut.messages] == ["user", "assistant", "user"]


@every_sdk
def test_a_failed_episode_goes_on_from_its_last_paid_step(gather, server, tmp_path, provider):  # noqa: F811
    server.responder = in_turn(CALLS, "412 and 888.", Fault(500), "Yes.")
    assert list(gather(provider).errored) == ["t"]
    assert [len(step.tool_calls) for step in RunFolder.open(tmp_path).transcript(Slot("t"))] == [2, 0]

    (capture,) = gather(provider).captures.values()
    assert (capture.response, capture.flag, capture.usage.input_tokens) == ("Yes.", None, 3000)
    assert len(server.calls) == 4
    sent = json.dumps(server.calls[-1].body)
    in_order = ["The rules.", "206", "412 exactly", "888 exactly", "412 and 888.", "Sure?"]
    assert sorted(in_order, key=sent.index) == in_order
    assert (sent.count("call1"), "Doubles n." in sent) == (2, True)
    assert (SIGNATURE if provider != "openai" else "Hm, ") in sent
    assert all(KEY not in path.read_text() for path in tmp_path.rglob("*.json"))


def test_a_tool_call_that_nothing_answers_is_an_empty_answer(gather, server):  # noqa: F811
    server.responder = lambda call: CALLS
    (capture,) = gather("openai", Case("t", "", "sums", "Why?", "", "Why?")).captures.values()
    assert (capture.response, capture.flag) == ("", "empty")
