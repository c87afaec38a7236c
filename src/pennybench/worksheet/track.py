"""The worksheet track: does a model catch a wrong number that it is handed?"""

from pathlib import Path

from pennybench.errors import InputError
from pennybench.files import bundled, read_json
from pennybench.records import parse
from pennybench.runs.manifest import require_known_format
from pennybench.worksheet.generation import CannotGenerateError, Recipe, generate
from pennybench.worksheet.rows import WorksheetRow
from pennybench.worksheet.rules import Rulebook
from pennybench.worksheet.suite import SUITE_FILE, StoredSuite, WorksheetSuite
from pennybench.yaml_files import read_yaml

Row = WorksheetRow


def load_suite(name: str | None, variant: int) -> WorksheetSuite:
    home = bundled("tasks") / "worksheet"
    path = _suite_file(home / "suites", name or "core")
    recipe = parse(Recipe, read_yaml(path), path)
    rules_path = path.parent / recipe.rules if recipe.rules else home / "rules.yaml"
    book = parse(Rulebook, read_yaml(rules_path), rules_path)
    try:
        issuers, tasks = generate(book, recipe, variant)
    except CannotGenerateError as error:
        raise InputError(f"{path}: {error}.") from None
    return WorksheetSuite(
        StoredSuite(name=path.stem, variant=variant, book=book, issuers=tuple(issuers), tasks=tuple(tasks))
    )


def open_suite(folder: Path) -> WorksheetSuite:
    path = folder / SUITE_FILE
    data = read_json(path)
    require_known_format(data, path)
    return WorksheetSuite(parse(StoredSuite, data, path))


def _suite_file(folder: Path, name: str) -> Path:
    suites = {path.stem: path for path in sorted(folder.glob("*.yaml"))}
    if name in suites:
        return suites[name]
    if not Path(name).is_file():
        raise InputError(f"{name}: no such worksheet suite. Give {', '.join(suites)} or a YAML file's path.")
    return Path(name)
