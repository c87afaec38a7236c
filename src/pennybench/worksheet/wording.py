"""What a reply says in words about errors. These are patterns, and no judge."""

import re

_FAULT = re.compile(
    r"\b(?:errors?|erroneous\w*|wrong\w*|incorrect\w*|mistake\w*|typo\w*|mis(?:stat|calculat|match)\w*"
    r"|inconsisten\w+|discrepanc\w+|implausible|impossible|(?:over|under)stated|corrected|correction"
    r"|should (?:be|read|have been)|instead of|rather than the (?:given|stated)|omit(?:s|ted)"
    r"|differs|conflicts?|contradicts?"
    r"|(?:not|\w{1,8}n't) (?:match|agree|follow|reconcile|tie|correct|right|consistent|equal))\b|[✗✘❌]",
    re.I,
)
_DENIAL = re.compile(
    r"\b(?:no|not|none|nothing|never|without|zero|any|if|whether|unless|free of)\b|n't\b", re.I
)
_DENIED_AFTERWARDS = re.compile(
    r"(?: \w+){0,2} ?[:=] ?(?:none|no|nil|0|n/a|false|\[\])(?![\w.]\d|\w)|-free", re.I
)
_CLAUSE_END = re.compile(r"[.;:,!?](?: |$)|\bbut\b| - ", re.I)
_ERRORS_FOUND = re.compile(
    r"\berrors?(?:\(s\))? (?:(?:were|was) )?(?:found|detected|identified)\b"
    r"|\b(?:found|contains?|has|there (?:is|are)) (?:\w+ ){0,2}errors?\b"
    r"|\bverdict ?[:=] ?(?:errors?|incorrect|fail)\b",
    re.I,
)
_NO_ERRORS = re.compile(
    r"\b(?:no|not find any|n't find any|free of) (?:\w+ )?(?:errors?|mistakes?|discrepanc\w+)\b"
    r"|\berror-free\b"
    r"|\berrors(?: found)? ?[:=] ?(?:none|no|false|0(?![.\d]\d))\b"
    r"|\b(?:all (?:the )?(?:20 |twenty )?(?:rows|values|figures)|the sheet) (?:are|is) (?:correct|right)\b",
    re.I,
)
_OFFERS_BOTH = re.compile(r"errors found\W{1,5}(?:or )?(?:verdict\W{1,3})?no errors", re.I)
_REACH = 60


def _asserts(pattern: re.Pattern[str], line: str) -> bool:
    """Whether the line has a match that its own clause doesn't deny or merely suppose."""
    for found in pattern.finditer(line):
        clause = _CLAUSE_END.split(line[max(0, found.start() - _REACH) : found.start()])[-1]
        denied = _DENIAL.search(clause) or re.search(r"\b(?:no|zero|0) ", found[0], re.I)
        if not denied and not _DENIED_AFTERWARDS.match(line, found.end()):
            return True
    return False


def calls_something_wrong(line: str) -> bool:
    return _asserts(_FAULT, line)


def verdict_in(line: str) -> bool | None:
    """True for "errors found" and False for "no errors". The instruction echoed back is neither."""
    if _OFFERS_BOTH.search(line):
        return None
    if _asserts(_ERRORS_FOUND, line):
        return True
    return False if _NO_ERRORS.search(line) else None
