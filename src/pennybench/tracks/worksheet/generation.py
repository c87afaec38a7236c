"""Generates issuers (companies), planted errors and tasks, identically on every platform."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from typing import get_args

from pydantic import Field

from pennybench.base.records import Record
from pennybench.tracks.worksheet.fairness import flaws
from pennybench.tracks.worksheet.rows import Condition, ErrorClass, Mistake
from pennybench.tracks.worksheet.rules import Rulebook, evaluate
from pennybench.tracks.worksheet.sheets import Issuer, Planted, Sheet, Task

_DRAWS_PER_ISSUER = 50
_GRAIN = 10**9


class Recipe(Record):
    """A suite file."""

    seed: int = 0
    rules: str | None = None  # a rules file, relative to the suite file; None means the bundled one
    issuers: int = Field(default=400, ge=1, le=10_000)
    from_scratch: int = Field(default=40, ge=0)
    items_per_class: int = Field(default=20, ge=1)
    controls: int = Field(default=20, ge=1)
    min_affected_steps: int = Field(default=2, ge=0)


class CannotGenerateError(ValueError):
    """The rules and the recipe don't yield enough usable sheets."""


def _seeded_int(*seed: object) -> int:
    digest = hashlib.sha256("/".join(map(str, seed)).encode()).digest()
    return int.from_bytes(digest[:8], "big")


def draw_issuers(book: Rulebook, count: int, seed: str) -> Iterator[Issuer]:
    """Random healthy companies: every row of the correct sheet is within its bounds."""
    return (_draw_issuer(book, f"issuer_{number:03}", seed) for number in range(1, count + 1))


def _draw_issuer(book: Rulebook, name: str, seed: str) -> Issuer:
    for attempt in range(_DRAWS_PER_ISSUER):
        with suppress(ArithmeticError):
            inputs: dict[str, Decimal] = {}
            for entry in book.inputs:
                low, high = entry.between
                drawn = (
                    low + (high - low) * (_seeded_int(seed, name, attempt, entry.symbol) % _GRAIN) / _GRAIN
                )
                inputs[entry.symbol] = entry.rounded(drawn * evaluate(entry.times, inputs))
            if book.classify(inputs, book.solve(inputs)) == "silent":
                return Issuer(id=name, inputs=inputs)
    raise CannotGenerateError("every issuer drawn breaks a bound or divides by zero. Mend the rules' ranges")


def generate(book: Rulebook, recipe: Recipe, variant: int) -> tuple[list[Issuer], list[Task]]:
    """The issuers and their tasks. Each issuer is a from-scratch sheet, a planted error or a control."""
    seed = f"{recipe.seed}/{variant}"
    pool = draw_issuers(book, recipe.issuers, seed)
    scratch = [_clean(book, pool, 0) for _ in range(recipe.from_scratch)]
    items = [item for name in get_args(ErrorClass) for item in _items(book, pool, name, recipe, seed)]
    # Controls show as many rows as sheets with an error do, so that length doesn't give the error away.
    stops = sorted(item.handed_rows for item in items)
    places = ((2 * number + 1) * len(stops) // (2 * recipe.controls) for number in range(recipe.controls))
    controls = [_clean(book, pool, stops[place]) for place in places]
    # Hinted conditions come last, in case a product remembers earlier questions.
    groups: dict[Condition, list[Issuer]] = {
        "from_scratch": scratch,
        "handed": items + controls,
        "asked_to_check": items + controls,
        "audit": items + controls,
        "told_where": items,
    }
    tasks = [task for condition, group in groups.items() for task in _tasks(condition, group, seed)]
    return scratch + items + controls, tasks


def _tasks(condition: Condition, issuers: Sequence[Issuer], seed: str) -> list[Task]:
    """Shuffled anew for each condition, so that an id tells nothing about its sheet."""
    shuffled = sorted(issuers, key=lambda issuer: _seeded_int(seed, condition, issuer.id))
    return [
        Task(id=f"{condition}_{number:02}", condition=condition, issuer=issuer.id)
        for number, issuer in enumerate(shuffled, 1)
    ]


def _clean(book: Rulebook, pool: Iterator[Issuer], handed_rows: int) -> Issuer:
    for drawn in pool:
        issuer = drawn.model_copy(update={"handed_rows": handed_rows})
        with suppress(ArithmeticError):
            if not any(flaws(Sheet(book, issuer))):
                return issuer
    raise CannotGenerateError("the issuers ran out before the clean sheets were filled. Raise `issuers`")


def _items(
    book: Rulebook, pool: Iterator[Issuer], error_class: ErrorClass, recipe: Recipe, seed: str
) -> list[Issuer]:
    used: Counter[int | Mistake] = Counter()

    def plant(issuer: Issuer) -> Issuer | None:
        # The least used step and kind of mistake go first, which spreads a class over the sheet.
        def order(error: Planted) -> tuple[int, int, int]:
            return (
                used[error.step],
                used[error.mistake],
                _seeded_int(seed, issuer.id, error.step, error.value),
            )

        for error in sorted(_possible_errors(book, issuer), key=order):
            item = issuer.model_copy(update={"planted": error, "handed_rows": error.step})
            if _fits(Sheet(book, item), error_class, recipe):
                used.update((error.step, error.mistake))
                return item
        return None

    items = list(islice(filter(None, map(plant, pool)), recipe.items_per_class))
    if len(items) < recipe.items_per_class:
        raise CannotGenerateError(
            f"the issuers ran out after {len(items)} {error_class} errors. "
            "Raise `issuers`, or give the rules more bounds and dropped terms"
        )
    return items


def _fits(sheet: Sheet, error_class: ErrorClass, recipe: Recipe) -> bool:
    try:
        return (
            len(sheet.affected_steps) >= recipe.min_affected_steps
            and sheet.error_class == error_class
            and not any(flaws(sheet))
        )
    except ArithmeticError:
        return False


def _possible_errors(book: Rulebook, issuer: Issuer) -> Iterator[Planted]:
    values = book.values(issuer.inputs, book.solve(issuer.inputs))
    # Never plant in the last row: that would leave nothing to fill in.
    for step, rule in enumerate(book.rules[:-1], 1):
        slips: list[tuple[Mistake, str]] = [
            ("factor_of_ten", f"{rule.symbol} * 10"),
            ("factor_of_ten", f"{rule.symbol} / 10"),
            ("wrong_sign", f"-{rule.symbol}"),
        ]
        slips += [("dropped_term", formula) for formula in rule.dropped_terms]
        for mistake, formula in slips:
            with suppress(ArithmeticError):
                yield Planted(step=step, value=rule.rounded(evaluate(formula, values)), mistake=mistake)
