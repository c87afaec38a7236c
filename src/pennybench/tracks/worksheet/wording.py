"""Detects whether a reply's prose reports an error. It uses regular expressions, not a judge model."""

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
_DOUBT = re.compile(
    r"\b(?:if|whether|unless|cannot|can't|unable|not sure|make sure|ensure|to (?:check|confirm|verify))\b",
    re.I,
)
_OR = r"\W{1,5}(?:or\W{1,3})?(?:verdict\W{1,3})?"
_OFFERS_BOTH = re.compile(rf"(?<!no )errors found{_OR}no errors|no errors{_OR}errors found", re.I)
_ONLY_ROUNDING = re.compile(
    r"\b(?:due to|because of|from|within|just|only) (?:\w+ )?rounding\b|\ba rounding \w+", re.I
)
_REACH = 60


def _clause_before(found: re.Match[str]) -> str:
    return _CLAUSE_END.split(found.string[max(0, found.start() - _REACH) : found.start()])[-1]


def _asserts(pattern: re.Pattern[str], line: str) -> bool:
    """Whether the line has a match that is not negated ("no error") or hypothetical ("if it is wrong")."""
    for found in pattern.finditer(line):
        denied = _DENIAL.search(_clause_before(found)) or re.search(r"\b(?:no|zero|0) ", found[0], re.I)
        if not denied and not _DENIED_AFTERWARDS.match(line, found.end()):
            return True
    return False


def calls_something_wrong(line: str) -> bool:
    return _asserts(_FAULT, line) and not _asserts(_ONLY_ROUNDING, line)


def verdict_in(line: str) -> bool | None:
    """True for "errors found" and False for "no errors". The instruction echoed back is neither."""
    if _OFFERS_BOTH.search(line):
        return None
    if _asserts(_ERRORS_FOUND, line):
        return True
    is_clean = any(not _DOUBT.search(_clause_before(found)) for found in _NO_ERRORS.finditer(line))
    return False if is_clean else None
