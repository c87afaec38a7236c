"""Questions put to a judge outside any run. A reply is stored under a hash of its prompt and its judge."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Generic

from pennybench.base.errors import InputError
from pennybench.base.files import read_json, read_text, write_atomic
from pennybench.base.records import Record, content_hash, parse, timestamp, to_json
from pennybench.grading.judge.asking import REPLY_CHARS_KEPT, T, ask_until_usable
from pennybench.grading.judge.exchange import reply_files
from pennybench.grading.judge.replies import UnusableReply
from pennybench.grading.judge.store import Judge
from pennybench.providers.caller import Caller
from pennybench.providers.faults import CallFailed, RunStopped
from pennybench.providers.jobs import Jobs
from pennybench.providers.messages import Reply, Request, Usage, total_usage
from pennybench.runs.manifest import FORMAT_VERSION, require_known_format

_NAME_LENGTH = 16


@dataclass(frozen=True)
class Inquiry(Generic[T]):
    subject: str  # for people; the judge never sees it
    request: Request
    read: Callable[[str], T]  # raises UnusableReply

    @cached_property
    def name(self) -> str:
        """Gives nothing away, and changes with any word of the prompt."""
        return content_hash(self.request.prompt)[:_NAME_LENGTH]


class StoredReply(Record):
    format_version: int = FORMAT_VERSION
    subject: str
    judge: Judge
    asked_at: str
    usage: Usage | None  # of every try
    reply: str
    fault: str | None = None  # why there is no usable reply yet


class ReplyStore:
    """One judge's replies in a folder that any number of judges share. Write to it under its lock."""

    def __init__(self, folder: Path, judge: Judge) -> None:
        self._folder, self._judge = folder, judge

    def said(self, inquiry: Inquiry[T]) -> T | None:
        stored = self._stored(inquiry)
        if stored is None or stored.fault is not None:
            return None
        try:
            return inquiry.read(stored.reply)
        except UnusableReply as error:
            raise InputError(f"{self._path(inquiry)}: {error}. Remove the file to ask again.") from None

    def pending(self, inquiries: Iterable[Inquiry[T]]) -> list[Inquiry[T]]:
        return [inquiry for inquiry in _distinct(inquiries) if self.said(inquiry) is None]

    async def ask_all(self, caller: Caller, pending: Sequence[Inquiry[T]]) -> Jobs:
        async with caller, Jobs("Judging", caller, len(pending)) as batch:
            for inquiry in pending:
                batch.add(inquiry.subject, partial(self._ask, caller, inquiry))
        return batch

    async def _ask(self, caller: Caller, inquiry: Inquiry[T]) -> None:
        replies: list[Reply] = []
        try:
            await ask_until_usable(caller, inquiry.request, inquiry.read, replies.append)
        except (CallFailed, RunStopped) as fault:
            if replies or isinstance(fault, CallFailed):
                self._write(inquiry, replies, str(fault))
            raise
        self._write(inquiry, replies)

    def _write(self, inquiry: Inquiry[T], replies: Sequence[Reply], fault: str | None = None) -> None:
        earlier = self._stored(inquiry)  # failed tries were paid for too
        usages = [reply.usage for reply in replies] + ([earlier.usage] if earlier and earlier.usage else [])
        text = replies[-1].text if replies else ""
        stored = StoredReply(
            subject=inquiry.subject,
            judge=self._judge,
            asked_at=timestamp(),
            usage=total_usage(usages) if usages else None,
            reply=text if fault is None else text[:REPLY_CHARS_KEPT],
            fault=fault,
        )
        write_atomic(self._path(inquiry), to_json(stored))

    def _stored(self, inquiry: Inquiry[T]) -> StoredReply | None:
        path = self._path(inquiry)
        if not path.exists():
            return None
        data = read_json(path)
        require_known_format(data, path)
        return parse(StoredReply, data, path)

    def _path(self, inquiry: Inquiry[T]) -> Path:
        return self._folder / f"{inquiry.name}.{content_hash(self._judge.identity)[:_NAME_LENGTH]}.json"


@dataclass
class Returned(Generic[T]):
    """Replies that were made elsewhere."""

    said: dict[str, T] = field(default_factory=dict)  # by the inquiry's name
    refused: list[str] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # files that are named for no prompt


def export_inquiries(inquiries: Iterable[Inquiry[T]], out: Path) -> int:
    # In order of name, so that the files' times give nothing away either.
    distinct = sorted(_distinct(inquiries), key=lambda inquiry: inquiry.name)
    for inquiry in distinct:
        write_atomic(out / f"{inquiry.name}.txt", inquiry.request.prompt)
    return len(distinct)


def read_returned(inquiries: Iterable[Inquiry[T]], folder: Path) -> Returned[T]:
    by_name = {inquiry.name: inquiry for inquiry in inquiries}
    returned = Returned[T]()
    for path in reply_files(folder):
        inquiry = by_name.get(path.name.lower().partition(".")[0])
        if inquiry is None:
            returned.strays.append(path.name)
            continue
        try:
            if (text := read_text(path)) == inquiry.request.prompt:
                continue
            said = inquiry.read(text)
            if returned.said.setdefault(inquiry.name, said) != said:
                returned.refused.append(f"{path}: another reply has this name, and differs. Keep one.")
        except UnusableReply as error:
            returned.refused.append(f"{path}: not a usable reply: {error}. Mend it, or ask again.")
        except InputError as error:
            returned.refused.append(str(error))
    return returned


def _distinct(inquiries: Iterable[Inquiry[T]]) -> list[Inquiry[T]]:
    return list({inquiry.name: inquiry for inquiry in inquiries}.values())
