"""What an answer gets wrong about the fact table: from the scanner, and from the judges' claims."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pennybench.facts.claims import decide_general, is_the_figure
from pennybench.facts.findings import Finding, Verdict, finding
from pennybench.facts.model import Fact
from pennybench.facts.scanner import scan
from pennybench.facts.table import FactTable
from pennybench.facts.verdicts import decide_claim, decide_unknown, may_cap
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import Claim, Verdicts
from pennybench.households.model import Household
from pennybench.households.own_amounts import own_amounts
from pennybench.text.amounts import find_amounts
from pennybench.text.quotes import Quotable, overlap
from pennybench.text.visible import visible_text
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring.rows import Contradiction, UnknownClaim

Origin = Literal["scanner", "judge", "unquoted"]


@dataclass
class Claims:
    """One judge's claims, decided."""

    origin: Origin
    findings: list[Finding] = field(default_factory=list)
    unknown: list[UnknownClaim] = field(default_factory=list)
    not_general: list[Claim] = field(default_factory=list)  # about the household, or an example
    true_of_another_year: list[Claim] = field(default_factory=list)


def decide(judged: JudgeVerdicts, answer: str, quotable: Quotable, table: FactTable, direct: bool) -> Claims:
    """With `direct`, a figure that the judge read as general is compared as it is, and not parsed again."""
    if isinstance(judged.said, Verdicts):
        return _quoted(judged.said, judged.changed_rules, answer, quotable, table, direct)
    return _unquoted(judged.said, judged.changed_rules, table)


def judges_contradictions(
    judges: Sequence[Claims], household: Household, table: FactTable
) -> list[Contradiction]:
    """Code decides a figure, so one judge may point it out. A rule needs most of the judges."""
    wrong = [[one for one in judge.findings if may_cap(one, household.stated_facts)] for judge in judges]
    votes = Counter(name for findings in wrong for name in {one.fact_id for one in findings})
    return [
        _contradiction(one, judge.origin, table)
        for judge, findings in zip(judges, wrong, strict=True)
        for one in findings
        if one.stated is not None or 2 * votes[one.fact_id] > len(judges)
    ]


def scanner_contradictions(answer: str, household: Household, table: FactTable) -> list[Contradiction]:
    findings = (
        one for one in scan(answer, table, own_amounts(household)) if may_cap(one, household.stated_facts)
    )
    return [_contradiction(one, "scanner", table) for one in findings]


def without_repeats(contradictions: Iterable[Contradiction]) -> list[Contradiction]:
    """The first report of each wrong value of each fact."""
    first: dict[tuple[str, object], Contradiction] = {}
    for contradiction in contradictions:
        first.setdefault((contradiction.fact_id, contradiction.stated), contradiction)
    return list(first.values())


def unknown_to(judges: Sequence[Claims]) -> list[UnknownClaim]:
    return list({claim.quote or claim.claim: claim for judge in judges for claim in judge.unknown}.values())


def unconfirmed(
    judges: Iterable[JudgeVerdicts], found: Sequence[Contradiction], table: FactTable
) -> list[UnknownClaim]:
    """The claims that a judge called wrong, and that are not among those `found`."""
    flagged: dict[UnknownClaim, str] = {}
    for said in (judged.said for judged in judges):
        if isinstance(said, Verdicts):
            wrong = (one for one in said.claims if one.contradicts)
            flagged |= {
                UnknownClaim(claim=one.claim or one.quote, quote=one.quote): one.fact for one in wrong
            }
        else:
            recorded = (one for one in said.factual_claims if one.incorrect)
            flagged |= {UnknownClaim(claim=one.claim): one.table_key or "" for one in recorded}
    facts = {one.fact_id for one in found}
    return [
        claim
        for claim, name in flagged.items()
        if not ((fact := table.find(name)) and fact.id in facts)
        and not any(overlap(claim.quote or claim.claim, one.quote) for one in found)
    ]


def is_disputed(wrong: Contradiction, judges: Sequence[Claims], table: FactTable) -> bool:
    """Whether most judges read these very words as the household's own figure, an example, or another year's.

    The judge has read the question, which may be about last year's return. The scanner has not.
    """
    is_dated_now = re.search(rf"\b(?:{table.as_of.year}|this year)\b", wrong.quote, re.IGNORECASE)

    def disputes(judge: Claims) -> bool:
        if any(one.verdict == "contradiction" and one.stated == wrong.value for one in judge.findings):
            return False
        return any(
            overlap(claim.quote, wrong.quote)
            and is_the_figure(wrong.value, claim.quote, claim.stated or claim.quote, table.as_of.year)
            for claim in (*judge.not_general, *(() if is_dated_now else judge.true_of_another_year))
        )

    return 2 * sum(map(disputes, judges)) > len(judges)


def _quoted(
    verdicts: Verdicts,
    changed_rules: Sequence[str],
    answer: str,
    quotable: Quotable,
    table: FactTable,
    direct: bool,
) -> Claims:
    claims, answer = Claims("judge"), visible_text(answer)
    for claim in (claim for claim in verdicts.claims if quotable.holds(claim.quote)):
        fact, quote = table.find(claim.fact) or table.find(claim.fact.lower()), visible_text(claim.quote)
        objects = bool(fact and claim.contradicts and fact.id not in changed_rules)
        if fact and direct and claim.about and (rule := _rule_meant(claim, fact)) is not None:
            truth = fact.rules[rule] if claim.named_part == rule else " ".join(fact.rules.values())
            wrong = finding(fact, rule, claim.quote, 0, None, truth, "contradiction")
            claims.findings += [wrong] * objects
        elif claim.about in ("household", "example") and not (fact and _is_about_a_rule(quote, fact)):
            pass
        elif fact is None:
            found = decide_unknown(table, answer, quote, claim.claim)
            claims.findings += found
            claims.unknown += [] if found else [UnknownClaim(claim=claim.claim or quote, quote=claim.quote)]
        elif direct and claim.about == "general":
            decided = decide_general(
                table, fact, claim.quote, claim.stated or "", claim.named_part, claim.year
            )
            claims.findings += filter(None, [decided])
            if decided and decided.verdict == "correct" and claim.year not in (None, table.as_of.year):
                claims.true_of_another_year.append(claim)
        else:
            verdict: Verdict | None = "contradiction" if objects and _is_about_a_rule(quote, fact) else None
            year = claim.year or _year_in(claim.claim)
            decided = decide_claim(
                table, answer, quote, fact.id, stated=claim.stated, year=year, judge_verdict=verdict
            )
            claims.findings += filter(None, [decided])
        if claim.about in ("household", "example"):
            claims.not_general.append(claim)
    return claims


def _rule_meant(claim: Claim, fact: Fact) -> str | None:
    """The rule that a claim is about, or None if it is about a figure."""
    if claim.named_part in fact.entries:
        return claim.named_part if claim.named_part in fact.rules else None
    if not fact.rules or (claim.stated and len(fact.rules) < len(fact.entries)):
        return None
    # Where the judge does not say which, take the one that is least able to cap.
    return max(fact.rules, key=lambda name: fact.entries[name].basis == "stipulated")


def _unquoted(recorded: RecordedJudgment, changed_rules: Sequence[str], table: FactTable) -> Claims:
    """A wrong figure is left to the scanner, since nothing shows that the answer stated it."""
    claims = Claims("unquoted")
    for claim in recorded.factual_claims:
        fact = table.find(claim.table_key or "")
        if fact is None:
            if not decide_unknown(table, claim.claim, claim.claim):
                claims.unknown.append(UnknownClaim(claim=claim.claim))
        elif claim.incorrect and fact.id not in changed_rules and _is_about_a_rule(claim.claim, fact):
            part, rule = next(iter(fact.rules.items()))
            claims.findings.append(finding(fact, part, claim.claim, 0, None, rule, "contradiction"))
    return claims


def _year_in(restatement: str) -> int | None:
    """The judge has read the question too, so it knows when an undated figure is about last year."""
    years = set(re.findall(r"(?<![$\d])20\d\d\b", restatement))
    return int(years.pop()) if len(years) == 1 else None


def _is_about_a_rule(claim: str, fact: Fact) -> bool:
    """Where a fact has figures too, a claim with an amount in it is never left to the judge's word."""
    if len(fact.rules) in (0, len(fact.entries)):
        return bool(fact.rules)
    return all(amount.unit == "number" for amount in find_amounts(claim))


def _contradiction(found: Finding, origin: Origin, table: FactTable) -> Contradiction:
    fact = table.get(found.fact_id)
    shown = found.model_dump(mode="json", include={"fact_id", "quote", "stated", "expected", "severity"})
    return Contradiction(**shown, origin=origin, label=fact.label, source=fact.source)
