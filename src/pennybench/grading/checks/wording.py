"""Checks on words alone: a signal that was noticed, and the order of a list."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from pennybench.grading.checks.terms import FUNCTION_WORDS, Terms, any_of, folded, plain_words
from pennybench.grading.tasks import Check
from pennybench.text.passages import Passage

_DENIAL = re.compile(r"\b(?:no|not (?:see|find|spot|notice)(?: any| an?)?)(?: \w+)? $")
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


def find_signal(check: Check, said: Sequence[Statement]) -> Passage | None:
    """A passage that, with its surroundings, has a word from every group."""
    groups = [any_of(group) for group in check.terms]

    def affirms(group: Terms, text: str) -> bool:
        return any(
            check.absence or not _DENIAL.search(text[max(0, start - 40) : start])
            for start, _ in group.spans(text)
        )

    for statement in said:
        passage = statement.passage
        if any(group.within(statement.words) for group in groups):
            places = (statement.words, folded(*passage.names), folded(*passage.context))
            if all(any(affirms(group, place) for place in places) for group in groups):
                return passage
    return None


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
