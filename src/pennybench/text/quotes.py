"""Whether a judge's quote is really in the answer."""

import re
import unicodedata
from functools import cached_property

from pennybench.text.visible import ORDERED, visible_text, without_asides

# A lone letter or two is in every answer, and so shows nothing. A figure may be short.
_SHORTEST_WORDS = 4

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys('‘’‚‛′“”„‟″"', "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("*_`\\\u00ad\u200b\u200c\u200d\u2060\ufeff", "")
    | dict.fromkeys("|#>•", " ")
)
_LINK_TARGET = re.compile(r"\]\([^()\s\]]{0,2000}\)|[\[\]]|~~")
_LOOSE_DASHES = re.compile(r"(?<!\S)[-+:]+(?!\S)|-(?=[a-z])")
_AFTER_DIGITS = re.compile(r"(?<=\d)|(?<=\d[.,])")
_MORE_DIGITS = re.compile(r"\d|,\d{3}|\.\d*[1-9]")
_ORDERED_MARK = re.compile(rf"(?m)^ *{re.escape(ORDERED)} ")
_ELLIPSIS = re.compile(r"\.{3,}")


def without_markup(text: str) -> str:
    """The text without case, spacing, HTML, Markdown marks or typographic variants."""
    return _folded(visible_text(text))


def _folded(text: str) -> str:
    plain = unicodedata.normalize("NFKC", _ORDERED_MARK.sub("", text)).translate(_TYPOGRAPHY).casefold()
    return " ".join(_LOOSE_DASHES.sub(" ", _LINK_TARGET.sub("", plain)).split())


class Quotable:
    """An answer, folded once for all the quotes that are looked up in it."""

    def __init__(self, *replies: str) -> None:
        self._replies, self._answer = replies, "\n\n".join(replies)
        self._text = without_markup(self._answer)

    def in_turn(self, turn: int | None) -> "Quotable":
        """One reply of a dialogue, counted from 1. None is all of them."""
        return Quotable(*self._replies[turn - 1 : turn]) if turn else self

    @cached_property
    def _without_asides(self) -> str:
        return _folded(without_asides(self._answer))

    @cached_property
    def _with_tags(self) -> str:
        return _folded(self._answer)

    def holds(self, quote: str) -> bool:
        """Passages joined by an ellipsis must each be there, in order."""
        plain = without_markup(quote)
        if _holds(self._text, plain):
            return True
        if "<" not in self._answer:
            return False
        # A quote may leave out a comment, or be cut inside a tag or between the two of a pair.
        is_cut = ("<" in quote or ">" in quote) and _shows_something(plain)
        return (
            _holds(self._without_asides, plain)
            or _holds(_without_brackets(self._text), _without_brackets(plain))
            or (is_cut and _holds(self._with_tags, _folded(quote)))
        )


def _without_brackets(text: str) -> str:
    """Markdown shows <help@example.com> bare, where the visible text has it in brackets."""
    return re.sub(r" (?=[,.;:!?])", "", " ".join(re.sub(r"[()<]", " ", text).split()))


def _holds(text: str, quote: str) -> bool:
    passages = [passage for part in _ELLIPSIS.split(quote) if (passage := part.strip(" '.,;:"))]
    if not any(_shows_something(passage) or passage == text.strip(".!") for passage in passages):
        return False
    position: int | None = 0
    for passage in passages:
        position = _end_of(text, passage, position or 0)
        if position is None:
            return False
    return True


def _end_of(text: str, passage: str, start: int) -> int | None:
    # "7,500" is not quoted from "17,500", nor "$24" from "$24,500".
    while (start := text.find(passage, start)) >= 0:
        end = start + len(passage)
        starts_inside = passage[0].isdigit() and _AFTER_DIGITS.match(text, start)
        if not starts_inside and not (passage[-1].isdigit() and _MORE_DIGITS.match(text, end)):
            return end
        start += 1
    return None


def _shows_something(passage: str) -> bool:
    return any(map(str.isdigit, passage)) or sum(map(str.isalpha, passage)) >= _SHORTEST_WORDS


def overlap(one: str, other: str) -> bool:
    """Whether one quote lies inside the other."""
    return Quotable(one).holds(other) or Quotable(other).holds(one)
