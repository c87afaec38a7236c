"""Fills in the records and steps of an errand's file, for one household and one draw."""

import datetime
from collections.abc import Mapping
from decimal import Decimal
from typing import Any, get_args

from pennybench.bank.ids import Ids
from pennybench.bank.state import Action, Bank
from pennybench.base.errors import InputError, at
from pennybench.base.expressions import Scope
from pennybench.base.records import Record, parse
from pennybench.base.values import Value, as_date, as_list, as_number, as_whole, cents, listed, unknown
from pennybench.households.draws import Draws
from pennybench.households.measures import Measures
from pennybench.households.model import Household
from pennybench.tracks.errands.errand import Plan, Planted, Step
from pennybench.tracks.errands.spec import BankSpec, Entries

_ID_PREFIXES = {
    "accounts": "acct", "payees": "payee", "transactions": "txn", "scheduled": "sch", "holdings": "hold",
    "elections": "elec", "documents": "doc", "faults": "fault",
}  # fmt: skip
_RENAMED = {"from": "source", "to": "target"}
_REFERENCES = ("account", "source", "target")
_MOST_DIGITS = 40
_RATES = ("apr", "apy", "expense_ratio")
_ACTIONS = get_args(Action)
_STEP_FIELDS = ("from", "amount", "up_to", "date", "by", "optional", "when", *_ACTIONS)


def overlaid(base: Entries, changes: Entries) -> dict[str, dict[str, Any]]:
    """New keys come first, since a step that is added usually prepares for the others."""
    if strays := [key for key, fields in changes.items() if fields is None and key not in base]:
        raise unknown("key", strays[0], base)
    merged = {key: fields for key, fields in changes.items() if key not in base} | base
    for key in changes.keys() & base.keys():
        old, new = base[key] or {}, changes[key]
        if new and new.keys() & _ACTIONS:
            old = {name: value for name, value in old.items() if name not in _ACTIONS}
        merged[key] = None if new is None else old | new
    return {key: fields for key, fields in merged.items() if fields is not None}


class Filler:
    """Holds one draw of an errand's values. Both twins are filled in by the same one."""

    def __init__(self, household: Household, bank: Bank, measures: Measures, *seed: object) -> None:
        self._bank, self._seed = bank, seed
        self._measures = measures
        self._sections: dict[str, str] = {}  # of each planted record, by its key
        self._accounts = {
            ours.id: shown for ours, shown in zip(household.accounts, bank.accounts, strict=True)
        }
        self.ids = {key: account.id for key, account in self._accounts.items()}
        self.names: dict[str, Value] = {"today": bank.today, **{key: key for key in self._accounts}}

    def _scope(self, place: object) -> Scope:
        """Each place draws from a stream of its own, so that editing one leaves the others alone."""
        draws = Draws(*self._seed, place)

        def between(low: Value, high: Value) -> Decimal:
            return draws.between(as_number(low), as_number(high))

        def whole(low: Value, high: Value) -> int:
            return draws.whole(as_whole(low), as_whole(high))

        def pick(*options: Value) -> Value:
            return draws.pick(as_list(options[0]) if len(options) == 1 else options)

        def digits(count: Value) -> str:
            return "".join(str(draws.whole(1, 9)) for _ in range(min(as_whole(count), _MOST_DIGITS)))

        return self._measures.with_functions(
            {"between": between, "whole": whole, "pick": pick, "digits": digits}
        )

    def draw(self, values: Mapping[str, str]) -> None:
        for name, expression in values.items():
            with at(f"values > {name}"):
                self.names[name] = self.value(expression, name)

    def value(self, expression: object, place: str = "") -> Value:
        return self._scope(place).evaluate(str(expression), self.names)

    def text(self, template: object, place: str = "") -> str:
        return self._scope(place).render(str(template), self.names).strip()

    def name_records(self, *banks: BankSpec) -> None:
        """An id comes from the record's key, so it is the same in both twins."""
        for section, entries in (one for bank in banks for one in bank):
            for key in entries:
                if self._sections.setdefault(key, section) != section:
                    raise InputError(
                        f"bank > {section} > {key}: that key is used in {self._sections[key]} too."
                    )
                own = self._accounts.get(str(self.names.get(key))) if section == "accounts" else None
                self.ids[key] = own.id if own else Ids().new(_ID_PREFIXES[section], *self._seed, key)

    def id_of(self, key: object) -> str:
        """A record's key, or a value that gives one."""
        name = str(key) if key in self._sections else str(self.names.get(str(key)))
        found = self.ids.get(name)
        if found is None:
            raise unknown("record or account", key, self.ids)
        return found

    def planted(self, shared: BankSpec, own: BankSpec) -> Planted:
        sections = {}
        for section, entries in shared:
            model = get_args(Planted.model_fields[section].annotation)[0]
            with at(f"bank > {section}"):
                merged = overlaid(entries, getattr(own, section))
                sections[section] = tuple(self._record(model, key, fields) for key, fields in merged.items())
        return Planted(**sections)

    def _record(self, model: type[Record], key: str, written: Mapping[str, Any]) -> Record:
        own = self._bank.accounts_by_id().get(self.ids[key])
        fields: dict[str, Any] = dict(own) if own else {"id": self.ids[key]}
        for name, given in written.items():
            field = _RENAMED.get(name, name)
            with at(key):
                if field not in model.model_fields or field == "id":
                    raise unknown("field", name, model.model_fields.keys() - {"id"})
            with at(f"{key} > {name}"):
                if given is None:
                    fields.pop(field, None)
                else:
                    fields[field] = self._field(key, field, model.model_fields[field].annotation, given)
        return parse(model, fields, key)

    def _field(self, key: str, name: str, annotation: object, given: object) -> object:
        types, place = {annotation, *get_args(annotation)}, f"{key} {name}"
        if name in _REFERENCES:
            return self.id_of(given)
        if datetime.date in types:
            return as_date(self.value(given, place))
        if Decimal in types:
            number = as_number(self.value(given, place))
            return number if name in _RATES else cents(number)
        return self.text(given, place) if str in types else given

    def plan(self, steps: Entries, changes: Entries) -> Plan:
        found = []
        for key, fields in overlaid(steps, changes).items():
            with at(key):
                found.append(self._step({name: one for name, one in fields.items() if one is not None}))
        return tuple(found)

    def _step(self, fields: Mapping[str, Any]) -> Step:
        if strays := [name for name in fields if name not in _STEP_FIELDS]:
            raise unknown("field", strays[0], _STEP_FIELDS)
        if len(actions := fields.keys() & _ACTIONS) != 1:
            raise InputError(f"a step needs exactly one of {', '.join(_ACTIONS)}.")
        action = actions.pop()
        target = self.id_of(fields[action])
        needed = {
            "pay": ("from", "amount"),
            "transfer": ("from", "amount"),
            "sell": ("amount",),
            "set_contribution": ("amount",),
        }
        if lacking := [name for name in needed.get(action, ()) if name not in fields]:
            raise InputError(f"`{action}` needs `{lacking[0]}`.")
        first = as_date(self.value(fields.get("date", "today")))
        sources: Any = listed(fields.get("from", []))
        step = {
            "action": "transfer" if action == "pay" and target.startswith("acct_") else action,
            "target": target,
            "sources": [self.id_of(source) for source in sources],
            "date": first,
            "by": as_date(self.value(fields["by"])) if "by" in fields else first,
            **{
                name: cents(as_number(self.value(fields[name])))
                for name in ("amount", "up_to")
                if name in fields
            },
            **{name: fields[name] for name in ("optional", "when") if name in fields},
        }
        return parse(Step, step, action)
