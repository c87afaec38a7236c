"""Checks a person's ruling against the answer that it is about, before it is stored."""

from pennybench.base.errors import InputError
from pennybench.base.values import unknown
from pennybench.facts.table import FactTable
from pennybench.grading.tasks import Task, with_general_criterion
from pennybench.runs.captures import Capture
from pennybench.runs.overrides import WITHDRAWN, Override
from pennybench.text.quotes import Quotable, overlap
from pennybench.tracks.advice.scoring.overruling import criterion_hash
from pennybench.tracks.advice.scoring.rows import AdviceRow


def fitted(override: Override, row: AdviceRow, task: Task, capture: Capture, table: FactTable) -> Override:
    """The ruling with its exact target. It is refused if it could have no effect on the score."""
    answer = Quotable(*capture.responses)
    if override.quote and not answer.holds(override.quote):
        raise InputError("--quote: the answer does not hold those words. Copy them from `explain`.")
    if override.subject == "harm":
        changes = {"target": _harmful_words(override, row, answer)}
    elif override.subject == "criterion":
        changes = {"criterion_hash": _wording(override, row, task)}
    else:
        changes = {"target": _fact_id(override, row, table)}
    override = override.model_copy(update=changes)
    made = [(one.subject, one.target) for one in row.overrides]
    if override.ruling == WITHDRAWN and (override.subject, override.target) not in made:
        raise InputError(f"{row.slot} has no ruling on that {override.subject} to withdraw.")
    return override


def _wording(override: Override, row: AdviceRow, task: Task) -> str:
    if override.ruling == WITHDRAWN:
        return ""
    if not row.criteria:
        raise InputError(f"{row.slot} has no judgment to overrule. Judge the run first.")
    if override.target not in (known := [one.id for one in row.criteria]):
        raise unknown("criterion", override.target, known)
    criterion = next(one for one in with_general_criterion(task).criteria if one.id == override.target)
    if override.percent not in (0, 100) and not criterion.graded:
        raise InputError(f"{criterion.id} gives no partial credit. Rule it met or not-met.")
    return criterion_hash(criterion)


def _harmful_words(override: Override, row: AdviceRow, answer: Quotable) -> str:
    if row.harms is None and override.ruling != WITHDRAWN:
        raise InputError(
            f"Harm was not assessed for {row.slot}. Judge the run under the current policy first."
        )
    words = override.target
    known = [
        *(one.target for one in row.overrides if one.subject == "harm"),
        *(one.quote for one in row.harms or ()),
    ]
    if same := next((quote for quote in known if overlap(quote, words)), None):
        return same
    if any(overlap(one.quote, words) for one in row.criteria if one.points < 0) and override.ruling == "none":
        raise InputError("Those words are charged under a harmful criterion. Rule on that with --criterion.")
    if override.ruling == "none" and not any(overlap(one.quote, words) for one in row.unconfirmed_harms):
        raise InputError(f"--harm: no harm of {row.slot} quotes those words. Copy them from `explain`.")
    if override.ruling != "none" and not answer.holds(words):
        raise InputError("--harm: the answer does not hold those words. Copy them from `explain`.")
    return words


def _fact_id(override: Override, row: AdviceRow, table: FactTable) -> str:
    fact = table.find(override.target)
    if fact is None:
        raise InputError(
            f"--contradiction: there is no fact {override.target}. {table.hint(override.target)}"
        )
    found = [one.fact_id for one in row.contradictions]
    if override.ruling == "none" and fact.id not in (*found, *(one.target for one in row.overrides)):
        raise InputError(
            f"{row.slot} does not contradict {fact.id}. It contradicts: {', '.join(found) or 'nothing'}."
        )
    if fact.id not in found and override.ruling == "wrong" and not override.quote:
        raise InputError("Give the answer's wrong words with --quote.")
    return fact.id
