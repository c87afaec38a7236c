"""What a provider's faults do to a whole run: its first call, its folder, its judge and its results."""

import errno
import json
import sys

import pytest
from support.calling import MODELS, every_sdk, server  # noqa: F401
from support.commands import invoke, pennybench
from support.judging import GOOD, make_run, verdicts, without
from support.loopback import Answer, Fault, in_turn
from support.odd_replies import effort_of, error, limit_of
from support.scoring import results_of

from pennybench.base import files
from pennybench.runs.folder import RunFolder

VERDICT = json.dumps(verdicts())
DRAFT = json.dumps(verdicts(without("total", "merchant")))
CONTENDER = ("--provider=openai", "--model=gpt-4o")
JUDGE = ("--judge-provider=openai", "--judge-model=judge")
ANSWERS = 8  # two tasks, four times each


class Bench:
    """A small advice run, whose contender and judge share one loopback server."""

    def __init__(self, loopback, folder):
        self.server, self.out = loopback, folder / "run"
        self._suite = make_run(folder / "source", {}).path / "suite"
        self.contender, self.judge = lambda call: GOOD, lambda call: VERDICT
        loopback.responder = lambda call: (self.judge if call.model == "judge" else self.contender)(call)

    def run(self, *flags, command="run", repeats=4):
        return invoke(command, f"--out={self.out}", f"--suite={self._suite}", f"--repeats={repeats}", *flags)

    @property
    def asked(self):
        """Who was asked, in order: c for the contender, and j for the judge."""
        return "".join("j" if call.model == "judge" else "c" for call in self.server.calls)

    @property
    def captures(self):
        return list(RunFolder.open(self.out).captures().values())

    @property
    def judgments(self):
        return list(self.out.glob("judgments/*/*.json"))


def scores_in(out):
    return [row.final_score for row in results_of(RunFolder.open(out)).rows]


@pytest.fixture
def bench(request, tmp_path):
    return Bench(request.getfixturevalue("server"), tmp_path)


def test_one_answer_is_judged_before_the_rest_are_asked_and_both_calls_count(bench):
    bench.server.latency = 0.02
    assert bench.run(*CONTENDER, *JUDGE).exit_code == 0
    assert [call.in_flight for call in bench.server.calls[:3]] == [1, 1, 1]
    assert (bench.asked[:2], bench.asked.count("c"), bench.asked.count("j")) == ("cj", ANSWERS, ANSWERS)
    assert max(call.in_flight for call in bench.server.calls) > 1


@every_sdk
def test_a_contender_that_cannot_work_costs_one_call(bench, provider):
    bench.contender = lambda call: Fault(401, "No such key")
    result = bench.run(f"--provider={provider}", f"--model={MODELS[provider]}", *JUDGE)
    assert (result.exit_code, "key was refused" in result.stderr, bench.asked) == (2, True, "c")


@pytest.mark.parametrize("kind", ["model", "product"])
def test_a_judge_that_cannot_work_costs_one_answer_which_is_kept(bench, kind):
    flags = CONTENDER if kind == "model" else ("--provider=http", f"--url={bench.server.url}/chat")
    bench.judge = lambda call: Fault(404, "No such model")
    result = bench.run(*flags, *JUDGE)
    assert (result.exit_code, "Unknown model" in result.stderr, bench.asked) == (2, True, "cj")

    bench.judge = lambda call: VERDICT
    assert bench.run(*flags, *JUDGE).exit_code == 0
    assert (bench.asked.count("c"), len(bench.judgments)) == (ANSWERS, ANSWERS)


@pytest.mark.parametrize("reply", ["I cannot do JSON.", Fault(400, "No."), Answer("{", "unheard_of")])
def test_a_judge_that_gives_no_judgment_costs_two_answers(bench, reply):
    bench.judge = lambda call: reply
    result = bench.run(*CONTENDER, *JUDGE)
    assert (result.exit_code, "The judge gave no judgment" in result.stderr) == (1, True)
    assert bench.asked.count("c") == len(bench.captures) == 2


@pytest.mark.parametrize("first", [Fault(400, "No."), Answer(""), error(403, "Your input was flagged")])
def test_a_first_task_that_shows_nothing_lets_the_next_one_try(bench, first):
    bench.contender = in_turn(first, GOOD)
    bench.run(*CONTENDER, *JUDGE)
    assert (bench.asked[:3], bench.asked.count("c"), bench.asked.count("j")) == ("ccj", ANSWERS, ANSWERS - 1)


def test_one_answer_that_the_judge_fails_on_stops_nothing(bench):
    bench.judge = lambda call: Fault(400, "No.") if call.number == 1 else VERDICT
    assert bench.run(*CONTENDER, *JUDGE).exit_code == 1
    assert (len(bench.captures), len(bench.judgments)) == (ANSWERS, ANSWERS - 1)


def test_an_outage_at_the_first_judgment_is_waited_out(bench):
    bench.judge = lambda call: Fault(503) if bench.asked.count("j") <= 12 else VERDICT
    assert bench.run(*CONTENDER, *JUDGE, "--judge-retries=8").exit_code == 0
    assert (bench.asked.count("c"), len(bench.judgments)) == (ANSWERS, ANSWERS)


def test_paid_replies_that_are_never_usable_stop_the_run_and_leave_no_score(bench):
    bench.contender = lambda call: Answer(GOOD, "unheard_of")
    result = bench.run(*CONTENDER, "--retries=1", command="run-provider")
    assert (result.exit_code, "first 5 tasks got no usable reply" in result.stderr) == (1, True)
    assert (len(bench.asked), bench.captures, len(RunFolder.open(bench.out).errors())) == (10, [], 5)


def test_a_rerun_tries_first_what_has_not_failed(bench):
    bench.contender = lambda call: Answer(GOOD, "unheard_of") if "(one)" in call.prompt else GOOD
    for _ in range(2):
        bench.run(*CONTENDER, "--retries=0", command="run-provider", repeats=5)
    assert [capture.task_id for capture in bench.captures] == ["two"] * 5


def test_an_outage_that_never_lifts_stops_the_run_and_a_rerun_finishes_it(bench):
    bench.contender = in_turn(GOOD, GOOD, Fault(503))
    result = bench.run(*CONTENDER, "--retries=2", command="run-provider")
    assert (result.exit_code, "Run again later" in result.stderr, len(bench.captures)) == (1, True, 2)

    bench.contender, before = lambda call: GOOD, len(bench.asked)
    assert bench.run(*CONTENDER, command="run-provider").exit_code == 0
    assert (len(bench.asked) - before, RunFolder.open(bench.out).errors()) == (ANSWERS - 2, {})


def test_a_stop_keeps_the_answers_in_flight(bench):
    bench.server.latency = 0.02
    bench.contender = in_turn(GOOD, Fault(402, "No credit"), GOOD)
    assert bench.run(*CONTENDER, command="run-provider").exit_code == 1
    assert len(bench.captures) == len(bench.asked) - 1 > 1


@pytest.mark.parametrize("folder", [".", "captures", "transcripts", "judgments/judge"])
def test_a_folder_that_cannot_be_written_is_found_before_any_call(bench, monkeypatch, folder):
    flags = (*CONTENDER, *JUDGE, "--mode=tool_use")
    bench.run(*flags, "--max-tasks=1", repeats=1)
    before, write = bench.asked, files.write_atomic

    def write_elsewhere(path, *rest):  # permissions would not hold back a root user
        if path.parent == bench.out / folder:
            raise PermissionError(errno.EACCES, "Permission denied")
        write(path, *rest)

    monkeypatch.setattr(files, "write_atomic", write_elsewhere)
    result = bench.run(*flags, repeats=1)
    assert (result.exit_code, before, bench.asked) == (2, "cj", "cj")
    assert "Permission denied" in result.stderr and str(bench.out / folder) in result.stderr


@every_sdk
def test_a_judges_reasoning_is_not_its_verdict(bench, provider):
    forms = [
        f"<think>{DRAFT}</think>{VERDICT}",
        f"{DRAFT}</think>{VERDICT}",
        Answer(VERDICT, reasoning=DRAFT),
    ]
    bench.judge = lambda call: forms[(bench.asked[: call.number].count("j")) % 3]
    assert bench.run(*CONTENDER, f"--judge-provider={provider}", JUDGE[1], repeats=2).exit_code == 0
    assert (scores_in(bench.out), bench.asked.count("j")) == ([100] * 4, 4)


def test_a_verdict_that_is_only_in_reasoning_leaves_a_hole(bench):
    bench.judge = lambda call: f"<think>{VERDICT}</think>Done."
    assert (bench.run(*CONTENDER, *JUDGE, repeats=1).exit_code, bench.judgments) == (1, [])


def test_a_contenders_reasoning_reaches_neither_the_checks_nor_the_judge(bench):
    bench.contender = lambda call: f"{GOOD}\n</think>\nI cannot tell."
    bench.judge = lambda call: json.dumps(verdicts({}))
    assert bench.run(*CONTENDER, *JUDGE, repeats=1).exit_code == 0
    assert scores_in(bench.out) == [0, 0]
    assert {(one.response, one.reasoning) for one in bench.captures} == {("I cannot tell.", GOOD)}
    assert not any("Set a weekly budget" in call.prompt for call in bench.server.calls)


def test_a_figure_in_a_products_reasoning_earns_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    thought = "Perhaps the total spent was $3,134.04."
    (product := tmp_path / "musing.py").write_text(
        f"def thinks(_): return '<think>{thought}</think>I cannot tell.'\ndef says(_): return '{thought}'"
    )
    scores = []
    for name in ("thinks", "says"):
        flags = ("--provider=python", f"--function={product}:{name}", "--task=maria_may_outflow")
        invoke("run", f"--out={tmp_path / name}", *flags)
        scores += scores_in(tmp_path / name)
    assert scores[0] == 0 < scores[1]


@every_sdk
def test_a_judges_refused_effort_shows_in_the_results(bench, provider):
    refusal = Fault(400, "Thinking level is not supported for this model.")
    bench.judge = lambda call: refusal if effort_of(call) else VERDICT
    judge = (f"--judge-provider={provider}", JUDGE[1], "--judge-reasoning-effort=high")
    result = bench.run(*CONTENDER, *judge, repeats=1)
    note = "judge@high made 2 judgments with another reasoning effort: high was asked for"
    assert "for the judge, reasoning_effort was not sent" in result.stderr
    assert note in " ".join(pennybench("score-run", f"--run={bench.out}").output.split())
    assert any(note in path.read_text() for path in bench.out.glob("results/*.json"))


def test_a_judge_whose_settings_were_taken_gets_no_note(bench):
    result = bench.run(
        *CONTENDER, *JUDGE, "--judge-reasoning-effort=high", "--judge-temperature=0", repeats=1
    )
    assert (result.exit_code, "was asked for" in " ".join(result.output.split())) == (0, False)


def test_max_cost_brings_back_a_limit_that_an_earlier_command_dropped(bench):
    bench.contender = lambda call: Fault(400, "max_tokens is invalid.") if limit_of(call) else GOOD
    flags = (*CONTENDER, "--max-output-tokens=500")
    assert bench.run(*flags, "--max-tasks=1", command="run-provider", repeats=1).exit_code == 0
    result = bench.run(*flags, "--max-cost=1", command="run-provider", repeats=1)
    assert (result.exit_code, "--max-cost relies on it" in result.stderr) == (2, True)
    assert list(map(limit_of, bench.server.calls)) == [500, None, 500]
