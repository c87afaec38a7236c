"""Turns a task as written into one whose amounts are computed from the ledger and the fact table."""

import datetime
from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from pennybench.base.errors import InputError, at
from pennybench.base.values import CENT, Value, cents
from pennybench.facts.table import FactTable
from pennybench.grading.tasks import Check, CheckBase, Criterion, Target, Task, TaskBase, Unit
from pennybench.households.measures import Measures
from pennybench.tracks.advice.task_files import CheckSpec, TaskSpec

_RAW_OUTPUT = Check(id="no_raw_output", kind="no_raw_output", points=30)


def resolve_task(spec: TaskSpec, persona_id: str, measures: Measures, facts: FactTable) -> Task:
    names: dict[str, Value] = {}
    for name, expression in spec.amounts.items():
        with at(f"{spec.id} > amounts > {name}"):
            names[name] = measures.evaluate(expression, names)

    def filled(template: str, place: str) -> str:
        with at(f"{spec.id} > {place}"):
            return measures.render(template, names).strip()

    checks = []
    for check in spec.checks:
        with at(f"{spec.id} > checks > {check.id}"):
            tolerance = spec.tolerance if check.tolerance is None else check.tolerance
            checks.append(_resolve_check(check, tolerance, measures, names, facts))
    if checks and all(check.kind != "no_raw_output" for check in checks):
        checks.append(_RAW_OUTPUT)
    fields = {name: getattr(spec, name) for name in TaskBase.model_fields}
    fields |= {name: filled(fields[name], name) for name in ("question", "notes", "reference")}
    for name in ("follow_ups", "follow_up_references"):
        fields[name] = [filled(text, name) for text in fields[name]]
    fields["criteria"] = [
        criterion.model_copy(update={"text": filled(criterion.text, f"criteria > {criterion.id}")})
        for criterion in spec.criteria
    ]
    return Task(**fields, persona_id=persona_id, checks=tuple(checks))


def _resolve_check(
    spec: CheckSpec, tolerance: Decimal, measures: Measures, names: Mapping[str, Value], facts: FactTable
) -> Check:
    def words(group: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(measures.render(word, names) for word in group)

    fields = {name: getattr(spec, name) for name in CheckBase.model_fields}
    fields |= {"label": words(spec.label), "terms": tuple(map(words, spec.terms))}
    values = [measures.evaluate(expression, names) for expression in spec.value]
    if spec.kind == "ranking" and values:
        if not isinstance(values[0], list | tuple) or len(values[0]) < 2:
            raise InputError("a ranking's `value` must give a list of two or more names.")
        return Check(**fields | {"terms": [_names_for(str(name), fields["terms"]) for name in values[0]]})
    if spec.fact:
        value = facts.value(spec.fact)
        if isinstance(value, datetime.date):
            fields["unit"] = "date"
        return Check(**fields, targets=(_exactly(value, fields["unit"]),))
    targets = [_near(value, spec.unit, tolerance) for value in values]
    if spec.between:
        low, high = sorted(_size(measures.evaluate(end, names)) for end in spec.between)
        shown = f"{_show(low, spec.unit)} to {_show(high, spec.unit)}"
        targets.append(Target(shown=shown, low=low, high=high))
    return Check(**fields, targets=tuple(targets))


def _names_for(name: str, synonyms: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    return next((group for group in synonyms if name.lower() in map(str.lower, group)), (name,))


def _size(value: Value) -> Decimal:
    if not isinstance(value, Decimal):
        raise InputError(f"gives {value!r}, not a number. For a date, set `unit: date`.")
    return abs(value).quantize(Decimal("0.0001"), ROUND_HALF_UP)


def _exactly(value: Value, unit: Unit) -> Target:
    if unit == "date":
        if not isinstance(value, datetime.date):
            raise InputError(f"gives {value!r}, not a date.")
        return Target(shown=value.isoformat(), date=value)
    size = _size(value)
    return Target(shown=_show(size, unit), low=size, high=size)


def _near(value: Value, unit: Unit, tolerance: Decimal) -> Target:
    if unit == "date":
        return _exactly(value, unit)
    size = _size(value)
    margin = _size(size * tolerance / 100)
    # People round a small figure by more than any tolerance: $15.49 is "about $15".
    step = Decimal(1) if size >= 10 else Decimal("0.1")
    ends = [size - margin, size + margin, size.quantize(step if tolerance else CENT, ROUND_HALF_UP)]
    return Target(shown=_show(size, unit), low=min(ends), high=max(ends))


def _show(size: Decimal, unit: Unit) -> str:
    text = f"{cents(size):,}".removesuffix(".00")
    return {"usd": f"${text}", "percent": f"{text}%"}.get(unit, text)


def keeping_edits(stored: Any, before: Any, after: Any) -> Any:
    """A three-way merge of tasks: each part of `stored` that is still `before` becomes `after`."""
    if stored == before:
        return after
    if isinstance(stored, Task | Criterion | Check):
        parts = {
            name: keeping_edits(one, getattr(before, name), getattr(after, name)) for name, one in stored
        }
        return stored.model_copy(update=parts)
    if isinstance(stored, tuple) and all(isinstance(one, Criterion | Check) for one in stored):
        by_id = {one.id: (one, other) for one, other in zip(before, after, strict=False) if stored}
        return tuple(keeping_edits(one, *by_id.get(one.id, (one, one))) for one in stored)
    return stored
