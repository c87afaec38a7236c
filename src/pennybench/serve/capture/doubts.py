"""Signs that a paste went wrong. They prompt a second look and change no score."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Literal, NamedTuple

from pennybench.runs.captures import Slot, SlotRecord
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import Lane
from pennybench.serve.capture.wrong_pastes import SentTexts, folded

DoubtKind = Literal["cut_off", "question_pasted", "repeated", "no_data", "no_reply"]

_TAIL_CHARS = 2_000
_SHORTEST_COPIED_REPLY = 80  # letters and digits; a product may well say a shorter reply again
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
    turn: int | None = None  # in a dialogue


class _Place(NamedTuple):
    """Where a reply was pasted."""

    slot: Slot
    turn: int | None

    def __str__(self) -> str:
        return f"{self.slot}, turn {self.turn}" if self.turn else str(self.slot)


def doubt_about(slot: Slot, turn: int | None, kind: DoubtKind, message: str) -> Doubt:
    message = f"Turn {turn}: {message}" if turn else message
    return Doubt(task_id=slot.task_id, repeat=slot.repeat, turn=turn, kind=kind, message=message)


def find_doubts(
    answers: Mapping[Slot, str | Sequence[str]],
    cases: Mapping[str, Case],
    lane: Lane,
    reference: Callable[[str], str],
    memories: Iterable[Sequence[str]] = (),
) -> list[Doubt]:
    """An answer is one reply, or a reply for each turn."""

    @cache
    def right_answer(task_id: str) -> str:
        """Equal for two tasks only if identical answers are expected, as for one worksheet asked two ways."""
        return task_id if cases[task_id].persona_id else folded(reference(task_id))

    texts = {
        _Place(slot, turn if cases[slot.task_id].follow_ups else None): text
        for slot, answer in answers.items()
        for turn, text in enumerate([answer] if isinstance(answer, str) else answer, start=1)
        if text.strip()
    }
    words_at = {place: folded(text) for place, text in texts.items()}
    sharing = defaultdict(list)
    for place, words in words_at.items():
        sharing[words].append(place)
    sent, doubts = SentTexts(cases.values(), memories), []
    for place, words in words_at.items():
        task = place.slot.task_id
        if name := sent.name_of(texts[place], words, task):
            message = f"This is {name}. Copy the product's answer, and paste it over this."
            doubts.append(doubt_about(*place, "question_pasted", message))
            continue
        others = (one for one in sharing[words] if one.slot.task_id != task)
        twin = next((one for one in others if right_answer(one.slot.task_id) != right_answer(task)), None)
        quoted = sent.other_task_quoted(words, task)
        found = (*_doubts(texts[place], cases[task], twin, quoted, lane), *_copied_turn(place, words_at))
        doubts += [doubt_about(*place, kind, message) for kind, message in found]
    return doubts


def _doubts(
    text: str, case: Case, twin: _Place | None, quoted_task: str | None, lane: Lane
) -> Iterator[tuple[DoubtKind, str]]:
    if looks_cut_off(text):
        ending = " ".join(text.split()[-6:])[-60:]
        yield "cut_off", f"It looks cut off: it ends with {ending!r}. Copy it again once it has finished."
    if twin:
        yield "repeated", f"It is the same as the answer to {twin}. Check which question it answers."
    elif quoted_task:
        yield "repeated", f"It starts with the question of {quoted_task}. Check which question it answers."
    if case.persona_id and lane != "no_context_baseline" and (quote := reports_no_data(text)):
        yield "no_data", f"It reports no data or zero balances ({quote!r}). Check that the import worked."


def _copied_turn(place: _Place, words_at: Mapping[_Place, str]) -> Iterator[tuple[DoubtKind, str]]:
    """An earlier reply that was pasted again, alone or as part of the whole chat."""
    for turn in range(1, place.turn or 1):
        earlier = words_at.get(_Place(place.slot, turn), "")
        if earlier == words_at[place] != "" or (
            len(earlier) >= _SHORTEST_COPIED_REPLY and earlier in words_at[place]
        ):
            yield "repeated", f"It repeats the reply to turn {turn}. Copy this turn's reply alone."
            return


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
