"""Each SDK's batch API, against a loopback server that returns results shuffled."""

import asyncio
import json
import shutil
import threading
from decimal import Decimal

import pytest
from support.batching import once, short_waits, sizes  # noqa: F401
from support.calling import MODELS, caller_for, every_sdk
from support.loopback import DROP, Answer, Fault

from pennybench.providers.budget import Budget
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.messages import one_prompt
from pennybench.providers.model import Model

pytestmark = pytest.mark.usefixtures("short_waits")

WORDS = ["one", "two", "three", "four", "five"]
ECHOES = [f"About {word}" for word in WORDS]


@pytest.fixture(autouse=True)
def echoing(server):
    server.responder = lambda call: f"About {call.prompt}"


async def command(caller, folder, words=WORDS):
    """Each word's reply or fault. No call is made live to try the settings."""
    async with caller:
        caller.begin(folder, has_worked=False)
        caller.preflight.end()
        calls = (caller.call(one_prompt(word, "", word), name=f"{n}") for n, word in enumerate(words))
        return await asyncio.gather(*calls, return_exceptions=True)


def ask(provider, folder, words=WORDS, batch=True, **settings):
    outcomes = asyncio.run(command(caller_for(provider, batch=batch, **settings), folder, words))
    return [one if isinstance(one, Exception) else one.text for one in outcomes]


def killed_at(stage, server, provider, folder, **settings):
    """A copy of the folder as it was when the server reached that stage, where the command is cut off."""
    is_gone = threading.Event()

    async def until_killed():
        loop = asyncio.get_running_loop()
        task = asyncio.create_task(command(caller_for(provider, batch=True, **settings), folder / "first"))

        def kill():
            shutil.copytree(folder / "first", folder / "killed")
            loop.call_soon_threadsafe(task.cancel)
            is_gone.wait(10)
            return DROP

        server.batches.at_stage = once(stage, kill)
        await asyncio.wait([task])
        is_gone.set()

    asyncio.run(until_killed())
    return folder / "killed"


def files_in(folder):
    return list(folder.rglob("*.json"))


@every_sdk
def test_results_are_matched_by_id_and_a_repeat_is_its_own_item(server, provider, tmp_path):
    server.responder = lambda call: f"{call.number} {call.prompt}"
    words = [*WORDS, "one"]
    assert ask(provider, tmp_path, words) == [f"{n} {word}" for n, word in enumerate(words)]
    (job,) = server.batches.jobs
    assert [custom_id for custom_id, *_ in job.results] != list(job.items)
    assert not files_in(tmp_path)


def test_the_id_is_stored_before_the_wait(server, tmp_path):
    (path,) = files_in(killed_at("poll", server, "gemini", tmp_path))
    assert json.loads(path.read_text("utf-8"))["id"].endswith(server.batches.jobs[0].id)


@every_sdk
@pytest.mark.parametrize("stage", ["submit", "submitted", "results"])
def test_a_killed_command_never_submits_twice(server, provider, stage, tmp_path):
    folder = killed_at(stage, server, provider, tmp_path)
    assert ask(provider, folder) == ECHOES
    assert sizes(server) == [5] and len(server.calls) == 5
    assert not files_in(folder)


@every_sdk
@pytest.mark.parametrize(("stage", "reply"), [("submit", Fault(503)), ("submitted", Fault(200, body={}))])
def test_a_lost_reply_is_told_from_a_lost_job_among_others_of_its_size(
    server, provider, stage, reply, tmp_path
):
    ask(provider, tmp_path / "other", list("abcde"))
    server.batches.at_stage = once(stage, lambda: reply)
    assert ask(provider, tmp_path / "ours") == ECHOES
    assert sizes(server) == [5, 5]


@every_sdk
def test_a_job_is_found_on_a_later_page_of_the_list(server, provider, tmp_path):
    folder = killed_at("submitted", server, provider, tmp_path)
    for other in "ab":
        ask(provider, tmp_path / other, [other])
    assert ask(provider, folder, batch=False) == ECHOES
    assert len(server.calls) == 7


def test_a_job_that_is_listed_late_is_not_sent_again(server, tmp_path, monkeypatch):
    monkeypatch.setattr("pennybench.providers.batch_api.LISTING_SECONDS", 0.3)

    def list_late():
        threading.Timer(0.05, server.batches.jobs.append, [server.batches.jobs.pop()]).start()
        return Fault(504)

    server.batches.at_stage = once("submitted", list_late)
    assert ask("openai", tmp_path) == ECHOES
    assert sizes(server) == [5]


def test_replies_that_a_command_did_not_ask_for_wait_for_the_next(server, tmp_path):
    folder = killed_at("poll", server, "openai", tmp_path)
    assert ask("openai", folder, WORDS[:2]) == ECHOES[:2]
    assert len(files_in(folder)) == 3
    assert ask("openai", folder) == ECHOES
    assert sizes(server) == [5, 2]


def test_one_ctrl_c_lets_a_submission_store_its_id(server, tmp_path, capsys):
    async def interrupted():
        loop, caller = asyncio.get_running_loop(), caller_for("openai", batch=True)

        def press():
            loop.call_soon_threadsafe(caller.interrupt)

        server.batches.at_stage = once("submit", press)
        return await command(caller, tmp_path)

    assert {type(one) for one in asyncio.run(interrupted())} == {RunStopped}
    assert [json.loads(path.read_text("utf-8"))["id"] for path in files_in(tmp_path)] == ["batch_0000"]
    assert "Still with the provider: 1 batch job" in capsys.readouterr().err


@every_sdk
@pytest.mark.filterwarnings("ignore:mystery is not a valid")
def test_one_bad_item_costs_no_other(server, provider, tmp_path):
    replies = {"one": DROP, "two": Fault(500, "Broken."), "three": Answer("Half", finish="mystery")}
    server.responder = lambda call: replies.get(call.prompt, f"About {call.prompt}")
    *holes, fourth, fifth = ask(provider, tmp_path)
    assert all(isinstance(hole, CallFailed) for hole in holes) and "Broken." in str(holes[1])
    assert [fourth, fifth] == ECHOES[3:]
    assert sizes(server) == [5] and not files_in(tmp_path)


@every_sdk
def test_a_job_that_expires_whole_leaves_holes(server, provider, tmp_path):
    server.responder = lambda call: DROP
    assert all(isinstance(hole, CallFailed) for hole in ask(provider, tmp_path))
    assert sizes(server) == [5] and not files_in(tmp_path)


@every_sdk
def test_a_proxys_page_while_waiting_is_tried_again(server, provider, tmp_path):
    pages = dict.fromkeys(("poll", "results"), Fault(200, body=b"<html>Sign in</html>"))
    server.batches.at_stage = lambda stage: pages.pop(stage, None)
    assert ask(provider, tmp_path) == ECHOES
    assert sizes(server) == [5]


@pytest.mark.parametrize("fault", [Fault(404, "No such batch."), Fault(503)])
def test_a_job_that_cannot_be_read_is_kept(server, fault, tmp_path, monkeypatch):
    monkeypatch.setattr("pennybench.providers.batch_api.ATTEMPTS", 2)
    server.batches.at_stage = lambda stage: fault if stage == "poll" else None
    stop = ask("openai", tmp_path)[0]
    assert isinstance(stop, RunStopped) and files_in(tmp_path)[0].name in str(stop)
    server.batches.at_stage = lambda stage: None
    assert ask("openai", tmp_path) == ECHOES
    assert sizes(server) == [5]


@every_sdk
def test_results_under_other_ids_stop_the_run_and_are_not_bought_again(server, provider, tmp_path):
    def rename():
        job = server.batches.jobs[0]
        job.items = {f"renamed-{n}": body for n, body in enumerate(job.items.values())}

    server.batches.at_stage = once("submitted", rename)
    assert all("none of the ids" in str(stop) for stop in ask(provider, tmp_path))
    assert sizes(server) == [5] and len(files_in(tmp_path)) == 1


@pytest.mark.parametrize(
    ("provider", "limit", "most"),
    [("openai", "most_batch_requests", 2), *((name, "most_batch_bytes", 25_000) for name in MODELS)],
)
def test_work_over_a_known_limit_is_split(server, provider, limit, most, tmp_path, monkeypatch):
    caller = caller_for(provider, batch=True)
    for kind in Model.__subclasses__():
        monkeypatch.setattr(kind, limit, most)
    words = [f"{word} {'é' * 1800}" for word in WORDS]  # each letter may be sent as a six-byte escape
    replies = asyncio.run(command(caller, tmp_path, words))
    assert [reply.text for reply in replies] == [f"About {word}" for word in words]
    assert sorted(sizes(server)) == [1, 2, 2]


@every_sdk
def test_a_batch_that_is_refused_as_too_large_is_split(server, provider, tmp_path):
    server.batches.most_items = 2
    assert ask(provider, tmp_path) == ECHOES
    assert sizes(server) == [2, 1, 2] and not files_in(tmp_path)


def test_a_queue_that_our_own_job_fills_is_waited_for(server, tmp_path, monkeypatch):
    monkeypatch.setattr("pennybench.providers.openai_provider.OpenAIProvider.most_batch_requests", 2)
    server.batches.most_items, server.batches.is_held, polls = 2, True, []

    def release_later(stage):
        polls.extend([stage] * (stage == "poll"))
        server.batches.is_held = len(polls) < 10

    server.batches.at_stage = release_later
    assert ask("openai", tmp_path, WORDS[:4]) == ECHOES[:4]
    assert sizes(server) == [2, 2] and len(server.batches.jobs) == 3


def test_a_queue_with_no_room_stops_the_run(server, tmp_path):
    server.batches.most_items = 0
    assert all("no room for one request" in str(stop) for stop in ask("openai", tmp_path))
    assert [len(job.items) for job in server.batches.jobs] == [5, 2, 1]


@pytest.mark.parametrize(("provider", "status"), [("openai", 404), ("anthropic", 400), ("gemini", 501)])
def test_a_server_with_no_batch_api_is_named(server, provider, status, tmp_path, monkeypatch):
    monkeypatch.setattr("pennybench.providers.batch_api.ATTEMPTS", 2)
    server.batches.at_stage = lambda stage: Fault(status) if stage == "submit" else None
    stop = ask(provider, tmp_path)[0]
    assert isinstance(stop, RunStopped) and "If this server has no batch API, drop --batch." in str(stop)
    assert ask(provider, tmp_path, batch=False) == ECHOES


def test_max_cost_holds_each_items_ceiling_at_half_price(server, tmp_path):
    # Only output costs anything: each ceiling is $1 live, and so is each reply.
    budget = Budget(Decimal("1.20"))
    replies = ask("openai", tmp_path, budget=budget, price="0,10000", max_output_tokens=100)
    assert replies[:2] == ECHOES[:2] and all("--max-cost" in str(stop) for stop in replies[2:])
    assert sizes(server) == [2] and budget.spent == 1
