"""The modelled caches follow their rules, so that a request which is marked wrongly is billed in full."""

from itertools import count

import pytest
from support.loopback import Call, Fault
from support.prompt_caches import PromptCaches
from support.protocol_rules import broken_rule

RECORDS = "row " * 3840  # 5,120 tokens, which is a whole number of steps of 128
MARKS = {
    "openai": {"prompt_cache_breakpoint": {"mode": "explicit"}},
    "anthropic": {"cache_control": {"type": "ephemeral"}},
}
NEW_GPT, OLD_GPT, CLAUDE = ("openai", "gpt-5.6"), ("openai", "gpt-5.5"), ("anthropic", "claude-sonnet-4-5")
GEMINI = ("gemini", "gemini-3.1-flash-lite")
_numbers = count()


def call_to(service, records=RECORDS, marked=False, **options):
    """Each call asks a new question."""
    protocol, model = service
    mark = MARKS[protocol] if marked else {}
    parts = [{"type": "text", "text": records, **mark}, {"type": "text", "text": f"{next(_numbers)}?"}]
    said = {"contents": [{"role": "user", "parts": parts}]} if protocol == "gemini" else {}
    body = {"model": model, **(said or {"messages": [{"role": "user", "content": parts}]}), **options}
    return Call(protocol, "/", {}, body, 0, 0.0, 1)


@pytest.mark.parametrize(
    ("service", "marked", "is_read", "write_is_billed"),
    [
        (NEW_GPT, True, True, True),
        (NEW_GPT, False, False, True),  # its own breakpoint comes after the question
        (CLAUDE, True, True, True),
        (CLAUDE, False, False, False),
        (OLD_GPT, False, True, False),
        (GEMINI, False, True, False),
    ],
)
def test_what_a_second_question_reads(service, marked, is_read, write_is_billed):
    caches = PromptCaches()
    first, second = (caches(call_to(service, marked=marked)) for _ in range(2))
    assert (first.cached_tokens, first.cache_write_tokens > 5000) == (0, write_is_billed)
    assert second.cached_tokens == pytest.approx(5120 * is_read, abs=5)


@pytest.mark.parametrize(("service", "marked"), [(NEW_GPT, True), (CLAUDE, True), (GEMINI, False)])
def test_a_short_prefix_a_changed_one_and_another_model_read_nothing(service, marked):
    caches = PromptCaches()
    for records in (RECORDS[:3000], RECORDS[:3000], f"a{RECORDS}", f"b{RECORDS}"):
        caches(call_to(service, records, marked))
    caches(call_to((service[0], f"{service[1]}-mini"), f"b{RECORDS}", marked))
    assert [bill.cached_tokens for bill in caches.bills] == [0] * 5


def test_explicit_mode_without_a_breakpoint_caches_nothing():
    bill = PromptCaches()(call_to(NEW_GPT, prompt_cache_options={"mode": "explicit"}))
    assert bill.cache_write_tokens == 0


def test_an_entry_is_read_only_once_its_writer_has_been_answered():
    meanwhile = [call_to(CLAUDE, marked=True)]
    caches = PromptCaches(lambda call: caches(meanwhile.pop()).text if meanwhile else "An answer.")
    for _ in range(2):
        caches(call_to(CLAUDE, marked=True))
    assert [bill.cached_tokens > 0 for bill in caches.bills] == [False, False, True]


def test_a_call_that_fails_writes_nothing():
    replies = iter([Fault(500), "An answer."])
    caches = PromptCaches(lambda call: next(replies))
    assert [caches(call_to(CLAUDE, marked=True)) for _ in range(2)][-1].cached_tokens == 0


@pytest.mark.parametrize(("service", "minutes"), [(CLAUDE, 5), (NEW_GPT, 30)])
def test_an_entry_expires_unless_it_is_read(service, minutes):
    times = iter([0, minutes * 60 - 1, minutes * 120 - 2, minutes * 180])
    caches = PromptCaches(clock=lambda: next(times))
    was_read = [caches(call_to(service, marked=True)).cached_tokens > 0 for _ in range(4)]
    assert was_read == [False, True, True, False]


def test_marks_that_a_service_does_not_take_are_refused():
    assert broken_rule("openai", call_to(NEW_GPT, marked=True).body) is None
    assert "not supported" in broken_rule("openai", call_to(OLD_GPT, marked=True).body)
    assert "cache_control" in broken_rule("openai", call_to(CLAUDE, marked=True).body)
    body = call_to(CLAUDE, marked=True, max_tokens=10).body
    body["messages"][0]["content"] *= 5
    assert "maximum of 4" in broken_rule("anthropic", body)
