"""Each amount in a text, with the words on either side, its topic and its year."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pennybench.facts.comparing import Stated
from pennybench.facts.model import Value
from pennybench.facts.reading.targets import DIMENSIONS, Targets
from pennybench.facts.reading.tokens import NAME, Token, term
from pennybench.facts.reading.zones import YEAR_TERMS, Zone, terms_of, zones
from pennybench.facts.vocabulary import CUES, QUALIFIERS, YEAR_OFFSETS, Role
from pennybench.text.passages import Passage, split_passages

_BEFORE_YEAR = ("before", "prior to", "pre", "until", "into")
_COMPARES_YEARS = ("from", "up from", "than", "vs")  # "unchanged from 2025" dates nothing
_SETS_A_CASE = ("at", "with", "on", "given", "based on", "after")
_RECENT_PASSAGES = 6
_LEAD_TOKENS = 16
_UNSETTLING = frozenset({Role.BLOCK, Role.COMPARE, Role.NEGATION, Role.DOUBT})
_REACH = 120  # characters
_NEW_PARAGRAPH = re.compile(r"\n[ \t\r]*\n")
_DETERMINER = re.compile(
    r"\b(?:(?i:the|an?|this|its|(?:it|that|t?here|let|what)['’]s)|((?i:your|her|his|their|my|our|all)|[A-Z][a-z]+['’]s))\b"
    r"|[,;]|:(?=(?: \S+){6})"  # what follows a colon at length is a new clause
)
_SLACK = re.compile(
    r"(?:under|below|within) the (?:\w+ )?(?:limit|cap|excl|max)|(?:have|leaves?) (?:\w+ )?room"
)
_COLON = Token(":", Role.COLON)
_JOINT = Token("|", Role.JOINT)
_ENDS_SUBJECT = frozenset({Role.COMMA, Role.COLON, Role.DASH})


class _Read(NamedTuple):
    tokens: list[Token]
    terms: frozenset[str]
    kinds: frozenset[str]  # of the amounts in it
    years: frozenset[int]


@dataclass(frozen=True, eq=False)
class Mention:
    stated: Stated
    passage: Passage
    zone: Zone
    left: list[Token]  # the zone's, after the labels and lead-ins that it continues
    clause: list[Token]  # `left`, from its last comma
    near: frozenset[str]  # the terms of `left` and the zone's right
    around: frozenset[str]  # and of its sentence and headings
    wider: frozenset[str]  # and of the last few sentences, and the next one
    topic: frozenset[str]  # the names of facts that it is most likely about
    topic_is_clear: bool
    named: frozenset[str]  # the names of facts anywhere in the text
    qualifiers: dict[str, frozenset[str]]
    years: frozenset[int]
    is_about_now: bool  # it names no year, or this one among others
    disowned: bool  # the text asks about it, or calls it wrong
    owner: str  # the last determiner before it, if that is possessive: "your", "Rohan's"
    has_named_owner: bool  # "Acme's FSA has a $5,000 cap"
    has_slack: bool  # its sentence goes on to say that it is under the limit
    is_worked_out: bool  # from an earlier amount: "With $6,000 of pay, the limit is $6,000"


class Reader:
    """Reads each passage of a text once."""

    def __init__(self, text: str, targets: Targets) -> None:
        self._text, self._targets = text, targets
        self.passages = split_passages(text)
        self._read: dict[Passage, _Read] = {}

    def read(self, passage: Passage) -> _Read:
        if passage not in self._read:
            year = self._targets.as_of.year
            tokens = self._targets.lexicon.tokens(self._text, passage.start, passage.end, year)
            terms = terms_of(tokens)
            kinds = frozenset(token.stated.kind for token in tokens if token.stated)
            years = self._years(tokens) if terms & YEAR_TERMS else frozenset()
            self._read[passage] = _Read(tokens, terms, kinds, years)
        return self._read[passage]

    def claims(self) -> Iterator[Mention]:
        named = self._targets.names & frozenset().union(*(self.read(one).terms for one in self.passages))
        kinds = {"usd"}.union(*(one.kinds for name in named for one in self._targets.by_name.get(name, ())))
        for index, passage in enumerate(self.passages):
            for zone in zones(self.read(passage).tokens, kinds):
                yield self._mention(index, zone, named)

    def years_near(self, mention: Mention) -> frozenset[int]:
        """The years that the passages on either side speak of."""
        index = bisect_left(self.passages, mention.passage.start, key=lambda passage: passage.start)
        nearby = self.passages[max(0, index - _RECENT_PASSAGES) : index + _RECENT_PASSAGES]
        return frozenset().union(*(self.read(passage).years for passage in nearby))

    def mentions_of(self, values: set[Value], start: int = 0, end: int = sys.maxsize) -> Iterator[Mention]:
        """Every amount that starts in this span and has one of these values, whatever stands near it."""
        for index, passage in enumerate(self.passages):
            if passage.start < end and start < passage.end:
                read = self.read(passage)
                for zone in zones(read.tokens, read.kinds):
                    if zone.stated.value in values and start <= zone.stated.start < end:
                        yield self._mention(index, zone, frozenset())

    def _recent(self, index: int) -> list[Passage]:
        """The passages just before, nearest first, as far back as the section's heading."""
        passage, recent = self.passages[index], []
        for other in reversed(self.passages[max(0, index - _RECENT_PASSAGES) : index]):
            if other.row is None or other.row == passage.row:
                recent.append(other)
            if passage.titles[:1] == (other,) and self._text[max(0, other.start - 2)] == "#":
                break
        return recent

    def _mention(self, index: int, zone: Zone, named: frozenset[str]) -> Mention:
        passage, recent = self.passages[index], self._recent(index)
        around = self.read(passage).terms.union(*(self.read(other).terms for other in _above(passage)))
        following = self.passages[index + 1 : index + 2]
        after = [one for one in following if one.block == passage.block and not passage.listed]
        wider = around.union(*(self.read(other).terms for other in recent + after))
        lead = self._lead(passage, zone.stated.kind) if zone.opens_passage else []
        if recent and zone.opens_passage and self._points_back(zone, previous := self.read(recent[0])):
            lead, zone = previous.tokens[-_LEAD_TOKENS:], zone._replace(is_afterthought=True)
        left = lead + zone.left
        near = terms_of(left) | terms_of(zone.right)
        topic, topic_is_clear = self._topic(passage, left, zone, recent)
        years = self._years_meant(passage, zone, recent)
        opening = self.read(passage).tokens[0].word
        comma = max((at + 1 for at, token in enumerate(left) if token.role is Role.COMMA), default=0)
        before = self._text[max(passage.start, zone.stated.start - _REACH) : zone.stated.start]
        names = {token.word for token in left if NAME in token.terms}  # "Saver's Credit" has no owner
        owners = [one for one in _DETERMINER.findall(before) if term(one) not in names]
        rest = self._text[zone.stated.end : min(passage.end, zone.stated.end + _REACH)]
        is_asked = self._text[max(passage.start, passage.end - 4) : passage.end].rstrip('*_"” ').endswith("?")
        return Mention(
            stated=zone.stated,
            passage=passage,
            zone=zone,
            left=left,
            clause=left[comma:],
            near=near,
            around=around,
            wider=wider,
            topic=topic,
            topic_is_clear=topic_is_clear,
            named=named,
            qualifiers=_qualifiers(lead) | _qualifiers(zone.left + zone.right),
            years=years,
            is_about_now=not years or self._targets.as_of.year in years,
            owner="".join(owners[-1:]),
            has_named_owner=any(one.endswith(("'s", "’s")) for one in owners),
            has_slack=bool(_SLACK.search(rest)),
            is_worked_out=opening in _SETS_A_CASE and not zone.opens_passage,
            disowned=is_asked
            or any("<disowned>" in self.read(other).terms for other in (passage, *following, *passage.leads)),
        )

    def _lead(self, passage: Passage, kind: str) -> list[Token]:
        """The labels above a list item or a cell, as if they began its sentence."""
        tokens: list[Token] = []
        for lead in (*passage.leads, *passage.headers):
            read = self.read(lead)
            if kind in read.kinds and kind != "number":
                tokens = []  # that line has its own amount, which the lines under it only discuss
                continue
            if lead in passage.leads and self._is_a_remark(lead):
                continue
            label = read.tokens[-_LEAD_TOKENS:]
            label = label[:-1] if label and label[-1].role is Role.COLON else label
            tokens += [*label, _JOINT if lead in passage.headers[:-1] else _COLON]
        return tokens

    def _points_back(self, zone: Zone, previous: _Read) -> bool:
        """As in "You get the family limit. That's $8,550". After "You maxed it out", it may be their own."""
        if terms_of(zone.left[-1:]).isdisjoint({"that's", "it's"}) or "<limit>" not in previous.terms:
            return False
        is_unsettled = any(one.role in _UNSETTLING or one.word.endswith("ed") for one in previous.tokens)
        return not (is_unsettled or previous.tokens[0].role is Role.OWN or zone.stated.kind in previous.kinds)

    def _is_a_remark(self, lead: Passage) -> bool:
        """A whole sentence that happens to stand above a list, and announces no figures."""
        is_sentence = self._text[lead.start : lead.end].rstrip("*_ \r").endswith(".")
        return is_sentence and self.read(lead).terms.isdisjoint(CUES)

    def _topic(
        self, passage: Passage, left: list[Token], zone: Zone, recent: list[Passage]
    ) -> tuple[frozenset[str], bool]:
        names = self._targets.names
        subject = terms_of(zone.right) & names
        for token in reversed(left):
            if subject and (token.role in _ENDS_SUBJECT or not token.terms):
                break
            if NAME in token.terms:
                subject |= token.terms & names
        if subject:
            return subject, True
        if found := self.read(passage).terms & names:
            return found, False
        adjacent = [one for one in recent[:1] if not (passage.leads and one.leads)]
        previous = [one for one in adjacent if not _NEW_PARAGRAPH.search(self._text, one.end, passage.start)]
        for other in (*previous, *reversed(_above(passage))):
            if found := self.read(other).terms & names:
                return found, True
        earlier = (self.read(other).terms & names for other in recent)
        return next(filter(None, earlier), frozenset()), False

    def _years_meant(self, passage: Passage, zone: Zone, recent: list[Passage]) -> frozenset[int]:
        if years := self._years(zone.left + zone.right) or self._years(zone.beyond):
            return years
        introduction = [other for other in recent[:1] if not self.read(other).kinds and other.row is None]
        others = (*reversed(_above(passage)), *introduction)
        return next((years for other in others if (years := self.read(other).years)), frozenset())

    def _years(self, tokens: Sequence[Token]) -> frozenset[int]:
        years: set[int] = set()
        now = self._targets.as_of.year
        for index, token in enumerate(tokens):
            before = tokens[index - 1].word if index else ""
            if not token.terms & YEAR_TERMS or before in _COMPARES_YEARS:
                continue
            if any(token.word in phrase and phrase != token.word for phrase in token.terms):
                continue  # part of a fact's own phrase, such as "of last year's tax"
            offsets = [YEAR_OFFSETS[tag] for tag in token.terms & YEAR_OFFSETS.keys()]
            year = now + offsets[0] if offsets else int(float(token.word))
            year = now if before == "through" and year > now + 1 else year  # a distant end dates nothing
            years.add(year - 1 if before in _BEFORE_YEAR else year)
        return frozenset(years)


def _above(passage: Passage) -> tuple[Passage, ...]:
    return (*passage.titles, *passage.leads, *passage.headers)


def _qualifiers(tokens: Iterable[Token]) -> dict[str, frozenset[str]]:
    found: dict[str, frozenset[str]] = {}
    # A period inside a name, as in "Lifetime Learning", says nothing of the amount.
    tokens = [one for one in tokens if NAME not in one.terms or one.terms.isdisjoint(QUALIFIERS["period"])]
    for tag in terms_of(tokens) & DIMENSIONS.keys():
        found[DIMENSIONS[tag]] = found.get(DIMENSIONS[tag], frozenset()) | {tag}
    return found
