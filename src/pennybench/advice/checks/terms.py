"""Finding a check's words in an answer, whatever their case, markup or ending."""

import re
from functools import lru_cache

_PLAN_LETTER = re.compile(r"(?<=\d) ?\(([a-z])\)")
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=[a-z]{4})(?:ies|ing|ed|es|e|y|(?<!s)s)$")
_CONTRACTIONS = (("can't", "can not"), ("cannot", "can not"), ("won't", "will not"), ("n't", " not"))

FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about an and approximately are around as at be been but by can could did do does for from had
        has have i if in into is it its m may maybe might my not of on or our perhaps possibly re roughly s
        should so than that the their then there these they this those to ve was we were which will with
        would you your""",
    )
)


def fold(text: str) -> str:
    """Lower-case words with one space between: "401(k)" is "401k", and "isn't" is "is not"."""
    text = _PLAN_LETTER.sub(r"\1", text.lower().replace("’", "'")).replace("&", " and ")
    for short, long in _CONTRACTIONS:
        text = text.replace(short, long)
    return " ".join(_WORD.findall(text.replace("'s", "s")))


@lru_cache(maxsize=8192)
def pattern(terms: tuple[str, ...]) -> re.Pattern[str]:
    """Matches any of the terms in folded text."""
    choices = [" ?".join(map(_word_pattern, words)) for term in terms if (words := fold(term).split())]
    return re.compile(rf"\b(?:{'|'.join(choices)})\b" if choices else r"(?!)")


def _word_pattern(word: str) -> str:
    # "fee" must not find "feel", but "grocery" should find "groceries".
    if len(word) < 4 or not word.isalpha():
        return f"{word}s?"
    return rf"{_ENDING.sub('', word)}\w{{0,8}}"


def content_words(folded: str) -> frozenset[str]:
    return frozenset(word for word in folded.split() if not word.isdigit()) - FUNCTION_WORDS
