"""Turns a published TreasuryBench run into a run folder. The source is only read."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pennybench.base.errors import InputError
from pennybench.base.files import read_json
from pennybench.base.records import content_hash, parse
from pennybench.facts.table import load_table
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.requests import JudgeRequest
from pennybench.grading.judge.store import FailedJudgment, Judge, Judgment, JudgmentStore, judging_hash
from pennybench.households.model import Household
from pennybench.providers.messages import Usage
from pennybench.runs.captures import Capture
from pennybench.runs.folder import RunFolder, locked
from pennybench.runs.manifest import Contender, Manifest
from pennybench.tracks.advice.rubric_versions import RubricVersions
from pennybench.tracks.advice.scoring.recorded import (
    EVALUATION_FIELD,
    IMPORTED_SUITE,
    RECORDED_JUDGE,
    RecordedEvaluation,
)
from pennybench.tracks.advice.suite import AdviceSuite
from pennybench.tracks.advice.treasurybench.households import household_in
from pennybench.tracks.advice.treasurybench.task_prompts import TaskPrompt

_JUDGE = Judge(name=RECORDED_JUDGE, provider="treasurybench", note="as TreasuryBench published it")
_USAGE_FIELDS = {
    "inputTokens": "input_tokens",
    "cachedInputTokens": "cached_tokens",
    "outputTokens": "output_tokens",
    "reasoningTokens": "reasoning_tokens",
}

_Entries = dict[str, tuple[Path, dict[str, Any]]]


@dataclass(frozen=True)
class _Source:
    suite: AdviceSuite
    manifest: Manifest
    captures: list[Capture]
    judgments: _Entries


def is_treasurybench_run(path: Path) -> bool:
    return not RunFolder.exists(path) and (path / "captures").is_dir() and bool(_prompt_files(path))


def import_run(source: Path, out: Path) -> RunFolder:
    """Importing the same source again changes nothing, and keeps later judgments."""
    if not is_treasurybench_run(source):
        raise InputError(
            f"{source}: not a TreasuryBench run. That is a folder with captures/ and "
            "judge-prompts/*.judge.txt, and no run.json."
        )
    if out.resolve().is_relative_to(source.resolve()):
        raise InputError(f"{out}: lies inside the source, which is never written to. Choose another --out.")
    read = _read_source(source)
    with locked(out):
        if RunFolder.exists(out):
            return _same_import(RunFolder.open(out), read, source)
        if any(not entry.name.startswith(".") for entry in out.iterdir()):
            raise InputError(f"{out}: holds other files. Choose a new or empty folder for --out.")
        _write(read, out)
    return RunFolder.open(out)


def _write(source: _Source, out: Path) -> None:
    # Built aside, so that an interrupted import is never taken for a run with fewer answers.
    draft = out / ".importing"
    shutil.rmtree(draft, ignore_errors=True)
    run = RunFolder.create(draft, source.manifest, source.suite)
    store, request_for = JudgmentStore(run, RECORDED_JUDGE), RubricVersions(source.suite).request
    for capture in source.captures:
        run.write_capture(capture)
        if capture.task_id in source.judgments:
            _add_judgment(store, request_for(capture), *source.judgments[capture.task_id])
    for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == "run.json"):
        entry.rename(out / entry.name)
    draft.rmdir()


def _same_import(run: RunFolder, source: _Source, path: Path) -> RunFolder:
    stored = {one.task_id: one.recorded for one in JudgmentStore(run, RECORDED_JUDGE).judgments}
    published = {}
    for capture in source.captures:
        with suppress(KeyError, InputError):
            published[capture.task_id] = _recorded(*source.judgments[capture.task_id])
    answers = [(one.task_id, one.response, one.model_extra) for one in source.captures if one.delivered]
    if (
        run.manifest.suite.case_hash != source.manifest.suite.case_hash
        or [(one.task_id, one.response, one.model_extra) for one in run.captures().values()]
        != sorted(answers)
        or stored != published
    ):
        raise InputError(
            f"{run.path}: holds a run that differs from {path}. Use import-run with another --out."
        )
    return run


def _recorded(path: Path, data: dict[str, Any]) -> RecordedJudgment:
    return parse(RecordedJudgment, data, path.name)


def _add_judgment(store: JudgmentStore, request: JudgeRequest, path: Path, data: dict[str, Any]) -> None:
    task_id, digest = request.slot.task_id, judging_hash(request.subject_hash, _JUDGE)
    try:
        store.add(
            Judgment(task_id=task_id, judge=_JUDGE, judging_hash=digest, recorded=_recorded(path, data))
        )
    except InputError as error:
        store.add_failure(FailedJudgment(task_id=task_id, judge=_JUDGE, message=str(error)))


def _read_source(source: Path) -> _Source:
    entries = _by_task(source.glob("captures/[!.]*.json"))
    if not entries:
        raise InputError(f"{source / 'captures'}: holds no captures.")
    evaluations = _by_task(source.glob("results/evaluations.json"))
    judgments = _by_task(source.glob("judgments/[!.]*.json"))
    captures = [
        _capture(path, data, evaluations.get(task_id), task_id in judgments)
        for task_id, (path, data) in entries.items()
    ]
    if strays := sorted(judgments.keys() - entries.keys()):
        raise InputError(
            f"{judgments[strays[0]][0]}: judges {strays[0]}, which has no capture. Mend its taskId."
        )
    first = captures[0]
    if other := next(
        (one for one in captures if (one.provider, one.mode) != (first.provider, first.mode)), None
    ):
        raise InputError(
            f"{entries[other.task_id][0]}: is from {other.provider} ({other.mode}), but others are from "
            f"{first.provider} ({first.mode}). A run has one contender: split the folder."
        )
    suite = _suite(source, captures)
    manifest = Manifest(
        suite=suite.identity,
        contender=Contender(label=first.provider, provider="manual", model=first.model),
        lane=first.mode,
        imported_from="treasurybench",
    )
    return _Source(suite, manifest, captures, judgments)


def _by_task(paths: Iterator[Path]) -> _Entries:
    """Each file holds one entry or a list of them."""
    found: _Entries = {}
    for path in sorted(paths):
        data = read_json(path)
        for entry in data if isinstance(data, list) else [data]:
            task_id = entry.get("taskId") if isinstance(entry, dict) else None
            if not isinstance(task_id, str):
                raise InputError(f'{path}: an entry has no "taskId". Restore the file from its source.')
            if task_id in found:
                raise InputError(f"{path}: {task_id} is also in {found[task_id][0]}. Keep one.")
            found[task_id] = path, entry
    return found


def _capture(
    path: Path, data: dict[str, Any], evaluation: tuple[Path, dict[str, Any]] | None, judged: bool
) -> Capture:
    fields = {key: value for key, value in data.items() if value is not None}
    if isinstance(usage := fields.pop("usage", None), dict):
        counts = usage["usage"] if isinstance(usage.get("usage"), dict) else usage
        known = {ours: counts[theirs] for theirs, ours in _USAGE_FIELDS.items() if theirs in counts}
        fields |= {"usage": parse(Usage, known, path) if known else None, "model": usage.get("model")}
    if isinstance(fields.get("latencyMs"), float):
        fields["latencyMs"] = round(fields["latencyMs"])
    capture = parse(Capture, fields, path)
    changes: dict[str, Any] = {}
    if not capture.response.strip() and (evaluation or judged):
        changes["flag"] = "empty"  # it was scored, so it is an answer and not an unfilled template
    if evaluation:
        file, row = evaluation
        bound = {**row, "answerHash": content_hash(capture.response)}
        changes[EVALUATION_FIELD] = parse(RecordedEvaluation, bound, file).model_dump(mode="json")
    return capture.model_copy(update=changes)


def _suite(source: Path, captures: list[Capture]) -> AdviceSuite:
    prompts = {prompt["Task id"]: prompt for prompt in map(TaskPrompt.read, _prompt_files(source))}
    if lost := [capture.task_id for capture in captures if capture.task_id not in prompts]:
        raise InputError(
            f"{source / 'judge-prompts'}: has no prompt for {lost[0]}, so that task is undefined."
        )
    ledger = "Visible transactions CSV"
    persona_ids = {prompts[capture.task_id][ledger]: capture.persona_id for capture in captures}
    personas: dict[str, Household] = {}
    tasks = []
    for task_id, prompt in sorted(prompts.items()):
        persona_id = persona_ids.get(prompt[ledger]) or task_id.partition("_")[0]
        if persona_id not in personas:
            personas[persona_id] = household_in(prompt, persona_id)
        tasks.append(prompt.task(persona_id))
    return AdviceSuite(name=IMPORTED_SUITE, variant=0, facts=load_table(), personas=personas, tasks=tasks)


def _prompt_files(source: Path) -> list[Path]:
    return sorted(source.glob("judge-prompts/[!.]*.judge.txt"))
