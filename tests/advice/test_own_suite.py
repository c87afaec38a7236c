import json
import re
import shlex
from pathlib import Path

import jsonschema
import pytest
from pydantic_core import to_jsonable_python
from support.commands import pennybench

from pennybench.base.yaml_files import read_yaml
from pennybench.pipeline.served import Exploring
from pennybench.tracks.advice.authoring import schemas
from pennybench.tracks.advice.loading import load_suite

ROOT = Path(__file__).parents[2]


def test_the_guide_leads_from_nothing_to_a_scored_task(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    guide = (ROOT / "docs/own-suite.md").read_text("utf-8")
    said = ""
    for prose, kind, block in re.findall(r"(.*?)```(\w+)\n(.*?)```", guide, re.DOTALL):
        if kind == "sh":
            said += "".join(pennybench(*shlex.split(line)[1:]).output for line in block.splitlines())
        else:
            path = Path(re.search(r"`(my-suite/\S+)`", prose)[1])
            path.parent.mkdir(exist_ok=True)
            path.write_text(block, "utf-8")
    rows = json.loads(Path("runs/mine/results/final-evaluations.json").read_text("utf-8"))
    assert {row["taskId"]: row["finalScore"] for row in rows}["home_groceries"] == 100
    assert "$131.55" in said
    assert "providers and judges are sent it" in said
    assert "warning: home" not in said

    april = {"categories": ["Groceries"], "since": "2026-04-01", "until": "2026-04-30"}
    case = next(one for one in load_suite("my-suite", 0).cases("tool_use") if one.persona_id == "home")
    assert json.loads(Exploring(case).call("sum_transactions", json.dumps(april)).text)["net"] == -131.55


def test_init_suite_overwrites_nothing(tmp_path):
    (tmp_path / "suite.yaml").write_text("mine")
    assert "not empty" in pennybench("init-suite", tmp_path, exit_code=2).output
    assert (tmp_path / "suite.yaml").read_text() == "mine"


def test_the_published_schemas_are_current():
    """To renew them, copy schemas/ from a fresh `pennybench init-suite`."""
    assert {path.name: path.read_text("utf-8") for path in (ROOT / "schemas").iterdir()} == schemas()


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ("suite", "tasks/suites/*.yaml"),
        ("household", "personas/*/household.yaml"),
        ("tasks", "tasks/advice/*/tax_strategy.yaml"),
        ("facts", "facts/*.yaml"),
    ],
)
def test_the_schemas_accept_the_bundled_files_and_refuse_a_typo(name, files):
    validator = jsonschema.Draft202012Validator(json.loads(schemas()[f"{name}.schema.json"]))
    documents = [to_jsonable_python(read_yaml(path)) for path in ROOT.glob(files)]
    for document in documents:
        validator.validate(document)
    assert not validator.is_valid(documents[0] | {"nmae": "x"})
