"""The parts of a run that the page edits: an answer, an exclusion, a household's totals, the run notes."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import Field, JsonValue

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_ANSWER_CHARS, safe_name
from pennybench.base.records import Record, parse, to_json
from pennybench.providers.messages import Flag
from pennybench.runs.captures import Capture, Slot
from pennybench.runs.suite import HouseholdKit
from pennybench.serve.capture.backups import back_up, loses_text
from pennybench.serve.capture.manual_run import ManualRun
from pennybench.serve.capture.totals import read_totals, write_totals


class Answer(Record):
    response: str = Field(max_length=MAX_ANSWER_CHARS)
    earlier_responses: tuple[Annotated[str, Field(max_length=MAX_ANSWER_CHARS)], ...] = ()
    notes: str
    flag: Flag | None
    captured_at: str | None
    latency_ms: int | None = Field(ge=0)


class _Text(Record):
    text: str


class _Totals(Record):
    seen: dict[str, str]


def read_fields(manual: ManualRun, kits: Sequence[HouseholdKit]) -> dict[str, Any]:
    totals = read_totals(manual.run)
    return {
        "notes": {"text": manual.run.manifest.notes},
        **{f"answer/{slot}": _answer(manual, slot) for slot in manual.slots},
        **{f"exclusion/{task}": {"text": manual.exclusions.get(task, "")} for task in manual.cases},
        **{f"totals/{kit.persona_id}": {"seen": totals.get(kit.persona_id, {})} for kit in kits},
    }


def _answer(manual: ManualRun, slot: Slot) -> dict[str, Any]:
    """Only a dialogue has `earlierResponses`, with an entry for each turn but the last."""
    capture = manual.capture(slot)
    *earlier, last = manual.cases[slot.task_id].replies_in(capture)
    details = capture.model_dump(include=set(Answer.model_fields) - {"earlier_responses"})
    return details | ({"earlierResponses": earlier, "response": last} if earlier else {})


def write_field(manual: ManualRun, field: str, value: JsonValue) -> None:
    kind, _, name = field.partition("/")
    if kind == "answer":
        manual.write(_capture(manual, name, value))
    elif kind == "exclusion":
        manual.write_exclusions({name: parse(_Text, value, name).text})
    elif kind == "totals":
        write_totals(manual.run, name, parse(_Totals, value, name).seen)
    else:
        manual.run.update_manifest(notes=parse(_Text, value, field).text)


def back_up_field(manual: ManualRun, field: str, old: JsonValue, new: JsonValue) -> bool:
    """Keep the old value if the new one lacks any of its text, and say whether it does."""
    kind, _, name = field.partition("/")
    if kind == "answer":
        return manual.back_up_answer(_capture(manual, name, old), _capture(manual, name, new))
    if kind == "totals":
        before, after = (parse(_Totals, value, name).seen for value in (old, new))
        if lost := loses_text(before.values(), (after.get(label, "") for label in before)):
            back_up(manual.run, f"totals.{safe_name(name)}", to_json(old))
        return lost
    old_text, new_text = (parse(_Text, value, field).text for value in (old, new))
    if kind == "exclusion":
        return manual.back_up_reason(name, old_text, new_text)
    if lost := loses_text([old_text], [new_text]):
        back_up(manual.run, "run-notes", to_json(old))
    return lost


def _capture(manual: ManualRun, name: str, value: JsonValue) -> Capture:
    slot = next(slot for slot in manual.slots if str(slot) == name)
    answer, expected = parse(Answer, value, name), len(manual.cases[slot.task_id].follow_ups)
    if len(answer.earlier_responses) != expected:
        raise InputError(f"{name}: earlierResponses must hold {expected}, one for each turn but the last.")
    return manual.capture(slot).model_copy(update=dict(answer))
