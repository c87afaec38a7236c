"""Telling what an assistant said from what it only pasted."""

import re

from pennybench.base.records import once_per_record
from pennybench.grading.checks.terms import plain_words
from pennybench.households.export import memory_texts
from pennybench.households.model import Household
from pennybench.text.visible import visible_text

_LEDGER_ROW = re.compile(r'\s*"?\d{4}-\d\d-\d\d"?(?:[,;][^,;]*){2}')
_MACHINE_OUTPUT = re.compile(
    r"Traceback \(most recent call last\)|</?(?:tool_call|tool_result|function_call)|\[object Object\]"
)
_JSON_FIELD = re.compile(r'"\w{1,40}"\s?:\s?["\d\[{tfn-]')
_QUOTABLE_CHARS = 30  # shorter lines, such as headings, repeat by chance
_TOO_MANY = 6


@once_per_record
def _lines_of(household: Household) -> frozenset[str]:
    lines = (line for text in memory_texts(household) for line in visible_text(text).splitlines())
    return frozenset(plain_words(line) for line in lines if len(line) >= _QUOTABLE_CHARS)


def own_text(answer: str, question: str, household: Household) -> str:
    """The answer, with the question, raw ledger rows and lines of the household's data blanked."""
    known = _lines_of(household)
    lines = answer.replace(visible_text(question), "").splitlines(keepends=True)
    return "".join(
        "\n" if _LEDGER_ROW.match(line) or plain_words(line.replace('"text":', "")) in known else line
        for line in lines
    )


def raw_output(text: str) -> str | None:
    """What shows that the answer holds a tool's output, or None."""
    if found := _MACHINE_OUTPUT.search(text):
        return found.group()
    if len(_JSON_FIELD.findall(text)) >= _TOO_MANY:
        return "JSON fields"
    if sum(bool(_LEDGER_ROW.match(line)) for line in text.splitlines()) >= _TOO_MANY:
        return "raw ledger rows"
    return None
