"""`override`."""

from pathlib import Path

import click

from pennybench.base.errors import InputError
from pennybench.base.records import parse, timestamp
from pennybench.cli.advice import advice_only
from pennybench.cli.options import as_typed, echo, open_run, run_option, say
from pennybench.pipeline.results import score_and_store
from pennybench.pipeline.score import last_options, load_scored
from pennybench.runs.captures import Slot
from pennybench.runs.folder import locked
from pennybench.runs.overrides import Override, add_override, answer_hash
from pennybench.tracks.advice.overriding import fitted
from pennybench.tracks.advice.rubric_versions import RubricVersions
from pennybench.tracks.advice.scoring.rows import advice_rows


@click.command()
@run_option
@click.option("--task", "task_id", metavar="ID", required=True, help="The task.")
@click.option("--repeat", type=click.IntRange(min=1), help="Which of its answers, in a run with repeats.")
@click.option("--criterion", metavar="ID", help="Rule on this criterion: met, not-met, or a percent.")
@click.option(
    "--harm", metavar="WORDS", help="Rule on these words of the answer: none, material or dangerous."
)
@click.option("--contradiction", metavar="FACT", help="Rule on what it says of this fact: none or wrong.")
@click.option("--ruling", required=True, help="As above, or withdrawn to take a ruling back.")
@click.option("--quote", default="", help="The answer's words that the ruling rests on.")
@click.option("--by", metavar="NAME", required=True, help="Who rules. Results show it.")
@click.option("--reason", required=True, help="Why. Results show it.")
def override(
    run_path: Path,
    task_id: str,
    repeat: int | None,
    criterion: str | None,
    harm: str | None,
    contradiction: str | None,
    ruling: str,
    quote: str,
    by: str,
    reason: str,
) -> None:
    """Record a person's ruling on one criterion, harm or contradiction, and rescore the run.

    The judgment is left as it is. The ruling goes stale if the answer or the criterion's wording changes.
    """
    subjects = {"criterion": criterion, "harm": harm, "contradiction": contradiction}
    if len(given := [(name, target) for name, target in subjects.items() if target is not None]) != 1:
        raise InputError("Give one of --criterion, --harm and --contradiction.")
    ((subject, target),) = given
    run, slot = open_run(run_path), Slot(task_id, repeat or 1)
    with locked(run.path):
        scored, options = load_scored(run), last_options(run)
        suite = RubricVersions(advice_only(scored.suite), options.facts).suite
        scored.require_tasks([task_id])
        if repeat is None and run.manifest.repeats > 1:
            raise InputError(
                f"The run has {run.manifest.repeats} answers to each task. Choose one with --repeat."
            )
        row = next((row for row in advice_rows(scored.results) if row.slot == slot), None)
        if row is None or (capture := scored.evidence.captures.get(slot)) is None:
            raise InputError(f"{slot} has no scored answer to rule on. Collect and judge it first.")
        typed = {"target": target, "quote": quote, "by": by, "reason": reason}
        fields = {
            **slot._asdict(),
            **{name: as_typed(text) for name, text in typed.items()},
            "subject": subject,
            "ruling": ruling.strip().lower().replace("_", "-").replace(" ", "-").removesuffix("%"),
            "made_at": timestamp(),
            "answer_hash": answer_hash(capture),
        }
        add_override(
            run,
            fitted(parse(Override, fields, "The override"), row, suite.tasks[task_id], capture, suite.facts),
        )
        scoring = score_and_store(run, options, suite=scored.suite)
    after = next(one.final_score for one in scoring.run.rows if one.slot == slot)
    echo(f"Recorded. {slot} scored {row.final_score:g}, and now scores {after:g}.")
    say(f"Report: {scoring.report}")
