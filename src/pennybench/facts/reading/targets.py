"""A fact table arranged for reading: each figure with the phrases that point to it."""

from dataclasses import dataclass

from pennybench.base.records import once_per_record
from pennybench.facts.comparing import former_values
from pennybench.facts.model import Fact, Part, Value
from pennybench.facts.reading.tokens import Lexicon, term, terms_in
from pennybench.facts.table import FactTable
from pennybench.facts.vocabulary import CUES, QUALIFIERS, Confidence

DIMENSIONS = {tag: dimension for dimension, tags in QUALIFIERS.items() for tag in tags}
_KINDS = {
    "cents_per_mile": ("cents", "usd"),
    "years": ("number",),
    "sqft": ("number",),
    "number": ("number", "usd"),
}


@dataclass(frozen=True, eq=False)
class Target:
    """One figure or date that text may state."""

    fact: Fact
    name: str
    part: Part
    value: Value | None  # on the benchmark date
    kinds: tuple[str, ...]  # of amount that can state it
    anchors: dict[str, Confidence]  # one of these must be tied to the amount
    needs: tuple[frozenset[str], ...]  # and one phrase of each of these must be near
    qualifiers: dict[str, frozenset[str]]  # by dimension
    names: frozenset[str]
    vocabulary: frozenset[str]  # every phrase of its own, which never counts against it
    own_words: frozenset[str]  # those that are neither a name nor a general word such as "limit"
    unless: frozenset[str]
    former: set[Value]
    is_fixed: bool  # the same for everyone, unlike a limit, below which people choose their own amounts
    is_threshold: bool


class Targets:
    def __init__(self, table: FactTable) -> None:
        self.as_of = table.as_of
        self.by_fact = {
            fact.id: [_target(fact, name, part, table) for name, part in fact.entries.items() if part.unit]
            for fact in table.facts
        }
        self.by_name: dict[str, list[Target]] = {}
        self.by_former: dict[Value, list[Target]] = {}
        words: set[str] = set()
        for targets in self.by_fact.values():
            for target in targets:
                words |= target.vocabulary | target.unless
                for value in target.former if target.names else ():
                    self.by_former.setdefault(value, []).append(target)
                for name in target.names:
                    self.by_name.setdefault(name, []).append(target)
        self.true_values = frozenset(one.value for targets in self.by_fact.values() for one in targets)
        self.names = frozenset(term(name) for fact in table.facts for name in fact.names)
        self.lexicon = Lexicon(self.names, words - _CUE_PHRASES)


@once_per_record
def targets_of(table: FactTable) -> Targets:
    return Targets(table)


_CUE_LEVELS = {
    cue: {phrase: level for level, phrases in levels.items() for phrase in terms_in(phrases)}
    for cue, levels in CUES.items()
}
# These match only as whole tokens: "max" must not be found inside "max out".
_CUE_PHRASES = {phrase for levels in _CUE_LEVELS.values() for phrase in levels}


def _target(fact: Fact, name: str, part: Part, table: FactTable) -> Target:
    names = frozenset(map(term, fact.names))
    groups: list[dict[str, Confidence]] = []
    qualifiers = {"period": frozenset({"<yearly>"})} if part.unit == "usd" else {}
    for group in part.words:
        choices = [choice.strip() for choice in group.split("|")]
        if choices[0] in DIMENSIONS:
            qualifiers[DIMENSIONS[choices[0]]] = frozenset(choices)
        else:
            groups.append(_levels(choices, names))
    anchors = groups[0] if groups else dict.fromkeys(names, Confidence.FIRM)
    needs, former = tuple(map(frozenset, groups[1:])), former_values(part, table.as_of)
    opening = "".join(part.words[:1])
    return Target(
        fact=fact,
        name=name,
        part=part,
        value=part.on(table.as_of),
        kinds=_KINDS.get(part.unit or "", (part.unit or "",)),
        anchors=anchors,
        needs=needs,
        qualifiers=qualifiers,
        names=names,
        former=former,
        is_fixed=part.unit != "usd" or "<limit>" not in opening or "<threshold>" in opening,
        is_threshold="<threshold>" in opening,
        vocabulary=names.union(anchors, *needs),
        own_words=frozenset(anchors).union(*needs) - names - _CUE_PHRASES,
        unless=frozenset(map(term, fact.unless)).difference(anchors, (next(iter(group)) for group in groups)),
    )


def _levels(choices: list[str], names: frozenset[str]) -> dict[str, Confidence]:
    levels: dict[str, Confidence] = {}
    for choice in choices:
        phrase = choice.removesuffix("?")
        found = dict.fromkeys(names if phrase == "<name>" else [term(phrase)], Confidence.FIRM)
        for key, level in _CUE_LEVELS.get(phrase, found).items():
            level = level if phrase == choice else Confidence.FAINT
            levels[key] = max(level, levels.get(key, level))
    return levels
