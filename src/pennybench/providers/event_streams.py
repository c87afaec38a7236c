"""Reads a product's answer from server-sent events. Where the text is in doubt, the call fails."""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import httpx2

from pennybench.providers.answer_paths import WHOLE_BODY, walk
from pennybench.providers.endings import flag_for
from pennybench.providers.faults import CallFailed, Transient
from pennybench.providers.messages import Reply
from pennybench.providers.product_replies import REPLY_KEYS, product_reply

EVENT_STREAM = "text/event-stream"

_FRAMES = re.compile(
    r"""\A\s*+(?:(?:event|id|retry|):[^\r\n]*+\s*+)*+data:  # it opens as a stream does,
        | ^data:\ ?(?:\{"|\[DONE\])                         # or holds a line that only a stream would""",
    re.VERBOSE | re.MULTILINE,
)
_DELTA_PATHS = ("choices.0.delta.content", "choices.0.text", "delta.text")
_STOP_PATHS = ("choices.0.finish_reason", "delta.stop_reason", "response.incomplete_details.reason")
# What an event's kind says of it. Any other kind, such as `status` or `ping`, holds no plain text of ours.
_TEXT_KIND = re.compile(r"|(?:\w+[_.-])?(?:message|delta|token|chunk|text|content|data)")
_WHOLE_KIND = re.compile(r"final(?:[_.-]\w+)?|answer|result")
_END_KIND = re.compile(r"done|end|stop|finish(?:ed)?|completed?|message_(?:stop|end)|response\.completed")
_ERROR_KINDS = ("error", "failed", "response.failed", "response.error")
_THINKING_KIND = re.compile("thinking|thought|reasoning")
_LONGEST_CHANCE_REPEAT = 8  # characters: "5" after "5" is $55, but a sentence after itself is a copy
_OPENING = 40  # characters that two different passages are unlikely to start with


class _Event(NamedTuple):
    kind: str  # its name, or else the `type` or `event` in its JSON
    data: str
    value: Any  # its JSON. None for plain text, even a token such as 42 or [1].


class _Piece(NamedTuple):
    kind: str
    text: str


def has_frames(body: str) -> bool:
    return bool(_FRAMES.search(body))


def streamed_reply(body: str, path: str | None) -> Reply:
    events = _events(body)
    objects = [event.value for event in events if isinstance(event.value, dict)]
    stops = [stop for value in objects for at in _STOP_PATHS if (stop := _text_at(at, value))]
    _require_complete(events, stops)
    flag = flag_for(stops[-1]) if stops else None
    said = [event for event in events if not _THINKING_KIND.search(event.kind)]
    places: list[Any] = objects[::-1]
    if path and path != WHOLE_BODY:
        pieces = [_Piece(event.kind, _text_at(path, event.value)) for event in said]
        places = [place for value in places for place in (walk(path, value)[0], value)]
    else:
        pieces = _known_pieces(said) or _plain_pieces(said)
    if not (pieces := [piece for piece in pieces if piece.text]):
        raise CallFailed(
            "The event stream holds no text. Say where it lies in each event with --answer-path."
        )
    return product_reply(_joined(pieces), *places).model_copy(update={"flag": flag})


def _events(body: str) -> list[_Event]:
    """The events up to `[DONE]`."""
    events = _framed(body)
    # The standard drops a last event that no blank line follows. That could be the end of the answer.
    unfinished = _framed(body + "\n\n")[len(events) :]
    for number, event in enumerate(events := events + unfinished):
        if event.data.strip() == "[DONE]":
            return [*events[:number], _Event("done", "", None)]
    closed = unfinished and unfinished[0].value and _END_KIND.fullmatch(unfinished[0].kind)
    if not closed and (unfinished or (body.rstrip(" ")[-1:] not in "\r\n" and events)):
        raise Transient("The event stream broke off inside an event. Each must end with a blank line.")
    return events


def _framed(body: str) -> list[_Event]:
    request = httpx2.Request("POST", "/")  # the parser wants one to name in its errors
    response = httpx2.Response(200, headers={"Content-Type": EVENT_STREAM}, text=body, request=request)
    return list(map(_event, httpx2.EventSource(response, max_event_size=None)))


def _event(frame: httpx2.ServerSentEvent) -> _Event:
    value = None
    if frame.data.lstrip().startswith(("{", "[{", '"')):
        with suppress(ValueError, RecursionError):
            value = json.loads(frame.data, strict=False)
    kind = frame.event if frame.event != "message" else _text_at("type", value) or _text_at("event", value)
    return _Event(kind.lower(), frame.data, value)


def _text_at(path: str, value: object) -> str:
    found = walk(path, value)[1]
    return found if isinstance(found, str) else ""


def _require_complete(events: Sequence[_Event], stops: Sequence[str]) -> None:
    for event in events:
        if event.kind in _ERROR_KINDS or walk("error", event.value)[1]:
            raise Transient(f"The event stream reported an error: {event.data}")
    if "error" in stops:
        raise Transient("The event stream reported an error while it was writing the answer.")
    # A damaged event would leave a gap in the answer. Plain text may hold a piece of JSON, as in calc.
    texts = [event.data for event in events if event.value is None and event.data]
    has_objects = any(isinstance(event.value, dict) for event in events)
    braced = [text.startswith(('{"', "{'")) for text in texts]
    if any(braced) and (has_objects or all(braced)):
        raise Transient("The event stream holds an event that is not valid JSON.")
    # OpenAI's and Anthropic's streams always mark their end.
    ended = stops or any(
        _END_KIND.fullmatch(event.kind) or _text_at("answer", event.value) for event in events
    )
    if not ended and any(map(_delta, events)):
        raise Transient("The event stream broke off. A whole one ends with data: [DONE] or a finish reason.")


def _delta(event: _Event) -> str:
    paths = ("delta",) if event.kind == "response.output_text.delta" else _DELTA_PATHS
    return next(filter(None, (_text_at(path, event.value) for path in paths)), "")


def _known_pieces(events: Sequence[_Event]) -> list[_Piece]:
    """OpenAI's and Anthropic's deltas, and our own object reply."""
    pieces = []
    for event in events:
        if answer := _text_at("answer", event.value):
            pieces.append(_Piece("answer", answer))
        elif delta := _delta(event):
            pieces.append(_Piece("delta", delta))
    return pieces


def _plain_pieces(events: Sequence[_Event]) -> list[_Piece]:
    texts = []
    for event in events:
        if event.data and (_TEXT_KIND.fullmatch(event.kind) or _WHOLE_KIND.fullmatch(event.kind)):
            if not isinstance(event.value, dict | list):
                texts.append(event)
            elif isinstance(event.value, list) or not event.value.keys() <= REPLY_KEYS:
                return []  # the text may lie in this object, where only --answer-path can find it
    # In plain text, a word in quotation marks only looks like a JSON string.
    encoded = all(isinstance(event.value, str) for event in texts)
    return [_Piece(event.kind, str(event.value) if encoded else event.data) for event in texts]


def _joined(pieces: Sequence[_Piece]) -> str:
    """The answer once, though a stream may end with all of it, or send all the text so far each time."""
    *earlier, last = pieces
    while earlier and earlier[-1].text == last.text and len(last.text) > _LONGEST_CHANCE_REPEAT:
        last = earlier.pop()
    is_whole = not earlier or _holds_it_all(last, earlier)
    return last.text if is_whole else "".join(piece.text for piece in pieces)


def _holds_it_all(last: _Piece, earlier: Sequence[_Piece]) -> bool:
    so_far = "".join(piece.text for piece in earlier)
    if last.kind != earlier[0].kind:
        # A closing event that is much shorter than the text before it holds only the last delta.
        closes = _END_KIND.fullmatch(last.kind) and 2 * len(last.text) > len(so_far)
        if closes or _WHOLE_KIND.fullmatch(last.kind) or last.text == so_far:
            return True
    if len(last.text) <= _LONGEST_CHANCE_REPEAT:
        return False
    # Plain frames can lose white space, and a product may edit the whole answer after its first words.
    whole, parts = "".join(last.text.split()), "".join(so_far.split())
    retold = len(earlier) > 1 and len(parts) > _OPENING and whole.startswith(parts[:_OPENING])
    repeats = whole == parts or (retold and 2 * len(whole) > len(parts))
    # Snapshots may revise their last words, so it is enough that most of them only grow.
    grown = sum(after.text.startswith(before.text) for before, after in pairwise([*earlier, last]))
    return repeats or 2 * grown > len(earlier)
