"""Turns a passage into words and amounts, each marked with its role and the phrases that cover it."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from pennybench.facts import vocabulary
from pennybench.facts.comparing import Stated
from pennybench.facts.vocabulary import Role
from pennybench.text.amounts import Amount, find_amounts
from pennybench.text.dates import find_dates

_WORD = re.compile(
    r"\d{3} ?\([a-z]\)s?|\d+(?:\.\d+)?%|[^\W_]+(?:['’][a-z]+)?|(?<!\w)-(?!\w)|[,;:()\[\]/+&=~≈×÷→<>≥≤–—?]"
)
_MAY_HOLD_DATE = re.compile(r"\d/\d|\d-\d\d-|(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")
_NUMBER_RANGE = re.compile(r"(?<=\w)[–—](?=\d\d\b)")
_YEARS = frozenset(map(Decimal, range(2010, 2100)))
_BIRTH_YEARS = frozenset(map(Decimal, range(1900, 2010)))
_NO_TERMS: frozenset[str] = frozenset()
DIGIT = re.compile(r"\d")
NAME = "<name>"  # marks a word of any fact's name
YEAR = "<year>"


class Token(NamedTuple):
    word: str
    role: Role
    terms: frozenset[str] = _NO_TERMS  # its phrase, its <tags>, and the facts' phrases that cover it
    stated: Stated | None = None


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    word = word.replace("’", "'")
    if word[0].isdigit():
        word = re.sub(r"[ ()]", "", word)
    if word.endswith("'s") and word not in ("it's", "that's", "let's"):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "'s")) else word


def _words(text: str) -> list[str]:
    return list(map(_stem, _WORD.findall(text.lower())))


@cache
def term(phrase: str) -> str:
    """The form in which a phrase is compared."""
    return " ".join(_words(phrase))


def terms_in(phrases: str) -> list[str]:
    return [term(phrase) for phrase in phrases.split(",")]


@cache
def _general() -> dict[str, Token]:
    roles = {phrase: role for role, phrases in vocabulary.ROLES.items() for phrase in terms_in(phrases)}
    roles[","] = Role.COMMA
    tagged = [*vocabulary.MARKS.items()]
    tagged += [pair for values in vocabulary.QUALIFIERS.values() for pair in values.items()]
    tagged += [(cue, phrases) for cue, levels in vocabulary.CUES.items() for phrases in levels.values()]
    tags: dict[str, set[str]] = {}
    for tag, phrases in tagged:
        for phrase in terms_in(phrases):
            tags.setdefault(phrase, set()).add(tag)
            if tag in vocabulary.YEAR_OFFSETS or tag not in vocabulary.MARKS:
                roles.setdefault(phrase, Role.FILL)
    return {
        phrase: Token(phrase, roles.get(phrase, Role.UNKNOWN), frozenset({phrase, *tags.get(phrase, ())}))
        for phrase in roles | tags
    }


class _Phrases:
    """Finds phrases in a list of words, by growing each word into longer prefixes."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._whole = set(phrases)
        self.prefixes = {
            " ".join(words[:size]) for words in map(str.split, self._whole) for size in range(1, len(words))
        }

    def at(self, words: list[str], start: int) -> Iterator[tuple[str, int]]:
        """Each phrase of several words that begins here, with its end, shortest first."""
        phrase, end = words[start], start + 1
        while phrase in self.prefixes and end < len(words):
            phrase, end = f"{phrase} {words[end]}", end + 1
            if phrase in self._whole:
                yield phrase, end


class Lexicon:
    """The general vocabulary, with the names and words of one table's facts."""

    def __init__(self, names: Iterable[str], words: Iterable[str]) -> None:
        self._own = {word: frozenset({word}) for word in words}
        self._own |= {name: frozenset({name, NAME}) for name in names}
        self._single = dict(_general())
        for phrase in [phrase for phrase in self._own if " " not in phrase]:
            token = self._single.get(phrase) or Token(phrase, Role.UNKNOWN)
            self._single[phrase] = _covered(token, self._own[phrase])
        self._phrases = _Phrases([*_general(), *self._own])

    def tokens(self, text: str, start: int, end: int, year: int) -> list[Token]:
        passage = text[start:end]
        words: list[str] = []
        amounts: dict[int, Stated] = {}
        position = 0
        for stated in _stated_in(passage, year):
            between = passage[position : stated.start]
            is_span = stated.kind == "number" and _NUMBER_RANGE.match(passage, max(0, stated.start - 1))
            dash = ["-"] * (stated.kind != "number")
            words += dash if between == "-" else _words(between[:-1] if is_span else between)
            amounts[len(words)] = stated._replace(start=start + stated.start, end=start + stated.end)
            words.append({"percent": f"{stated.value}%", "number": str(stated.value)}.get(stated.kind, "#"))
            position = stated.end
        words += _words(passage[position:])
        single = self._single
        tokens = [single.get(word) or Token(word, Role.UNKNOWN) for word in words]
        for index, stated in amounts.items():
            is_year = stated.kind == "number" and stated.value in _YEARS
            terms = tokens[index].terms | {YEAR} if is_year else tokens[index].terms
            is_label = stated.kind == "number" and (NAME in terms or stated.value in _BIRTH_YEARS)
            tokens[index] = Token(words[index], Role.FILL, terms, None if is_year or is_label else stated)
        return self._with_phrases(words, tokens)

    def _with_phrases(self, words: list[str], tokens: list[Token]) -> list[Token]:
        """Marks the words of a fact's phrase, and joins those of a general phrase into one token."""
        general = _general()
        joins: dict[int, tuple[str, int]] = {}
        prefixes = self._phrases.prefixes
        for start in [index for index, word in enumerate(words) if word in prefixes]:
            for phrase, end in self._phrases.at(words, start):
                if phrase in self._own:
                    tokens[start:end] = [_covered(token, self._own[phrase]) for token in tokens[start:end]]
                if phrase in general:
                    joins[start] = (phrase, end)
        joined: list[Token] = []
        position = 0
        for start, (phrase, end) in joins.items():
            if start >= position:
                token = general[phrase]
                for piece in tokens[start:end]:
                    for own in piece.terms & self._own.keys():
                        token = _covered(token, self._own[own])
                joined += [*tokens[position:start], token._replace(stated=tokens[end - 1].stated)]
                position = end
        return joined + tokens[position:]


def _covered(token: Token, terms: frozenset[str]) -> Token:
    return Token(token.word, Role.FILL if NAME in terms else token.role, token.terms | terms, token.stated)


def _stated_in(passage: str, year: int) -> list[Stated]:
    if not DIGIT.search(passage):
        return []
    amounts = find_amounts(passage)
    dates = find_dates(passage, year) if _MAY_HOLD_DATE.search(passage) else []
    found = [Stated(day.value, "date", day.start, day.end, approximate=not day.has_year) for day in dates]
    inside = {index for day in dates for index in range(day.start, day.end)}
    found += [
        Stated(one.value, _kind(one, passage), one.start, one.end, one.step, one.approximate)
        for one in amounts
        if one.start not in inside and one.end - 1 not in inside
    ]
    return sorted(found, key=lambda stated: stated.start) if dates else found


def _kind(amount: Amount, passage: str) -> str:
    """Money is often written without its sign: "24,500", "24.5k". Form 1099 and the year 2026 are not."""
    if amount.unit != "number" or amount.value < 1000:
        return amount.unit
    is_plain = passage[amount.start : amount.end].isdigit()
    is_a_label = is_plain and amount.value < 10_000 and (amount.value % 50 or 1900 < amount.value < 2100)
    return "number" if is_a_label else "usd"
