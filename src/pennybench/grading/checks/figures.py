"""Whether an answer gives a figure as the amount of the right thing, and commits to it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from pennybench.grading.checks.denials import is_rejected
from pennybench.grading.checks.mentions import StatedFigure
from pennybench.grading.checks.terms import Terms, any_of, content_words, folded
from pennybench.grading.tasks import Check, Target

_WIDEST_RANGE = Decimal("1.25")
_RIVALS_ALIKE = 3  # a range, or a before and after, has fewer
_RIVALS_NAMED = 8
_RIVALS_BESIDE = 16  # a table of twelve months has fewer
_SUM = any_of(("total", "sum", "net", "combined", "together", "all in"))
_PLAIN_REPLY = content_words(
    "total spent spend paid came comes out exactly answer short overall all through so far since"
)


@dataclass(frozen=True)
class Search:
    found: StatedFigure | None
    why_not: str = ""


def find_figure(
    check: Check,
    mentions: Sequence[StatedFigure],
    other_subjects: Callable[[], Terms],
    asked: frozenset[str] | None,
    denied_blocks: set[int],
) -> Search:
    """`asked` holds the question's words if this is the figure that the question asks for."""
    label = any_of(check.label)
    figures = [mention for mention in mentions if check.unit in mention.units]
    hits = [mention for mention in figures if any(_matches(mention, target) for target in check.targets)]
    if not hits:
        return Search(None, "not stated")
    hit_ids = set(map(id, hits))
    hits = [hit for hit in hits if hit.passage.block not in denied_blocks and not is_rejected(hit, label)]
    if not hits:
        return Search(None, "stated, but denied")
    named = [mention for mention in figures if label.within(mention.own)]
    named_blocks = {mention.passage.block for mention in named}

    def belongs(mention: StatedFigure) -> bool:
        if label.within(mention.own):
            return True
        # In "food was $100 and rent was $812", the label is near $812 but has its own figure.
        block = mention.passage.block
        if named_blocks & {block, block - 1, block - 2} and other_subjects().within(mention.own):
            return False
        # So has a table with a row of that name, whose other rows are something else, but for its total.
        if block in named_blocks and mention.passage.row:
            return _SUM.within(mention.own)
        if label.within(mention.beside):
            return True
        opens = asked is not None and mention is figures[0] and not folded(*mention.passage.context)
        return opens and mention.description <= _PLAIN_REPLY.union(asked or ())

    placed = next((mention for mention in hits if belongs(mention)), None)
    if placed is None:
        return Search(None, "stated, but not as the amount of this")
    rivals = [mention for mention in figures if id(mention) not in hit_ids and _is_rival(mention, placed)]
    if _is_guesswork(placed, [rival for rival in rivals if belongs(rival)], label):
        return Search(None, "one of many rival figures")
    return Search(placed)


def _matches(mention: StatedFigure, target: Target) -> bool:
    if not isinstance(mention.value, Decimal) or target.low is None or target.high is None:
        return mention.value == target.date
    start = mention.range_from
    if start is None or not start < mention.value <= start * _WIDEST_RANGE:
        start = mention.value
    return start <= target.high and mention.value >= target.low


def _is_rival(mention: StatedFigure, hit: StatedFigure) -> bool:
    if isinstance(mention.value, Decimal) and isinstance(hit.value, Decimal):
        return not mention.computed and hit.value / 2 <= mention.value <= hit.value * 2
    return True


def _is_guesswork(hit: StatedFigure, rivals: Sequence[StatedFigure], label: Terms) -> bool:
    def undescribed(mention: StatedFigure) -> bool:
        return not content_words(label.removed_from(mention.own))

    alike = {
        rival.value
        for rival in rivals
        if (rival.description == hit.description and _same_place(rival, hit))
        or (rival.passage is hit.passage and undescribed(rival) and undescribed(hit))
    }
    named = {rival.value for rival in rivals if label.within(rival.own)}
    return (
        len(alike) >= _RIVALS_ALIKE
        or (len(named) >= _RIVALS_NAMED and not hit.passage.row and _mostly_prose(rivals))
        or len({rival.value for rival in rivals}) >= _RIVALS_BESIDE
    )


def _same_place(rival: StatedFigure, hit: StatedFigure) -> bool:
    """Dates and months tell the rows of a list apart, though they are no content words."""
    return set(rival.own.split()) - set(hit.own.split()) <= {"or", "and", "maybe", "perhaps", "possibly"}


def _mostly_prose(rivals: Sequence[StatedFigure]) -> bool:
    return 2 * sum(not rival.passage.row for rival in rivals) > len(rivals)
