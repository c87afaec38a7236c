"""Judging a run, or prompts outside any run: through a provider, or through files."""

from collections.abc import Sequence
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.grading.judge.asking import Judging
from pennybench.grading.judge.exchange import read_replies
from pennybench.grading.judge.families import family_warning
from pennybench.grading.judge.requests import JudgeRequest, keep_prompts, kept_prompts
from pennybench.grading.judge.store import Judge, JudgmentStore
from pennybench.pipeline.event_loop import run_to_end
from pennybench.pipeline.score import Notify
from pennybench.providers.caller import Caller
from pennybench.providers.connection import Connection
from pennybench.providers.messages import Request
from pennybench.providers.prices import costs_text, estimate_cost
from pennybench.runs.evidence import Evidence
from pennybench.runs.folder import RunFolder
from pennybench.text.wording import counted, some_of
from pennybench.tracks.base import ScoreOptions
from pennybench.tracks.registry import suite_of, track_of


def requests_for(run: RunFolder, options: ScoreOptions, notify: Notify) -> list[JudgeRequest]:
    """One for each answer, judged or not."""
    suite = suite_of(run)
    request_for = track_of(suite).judge_requests(suite, options)
    answers, holes = Evidence(run).answers(suite.cases("product_capture"))
    if not answers:
        raise InputError(f"{run.path}: has no answers to judge. Collect some first.")
    if holes:
        notify(f"No answer yet for {some_of([str(hole.slot) for hole in holes])}.")
    return list(map(request_for, answers.values()))


def open_store(run: RunFolder, judge: Judge, notify: Notify) -> JudgmentStore:
    store = JudgmentStore(run, judge.name)
    store.require_same(judge)
    if warning := family_warning(judge, run.manifest.contender):
        notify(f"Warning: {warning}")
    return store


def pending(requests: Sequence[JudgeRequest], store: JudgmentStore) -> list[JudgeRequest]:
    return [request for request in requests if not request.judgment_in(store)]


def judge_all(
    requests: Sequence[JudgeRequest], store: JudgmentStore, judge: Judge, caller: Caller
) -> Judging:
    async def work() -> Judging:
        async with caller, Judging(store, judge, caller, len(pending(requests, store))) as judging:
            judging.submit(requests)
        return judging

    return run_to_end(work(), caller.interrupt)


def import_replies(
    requests: Sequence[JudgeRequest], store: JudgmentStore, judge: Judge, folder: Path
) -> tuple[int, int, list[str]]:
    """Stores every usable reply. Gives how many were new, how many unchanged, and why any was refused."""
    returned = read_replies(requests, folder, kept_prompts(store.root))
    refused = [
        f"{path}: the run has no such answer. Give the reply its prompt's name." for path in returned.strays
    ]
    if not (returned.said or refused or returned.refused):
        raise InputError(f"{folder}: holds no replies. Save each as .json, under its prompt's name.")
    added = []
    for request in requests if returned.said else ():
        said, stored = returned.said.get(request.slot, request.foregone), request.judgment_in(store)
        is_stored = stored and stored.verdicts == said and (not judge.note or stored.judge == judge)
        if said and not is_stored:
            store.add(request.judgment(judge, said))
            added += [request] * (request.slot in returned.said)
    keep_prompts(store.root, added)
    return len(added), len(returned.said) - len(added), refused + returned.refused


def cost_estimate(requests: Sequence[Request], connection: Connection, price_flag: str = "--price") -> str:
    if not requests:
        return "Nothing is left to judge."
    calls, most, likely = estimate_cost(([request] for request in requests), connection)
    return (
        f"Would make {counted(calls, 'call')} to {connection.name}: about {most.input_tokens:,} "
        "tokens in and "
        f"at most {most.output_tokens:,} out. {costs_text(most, likely, connection, price_flag)}"
    )
