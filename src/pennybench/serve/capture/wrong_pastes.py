"""Recognises text that was meant for the product: any task's question or prompt, or a memory."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pennybench.runs.episodes import Case

# All lengths count letters and digits.
_SLACK = 10  # room for a label that was copied with the text, such as "You said:"
_DISTINCTIVE = 15  # a shorter line, such as "Why not?", may well be part of a real reply
_PROMPT_OPENING = 200
_QUESTION_HEADING = re.compile(r"(?:^|# )Question\s*\n", re.MULTILINE)


def folded(text: str) -> str:
    return "".join(re.findall(r"\w+", text.casefold()))


_folded_once = lru_cache(maxsize=8192)(folded)  # a suite's texts are looked at again on every save


class _Line(NamedTuple):
    task_id: str  # empty for a memory
    name: str
    parts: tuple[str, ...]  # folded. A prompt's shared prefix is not joined to each task's text


class SentTexts:
    """All that the person copies into the product, none of which is an answer."""

    def __init__(self, cases: Iterable[Case], memories: Iterable[Sequence[str]]) -> None:
        self._by_length: dict[int, list[_Line]] = defaultdict(list)
        self._questions: dict[str, str] = {}  # of households, whose questions are short
        self._openings: set[str] = set()
        for case in cases:
            if case.persona_id:
                self._questions[case.task_id] = _folded_once(case.question)
            for line in (*([case.question] if case.persona_id else []), case.text, *case.follow_ups):
                self._add(case.task_id, "question", line)
            self._add(case.task_id, "prompt", case.prefix, case.text)
            if len(prefix := _folded_once(case.prefix)) >= _PROMPT_OPENING:
                self._openings.add(prefix[:_PROMPT_OPENING])
        for household in memories:
            for line in (*household, "\n".join(household)):
                self._add("", "memories", line)

    def _add(self, task_id: str, name: str, *texts: str) -> None:
        parts = tuple(map(_folded_once, texts))
        if length := sum(map(len, parts)):
            self._by_length[length].append(_Line(task_id, name, parts))

    def name_of(self, text: str, words: str, task_id: str) -> str | None:
        """What was pasted as the answer to a task, such as "the question of bo_debt". `words` is folded."""
        line = self._matching(words, task_id)
        *before, last = _QUESTION_HEADING.split(text)
        if not line and before and (question := self._matching(folded(last), task_id)):
            line = question._replace(name="prompt")  # of another lane, or with part of its ledger missing
        if not line:
            is_prompt = any(opening in words[: _PROMPT_OPENING + _SLACK] for opening in self._openings)
            return "the start of a prompt" if is_prompt else None
        if not line.task_id:
            return "from a household's memories"
        return "the question itself" if line.task_id == task_id else f"the {line.name} of {line.task_id}"

    def _matching(self, words: str, task_id: str) -> _Line | None:
        """Tasks may share a line, and then the task's own comes first."""
        found = [
            line
            for length in range(len(words), len(words) - _SLACK - 1, -1)
            for line in self._by_length.get(length, ())
            if length == len(words) or length >= _DISTINCTIVE or line.task_id == task_id
            if all(part in words for part in line.parts)
        ]
        return min(found, key=lambda line: line.task_id != task_id, default=None)

    def other_task_quoted(self, words: str, task_id: str) -> str | None:
        """The task whose question opens the text, as when the wrong chat was copied whole."""
        quoted = [
            task
            for task, question in self._questions.items()
            if len(question) >= _DISTINCTIVE and question in words[: len(question) + _SLACK]
        ]
        return quoted[0] if quoted and task_id not in quoted else None
