"""The judge prompts that a run keeps, each under a name that binds it to one answer."""

from functools import cached_property

from pennybench.base.files import read_json
from pennybench.base.records import Record, parse
from pennybench.grading.judge.prompts import JudgePrompts
from pennybench.grading.judge.store import subject_hash
from pennybench.providers.messages import Request
from pennybench.runs.captures import Capture
from pennybench.runs.folder import PROMPTS_FILE, RunFolder, write_prompts
from pennybench.tracks.advice.suite import AdviceSuite

MARK_LENGTH = 10


class _Entry(Record):
    prefix: int
    text: str


class _Stored(Record):
    prefixes: tuple[str, ...]
    prompts: dict[str, _Entry]


class PromptArchive:
    def __init__(self, run: RunFolder, suite: AdviceSuite) -> None:
        self._folder = run.path / "judge-prompts"
        self._suite = suite
        self._builder = JudgePrompts(suite)
        self._built: dict[str, tuple[str, str]] = {}
        self._expected: list[Capture] = []

    def name(self, capture: Capture) -> str:
        """The task, and a mark made from the answer and the rubric. Nothing in it tells who answered."""
        subject = subject_hash(self._suite.tasks[capture.task_id], capture.response)
        return f"{capture.slot}.{subject[:MARK_LENGTH]}"

    def request(self, capture: Capture) -> Request:
        request = self._builder.request(self._suite.tasks[capture.task_id], capture.response)
        self._built[self.name(capture)] = request.prefix, request.text
        return request

    def expect(self, capture: Capture) -> None:
        """Its prompt is kept even if it was judged by a process that was killed before `save`."""
        self._expected.append(capture)

    @cached_property
    def stored(self) -> dict[str, tuple[str, str]]:
        path = self._folder / PROMPTS_FILE
        if not path.is_file():
            return {}
        kept = parse(_Stored, read_json(path), path)
        return {name: (kept.prefixes[entry.prefix], entry.text) for name, entry in kept.prompts.items()}

    def save(self) -> None:
        for capture in self._expected:
            name = self.name(capture)
            if capture.response.strip() and name not in self._built and name not in self.stored:
                self.request(capture)
        prompts = self.stored | self._built
        if prompts != self.stored:
            write_prompts(self._folder, ((name, *prompts[name]) for name in sorted(prompts)))
