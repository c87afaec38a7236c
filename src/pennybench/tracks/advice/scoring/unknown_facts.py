"""The worklist of claims that the fact table does not cover."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from pennybench.base.records import Record
from pennybench.text.quotes import without_markup
from pennybench.tracks.advice.scoring.rows import AdviceRow, UnknownClaim


class UnknownFact(Record):
    claim: str
    occurrences: int
    providers: tuple[str, ...]
    tasks: tuple[str, ...]
    quotes: tuple[str, ...]


class Worklist(Record):
    unverified_claim_count: int
    unique_claim_count: int
    entries: tuple[UnknownFact, ...]


def worklist(rows: Iterable[AdviceRow]) -> Worklist:
    """Claims that differ only in case, spacing or marks are one entry. The most frequent come first."""
    groups: dict[str, list[tuple[AdviceRow, UnknownClaim]]] = defaultdict(list)
    for row in rows:
        for claim in row.unknown_claims:
            groups[without_markup(claim.claim).rstrip(".")].append((row, claim))
    entries = [
        UnknownFact(
            claim=min(claim.claim for _, claim in group),
            occurrences=len(group),
            providers=tuple(sorted({row.provider for row, _ in group})),
            tasks=tuple(sorted({row.task_id for row, _ in group})),
            quotes=tuple(sorted({claim.quote for _, claim in group if claim.quote})),
        )
        for group in groups.values()
    ]
    return Worklist(
        unverified_claim_count=sum(entry.occurrences for entry in entries),
        unique_claim_count=len(entries),
        entries=tuple(sorted(entries, key=lambda entry: (-entry.occurrences, entry.claim))),
    )


def each_claim_once(rows: Iterable[AdviceRow]) -> Iterator[AdviceRow]:
    """Several judges' rows of one run, without the claims that an earlier judge has reported."""
    seen: set[object] = set()
    for row in rows:
        claims = {(row.slot, one.quote or one.claim): one for one in row.unknown_claims}
        yield row.model_copy(
            update={"unknown_claims": [one for key, one in claims.items() if key not in seen]}
        )
        seen |= claims.keys()
