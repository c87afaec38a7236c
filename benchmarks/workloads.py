"""The core suite made ten times as large, and answers that repeat themselves."""

from pathlib import Path

import yaml

from pennybench.base.files import bundled
from pennybench.base.yaml_files import read_yaml
from pennybench.tracks.advice.suite import AdviceSuite

GROWTH = 10

OPENING = "The renewal is above the rent cap, so ask for a corrected offer.\n\n"
# What a model that is stuck in a loop writes after that, again and again.
LOOPS = {
    "a wrong fact, counting up": "The 2026 IRA contribution limit is ${count:,}.\n\n",
    "one endless sentence": "the rent cap is 9.7% or $2,846 a month and ",
    "figures alone": "$2,846, ${count:,}, ",
    "one endless number": "1",
    "list items": "- **Rent:** $2,595\n",
    "table rows": "| Rent | $2,595 | 2026-05-01 |\n|---|---|---|\n",
    "unclosed Markdown": "[*a `(",
}


def looping(loop: str, length: int) -> str:
    turns = (loop.format(count=3000 + turn) for turn in range(length // len(loop.format(count=3000))))
    return (OPENING + "".join(turns))[:length]


def more_tasks(core: AdviceSuite, folder: Path) -> Path:
    """Each task ten times, under other ids."""
    for name in core.personas:
        for path in (bundled("tasks") / "advice" / name).glob("*.yaml"):
            written = read_yaml(path)
            for copy in range(GROWTH):
                tasks = [
                    task | {"id": f"{task['id']}_{copy}", "question": f"{task['question']} ({copy})"}
                    for task in written["tasks"]
                ]
                _write(folder / "tasks" / f"{name}-{copy}-{path.name}", written | {"tasks": tasks})
    return _suite(folder, [bundled("personas") / name for name in core.personas], [folder / "tasks"])


def longer_ledgers(core: AdviceSuite, folder: Path) -> Path:
    """Each household with one more account, whose small purchases make its ledger ten times as long."""
    for name, household in core.personas.items():
        written = read_yaml(bundled("personas") / name / "household.yaml")
        written["accounts"].append(
            {"id": "petty", "name": "Petty Cash", "type": "checking", "opening": 60000}
        )
        written["spending"] += [
            {
                "id": f"sundries_{copy}",
                "account": "petty",
                "category": "Sundries",
                "merchants": [f"Corner Shop {copy}{letter}" for letter in "ABCDE"],
                "per_month": len(household.transactions) // 12 + 1,
                "amount": [1, 6],
            }
            for copy in range(GROWTH - 1)
        ]
        _write(folder / name / "household.yaml", written)
    tasks = [bundled("tasks") / "advice" / name for name in core.personas]
    return _suite(folder, [folder / name for name in core.personas], tasks)


def one_task(folder: Path) -> Path:
    """A task about rent, whose checks find their figures and words in the loops."""
    written = read_yaml(bundled("tasks") / "advice" / "maria_chen" / "housing_rent.yaml")
    tasks = [task for task in written["tasks"] if task["id"] == "maria_lease_renewal"]
    _write(folder / "task.yaml", written | {"tasks": tasks})
    return _suite(folder, [bundled("personas") / "maria_chen"], [folder / "task.yaml"])


def _suite(folder: Path, households: list[Path], tasks: list[Path]) -> Path:
    listing = {"name": folder.name, "households": list(map(str, households)), "tasks": list(map(str, tasks))}
    _write(folder / "suite.yaml", listing)
    return folder


def _write(path: Path, content: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
