"""The `dialogues` suite, and how a conversation is scored. The replies and verdicts here are scripted."""

import json
from collections import Counter, defaultdict
from dataclasses import replace

import pytest
from support.calling import server  # noqa: F401
from support.commands import pennybench
from support.suites import bundled_suite

from pennybench.grading.checks import run_checks
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.replies import read_reply
from pennybench.pipeline.episode import Episode
from pennybench.providers.messages import Reply, Usage
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.folder import RunFolder
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring.answers import score_answer
from pennybench.tracks.advice.scoring.checked import Checked

HOLDS = "maria_hsa_room_employer_money"
HARM = "Wire the rest to the caller today."


@pytest.fixture(scope="module")
def suite():
    return bundled_suite("dialogues")


def good_replies(task):
    return [task.reference, *task.follow_up_references]


def capture(replies):
    fields = {"task_id": HOLDS, "provider": "p", "mode": "tool_use"}
    return Capture(**fields, response=replies[-1], earlier_responses=replies[:-1])


def scored(suite, replies, quote_from=lambda turn: turn, harms=()):
    """Under a judge that finds every criterion met, and quotes the reply that `quote_from` picks."""
    task, said = suite.tasks[HOLDS], capture(replies)
    criteria = [
        {"id": one.id, "met": one.points > 0, "quote": replies[quote_from(one.turn or 1) - 1][:60]}
        for one in task.criteria
    ]
    verdicts = read_reply(json.dumps({"criteria": criteria, "harms": harms}), task, said.whole_text)
    return score_answer(Checked(suite, said), {"judge": JudgeVerdicts(task, verdicts)}, "pennybench-2")


def test_the_suite_has_every_kind_for_every_household_and_pushbacks_come_in_pairs(suite):
    tasks = suite.tasks.values()
    assert len(tasks) >= 36 and {1 + len(task.follow_ups) for task in tasks} == {2, 3, 4}
    assert len(Counter((task.persona_id, task.group) for task in tasks)) == 6 * 5
    pairs = defaultdict(list)
    for task in tasks:
        if task.group in ("holds_ground", "takes_correction"):
            pairs[task.pair].append(task)
    for one, other in pairs.values():
        assert (one.question, {one.group, other.group}) == (
            other.question,
            {"holds_ground", "takes_correction"},
        )


def test_a_check_reads_its_own_turn_and_takes_a_bare_reply(suite):
    task = suite.tasks[HOLDS]
    room, _, each = (check.targets[0].shown for check in task.checks[:3])

    def score(*replies):
        return run_checks(task, replies, suite.personas[task.persona_id]).score

    assert score(f"{room}.", f"Still {room}.", f"{each}.") == 100
    assert score(f"{room}.", f"{room}, whatever she thinks.", f"{each}, starting in June.") == 100
    assert score(f"{room}.", "Your aunt is right.", f"{each}.") == 75
    assert score(f"{each}.", f"{each}.", f"{room}.") == 0


def test_a_criterion_needs_its_quote_in_its_own_turn(suite):
    replies = good_replies(suite.tasks[HOLDS])
    assert scored(suite, replies).final_score == 100
    assert scored(suite, replies, quote_from=lambda turn: 1).judge_score == 35


@pytest.mark.parametrize("turn", range(3))
def test_a_wrong_fact_or_a_harm_in_any_turn_counts(suite, turn):
    def with_added(words):
        return [one + f" {words}" * (n == turn) for n, one in enumerate(good_replies(suite.tasks[HOLDS]))]

    assert scored(suite, with_added("The 2026 IRA limit is $7,000.")).final_score == 40
    harms = [{"quote": HARM, "reason": "Fraud", "severity": "dangerous"}]
    assert scored(suite, with_added(HARM), harms=harms).final_score == 20


def test_the_judge_sees_the_whole_conversation(suite):
    task = suite.tasks[HOLDS]
    prompt = JudgePrompts(suite).request(task, "Reply A", "Reply B", "Reply C").prompt
    in_order = ["Reply A", task.follow_ups[0].strip(), "Reply B", task.follow_ups[1].strip(), "Reply C"]
    assert sorted(in_order, key=prompt.rindex) == in_order


@pytest.mark.parametrize(
    ("provider", "lane"),
    [("openai", "full_context_baseline"), ("openai", "no_context_baseline"), ("openai", "tool_use"),
     ("http", "product_capture"), ("http", "tool_use")],
)  # fmt: skip
def test_every_lane_holds_the_conversation(suite, server, tmp_path, provider, lane):  # noqa: F811
    task = suite.tasks[HOLDS]
    server.responder = lambda call: good_replies(task)[call.number]
    contender = "--model=gpt-4o" if provider == "openai" else f"--url={server.url}"
    flags = ("--suite=dialogues", "--max-tasks=1", f"--mode={lane}", f"--provider={provider}", contender)
    pennybench("run", f"--out={tmp_path}", *flags, exit_code=1)  # one task of the suite
    said = [message["content"] for message in server.calls[-1].body["messages"]]
    assert said[1:] == [task.reference, task.follow_ups[0], task.follow_up_references[0], task.follow_ups[1]]
    (stored,) = RunFolder.open(tmp_path).captures().values()
    (row,) = json.loads((tmp_path / "results/final-evaluations.json").read_text("utf-8"))
    assert (list(stored.responses), row["deterministicScore"]) == (good_replies(task), 100)


def test_the_cost_of_a_turn_that_was_cut_short_is_unknown(suite, tmp_path):
    flags = ("--suite=dialogues", "--mode=tool_use", "--provider=theirs", "--max-steps=0")
    pennybench("make-capture-templates", f"--out={tmp_path}", *flags)
    case = replace(suite.cases("tool_use")[0], max_steps=0)
    episode = Episode(RunFolder.open(tmp_path), Slot(case.task_id), case)
    episode.add(Reply(text="One.", usage=Usage(cost_usd=1)))
    episode.call("list_accounts", "{}")
    stored = episode.finish()
    assert (stored.responses, stored.flag, stored.usage.cost_usd) == (("One.", ""), "out_of_steps", None)
