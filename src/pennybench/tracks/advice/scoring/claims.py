"""What an answer gets wrong about the fact table: from the scanner, and from the judges' claims."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pennybench.facts.findings import Finding, finding
from pennybench.facts.model import Fact
from pennybench.facts.scanner import scan
from pennybench.facts.table import FactTable
from pennybench.facts.verdicts import decide_claim, decide_unknown, may_cap
from pennybench.grading.judge.recorded import RecordedJudgment
from pennybench.grading.judge.replies import Verdicts
from pennybench.households.model import Household
from pennybench.text.amounts import find_amounts
from pennybench.text.quotes import Quotable
from pennybench.tracks.advice.rubric_versions import JudgeVerdicts
from pennybench.tracks.advice.scoring.rows import Contradiction, UnknownClaim

Origin = Literal["scanner", "judge", "unquoted"]


@dataclass
class Claims:
    """One judge's claims, decided."""

    origin: Origin
    findings: list[Finding] = field(default_factory=list)
    unknown: list[UnknownClaim] = field(default_factory=list)


def decide(judged: JudgeVerdicts, answer: str, quotable: Quotable, table: FactTable) -> Claims:
    if isinstance(judged.said, Verdicts):
        return _quoted(judged.said, judged.changed_rules, answer, quotable, table)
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
    findings = (one for one in scan(answer, table) if may_cap(one, household.stated_facts))
    return [_contradiction(one, "scanner", table) for one in findings]


def without_repeats(contradictions: Iterable[Contradiction]) -> list[Contradiction]:
    """The first report of each wrong value of each fact."""
    first: dict[tuple[str, object], Contradiction] = {}
    for contradiction in contradictions:
        first.setdefault((contradiction.fact_id, contradiction.stated), contradiction)
    return list(first.values())


def _quoted(
    verdicts: Verdicts, changed_rules: Sequence[str], answer: str, quotable: Quotable, table: FactTable
) -> Claims:
    claims = Claims("judge")
    for claim in verdicts.claims:
        if not quotable.holds(claim.quote):
            continue
        fact = table.find((claim.fact_id or "").partition(".")[0])
        if fact is None:
            found = decide_unknown(table, answer, claim.quote, claim.claim)
            claims.findings += found
            if not found:
                claims.unknown.append(UnknownClaim(claim=claim.claim or claim.quote, quote=claim.quote))
            continue
        objects = claim.contradicts and fact.id not in changed_rules and _is_about_a_rule(claim.quote, fact)
        decided = decide_claim(
            table,
            answer,
            claim.quote,
            fact.id,
            stated=claim.stated,
            year=_year_in(claim.claim),
            judge_verdict="contradiction" if objects else None,
        )
        claims.findings += [decided] if decided else []
    return claims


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
