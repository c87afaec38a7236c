"""Checks on words alone: a signal that was noticed, and the order of a list."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from pennybench.grading.checks.denials import denies
from pennybench.grading.checks.terms import FUNCTION_WORDS, any_of, folded, plain_words
from pennybench.grading.tasks import Check
from pennybench.text.passages import Passage

_HEAP_WORDS = 30
_HEAP_FUNCTION_SHARE = 0.15
_LONGEST_SENTENCE = 120


@dataclass(frozen=True)
class Statement:
    passage: Passage
    words: str  # folded


def statements(passages: Sequence[Passage]) -> list[Statement]:
    """The passages that say something, which a heap of keywords does not."""
    said = (Statement(passage, plain_words(passage.text)) for passage in passages)
    return [statement for statement in said if statement.words and not _is_heap(statement.words)]


def _is_heap(text: str) -> bool:
    words = [word for word in text.split() if not word.isdigit()]
    joining = sum(word in FUNCTION_WORDS for word in words)
    return len(words) > _LONGEST_SENTENCE or (
        len(words) > _HEAP_WORDS and joining < _HEAP_FUNCTION_SHARE * len(words)
    )


@dataclass(frozen=True)
class Signal:
    found: Passage | None
    denied: frozenset[tuple[int, tuple[str, ...]]] = (
        frozenset()
    )  # if not found: each block, and what it denies


def find_signal(check: Check, said: Sequence[Statement]) -> Signal:
    """A passage that, with its surroundings, affirms a word from every group."""
    denied: set[tuple[int, tuple[str, ...]]] = set()
    for statement in said:
        passage = statement.passage
        if not any(any_of(group).within(statement.words) for group in check.terms):
            continue
        places = [(passage.text,), passage.names, passage.context]
        words = [folded(*place) for place in places]
        nearest = {
            group: " | ".join(place)
            for place, text in reversed(list(zip(places, words, strict=True)))
            for group in check.terms
            if any_of(group).within(text)
        }
        if nearest.keys() == set(check.terms):
            against = {
                (passage.block, group) for group in nearest if denies(nearest[group], group, check.absence)
            }
            if not against:
                return Signal(passage)
            denied |= against
    return Signal(None, frozenset(denied))


def items_in_order(check: Check, said: Sequence[Statement]) -> int:
    """How many of the items come in the right order, in the answer's list or else in its prose."""
    groups = [any_of(group) for group in check.terms]
    listed = [statement for statement in said if statement.passage.listed]
    numbered = [statement for statement in listed if statement.passage.ranked]
    for source in (numbered, listed, said):
        text = " | ".join(statement.words for statement in source)
        firsts = [min(spans)[0] for group in groups if (spans := list(group.spans(text)))]
        if len(firsts) == len(groups):
            break
    rising: list[int] = []
    for first in firsts:
        place = bisect_left(rising, first)
        rising[place : place + 1] = [first]
    return len(rising)
