"""What an HTTP error from a provider or a product means."""

import re
import time
from collections.abc import Mapping
from email.utils import parsedate_to_datetime
from typing import Any

from pennybench.providers.error_bodies import read_error
from pennybench.providers.faults import CallFailed, Flagged, Rejected, RunStopped, TooLong, Transient


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_BAD_KEY = _any_of("API_KEY_INVALID", "invalid_api_key", "api key (not valid|expired)", "incorrect api key")
_NO_MODEL = _any_of(
    "model_not_found|model_decommissioned",
    "(unknown|invalid) model",
    "not a valid model",
    r"model\b.{0,120}(does not exist|not found)",
)
# "Exceeded your current quota" is not listed, since Gemini also says it for a per-minute rate limit.
_NO_QUOTA = _any_of(
    "insufficient_quota",
    "insufficient (credits|balance)",
    "credit balance",
    "billing_(hard_limit|not_active|error)",
    "PerDay|-per-day",
    "credits? (are|is|have been|has been) (depleted|exhausted)",
    "spend(ing)? (limit|cap)",
    r"\blimit: 0\b(?!\.\d)",
    "reached your specified.{0,20}usage limits",
)
_TOO_LONG = _any_of(
    "context[ _](length|window|size|limit)",
    "prompt is too long",
    "input token count.{0,40}exceeds",
    "maximum (model|prompt) length|max_model_len|input is too long",
    r"tokens \+ `max_new_tokens` must be",
)
# Groq's refusal of an output limit goes on to mention the context.
_LIMIT_OUT_OF_RANGE = _any_of(r"max_(\w+_)?tokens\W+must be less than or equal to")
_FILTERED = _any_of(
    r"\b(content_filter|content_policy_violation|invalid_prompt|bio_policy|misalignment_policy_violation)\b",
    "data_inspection_failed|content exists risk",
    r"(blocked|filtered|rejected).{0,60}content (filter|management|policy)",
    r"content filter.{0,40}(blocked|triggered)",
    # A flagged account or key is no result of the model's.
    r"\b(input|prompt|request|content|message|output|response) (was |is |has been )?flagged",
    r"(?s:flagged.*\nreasons: |\nreasons: .*flagged)",
)
_WEB_PAGE = _any_of("<html", "<!doctype")  # a firewall's, and so no word from the model's service
_BAD_GENERATION = _any_of(r"\b(json_validate_failed|tool_use_failed|output_parse_failed)\b")
_OUTPUT_LIMIT_REACHED = _any_of(r"(max_(\w+_)?tokens|output limit).{0,40}(was|been) reached")
_OVER_THE_ACCOUNTS_LIMIT = re.compile(r"limit:? ([\d,]+)\W+requested:? ([\d,]+)", re.IGNORECASE)
_CONTEXT = _any_of(
    r"context (?:length|limit|window|size) (?:is|of) (?:only )?(\d+)",
    r"\d \+ \d+ > (\d+)",
    r"max_model_len=(?:max_total_tokens=)?(\d+)",
    r"`max_new_tokens` must be <= (\d+)",
)
_OUTPUT_ASKED = _any_of(
    r"\b(\d+) (?:in|for) the (?:completion|output)",
    r"requested (\d+) output",
    r"tokens\W* is too large: (\d+)",
    r"\d \+ (\d+) > \d",
    r"tokens=(\d+) cannot be greater",
    r"\b(\d+) `max_new_tokens`",
)
_INPUT_SENT = _any_of(r"\b(\d+) (?:in the messages|of text input|`?inputs?`? tokens|\+ \d+ >)")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_NAMES_OUTPUT = _any_of(r"max_(\w+_)?tokens", "the completion", "output tokens")
_PARAMETER = re.compile(r"^param: ([\w.\[\]]+)$", re.MULTILINE)
_RETRY_DELAY = re.compile(r"retryDelay: (\d+(?:\.\d+)?)s")
_GATEWAY_TIMEOUTS = (504, 524)  # the model behind the gateway may still finish, and be paid
_PASSING = (408, 409, 425, 498, 499)  # Groq sends 498 when it is full, and Gemini 499 when it cancels a call


def http_fault(status: int, body: Any, headers: Mapping[str, str]) -> Exception:
    """What to raise for an error reply. `body` is its text, or its parsed JSON."""
    message, text = read_error(body)
    said = f"HTTP {status}: {message}"
    if status in (400, 403, 422) and _FILTERED.search(text) and not _WEB_PAGE.search(text):
        return Flagged(said, "blocked")
    if status == 400 and _BAD_GENERATION.search(text):
        return Transient(f"The server discarded a reply that did not fit its schema. ({said})")
    may_retry = headers.get("x-should-retry") != "false"
    if stop := _never_lifts(status, text, said, may_retry):
        return stop
    if status != 429 and (status == 413 or _TOO_LONG.search(text)) and not _LIMIT_OUT_OF_RANGE.search(text):
        return _too_long(_THOUSANDS_COMMA.sub("", text), said)
    if status in (429, 529):
        return Transient(f"Rate limited ({said})", "rate_limit", _retry_after(headers, text))
    if status in _PASSING or status >= 500:
        wait, may_be_billed = _retry_after(headers, text), status in _GATEWAY_TIMEOUTS
        return Transient(said, "server", wait, may_be_billed=may_be_billed) if may_retry else CallFailed(said)
    if status in (404, 405) or status < 400 or _NO_MODEL.search(text):
        return RunStopped(f"Unknown model or address. Check its spelling. ({said})", bad_input=True)
    if _OUTPUT_LIMIT_REACHED.search(text):
        return Flagged(f"Raise --max-output-tokens. ({said})", "cut_off")
    return Rejected(said, named[1] if (named := _PARAMETER.search(text)) else "")


def _never_lifts(status: int, text: str, said: str, may_retry: bool) -> RunStopped | None:
    if status >= 500:
        return None
    if status == 402 or _NO_QUOTA.search(text):
        return RunStopped(f"The quota is used up. Add credit or wait, then run again. ({said})")
    sizes = _OVER_THE_ACCOUNTS_LIMIT.search(text)
    is_over = sizes and int(sizes[2].replace(",", "") or 0) > int(sizes[1].replace(",", "") or 0)
    if status in (413, 429) and (is_over or re.search("request too large.*per min", text, re.IGNORECASE)):
        return RunStopped(
            "The account's limit on tokens a minute is under one prompt, so waiting cannot help. Raise the "
            f"limit, lower --max-output-tokens, or use --mode=tool_use. ({said})"
        )
    if status == 429:
        return None if may_retry else RunStopped(f"The server says that this limit will not lift. ({said})")
    if status in (401, 403) or _BAD_KEY.search(text):
        return RunStopped(f"The key was refused. Check it, and what it may use. ({said})", bad_input=True)
    if "FAILED_PRECONDITION" in text:
        return RunStopped(f"The account cannot use this service. Check its billing and region. ({said})")
    return None


def _too_long(text: str, said: str) -> Exception:
    context, output, sent = (_first_number(one, text) for one in (_CONTEXT, _OUTPUT_ASKED, _INPUT_SENT))
    if sent < context <= 2 * output:
        return RunStopped(
            f"An output limit of {output:,} tokens leaves too little of a context of {context:,} for "
            f"the prompt. Set a lower --max-output-tokens. ({said})",
            bad_input=True,
        )
    advice = ", with the room that --max-output-tokens keeps for the reply" * bool(
        output or _NAMES_OUTPUT.search(text)
    )
    return TooLong(f"The prompt is longer than the model's context{advice}. ({said})")


def _first_number(pattern: re.Pattern[str], text: str) -> int:
    found = pattern.search(text)
    return int(next(filter(None, found.groups()))[:12]) if found else 0


def _retry_after(headers: Mapping[str, str], text: str) -> float | None:
    number = r"\d+(\.\d+)?"
    if re.fullmatch(number, milliseconds := headers.get("retry-after-ms", "")):
        return float(milliseconds) / 1000
    if re.fullmatch(number, value := headers.get("retry-after", "")):
        return float(value)
    try:
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    except ValueError:
        delay = _RETRY_DELAY.search(text)
        return float(delay[1]) if delay else None
