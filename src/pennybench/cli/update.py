"""`update-run`."""

import shlex
from collections.abc import Iterator
from pathlib import Path

import click

from pennybench.base.records import to_json
from pennybench.cli.options import FOLDER, chosen_suite, echo, json_option, open_run, run_option
from pennybench.document.rendering import to_terminal
from pennybench.grading.judge.store import Judge, JudgmentStore
from pennybench.pipeline import update
from pennybench.pipeline.score import last_options
from pennybench.providers.connection import MODEL_PROVIDERS, flag_of
from pennybench.runs.folder import RunFolder
from pennybench.serve.capture.manual_run import MANUAL
from pennybench.text.wording import counted, some_of

_NAMES_SHOWN = 20


@click.command()
@run_option
@click.option("--suite", "suite_name", metavar="NAME|PATH", required=True, help="The edited suite.")
@click.option("--out", type=FOLDER, required=True, help="The new run folder.")
@json_option
def update_run(run_path: Path, suite_name: str, out: Path, as_json: bool) -> None:
    """Make a new run under an edited suite, keeping every answer and judgment that still applies.

    It calls nothing, leaves the old run as it is, and says what is left to ask and to judge.
    """
    old = open_run(run_path)
    own = old.manifest.suite
    updated = update.update_run(old, chosen_suite(own.track, suite_name, own.variant), out)
    echo(to_json(updated).rstrip() if as_json else to_terminal(_lines(updated, old, out)))


def _lines(updated: update.Updated, old: RunFolder, out: Path) -> Iterator[str]:
    kept = [counted(updated.answers_kept, "answer"), counted(updated.judgments_kept, "judgment")]
    kept += [counted(updated.overrides_kept, "override")] * bool(updated.overrides_kept)
    yield f"Made {out} from {old.path}. Kept: {', '.join(kept)}."
    place = shlex.quote(str(out))
    if updated.dropped:
        yield f"Not kept, since the task is gone or its question or data changed: {_some(updated.dropped)}."
    if updated.to_ask:
        by_hand = "serve-bank" if old.manifest.lane == "tool_use" else "capture"
        command = (
            f"{by_hand} --run {place}"
            if old.manifest.contender.provider == MANUAL
            else f"run-provider --heal --out {place}"
        )
        yield f"Left to ask: {_some(updated.to_ask)}. Run `pennybench {command}`."
    for name, slots in updated.to_judge.items():
        if slots:
            judge = next((one.judge for one in JudgmentStore(old, name).judgments), None)
            yield f"Left for {name} to judge: {_some(slots)}. {_how_to_judge(judge, place)}"
    if updated.standing_in:
        yield (
            f"{len(updated.standing_in)} of those touch a rule that is new in the fact table. Until they are "
            "judged again they are scored by the judgment that was kept, and that rule caps nothing."
        )
    if not (updated.to_ask or any(updated.to_judge.values())):
        yield "Nothing is left to ask or to judge."
    if last_options(old).facts:
        yield "The old run was last scored with --facts. The new one has the suite's own table."
    chosen = last_options(old).judges if len(updated.to_judge) > 1 else ()
    panel = "".join(f" --judge {shlex.quote(name)}" for name in chosen)
    yield f"To score it: `pennybench score-run --run {place}{panel}`."


def _some(slots: tuple[str, ...]) -> str:
    return f"{counted(len(slots), 'answer')} ({some_of(slots, _NAMES_SHOWN)})"


def _how_to_judge(judge: Judge | None, place: str) -> str:
    if judge is None or judge.provider not in MODEL_PROVIDERS:
        return f"Run `pennybench export-judge-prompts --run {place}`, then import-judgments."
    flags = {"judge_provider": judge.provider, "model": judge.model, **judge.settings, "judge": judge.name}
    typed = " ".join(f"{flag_of(name)}={shlex.quote(str(value))}" for name, value in flags.items())
    return (
        f"Run `pennybench run-judge --run {place} {typed}`, with any --base-url or --env-file that it needs."
    )
