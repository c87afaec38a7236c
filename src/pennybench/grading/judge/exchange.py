"""Judging elsewhere: prompts go out as files, and replies come back under the same names."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pennybench.base.errors import InputError
from pennybench.base.files import read_text, write_atomic
from pennybench.grading.judge.replies import UnusableReply
from pennybench.grading.judge.requests import OPENING_WORDS, JudgeRequest, Said
from pennybench.runs.captures import Slot

MARK_LENGTH = 10  # a prompt about an answer is named <slot>.<mark>, where the mark starts its subject's hash

_SUFFIXES = re.compile(r"(?:\.(?:json|txt|md))+$")
_MARK = re.compile(rf"\.[0-9a-f]{{{MARK_LENGTH}}}$")


@dataclass
class Returned:
    said: dict[Slot, Said] = field(default_factory=dict)
    refused: list[str] = field(default_factory=list)  # each names its file, the fault and the mend
    strays: list[Path] = field(default_factory=list)  # named for no request


def export_prompts(requests: Sequence[JudgeRequest], out: Path) -> int:
    # In order of name, so that the files' times give nothing away either.
    asked = sorted((one for one in requests if not one.foregone), key=lambda one: one.names)
    for request in asked:
        write_atomic(out / f"{request.names[0]}.txt", request.request.prompt)
    return len(asked)


def read_replies(requests: Sequence[JudgeRequest], folder: Path, exported: Collection[str] = ()) -> Returned:
    """Every usable reply, whatever is wrong with the others. `exported` names all earlier prompts."""
    by_slot = {str(request.slot): request for request in requests}
    returned, about_others = Returned(), []
    replies: dict[Slot, dict[Path, Said]] = {}
    for path in sorted(folder.glob("[!.~]*")):
        name = _SUFFIXES.sub("", path.name.lower())
        if name == path.name.lower() or path.match("prompts*.json") or not path.is_file():
            continue
        try:
            if (text := read_text(path)).lstrip().startswith(OPENING_WORDS):
                continue
            if (request := by_slot.get(_MARK.sub("", name))) is None:
                returned.strays.append(path)
            elif why := _why_not_about(request, name, exported):
                about_others.append((request, f"{path}: {why}"))
            else:
                said = request.read(text)
                replies.setdefault(request.slot, {})[path] = said
        except UnusableReply as error:
            returned.refused.append(f"{path}: not a usable reply: {error}. Mend it, and import again.")
        except InputError as error:
            returned.refused.append(str(error))
    # Several runs may share a folder, so that the judge cannot tell them apart.
    returned.refused += [why for one, why in about_others if one.slot not in replies and not one.foregone]
    for slot, by_file in replies.items():
        (path, said), *others = by_file.items()
        if rival := next((other for other, theirs in others if theirs != said), None):
            returned.refused.append(f"{path}: {rival.name} also judges {slot}, and differs. Keep one.")
        else:
            returned.said[slot] = said
    return returned


def _why_not_about(request: JudgeRequest, name: str, exported: Collection[str]) -> str | None:
    slot, current = str(request.slot), request.names[0]
    earlier = {one for one in exported if _MARK.sub("", one) == slot} - set(request.names)
    # A name without its mark will do, while there is only one answer that it could mean.
    if name in request.names or (name == slot and not earlier):
        return None
    if name == slot or name in earlier:
        return (
            "the answer or its rubric has changed since its prompt was exported. "
            f"Export again, and judge {current}.txt."
        )
    return f"judges an answer that is not this run's, whose prompt is {current}.txt."
