"""Whether a word is said only to be denied, as in "it is not a duplicate"."""

import re
from collections.abc import Iterator

from pennybench.grading.checks.mentions import StatedFigure
from pennybench.grading.checks.terms import Terms, any_of, plain_words

_CLAUSE_END = re.compile(r"[,;:.!?|](?!\d)|[—–]| - | \(|\bbut\b")
_VERB = r"(?:is|its|thats|are|re|was|were|do|does|did|has|have|had|will|would|should|can|could)"
# Only these may stand between a negation and its word, so "not getting the full match" denies no match.
_LINKS = (
    "an?|the|any|be|been|being|to|it|its|is|was|this|that|you|really|actually|ever|yet|real|true|like|of"
    "|looks?|seems?|appears?|think|see|find|spot|notice|signs?|evidence|need|recommend"
    "|charged?|bill(?:ed)?|paid"
)
_DENIES = re.compile(
    rf"(?:\bno (?:\w+ )?|(?:\b(?:{_VERB} not|never|no (?:signs?|evidence|need))|^not(?= an? | $)"
    rf"|\b(?:neither|none|nothing)(?: \w+){{0,4}} (?:{_VERB}|looks?)) (?:(?:{_LINKS}) )*)"
    r"(?:(?:\w+ ){1,2}n?or (?:an? )?)?$"
)
_SUPPOSES = re.compile(r"\b(?:if|unless|until|why)\b")
_PARTICIPLE = re.compile(r"\w{3,}(?:ed|ing)\b")
_IS_NOT = re.compile(r"\b(?:is|are|was|were|does|do) not (?:look like |(?:seem|appear) to be )?(?:an?|the) $")
_NOT_THIS = re.compile(r"(?<!why )(?<!if )(?:\bnot|n['’]t)[ *]+$", re.IGNORECASE)
_LACKS = any_of(
    ("missing", "skipped", "unpaid", "absent", "gap", "lack", "lose", "ineligible", "disqualify", "block")
)
_REACH = 80


def denies(text: str, group: tuple[str, ...], absence: bool) -> bool:
    """Whether the text has a word of the group, and denies it each time."""
    verdicts = [
        _is_denied(before, word, group, absence) for before, word, _ in _occurrences(text, any_of(group))
    ]
    return bool(verdicts) and all(verdicts)


def _is_denied(before: str, word: str, group: tuple[str, ...], absence: bool) -> bool:
    if not _DENIES.search(before) or _SUPPOSES.search(before):
        return False
    if absence:
        return _LACKS.within(word)  # "no cover" is the finding, and "no gap" denies it
    # Where the finding is advice, "not invested" is the reason to "invest". Where it is an event, such as
    # "returned", the group has the past form.
    is_undone = _PARTICIPLE.fullmatch(word) and not any(term.endswith(word[-2:]) for term in group)
    return not is_undone or before.endswith("no ")


def is_rejected(figure: StatedFigure, label: Terms) -> bool:
    """As in "it is not $186", or "the $186 is not a duplicate" with no other name offered after it."""
    if _NOT_THIS.search(figure.passage.text, max(0, figure.start - 12), figure.start):
        return True
    if not any(_says_is_not(*one) for one in _occurrences(figure.clause, label)):
        return False
    later = list(_occurrences(figure.passage.text[figure.end : figure.end + 4 * _REACH], label))
    return bool(later) and _says_is_not(*later[-1])


def _says_is_not(before: str, _word: str, after: str) -> bool:
    return bool(_IS_NOT.search(before)) and len(after.split()) <= 1  # not "is not a fee you have to pay"


def _occurrences(text: str, terms: Terms) -> Iterator[tuple[str, str, str]]:
    """Each use of a term, in order, with the plain words of its clause on either side."""
    for clause in map(plain_words, _CLAUSE_END.split(text)):
        for start, end in sorted(terms.spans(clause)):
            yield clause[max(0, start - _REACH) : start], clause[start:end], clause[end : end + _REACH]
