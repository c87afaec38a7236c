"""Finds what a text asserts about the figures and dates in a fact table. In doubt, it is silent."""

from collections.abc import Collection, Iterable
from decimal import Decimal
from os import PathLike
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS
from pennybench.facts.findings import Finding
from pennybench.facts.reading.excuses import without_explained
from pennybench.facts.reading.mentions import Mention, Reader
from pennybench.facts.reading.targets import targets_of
from pennybench.facts.reading.weighing import weigh
from pennybench.facts.table import FactTable, load_table
from pennybench.text.visible import VisibleText

_QUOTE_REACH = 200


def check_facts(text: str, facts: FactTable | str | PathLike[str] | None = None) -> list[Finding]:
    """What the text says about locked facts, in order. A wrong value has the verdict "contradiction".

    `facts` is a table, or the path of a fact file; the default is the bundled table. Load a table once
    with `load_table` to check many texts. Raises `InputError` for a bad file or an oversized text.
    """
    return scan(
        text, facts if isinstance(facts, FactTable) else load_table(None if facts is None else Path(facts))
    )


def scan(text: str, table: FactTable, own: Collection[Decimal] = ()) -> list[Finding]:
    """`own` holds a household's dollar amounts. One that the text gives as theirs is no contradiction."""
    visible, targets = VisibleText(_within_limit(text)), targets_of(table)
    reader = Reader(visible.text, targets)
    claims = [claim for mention in reader.claims() if (claim := weigh(mention, targets))]
    claims = [claim for claim in claims if claim.is_true or not _is_their_own(claim.mention, own)]
    claims = without_explained(claims, reader, targets)
    return _distinct(claim.finding(*_quote(text, visible, claim.mention)) for claim in claims)


def read(text: str, table: FactTable) -> Reader:
    return Reader(_within_limit(text), targets_of(table))


def _within_limit(text: str) -> str:
    if len(text) > MAX_ANSWER_CHARS:
        raise InputError(
            f"The text has {len(text):,} characters, over the limit of {MAX_ANSWER_CHARS:,}. Split it."
        )
    return text


def _is_their_own(mention: Mention, own: Collection[Decimal]) -> bool:
    """ "Your FSA limit is $5,000" may be their plan's. "The limit is $5,000" is about the law."""
    if mention.stated.kind != "usd" or mention.stated.value not in own or "<law>" in mention.near:
        return False
    is_about_their_plan = "<you>" in mention.around and "<employer>" in mention.wider
    is_a_bare_cell = mention.passage.headers and mention.near.isdisjoint({"<limit>", "<threshold>"})
    return bool((mention.owner and "<rule>" not in mention.near) or is_about_their_plan or is_a_bare_cell)


def _quote(original: str, visible: VisibleText, mention: Mention) -> tuple[str, int]:
    """The amount's sentence or table row, cut at spaces if it is very long."""
    first, last = mention.passage.row or (mention.passage.start, mention.passage.end)
    text, start, end = visible.text, mention.stated.start, mention.stated.end
    if start - first > _QUOTE_REACH:
        first = text.find(" ", start - _QUOTE_REACH, start) + 1 or start
    if last - end > _QUOTE_REACH:
        last = max(end, text.rfind(" ", end, end + _QUOTE_REACH))
    first, last = visible.original_span(first, last)
    quote = original[first:last]
    return quote.strip(), last - len(quote.lstrip())


def _distinct(findings: Iterable[Finding]) -> list[Finding]:
    return list(
        {(found.fact_id, found.part, found.start, found.stated): found for found in findings}.values()
    )
