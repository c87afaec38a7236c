"""One thing to put to a judge, and the file in which such prompts are kept."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from pydantic import model_validator

from pennybench.base.files import read_record
from pennybench.base.records import Record, content_hash, timestamp
from pennybench.grading.judge.replies import Preference, Verdicts
from pennybench.grading.judge.store import Judge, Judgment, JudgmentStore, judging_hash
from pennybench.providers.messages import Request
from pennybench.runs.captures import Slot
from pennybench.runs.folder import write_prompts

# Raise it whenever the wording of a template changes.
PROMPT_VERSION = "2"
OPENING_WORDS = "You are grading one answer"
PROMPTS_FOLDER = "judge-prompts"

Said = Verdicts | Preference


@dataclass(frozen=True)
class JudgeRequest:
    slot: Slot  # where its judgment is filed
    title: str  # for people; the judge never sees it
    names: tuple[str, ...]  # of its prompt's file, then any that an earlier release gave it
    subject_hash: str  # of what the judge is told
    build: Callable[[], Request]
    read: Callable[[str], Said]  # raises UnusableReply
    judgment_in: Callable[[JudgmentStore], Judgment | None]  # the stored one that is up to date
    rules: Mapping[str, str] = field(default_factory=dict)  # see `Judgment.rules`
    foregone: Verdicts | None = None  # where there is no need to ask, as of an empty answer

    @cached_property
    def request(self) -> Request:
        return self.build()

    def judgment(self, judge: Judge, said: Said, **details: object) -> Judgment:
        fields = {
            **self.slot._asdict(),
            "judge": judge,
            "judging_hash": judging_hash(self.subject_hash, judge),
            "prompt_version": PROMPT_VERSION,
            "judged_at": timestamp(),
            "rules": self.rules,
            "prompt_hash": None if self.foregone else content_hash(self.request.prompt),
            **(
                {"verdicts": said, "verdicts_hash": content_hash(said)}
                if isinstance(said, Verdicts)
                else {"preference": said}
            ),
        }
        return Judgment.model_validate(fields | details)


def outside_a_run(title: str, request: Request, read: Callable[[str], Said]) -> JudgeRequest:
    """It is named by its prompt's hash, which gives nothing away and changes with any word."""
    subject = content_hash(request.prompt)
    slot = Slot(subject[:16])

    def judgment_in(store: JudgmentStore) -> Judgment | None:
        return next(iter(store.about(slot, subject)), None)

    return JudgeRequest(slot, title, (slot.task_id,), subject, lambda: request, read, judgment_in)


def distinct(requests: Iterable[JudgeRequest]) -> list[JudgeRequest]:
    return list({request.slot: request for request in requests}.values())


class _Prompt(Record):
    prefix: int
    text: str


class _Prompts(Record):
    prefixes: tuple[str, ...]
    prompts: dict[str, _Prompt]

    @model_validator(mode="after")
    def _prefixes_exist(self) -> Self:
        if not all(0 <= one.prefix < len(self.prefixes) for one in self.prompts.values()):
            raise ValueError("a prompt names a prefix that is not there. Restore the file")
        return self


def kept_prompts(root: Path) -> dict[str, tuple[str, str]]:
    """The prefix and the text of each prompt that was sent or exported, by name."""
    files = (read_record(_Prompts, path) for path in sorted((root / PROMPTS_FOLDER).glob("prompts*.json")))
    return {
        name: (kept.prefixes[one.prefix], one.text) for kept in files for name, one in kept.prompts.items()
    }


def keep_prompts(
    root: Path, sent: Iterable[JudgeRequest], judged_before: Iterable[JudgeRequest] = ()
) -> None:
    """A process that was killed may have judged an answer and not kept its prompt, so that is made up."""
    kept = kept_prompts(root)
    wanted = [*sent, *(one for one in judged_before if kept.keys().isdisjoint(one.names))]
    prompts = dict(kept)
    for one in (one for one in wanted if not one.foregone):
        prompt = one.request.prefix, one.request.text
        # The same answer and rubric may be put in other words, as under other facts. Both are kept.
        if prompts.setdefault(one.names[0], prompt) != prompt:
            prompts[f"{one.names[0]}.{content_hash(prompt)[:8]}"] = prompt
    if prompts != kept:
        write_prompts(root / PROMPTS_FOLDER, ((name, *prompts[name]) for name in sorted(prompts)))
