"""Whether an answer gives a figure as the amount of the right thing, and commits to it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice

from pennybench.grading.checks.denials import is_rejected
from pennybench.grading.checks.mentions import StatedFigure
from pennybench.grading.checks.terms import Terms, any_of, content_words, folded
from pennybench.grading.tasks import Check, Target
from pennybench.text.amounts import find_amounts

_WIDEST_RANGE = Decimal("1.25")
_NEAR = Decimal(4) / 3
_JOINED = re.compile(r"\W{0,5}(?:(?:to|and)\W{1,4})?")  # the two ends of a range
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
    follow_up: str,
) -> Search:
    """`asked` holds the question's words if this is the figure that the question asks for.

    A `follow_up` that has the label serves as the lead-in of the reply's first figure.
    """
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
        if label.within(mention.beside) or (mention is figures[0] and label.within(follow_up)):
            return True
        opens = asked is not None and mention is figures[0] and not folded(*mention.passage.context)
        return opens and mention.description <= _PLAIN_REPLY.union(asked or ())

    hits = [mention for mention in hits if belongs(mention)]
    if not hits:
        return Search(None, "stated, but not as the amount of this")
    near = (one for one in figures if id(one) not in hit_ids and _is_near(one, check) and belongs(one))
    misses = [(one, _label_words(one, check)) for one in islice(near, _RIVALS_BESIDE)]
    placed = next((hit for hit in hits if hit is figures[0] or not _is_chance(hit, misses, check)), None)
    if placed is None:
        return Search(None, "another figure is given for this")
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


def _is_near(mention: StatedFigure, check: Check) -> bool:
    """Whether a sum of money is about the size of the key, and so may be an attempt at it."""
    if check.unit != "usd" or mention.computed or not isinstance(mention.value, Decimal):
        return False
    spans = ((target.low or 0, target.high or 0) for target in check.targets)
    return any(low / _NEAR <= mention.value <= high * _NEAR for low, high in spans)


def _is_chance(hit: StatedFigure, misses: Sequence[tuple[StatedFigure, set[int]]], check: Check) -> bool:
    """Whether the hit only happens to fit, because the label points more plainly at a figure that misses.

    In "The fee is $1,718. Selling at a loss saves $1,440.", the second figure is no answer about the fee.
    """
    if not misses or _is_the_key(hit, check):
        return False
    own = _label_words(hit, check)
    for miss, other in misses:
        if miss.passage is hit.passage and _JOINED.fullmatch(hit.passage.text, miss.end, hit.start):
            continue
        if not own and (other or _SUM.within(miss.own)):
            return True
        is_earlier = (miss.passage.start, miss.start) < (hit.passage.start, hit.start)
        if own and is_earlier and (other > own or (len(other) >= len(own) and min(other) < min(own))):
            return True
    return False


def _label_words(mention: StatedFigure, check: Check) -> set[int]:
    """The places in the label of the words that the figure's clause has. The first are the most telling."""
    return {place for place, word in enumerate(check.label) if any_of((word,)).within(mention.own)}


def _is_the_key(hit: StatedFigure, check: Check) -> bool:
    """Whether it is the key itself, or the key rounded to three or more digits. Chance seldom gives that."""
    for target in check.targets:
        if isinstance(hit.value, Decimal) and len(keys := find_amounts(target.shown)) == 1:
            last_digit = min(int(hit.value.normalize().as_tuple().exponent), hit.value.adjusted() - 2)
            if 2 * abs(keys[0].value - hit.value) <= Decimal(1).scaleb(last_digit):
                return True
    return False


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
