"""An outage pauses the run, and what will never lift stops it at once."""

import pytest
from support.calling import QUESTION, ask, ask_all, caller_for, every_sdk
from support.loopback import DROP, HANG, Answer, Fault
from support.odd_replies import error

from pennybench.providers import caller
from pennybench.providers.faults import CallFailed, RunStopped, TooLong
from pennybench.providers.messages import Reply, one_prompt

NO_RETRY = {"x-should-retry": "false"}
OVER_THE_LIMIT = "Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 35000."


def down_for(count, fault):
    """Answers the first call, and fails the next `count`."""
    return lambda call: fault if 0 < call.number <= count else "Fine."


@pytest.fixture
def patient(monkeypatch, server):
    """So that a stalled machine cannot use up the time that an outage is given."""
    monkeypatch.setattr("pennybench.providers.outage._MOST_PATIENCE", 10**6)
    return {"retries": 8}


@pytest.fixture
def clock(monkeypatch, server):
    """Real backoffs, on a clock that an outage's pauses move forward at once."""

    class Clock:
        now = 1.0

        def monotonic(self):
            return self.now

    def pause(queue, seconds):
        clock.now += seconds

    clock = Clock()
    monkeypatch.setattr(caller, "FIRST_BACKOFF_SECONDS", 0.5)
    monkeypatch.setattr(caller, "_backoff", lambda failures, asked: 0)
    monkeypatch.setattr("pennybench.providers.outage.time", clock)
    monkeypatch.setattr("pennybench.providers.queue.CallQueue.pause", pause)
    return clock


@pytest.mark.parametrize(
    ("provider", "fault", "seconds"),
    [
        ("openai", Fault(503), 10),
        ("gemini", Fault(503, "The model is overloaded."), 150),
        ("anthropic", Fault(529, "Overloaded"), 60),
        ("openai", Fault(429), 45),
        ("openai", Fault(429, "Rate limit reached on TPM: Limit 30000, Used 20000, Requested 15000."), 45),
        ("openai", DROP, 10),
        ("openai", Fault(200, body=b"<html>Back soon</html>"), 10),
        ("openai", Answer("Half", "insufficient_system_resource"), 10),
    ],
)
def test_an_outage_that_lifts_costs_no_answer(server, clock, capsys, provider, fault, seconds):
    server.responder = lambda call: fault if call.number and clock.now < 1 + seconds else "Fine."
    replies = ask_all(caller_for(provider, concurrency=1), [QUESTION] * 8)
    assert [reply.text for reply in replies] == ["Fine."] * 8
    said = capsys.readouterr().err
    assert (said.count("Paused, since the server is failing"), said.count("answers again")) == (1, 1)


@pytest.mark.parametrize(("status", "words"), [(503, "has failed for 192 s"), (429, "not lifted in 192 s")])
def test_an_outage_that_never_lifts_is_given_a_few_minutes(server, clock, status, words):
    server.responder = lambda call: Fault(status)
    outcomes = ask_all(caller_for("openai", concurrency=1), [QUESTION] * 81)
    assert (type(outcomes[-1]), words in str(outcomes[-1])) == (RunStopped, True)
    assert 192 <= clock.now <= 215
    assert len(server.calls) < 40


def test_an_outage_is_probed_one_call_at_a_time_and_then_the_run_speeds_up(server, patient):
    server.responder, server.latency = down_for(12, Fault(503)), 0.01
    replies = ask_all(caller_for("openai", concurrency=4, **patient), [QUESTION] * 20)
    assert [reply.text for reply in replies] == ["Fine."] * 20
    assert [call.in_flight for call in server.calls[9:13]] == [1] * 4
    assert max(call.in_flight for call in server.calls[14:]) > 1


def test_calls_that_time_out_together_are_an_outage(server, clock, capsys):
    server.responder = down_for(3, HANG)
    replies = ask_all(caller_for("http", url=server.url, concurrency=1, timeout_ms=150), [QUESTION] * 4)
    assert [reply.text for reply in replies] == ["Fine."] * 4
    assert "Paused" in capsys.readouterr().err


def test_probes_that_are_paid_for_stay_within_the_retries(server, clock):
    server.responder = down_for(1000, Answer("Half", "insufficient_system_resource"))
    _, *failures = ask_all(caller_for("openai", concurrency=1, retries=3), [QUESTION] * 3)
    assert ([type(one) for one in failures], len(server.calls)) == ([CallFailed] * 2, 1 + 2 * 4)


@every_sdk
def test_one_task_that_always_fails_is_no_outage(server, provider, capsys):
    server.responder = lambda call: Fault(500) if "poison" in call.prompt else "Fine."
    failure, *rest = ask_all(caller_for(provider), [one_prompt("t0", "", "poison"), *[QUESTION] * 4])
    assert ("Failed 5 times" in str(failure), {type(one) for one in rest}) == (True, {Reply})
    assert "Paused" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("provider", "fault", "words"),
    [
        ("anthropic", Fault(429, "You have hit your monthly spend limit.", headers=NO_RETRY), "spend limit"),
        ("anthropic", Fault(429, "No more this month.", headers=NO_RETRY), "will not lift"),
        ("anthropic", Fault(400, "You have reached your specified API usage limits."), "quota is used up"),
        ("gemini", Fault(429, "Your prepayment credits are depleted."), "credits are depleted"),
        ("gemini", Fault(429, "Quota exceeded for metric: free_tier_requests, limit: 0"), "quota is used up"),
        ("gemini", error(400, "Not in your country.", code=400, status="FAILED_PRECONDITION"), "region"),
        ("openai", Fault(402, "Insufficient Balance"), "quota is used up"),
        ("openai", Fault(429, OVER_THE_LIMIT), "under one prompt"),
        ("openai", Fault(413, OVER_THE_LIMIT), "under one prompt"),
        ("openai", Fault(403, "This key has been flagged for abuse."), "key was refused"),
        ("openai", Fault(403, body=b"<html>Your request was flagged</html>"), "key was refused"),
    ],
)
def test_what_will_never_lift_stops_at_the_first_call(server, provider, fault, words):
    server.responder = lambda call: fault
    (stop,) = set(ask_all(caller_for(provider, concurrency=1), [QUESTION] * 20))
    assert (type(stop), words in str(stop), len(server.calls)) == (RunStopped, True, 1)


def test_an_error_that_repeats_the_prompt_does_not_stop_the_run(server):
    detail = [{"msg": "Field required", "input": "What is my card's spending limit?"}]
    server.responder = lambda call: Fault(422, body={"detail": detail})
    with pytest.raises(CallFailed, match="HTTP 422"):
        ask("openai")


@pytest.mark.parametrize(
    ("provider", "words"),
    [
        (
            "openai",
            "This model's maximum context length is 8192 tokens. However, you requested 8692 tokens "
            "(500 in the messages, 8192 in the completion).",
        ),
        ("openai", "'max_tokens' is too large: 8192. This model's maximum context length is 8,192 tokens."),
        ("anthropic", "input length and `max_tokens` exceed context limit: 500 + 8192 > 8192"),
    ],
)
def test_an_output_limit_that_fills_the_context_is_named(server, provider, words):
    server.responder = lambda call: Fault(400, words)
    with pytest.raises(RunStopped, match="Set a lower --max-output-tokens"):
        ask(provider, max_output_tokens=8192)
    assert len(server.calls) == 1


def test_a_prompt_that_is_too_long_by_itself_is_one_tasks_fault(server):
    words = "The maximum context length is 8192 tokens (9000 in the messages, 8192 in the completion)."
    server.responder = lambda call: Fault(400, words)
    with pytest.raises(TooLong, match="The prompt is longer"):
        ask("openai", max_output_tokens=8192)
