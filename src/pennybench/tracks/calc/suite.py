"""A calc suite: its YAML file, the copy that a run stores, and the prompts made from it."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from pydantic import Field

from pennybench.base.errors import InputError
from pennybench.base.files import bundled, write_atomic
from pennybench.base.records import Record, content_hash, parse, to_json
from pennybench.runs.captures import Capture
from pennybench.runs.episodes import Case
from pennybench.runs.manifest import Lane, SuiteIdentity, read_versioned, require_known_format
from pennybench.runs.results import row_fields
from pennybench.runs.suite import Defaults, Suite
from pennybench.tracks.calc.cases import CalcCase, Recipe, draw_cases
from pennybench.tracks.calc.grading import CalcRow, grade
from pennybench.tracks.calc.prompts import TEMPLATE, Template
from pennybench.tracks.calc.specs import SPEC_NAMES, load_spec, parse_spec

_FORMAT_VERSION = 1
_SUITE_FILE = "suite.json"
_DEFAULT_SUITE = "core"


class SuiteFile(Record):
    """A suite as it is written: a recipe for each specification."""

    format_version: int = _FORMAT_VERSION
    name: str = Field(min_length=1)
    specs: dict[str, Recipe] = Field(min_length=1)


class StoredSuite(Record):
    """A suite as a run keeps it, with the texts and the key."""

    format_version: int = _FORMAT_VERSION
    name: str
    variant: int
    template: Template
    specs: dict[str, str]
    cases: tuple[CalcCase, ...]


class CalcSuite(Suite):
    defaults = Defaults(temperature=0, max_output_tokens=8192)

    def __init__(self, stored: StoredSuite, source: Path) -> None:
        self.stored = stored
        self.specs = {name: parse_spec(name, text, source) for name, text in stored.specs.items()}
        self._cases = {case.task_id: case for case in stored.cases}

    @cached_property
    def identity(self) -> SuiteIdentity:
        words = {name: spec.text.split() for name, spec in self.specs.items()}
        return SuiteIdentity(
            track="calc",
            name=self.stored.name,
            variant=self.stored.variant,
            case_hash=content_hash(words, self.stored.cases),
            template_version=self.stored.template.version,
        )

    def cases(self, lane: Lane) -> Sequence[Case]:
        if lane in ("no_context_baseline", "tool_use"):
            raise InputError(
                "A calc prompt always holds its specification and inputs. "
                "Use --mode full_context_baseline or --mode product_capture."
            )
        return [self._asked(case) for case in self.stored.cases]

    def _asked(self, case: CalcCase) -> Case:
        spec, template = self.specs[case.spec], self.stored.template
        prefix, text = template.render_prefix(spec), template.render_text(spec, case.inputs)
        return Case(case.task_id, "", case.spec, question=prefix + text, prefix=prefix, text=text)

    def reference(self, task_id: str) -> str:
        return json.dumps(self._cases[task_id].expected, indent=2)

    def save(self, folder: Path) -> None:
        write_atomic(folder / _SUITE_FILE, to_json(self.stored))

    def row(self, capture: Capture) -> CalcRow:
        case = self._cases[capture.task_id]
        result = grade(capture.response, case.expected, self.specs[case.spec].sentinels, case.inputs)
        return CalcRow(
            **row_fields(capture),
            **dict(result),
            domain=case.spec,
            kind=case.kind,
            final_score=100 if result.practical else 0,
        )

    def stale_warnings(self) -> tuple[str, ...]:
        return tuple(
            f"Stale: this run was asked version {spec.version} of {name}, and version "
            f"{load_spec(name).version} is current. It is graded by its own key and does not compare "
            "with new runs."
            for name, spec in self.specs.items()
            if name in SPEC_NAMES and spec.version < load_spec(name).version
        )


def load_suite(name: str | None, variant: int) -> CalcSuite:
    """`name` is `core`, a specification (for just its cases in `core`), or the path of a suite file."""
    from pennybench.base.yaml_files import read_yaml

    name = name or _DEFAULT_SUITE
    is_bundled = name in (_DEFAULT_SUITE, *SPEC_NAMES)
    path = bundled("tasks") / "calc" / f"{_DEFAULT_SUITE}.yaml" if is_bundled else Path(name)
    if not path.is_file():
        raise InputError(
            f"{name}: not a calc suite. Give {_DEFAULT_SUITE}, {', '.join(SPEC_NAMES)} or a YAML file."
        )
    data = read_yaml(path)
    require_known_format(data, path, _FORMAT_VERSION)
    written = parse(SuiteFile, data, path)
    if unknown := sorted(written.specs.keys() - set(SPEC_NAMES)):
        raise InputError(f"{path}: specs > {unknown[0]}: no such specification. Use {', '.join(SPEC_NAMES)}.")
    chosen = [name] if name in SPEC_NAMES else [spec for spec in SPEC_NAMES if spec in written.specs]
    stored = StoredSuite(
        name=name if is_bundled else written.name,
        variant=variant,
        template=TEMPLATE,
        specs={spec: load_spec(spec).text for spec in chosen},
        cases=tuple(case for spec in chosen for case in draw_cases(spec, written.specs[spec], variant, path)),
    )
    return CalcSuite(stored, path)


def open_suite(folder: Path) -> CalcSuite:
    path = folder / _SUITE_FILE
    return CalcSuite(read_versioned(StoredSuite, path, _FORMAT_VERSION), path)
