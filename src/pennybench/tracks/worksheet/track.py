"""The worksheet track: does a model catch a wrong number that it is handed?"""

from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import bundled, read_json
from pennybench.base.records import parse
from pennybench.base.yaml_files import read_yaml
from pennybench.runs.manifest import require_known_format
from pennybench.tracks.worksheet.generation import CannotGenerateError, Recipe, generate
from pennybench.tracks.worksheet.rows import WorksheetRow
from pennybench.tracks.worksheet.rules import Rulebook
from pennybench.tracks.worksheet.suite import SUITE_FILE, StoredSuite, WorksheetSuite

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
