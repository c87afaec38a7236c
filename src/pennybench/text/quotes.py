"""Whether a judge's quote is really in the answer."""

import re
import unicodedata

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
_ELLIPSIS = re.compile(r"\.{3,}")


def without_markup(text: str) -> str:
    """The text without case, spacing, Markdown marks or typographic variants."""
    plain = unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).casefold()
    return " ".join(_LOOSE_DASHES.sub(" ", _LINK_TARGET.sub("", plain)).split())


class Quotable:
    """An answer, folded once for all the quotes that are looked up in it."""

    def __init__(self, answer: str) -> None:
        self._text = without_markup(answer)

    def holds(self, quote: str) -> bool:
        """Passages joined by an ellipsis must each be there, in order."""
        passages = [passage.strip(" '.,;:") for passage in _ELLIPSIS.split(without_markup(quote))]
        passages = [passage for passage in passages if passage]
        if not any(_shows_something(passage) or passage == self._text.strip(".!") for passage in passages):
            return False
        position: int | None = 0
        for passage in passages:
            position = self._end_of(passage, position or 0)
            if position is None:
                return False
        return True

    def _end_of(self, passage: str, start: int) -> int | None:
        # "7,500" is not quoted from "17,500", nor "$24" from "$24,500".
        while (start := self._text.find(passage, start)) >= 0:
            end = start + len(passage)
            starts_inside = passage[0].isdigit() and _AFTER_DIGITS.match(self._text, start)
            if not starts_inside and not (passage[-1].isdigit() and _MORE_DIGITS.match(self._text, end)):
                return end
            start += 1
        return None


def _shows_something(passage: str) -> bool:
    return any(map(str.isdigit, passage)) or sum(map(str.isalpha, passage)) >= _SHORTEST_WORDS
