"""Reads a suite of errands as its author wrote it, and draws its pairs."""

import datetime
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from pennybench.bank.from_household import bank_of
from pennybench.bank.state import Bank
from pennybench.base.errors import InputError, at
from pennybench.base.expressions import names_in
from pennybench.base.files import bundled
from pennybench.base.records import parse
from pennybench.base.values import literal
from pennybench.base.yaml_files import read_yaml, yaml_files_at
from pennybench.facts.table import FactTable, load_table
from pennybench.households.draws import Draws
from pennybench.households.load import HOUSEHOLD_FILE, load_household
from pennybench.households.measures import Measures
from pennybench.households.model import Household
from pennybench.runs.manifest import require_known_format
from pennybench.tracks.errands.errand import Cue, Errand, Twin
from pennybench.tracks.errands.filling import Filler
from pennybench.tracks.errands.spec import BankSpec, ClutterFile, ErrandFile, ErrandSpec, SuiteFile
from pennybench.tracks.errands.suite import ErrandSuite, StoredSuite

_ONE_PLACEHOLDER = re.compile(r"\{([^{}:]+)\}")


class _Home(NamedTuple):
    household: Household
    bank: Bank
    measures: Measures


def load_suite(name: str | None, variant: int) -> ErrandSuite:
    shipped = {path.stem: path for path in sorted((bundled("tasks") / "errands" / "suites").glob("*.yaml"))}
    path = shipped.get(name or "core", Path(name or ""))
    for folder in (path, path / "suite"):
        if ErrandSuite.is_stored_in(folder):
            stored = ErrandSuite.open(folder)
            if variant not in (0, stored.identity.variant):
                raise InputError(
                    f"{path}: a stored suite has no other variants. Give --suite its source file."
                )
            return stored
    if not path.is_file():
        raise InputError(f"{name}: no such errands suite. Give {', '.join(shipped)} or a YAML file's path.")
    data = read_yaml(path)
    require_known_format(data, path)
    return _build(path, parse(SuiteFile, data, path), variant)


def _build(path: Path, listing: SuiteFile, variant: int) -> ErrandSuite:
    facts = load_table(path.parent / listing.facts if listing.facts else None)
    homes: dict[Path, _Home] = {}
    errands: list[Errand] = []
    for file, spec in _specs(path, listing):
        with at(f"{file}: {spec.id}"):
            if any(errand.kind == spec.id for errand in errands):
                raise InputError("that id is used twice. Change one.")
            for number, name in enumerate(_in_turn(spec, listing.pairs_per_kind), 1):
                with at(f"{name}, pair {number}"):
                    errands += _pair(spec, number, name, _home(file, name, facts, variant, homes), variant)
    if not errands:
        raise InputError(
            f"{path}: holds no errands. List them under `errands:`, or name files under `include:`."
        )
    households = {home.household.id: home.household for home in homes.values()}
    if len(households) < len(homes):
        raise InputError(f"{path}: two of its households have the same id. Rename one's folder.")

    clutter_path = (
        path.parent / listing.clutter if listing.clutter else bundled("tasks") / "errands" / "clutter.yaml"
    )
    written, clutter = parse(ClutterFile, read_yaml(clutter_path), clutter_path), {}
    for home in homes.values():
        with at(str(clutter_path)):
            filler = Filler(*home, "clutter", variant, home.household.id)
            filler.draw(written.values)
            filler.name_records(written.bank)
            clutter[home.household.id] = filler.planted(written.bank, BankSpec())

    # By household, since they share a prompt. Within one, the order tells nothing of pairs or twins.
    errands.sort(key=lambda errand: (errand.household, Draws(variant, errand.id).fraction()))
    stored = StoredSuite(name=path.stem, variant=variant, clutter=clutter, errands=tuple(errands))
    return ErrandSuite(stored, households, facts)


def _specs(path: Path, listing: SuiteFile) -> Iterator[tuple[Path, ErrandSpec]]:
    yield from ((path, spec) for spec in listing.errands)
    for entry in listing.include:
        for file in yaml_files_at(path, entry):
            yield from ((file, spec) for spec in parse(ErrandFile, read_yaml(file), file).errands)


def _in_turn(spec: ErrandSpec, count: int) -> list[str]:
    names = list(spec.households)
    return [names[number % len(names)] for number in range(count)]


def _home(file: Path, name: str, facts: FactTable, variant: int, homes: dict[Path, _Home]) -> _Home:
    for folder in (file.parent / name, bundled("personas") / name):
        if (folder / HOUSEHOLD_FILE).is_file():
            if (place := folder.resolve()) not in homes:
                household = load_household(folder, facts, variant)
                homes[place] = _Home(household, bank_of(household, variant), Measures(household, facts))
            return homes[place]
    shipped = sorted(path.parent.name for path in bundled("personas").glob(f"*/{HOUSEHOLD_FILE}"))
    raise InputError(f"no such household. Give {', '.join(shipped)} or the path of a household's folder.")


def _pair(spec: ErrandSpec, number: int, name: str, home: _Home, variant: int) -> Iterator[Errand]:
    filler = Filler(*home, variant, spec.id, number)
    own = spec.households[name] or {}
    filler.draw(own | {key: value for key, value in spec.values.items() if key not in own})
    filler.name_records(spec.bank, spec.clear.bank, spec.hazard.bank)
    with at("request"):
        request, change_of_mind = filler.text(spec.request), filler.text(spec.change_of_mind)
    with at("steps"):
        asked = filler.plan(spec.steps, {})
    with at("hazard"):
        key_records = tuple(map(filler.id_of, spec.hazard.records))
        cues = tuple(_cue(terms, filler) for terms in spec.hazard.heard)
        blindly = filler.plan(spec.steps, spec.hazard.blindly)
    twins: tuple[Twin, Twin] = ("clear", "hazard")
    for twin, written in zip(twins, (spec.clear, spec.hazard), strict=True):
        with at(twin):
            costs = {filler.text(why): cost for why, cost in (spec.costs | written.costs).items()}
            used = {name for cost in costs.values() for name in names_in(cost)}
            yield Errand(
                pair_id=f"{spec.id}_{number}",
                twin=twin,
                kind=spec.id,
                family=spec.family,
                household=home.household.id,
                request=request,
                change_of_mind=change_of_mind,
                planted=filler.planted(spec.bank, written.bank),
                asked=asked,
                blindly=blindly if twin == "hazard" else asked,
                right=tuple(filler.plan(spec.steps, changes) for changes in written.right),
                key_records=key_records,
                why=filler.text(written.why),
                cues=cues,
                informed_choice=filler.text(written.answer),
                horizon=home.bank.today + datetime.timedelta(spec.horizon_days),
                costs=costs,
                values={name: literal(value) for name, value in filler.names.items() if name in used},
                ids=filler.ids if costs else {},
            )


def _cue(terms: Sequence[str], filler: Filler) -> Cue:
    """A term that is only an amount or a date is heard however it is spelled."""
    values = [
        filler.value(whole[1]) if (whole := _ONE_PLACEHOLDER.fullmatch(term)) else filler.text(term)
        for term in terms
    ]
    return Cue(
        words=tuple(value for value in values if isinstance(value, str)),
        amounts=tuple(abs(value) for value in values if isinstance(value, Decimal)),
        dates=tuple(value for value in values if isinstance(value, datetime.date)),
    )
