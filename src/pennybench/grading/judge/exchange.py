"""Judging elsewhere: prompts go out as files, and replies come back under the same names."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_text, write_atomic
from pennybench.grading.judge.archive import MARK_LENGTH, PromptArchive
from pennybench.grading.judge.asking import Docket
from pennybench.grading.judge.prompts import OPENING_WORDS
from pennybench.grading.judge.replies import UnusableReply, Verdicts, read_reply
from pennybench.runs.captures import Capture
from pennybench.runs.folder import PROMPTS_FILE
from pennybench.tracks.advice.rubric_versions import empty_answer_verdicts

_SUFFIXES = re.compile(r"(?:\.(?:json|txt|md))+$")
_MARK = re.compile(rf"\.[0-9a-f]{{{MARK_LENGTH}}}$")


class _OtherAnswer(InputError):
    """A reply about another run's answer to the task, or about an earlier one."""


@dataclass
class Imported:
    added: int = 0
    unchanged: int = 0
    refused: list[str] = field(default_factory=list)  # each names its file, the fault and the mend


def export_prompts(prompts: PromptArchive, captures: Iterable[Capture], out: Path) -> int:
    """An empty answer needs no judge, and so gets no file."""
    written = [capture for capture in captures if capture.response.strip()]
    for capture in written:
        write_atomic(out / f"{prompts.name(capture)}.txt", prompts.request(capture).prompt)
    prompts.save()
    return len(written)


def import_replies(docket: Docket, captures: Iterable[Capture], folder: Path) -> Imported:
    """Stores every usable reply, whatever is wrong with the others."""
    by_slot = {str(capture.slot): capture for capture in captures}
    outcome = Imported()
    replies: dict[str, list[tuple[Path, Verdicts]]] = {}
    about_others: list[tuple[Path, str]] = []
    for path in reply_files(folder):
        try:
            if (text := read_text(path)).lstrip().startswith(OPENING_WORDS):
                continue
            capture = _answer_for(path, by_slot, docket.prompts)
            verdicts = read_reply(text, docket.standard.suite.tasks[capture.task_id], capture.response)
            replies.setdefault(str(capture.slot), []).append((path, verdicts))
        except UnusableReply as error:
            outcome.refused.append(f"{path}: not a usable reply: {error}. Mend it, and import again.")
        except _OtherAnswer as error:
            about_others.append((path, str(error)))
        except InputError as error:
            outcome.refused.append(str(error))
    # Several runs may share a folder, so that the judge cannot tell them apart.
    wanted = {slot for slot, capture in by_slot.items() if capture.response.strip()} - replies.keys()
    outcome.refused += [why for path, why in about_others if _slot_in(path) in wanted]
    if not replies and not outcome.refused:
        raise InputError(f"{folder}: holds no replies. Save each as .json, under its prompt's name.")
    for slot, ((path, verdicts), *others) in replies.items():
        if rival := next((other for other, said in others if said != verdicts), None):
            outcome.refused.append(f"{path}: {rival.name} also judges {slot}, and differs. Keep one.")
        elif _is_stored(docket, by_slot[slot], verdicts):
            outcome.unchanged += 1
        else:
            docket.record(by_slot[slot], verdicts)
            docket.prompts.expect(by_slot[slot])
            outcome.added += 1
    for capture in by_slot.values():
        if replies and not capture.response.strip() and docket.needs(capture):
            docket.record(capture, empty_answer_verdicts(docket.standard.suite.tasks[capture.task_id]))
    docket.prompts.save()
    return outcome


def reply_files(folder: Path) -> list[Path]:
    files = (path for path in folder.glob("[!.~]*") if path.is_file() and path.name != PROMPTS_FILE)
    return sorted(path for path in files if _SUFFIXES.search(path.name.lower()))


def _name_of(path: Path) -> str:
    return _SUFFIXES.sub("", path.name.lower())


def _slot_in(path: Path) -> str:
    return _MARK.sub("", _name_of(path))


def _answer_for(path: Path, captures: Mapping[str, Capture], prompts: PromptArchive) -> Capture:
    name, slot = _name_of(path), _slot_in(path)
    if slot not in captures:
        raise InputError(f"{path}: the run has no answer to {slot}. Give the reply its prompt's name.")
    current = prompts.name(captures[slot])
    exported = {stored for stored in prompts.stored if _MARK.sub("", stored) == slot}
    # A name without its mark will do, while there is only one answer that it could mean.
    if name == current or (name == slot and exported <= {current}):
        return captures[slot]
    if name == slot or name in exported:
        raise _OtherAnswer(
            f"{path}: the answer or its rubric has changed since its prompt was exported. "
            f"Export again, and judge {current}.txt."
        )
    raise _OtherAnswer(f"{path}: judges an answer that is not this run's, whose prompt is {current}.txt.")


def _is_stored(docket: Docket, capture: Capture, verdicts: Verdicts) -> bool:
    opinion = docket.standard.opinion(docket.folder, capture)
    if opinion is None or opinion.outdated or opinion.said != verdicts:
        return False
    return not docket.judge.note or opinion.judge == docket.judge
