"""What a command will ask, and whether an existing run folder agrees with it."""

import difflib
import json
import shlex
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import JsonValue
from pydantic.alias_generators import to_camel, to_snake

from pennybench.base.errors import InputError
from pennybench.pipeline.trust import never_typed, remember
from pennybench.providers.connection import OPERATING_SETTINGS, Connection, flag_of
from pennybench.providers.credentials import HIDDEN, base_url_of, environment_of, public_settings, public_url
from pennybench.providers.messages import ProductFunction
from pennybench.providers.parameters import Parameters
from pennybench.runs.captures import Slot
from pennybench.runs.episodes import Case, step_limit
from pennybench.runs.folder import RunFolder, require_room
from pennybench.runs.manifest import Contender, Lane, Manifest
from pennybench.runs.suite import Suite, cases_of
from pennybench.text.wording import one_line
from pennybench.tracks.registry import track_of

LOOPBACK = ("127.0.0.1", 0)  # on any free port
_SHOWN_VALUE = 80


@dataclass(frozen=True)
class Choices:
    """None is what the folder already says, or else the default."""

    label: str | None = None
    lane: Lane | None = None
    repeats: int | None = None
    task_ids: Sequence[str] = ()
    max_tasks: int | None = None
    heal: bool = False
    max_steps: int | None = None
    build: str | None = None
    bank_address: tuple[str, int] = LOOPBACK


@dataclass(frozen=True)
class Plan:
    path: Path
    suite: Suite
    connection: Connection
    manifest: Manifest  # as a new folder would get it
    cases: Sequence[Case]
    heal: bool = False
    bank_address: tuple[str, int] = LOOPBACK  # where a product finds its bank
    function: ProductFunction | None = None  # a Python product that is at hand, and need not be imported

    def cases_by_slot(self) -> dict[Slot, Case]:
        """In the suite's order, which keeps the calls that share a prefix together."""
        repeats = range(1, self.manifest.repeats + 1)
        return {Slot(case.task_id, repeat): case for case in self.cases for repeat in repeats}


class Opened(NamedTuple):
    run: RunFolder
    continued: bool


def stored_settings(run: RunFolder, given: Mapping[str, Any]) -> dict[str, Any]:
    """The run's settings that are not given again, by `Connection` field."""
    manifest = run.manifest
    if given.get("provider", manifest.contender.provider) != manifest.contender.provider:
        return {}
    if not _was_collected(manifest):
        raise InputError(f"{run.path}: its answers were brought in from elsewhere, so there is none to ask.")
    settings = _settings(manifest)
    for name in sorted(settings.keys() - given.keys()):
        if HIDDEN in json.dumps(settings[name]):
            raise InputError(
                f"{run.path}: {flag_of(name)} held a credential, which is not stored. Give it again."
            )
    if untyped := never_typed(run.path, settings, given):
        raise InputError(
            f"{run.path}: its run.json names a program, an address or a key that you have not typed for this "
            f"folder. If you trust them, add:\n  {one_line(_as_flags(untyped))}"
        )
    return settings


def carry_trust(old: RunFolder, path: Path) -> None:
    """What the user typed for a run holds for one that they made from it."""
    if not never_typed(old.path, _settings(old.manifest), {}):
        remember(path, _settings(old.manifest))


def _settings(manifest: Manifest) -> dict[str, Any]:
    settings = {to_snake(name): value for name, value in manifest.requested_parameters.items()}
    settings.pop("env_file", None)  # we never store one, and another's could send a key elsewhere
    return settings


def _as_flags(settings: Mapping[str, Any]) -> str:
    return " ".join(
        f"{flag_of(name)}={shlex.quote(str(one))}"
        for name, value in settings.items()
        for one in (value if isinstance(value, list) else [value])
    )


def _was_collected(manifest: Manifest) -> bool:
    return "provider" in manifest.requested_parameters


def plan_run(
    path: Path, suite: Suite, connection: Connection, choices: Choices, earlier: Manifest | None = None
) -> Plan:
    """`earlier` is the manifest of a run that is being continued."""
    if connection.is_model:
        fixed = {
            name: value for name, value in vars(suite.defaults).items() if getattr(connection, name) is None
        }
        connection = Connection(**(dict(connection) | fixed))
    base_url = base_url_of(connection, environment_of(connection))
    lane = suite.lane_for(choices.lane, earlier.lane if earlier else _default_lane(connection))
    asked = choices.max_steps if choices.max_steps is not None or not earlier else earlier.max_steps
    manifest = Manifest(
        suite=suite.identity,
        contender=Contender(
            label=choices.label or (earlier.contender.label if earlier else connection.name),
            provider=connection.provider,
            model=connection.model,
        ),
        lane=lane,
        max_steps=step_limit(suite.cases(lane), asked),
        build=choices.build or (earlier.build if earlier else None),
        run_id=uuid.uuid4().hex if connection.is_product else None,
        repeats=choices.repeats or (earlier.repeats if earlier else 1),
        requested_parameters={to_camel(name): value for name, value in public_settings(connection).items()},
        sent_parameters=sent_parameters(connection, base_url, Parameters.asked_by(connection, base_url)),
    )
    require_room(path, len(suite.cases(lane)), manifest.repeats)
    cases = _chosen(cases_of(suite, manifest, bare=connection.is_product), choices)
    return Plan(path, suite, connection, manifest, cases, choices.heal, choices.bank_address)


def sent_parameters(
    connection: Connection, base_url: str | None, parameters: Parameters
) -> dict[str, JsonValue]:
    if not connection.is_model:
        return {}
    address = {"baseUrl": public_url(base_url)} if base_url else {}
    return {"model": connection.model, **address, **parameters.values}


def _default_lane(connection: Connection) -> Lane:
    return "product_capture" if connection.is_product else "full_context_baseline"


def _chosen(cases: Sequence[Case], choices: Choices) -> Sequence[Case]:
    known = dict.fromkeys(case.task_id for case in cases)
    for task_id in choices.task_ids:
        if task_id not in known:
            nearest = difflib.get_close_matches(task_id, known, n=1, cutoff=0)
            raise InputError(f"--task: the suite has no task {task_id}. Did you mean {nearest[0]}?")
    wanted = set(choices.task_ids or known)
    return [case for case in cases if case.task_id in wanted][: choices.max_tasks]


def run_to_continue(plan: Plan) -> RunFolder | None:
    """The folder's run, or None where a new one is to be made. Refuses one that was made differently."""
    if not RunFolder.exists(plan.path):
        if any((plan.path / "captures").glob("[!.]*.json")):
            raise InputError(f"{plan.path}: holds captures but no run.json. Choose another --out.")
        return None
    run = RunFolder.open(plan.path)
    differences = _differences(run.manifest, plan.manifest)
    if not differences:
        return run
    # A run that a mistyped model or address left without one answer has nothing to protect.
    if _was_collected(run.manifest) and not plan.heal and not run.has_paid_work:
        return None
    raise InputError(
        "\n  ".join([f"{plan.path}: this run was made with other parameters.", *differences])
        + "\nGive the same ones, or choose another --out."
    )


def open_for_collecting(plan: Plan) -> Opened:
    """Make the run, or ready it to be continued. Call it under `locked`."""
    run = run_to_continue(plan)
    remember(plan.path, _settings(plan.manifest))
    if run:
        if plan.manifest.repeats > run.manifest.repeats:
            run.update_manifest(repeats=plan.manifest.repeats)
        for draft in (plan.path / "captures").glob(".*.tmp"):  # left by a process that was killed
            draft.unlink()
        return Opened(run, continued=True)
    track_of(plan.suite).require_sound(plan.suite)
    if RunFolder.exists(plan.path):
        # suite/ may also hold the user's own suite, which is YAML.
        for pattern in ("run.json", "errors/*.json", "suite/**/*.json"):
            for stale in list(plan.path.glob(pattern)):
                stale.unlink()
    return Opened(RunFolder.create(plan.path, plan.manifest, plan.suite), continued=False)


def _differences(stored: Manifest, wanted: Manifest) -> list[str]:
    before, now = _identity(stored), _identity(wanted)
    if wanted.repeats < stored.repeats:
        before["--repeats"], now["--repeats"] = stored.repeats, wanted.repeats
    if before.get("--base-url") != now.get("--base-url"):
        del before["the server"], now["the server"]
    return [
        f"{name}: was {_shown(before.get(name))}, now {_shown(now.get(name))}"
        for name in before | now
        if before.get(name) != now.get(name)
    ]


def _identity(manifest: Manifest) -> dict[str, Any]:
    """All that decides what an answer is."""
    settings = _settings(manifest)
    return {
        **{flag_of(name): value for name, value in settings.items() if name not in OPERATING_SETTINGS},
        "--provider": manifest.contender.provider,
        "--label": manifest.contender.label,
        "--mode": manifest.lane,
        "--max-steps": manifest.max_steps,
        "--build": manifest.build,
        "--track": manifest.suite.track,
        "--variant": manifest.suite.variant,
        "the suite's case hash": manifest.suite.case_hash,
        "the prompt template": manifest.suite.template_version,
        "the server": manifest.sent_parameters.get("baseUrl"),
    }


def _shown(value: object) -> str:
    text = "not set" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _SHOWN_VALUE else text[: _SHOWN_VALUE - 1] + "…"
