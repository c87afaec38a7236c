"""A starting point for one's own suite: files to edit, and JSON Schemas for the editor."""

import json
import os
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from pennybench.base.errors import InputError
from pennybench.base.files import bundled, read_text, write_atomic
from pennybench.facts.table import FactTable
from pennybench.households.spec import HouseholdSpec
from pennybench.tracks.advice.loading import SuiteFile
from pennybench.tracks.advice.task_files import TaskFile

_MODELS: dict[str, type[BaseModel]] = {
    "suite": SuiteFile,
    "household": HouseholdSpec,
    "tasks": TaskFile,
    "facts": FactTable,
}


def schemas() -> dict[str, str]:
    """The text of each schema, by file name."""
    return {
        f"{name}.schema.json": json.dumps(_schema(model), indent=2) + "\n" for name, model in _MODELS.items()
    }


def _schema(model: type[BaseModel]) -> dict[str, Any]:
    schema = model.model_json_schema(by_alias=False)
    if model is FactTable:  # a file of changes may give as little as an id and a value
        del schema["required"]
        schema["$defs"]["Fact"]["required"] = ["id"]
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def write_starter(folder: Path) -> list[Path]:
    if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise InputError(f"{folder}: is not empty. Name a new folder.")
    starter = bundled("tasks") / "starter"
    files = {folder / "schemas" / name: text for name, text in schemas().items()}
    for source in sorted(starter.rglob("*.yaml")):
        target = folder / source.relative_to(starter)
        schema = folder / "schemas" / f"{source.stem if source.stem in _MODELS else 'tasks'}.schema.json"
        link = Path(os.path.relpath(schema, target.parent)).as_posix()
        files[target] = f"# yaml-language-server: $schema={link}\n{read_text(source)}"
    for target, text in files.items():
        write_atomic(target, text)
    return [target for target in files if target.suffix == ".yaml"]
