"""A run's tokens and cost, stage by stage."""

from collections.abc import Sequence
from decimal import Decimal
from pathlib import Path

from pydantic import ConfigDict

from pennybench.base.files import read_json
from pennybench.base.records import Record, parse
from pennybench.providers.messages import Usage, total_usage
from pennybench.runs.folder import RunFolder


class StageUsage(Usage):
    stage: str  # answers, unfinished steps, judging or total
    name: str  # the contender or the judge
    items: int
    unpriced: int  # items of unknown cost
    known_cost_usd: Decimal  # the total over items whose cost is known


class UsageReport(Record):
    stages: tuple[StageUsage, ...]
    total: StageUsage


class _Judgment(Record):
    model_config = ConfigDict(extra="ignore")

    usage: Usage | None = None


def usage_of(run: RunFolder) -> UsageReport:
    captures, label = run.captures(), run.manifest.contender.label
    stages = {("answers", label): [capture.usage for capture in captures.values()]}
    # The steps of an episode that has not ended were paid for too.
    finished = set(map(str, captures))
    for path in sorted(run.path.glob("transcripts/*/[!.]*.json")):
        if path.parent.name not in finished and (usage := _usage_in(path)):
            stages.setdefault(("unfinished steps", label), []).append(usage)
    for path in sorted(run.path.glob("judgments/*/[!.]*.json")):
        stages.setdefault(("judging", path.parent.name), []).append(_usage_in(path))
    # An unusable reply from a judge was still billed. A call that got no reply was not.
    for path in sorted(run.path.glob("errors/judges/*/[!.]*.json")):
        if (usage := _usage_in(path)) not in (None, Usage()):
            stages.setdefault(("judging", path.parent.name), []).append(usage)
    return UsageReport(
        stages=tuple(_stage(stage, name, usages) for (stage, name), usages in stages.items()),
        total=_stage("total", "", [usage for usages in stages.values() for usage in usages]),
    )


def _usage_in(path: Path) -> Usage | None:
    return parse(_Judgment, read_json(path), path).usage


def _stage(stage: str, name: str, usages: Sequence[Usage | None]) -> StageUsage:
    costs = [usage.cost_usd for usage in usages if usage and usage.cost_usd is not None]
    return StageUsage(
        **dict(total_usage(usages) if usages else Usage(cost_usd=0)),
        stage=stage,
        name=name,
        items=len(usages),
        unpriced=len(usages) - len(costs),
        known_cost_usd=sum(costs, Decimal(0)),
    )
