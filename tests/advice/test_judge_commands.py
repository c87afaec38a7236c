import json

import pytest
from support.commands import invoke
from support.judging import GOOD, answer, make_run, task_in, tiny_suite, verdicts
from support.loopback import Answer, Fault, Loopback, in_turn
from support.scoring import results_of

VALID = json.dumps(verdicts(step=10))


@pytest.fixture
def run(tmp_path):
    return make_run(tmp_path / "run", {"one": GOOD, "two": GOOD})


def judge(run, server, *flags, provider="openai"):
    chosen = (f"--judge-provider={provider}", "--model=judge/1", "--concurrency=1", "--retries=0")
    return invoke("run-judge", f"--run={run.path}", *chosen, *flags, env=server.env)


def scored(run, *judges):
    results = results_of(run, tiny_suite(), judges=judges)
    return {row.task_id: row.final_score for row in results.rows} | {
        hole.task_id: hole.reason for hole in results.card.holes
    }


def stored(run):
    return {path.name: json.loads(path.read_text()) for path in run.path.glob("judgments/*/*.json")}


@pytest.mark.parametrize("provider", ["openai", "gemini"])
def test_each_answer_is_judged_once_and_blind(run, provider):
    with Loopback(lambda call: VALID) as server:
        assert judge(run, server, provider=provider).exit_code == 0
        assert judge(run, server, provider=provider).exit_code == 0
    assert len(server.calls) == 2
    assert all("criteria" in call.schema["properties"] for call in server.calls)
    assert not any("secret-bot" in json.dumps(call.body) for call in server.calls)
    assert scored(run) == {"one": 95, "two": 92}
    kept = json.loads((run.path / "judge-prompts/prompts.json").read_text())
    [prefix] = kept["prefixes"]
    assert [prefix + one["text"] for one in kept["prompts"].values()] == [
        call.prompt for call in server.calls
    ]


@pytest.mark.parametrize("bad", ["It deserves 100.", Answer(VALID, finish="cut_off"), '{"criteria": []}'])
def test_an_unusable_reply_is_retried_and_then_left_unjudged(run, bad):
    with Loopback(lambda call: bad if task_in(call.prompt) == "two" else VALID) as server:
        result = judge(run, server)
        assert (result.exit_code, len(server.calls)) == (1, 4)
        assert "Unjudged: two" in result.stderr and "could not be used" in server.calls[-1].prompt
        assert scored(run) == {"one": 95, "two": "unjudged"}
        server.responder = lambda call: VALID
        assert (judge(run, server).exit_code, len(server.calls)) == (0, 5)
    assert scored(run) == {"one": 95, "two": 92}
    assert stored(run)["secret-bot.two.json"]["usage"]["inputTokens"] == 4000


def test_a_judge_that_never_delivered_leaves_holes_and_not_provisional_scores(run):
    with Loopback(lambda call: Fault(500)) as server:
        assert judge(run, server).exit_code == 1
    assert scored(run) == {"one": "unjudged", "two": "unjudged"}


def test_a_bad_key_stops_at_once(run):
    with Loopback(lambda call: Fault(401)) as server:
        assert (judge(run, server).exit_code, len(server.calls)) == (2, 1)


def test_only_a_changed_answer_is_rejudged_and_its_old_judgment_is_kept(run):
    with Loopback(in_turn(VALID, VALID, json.dumps(verdicts()))) as server:
        judge(run, server)
        before = stored(run)
        answer(run, "two", f"{GOOD} Good luck.")
        assert scored(run) == {"one": 95, "two": "stale"}
        judge(run, server)
    assert len(server.calls) == 3 and scored(run) == {"one": 95, "two": 100}
    assert all(stored(run)[n] == j for n, j in before.items())


def test_new_settings_make_a_new_judge(run):
    with Loopback(in_turn(VALID, VALID, json.dumps(verdicts()))) as server:
        judge(run, server)
        refused = judge(run, server, "--temperature=0.5", "--judge=judge/1")
        judge(run, server, "--temperature=0.5")
    assert refused.exit_code == 2 and "temperature: None, now 0.5" in refused.stderr
    assert (scored(run, "judge/1")["one"], scored(run, "judge/1@0.5")["one"]) == (95, 100)


def test_an_empty_answer_and_an_estimate_need_no_call(tmp_path):
    run = make_run(tmp_path / "run", {"one": "", "two": GOOD})
    with Loopback(lambda call: VALID) as server:
        assert "Would make 1 call" in judge(run, server, "--live=false").stdout
        assert not server.calls
        judge(run, server)
    assert len(server.calls) == 1 and scored(run) == {"one": 0, "two": 92}


def export(run, folder):
    assert invoke("export-judge-prompts", "--run", run.path, "--out", folder).exit_code == 0
    return {path.name.partition(".")[0]: path for path in folder.glob("*.txt")}


def load(run, folder):
    return invoke("import-judgments", "--run", run.path, folder)


def test_replies_come_back_beside_their_prompts_as_people_save_them(run, tmp_path):
    prompts = export(run, tmp_path / "out")
    assert not any("secret-bot" in path.name + path.read_text(encoding="utf-8") for path in prompts.values())
    prompts["one"].with_suffix(".json").write_text(f"Here:\r\n```json\r\n{VALID}\r\n```", encoding="utf-16")
    prompts["two"].with_suffix(".json.txt").write_text(VALID, encoding="utf-8-sig")
    assert load(run, tmp_path / "out").exit_code == 0
    assert "0 judgments by imported; 2 had not changed" in load(run, tmp_path / "out").stdout
    assert scored(run) == {"one": 95, "two": 92}


def test_runs_that_share_a_folder_each_take_their_own_replies(run, tmp_path):
    other, folder = make_run(tmp_path / "other", {"one": f"{GOOD} Bye.", "two": ""}), tmp_path / "out"
    for path in export(run, folder).values():
        path.with_suffix(".json").write_text(VALID)
    assert "is not this run's" in load(other, folder).stderr
    export(other, folder)
    [new] = [path for path in folder.glob("*.txt") if not path.with_suffix(".json").exists()]
    new.with_suffix(".json").write_text(json.dumps(verdicts()))
    assert (load(run, folder).exit_code, load(other, folder).exit_code) == (0, 0)
    assert (scored(run), scored(other)) == ({"one": 95, "two": 92}, {"one": 100, "two": 0})


@pytest.mark.parametrize("marked", [True, False])
def test_a_reply_is_refused_if_its_answer_changed_since_the_export(run, tmp_path, marked):
    for task_id, path in export(run, tmp_path / "out").items():
        path.with_name(f"{path.stem if marked else task_id}.json").write_text(VALID)
    answer(run, "two", f"{GOOD} Good luck.")
    export(run, tmp_path / "again")
    result = load(run, tmp_path / "out")
    assert result.exit_code == 2 and "has changed since its prompt was exported" in result.stderr
    assert scored(run) == {"one": 95, "two": "unjudged"}
