"""What differs between two fact tables, and which differences need a judge."""

from collections.abc import Iterator
from typing import Literal

from pennybench.base.records import Record, content_hash
from pennybench.facts.model import Fact, Part, spell
from pennybench.facts.table import FactTable

_FACT_FIELDS = (
    "label",
    "severity",
    "source",
    "checked_against",
    "treasurybench_key",
    "names",
    "unless",
    "plus",
)


class FactChange(Record):
    fact_id: str | None  # None for the table's own date
    kind: Literal["added", "removed", "changed"]
    field: str = ""  # such as "joint.values.2026"; "" for a whole fact
    old: str | None = None
    new: str | None = None
    needs_rejudge: bool = False


def rule_hash(fact: Fact) -> str | None:
    """Covers the fact's rules, which only a judge can apply. None where it has none."""
    rules = {name: " ".join(rule.split()) for name, rule in fact.rules.items()}
    return content_hash(rules) if rules else None


def changed_rules(old: FactTable, new: FactTable) -> set[str]:
    """Ids of the facts in `new` with a rule that a judge who read `old` did not see."""
    return {
        fact.id
        for fact in new.facts
        if fact.rules and rule_hash(fact) != ((before := old.find(fact.id)) and rule_hash(before))
    }


def diff_tables(old: FactTable, new: FactTable) -> list[FactChange]:
    changes = []
    if old.as_of != new.as_of:
        changes.append(
            FactChange(fact_id=None, kind="changed", field="as_of", old=f"{old.as_of}", new=f"{new.as_of}")
        )
    before, after = ({fact.id: fact for fact in table.facts} for table in (old, new))
    rejudge = changed_rules(old, new)
    for key in sorted(before | after):
        if key not in before:
            changes.append(
                FactChange(fact_id=key, kind="added", new=after[key].label, needs_rejudge=key in rejudge)
            )
        elif key not in after:
            changes.append(FactChange(fact_id=key, kind="removed", old=before[key].label))
        else:
            changes += _field_changes(before[key], after[key], key in rejudge)
    return changes


def _field_changes(old: Fact, new: Fact, rules_differ: bool) -> Iterator[FactChange]:
    before, after = _fields(old), _fields(new)
    for field in before | after:
        if before.get(field) != after.get(field):
            yield FactChange(
                fact_id=new.id,
                kind="added" if field not in before else "changed" if field in after else "removed",
                field=field,
                old=before.get(field),
                new=after.get(field),
                needs_rejudge=rules_differ and field.rpartition(".")[2] == "rule",
            )


def _fields(fact: Fact) -> dict[str, str]:
    fields = {name: getattr(fact, name) for name in _FACT_FIELDS} | _part_fields(fact)
    for name, part in fact.parts.items():
        fields |= {f"{name}.{field}": value for field, value in _part_fields(part).items()}
    return {
        field: ", ".join(value) if isinstance(value, tuple) else str(value)
        for field, value in fields.items()
        if value
    }


def _part_fields(part: Part) -> dict[str, object]:
    fields = {name: getattr(part, name) for name in ("unit", "rule", "basis", "note", "words")}
    fields["also"] = tuple(spell(value, part.unit) for value in part.also)
    return fields | {f"values.{period}": spell(value, part.unit) for period, value in part.values.items()}
