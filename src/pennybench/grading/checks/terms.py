"""Finding a check's words in an answer, whatever their case, markup or ending."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_PLAN_LETTER = re.compile(r"(?<=\d) ?\(([a-z])\)")
_WORD = re.compile(r"[^\W_]+")
_ENDING = re.compile(r"(?<=[a-z]{4})(?:ies|ing|ed|es|e|y|(?<!s)s)$")
_PLURAL = re.compile(r"s?\b")
_ANY_ENDING = re.compile(r"\w{0,8}\b")
_OTHER_KIND = re.compile(r"(?:or|and) \w+ ")  # "state or federal tax" names the state tax too
_CONTRACTIONS = (("can't", "can not"), ("cannot", "can not"), ("won't", "will not"), ("n't", " not"))

# A term that is one of these words also finds the others in its line.
_SYNONYMS = (
    ("limit", "ceiling", "cap", "threshold", "cutoff", "maximum", "max", "ends", "phases out"),
    ("save", "saving", "worth", "helps", "frees"),
    ("appreciation", "change in price", "change in value", "rise in price", "rise in value", "price change"),
    ("disability", "unable to work", "can not work"),
    ("pay", "paid"),
    ("spend", "spent"),
    ("lose", "lost"),
    ("sell", "sold"),
    ("buy", "bought"),
    ("withhold", "withheld"),
)
_ALSO = {word: line for line in _SYNONYMS for word in line}

FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about an and approximately are around as at be been but by can could did do does for from had
        has have i if in into is it its m may maybe might my not of on or our perhaps possibly re roughly s
        should so than that the their then there these they this those to ve was we were which will with
        would you your""",
    )
)


@lru_cache(maxsize=4096)
def plain_words(text: str) -> str:
    """Lower-case words with one space between: "401(k)" is "401k", and "isn't" is "is not"."""
    text = _PLAN_LETTER.sub(r"\1", text.lower().replace("’", "'")).replace("&", " and ")
    for short, long in _CONTRACTIONS:
        text = text.replace(short, long)
    return " ".join(_WORD.findall(text.replace("'s", "s")))


def folded(*texts: str) -> str:
    """The plain words of several texts. Each is folded alone, because headings recur and are cached."""
    return " ".join(filter(None, map(plain_words, texts)))


class _Word(NamedTuple):
    stem: str
    ending: re.Pattern[str]


class Terms:
    """Finds any of several terms in folded text. Compiling a regex for each check would cost far more."""

    def __init__(self, terms: Iterable[str]) -> None:
        spellings = dict.fromkeys(spelling for term in terms for spelling in _spellings(term))
        self._phrases = [tuple(map(_word, spelling.split())) for spelling in spellings if spelling]

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        for phrase in self._phrases:
            start = text.find(phrase[0].stem)
            while start >= 0:
                if (start == 0 or text[start - 1] == " ") and (end := _end_of(phrase, text, start)):
                    yield start, end
                start = text.find(phrase[0].stem, start + 1)

    def within(self, text: str) -> bool:
        return next(self.spans(text), None) is not None

    def removed_from(self, text: str) -> str:
        for start, end in list(self.spans(text)):
            text = text[:start] + " " * (end - start) + text[end:]
        return text


@lru_cache(maxsize=8192)
def any_of(terms: tuple[str, ...]) -> Terms:
    return Terms(terms)


def _end_of(phrase: Sequence[_Word], text: str, at: int) -> int | None:
    for index, word in enumerate(phrase):
        if 0 < index == len(phrase) - 1 and not text.startswith(word.stem, at):
            at = other.end() if (other := _OTHER_KIND.match(text, at)) else at
        if not text.startswith(word.stem, at):
            return None
        at += len(word.stem)
        if index + 1 < len(phrase) and text.startswith(phrase[index + 1].stem, at):
            continue  # written as one word
        if not (ending := word.ending.match(text, at)):
            return None
        at = ending.end() + 1
    return at - 1


def _spellings(term: str) -> tuple[str, ...]:
    words = term.split()
    if len(words) > 2 and all(word[0].isupper() for word in words):
        return (plain_words(" ".join(words[:2])),)  # people shorten a long name
    return _ALSO.get(plain_words(term), (plain_words(term),))


@lru_cache(maxsize=8192)
def _word(word: str) -> _Word:
    # "fee" must not find "feel", but "grocery" should find "groceries".
    if len(word) < 4 or not word.isalpha():
        return _Word(word, _PLURAL)
    return _Word(_ENDING.sub("", word), _ANY_ENDING)


def content_words(words: str) -> frozenset[str]:
    return frozenset(word for word in words.split() if not word.isdigit()) - FUNCTION_WORDS
