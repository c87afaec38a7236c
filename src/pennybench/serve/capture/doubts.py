"""Signs that a paste went wrong. They prompt a second look and change no score."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Literal

from pennybench.runs.captures import Slot, SlotRecord
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import Lane

DoubtKind = Literal["cut_off", "question_pasted", "repeated", "no_data"]

_TAIL_CHARS = 2_000
_LIST_MARK = re.compile(r"\s*(?:[-*+•]|\d+[.)])\s")
_LABELLED = re.compile(r"[^.:]{1,60}:")
_LOOSE_END = re.compile(
    r"(?:[,;:(\[$&=/–—-]|\d,\d{1,2}|\b(?:an?|the|and|or|but|of|to|with|your|because|than|into|if))$"
)
_INFLECTIONS = {"s", "es", "d", "ed", "ing", "ly", "er", "al"}

_DATA = (
    r"(?:(?:any|your|linked|connected|financial|bank|recent|account|transaction|spending) )*"
    r"(?:data|accounts|transactions|balances|history)"
)
# "No transactions at Costco" and "no data on your employer's match" are findings, not a failed import.
_UNQUALIFIED = (
    r"(?: (?:in|on|for) your (?:accounts?|profile))?"
    r"(?=\s*(?:[.,;:!\n]|$)| (?:(?:is|are|was|were) )?(?:yet|so|available|found|linked|connected)\b"
    r"(?! (?:for|at|on|from|to|in)\b))"
)
_ZERO = r"(?:\$0(?:\.00)?(?![.,]?\d)|zero\b)"
_SHOWS = r"(?:(?:is|are|shows?|showing|currently|all|as|at|of|have|a|balances?) )*"
_NO_DATA = re.compile(
    "|".join(
        (
            rf"\b(?:don't|do not|can't|cannot|couldn't|unable to) (?:currently )?"
            rf"(?:have access to|have|see|find|access) {_DATA}{_UNQUALIFIED}",
            rf"\bno {_DATA}{_UNQUALIFIED}",
            r"\bhave(?:n't| not) (?:yet )?(?:linked|connected) any (?:\w+ )?accounts",
            rf"\b(?:net worth|total (?:cash|assets)|account balances|your balances|your accounts"
            rf"|checking(?: account)?):? {_SHOWS}{_ZERO}",
            r"\b(?:shows?|showing|reports?|reporting) (?:zero|\$0(?:\.00)?) balances\b",
        )
    ),
    re.IGNORECASE,
)


class Doubt(SlotRecord):
    kind: DoubtKind
    message: str


def find_doubts(
    answers: Mapping[Slot, str], cases: Mapping[str, Case], lane: Lane, reference: Callable[[str], str]
) -> list[Doubt]:
    @cache
    def right_answer(task_id: str) -> str:
        """Equal for two tasks only if identical answers are expected, as for one worksheet asked two ways."""
        return task_id if cases[task_id].persona_id else _folded(reference(task_id))

    folded = {slot: _folded(text) for slot, text in answers.items() if text.strip()}
    sharing = defaultdict(list)
    for slot, words in folded.items():
        sharing[words].append(slot)
    doubts = []
    for slot, words in folded.items():
        task = slot.task_id
        others = (one for one in sharing[words] if one.task_id != task)
        twin = next((one for one in others if right_answer(one.task_id) != right_answer(task)), None)
        for kind, message in _doubts(answers[slot], words, cases[task], twin, lane):
            doubts.append(Doubt(task_id=task, repeat=slot.repeat, kind=kind, message=message))
    return doubts


def _doubts(
    text: str, words: str, case: Case, twin: Slot | None, lane: Lane
) -> Iterator[tuple[DoubtKind, str]]:
    if _is_the_question(words, case):
        yield "question_pasted", "This is the question itself. Copy the product's answer instead."
    elif looks_cut_off(text):
        ending = " ".join(text.split()[-6:])[-60:]
        yield "cut_off", f"It looks cut off: it ends with {ending!r}. Copy it again once it has finished."
    if twin:
        yield "repeated", f"It is the same as the answer to {twin}. Check which question it answers."
    if case.persona_id and lane != "no_context_baseline" and (quote := reports_no_data(text)):
        yield "no_data", f"It reports no data or zero balances ({quote!r}). Check that the import worked."


def _folded(text: str) -> str:
    return "".join(re.findall(r"\w+", text.casefold()))


def _is_the_question(words: str, case: Case) -> bool:
    """Whether the pasted text is the question, allowing a few extra letters such as "You said:"."""
    if _folded(case.question[:200]) not in words:
        return False
    forms = map(_folded, (case.question, case.text, case.prompt))
    return any(form and 0 <= len(words) - len(form) <= 10 and form in words for form in forms)


def reports_no_data(text: str) -> str | None:
    match = _NO_DATA.search(re.sub(r"[*`_]", "", text).replace("’", "'"))
    return match.group() if match else None


def looks_cut_off(text: str) -> bool:
    if text.count("```") % 2 or text.count("{") > text.count("}"):
        return True
    lines = [line.strip() for line in text[-_TAIL_CHARS:].split("\n") if line.strip()]
    before, last = ["", "", *lines][-2:]
    if last.startswith("|"):
        return before.endswith("|") and (not last.endswith("|") or last.count("|") < before.count("|"))
    if re.fullmatch(r"[-*_=`]{3,}", last):
        return False
    if last.startswith("#") or last.count("**") % 2 or last.count("(") > last.count(")"):
        return True
    ending = last.rstrip("*_` ")
    if _LOOSE_END.search(ending):
        return True
    word = re.search(r"(?:^|[\s*_`\"“(])[^\W\d_]+(?:[-'’/][^\W\d_]+)*$", ending)
    if word is None or last != ending:
        return False  # punctuation, a figure, a link, an emoji or closed emphasis
    return not _may_lack_a_stop(last, before) or _is_part_of_a_word(ending, text)


def _may_lack_a_stop(last: str, before: str) -> bool:
    """Whether the last line needs no full stop: an unpunctuated list item, "Verdict: sound" or "Yes"."""
    if before.rstrip("*_ ").endswith((".", "!", "?")) and _LIST_MARK.match(before):
        return False
    if _LIST_MARK.match(last) and _LIST_MARK.match(before):
        return True
    return len(last.split()) <= 6 and (not before or bool(_LABELLED.match(last)))


def _is_part_of_a_word(ending: str, text: str) -> bool:
    """Whether the last word looks truncated: "mortg", in a text that elsewhere has only "mortgage"."""
    stub = re.findall(r"\w+", ending.lower())[-1]
    words = set(re.findall(r"\w+", text.lower())[:-1])
    longer = (word.removeprefix(stub) for word in words if word.startswith(stub))
    return stub not in words and stub != "no" and any(rest not in _INFLECTIONS for rest in longer)
