"""What each API demands of a conversation, as its documentation describes it."""

import json
import re

SIGNATURE = "c2lnbmF0dXJl"


class Broken(Exception):
    pass


def broken_rule(protocol, body):
    """The message of the 400 that this request earns, or None."""
    rules = {"openai": _chat, "responses": _responses, "anthropic": _anthropic, "gemini": _gemini}
    try:
        if protocol in rules:
            rules[protocol](body)
    except Broken as broken:
        return str(broken)
    return None


def json_object(text):
    try:
        found = json.loads(text)
    except (ValueError, TypeError):
        return None
    return found if isinstance(found, dict) else None


def has_breakpoints(model):
    """Whether it is GPT-5.6 or later. A gateway may put the maker's name first."""
    version = re.match(r"gpt-(\d(\.\d)?)\b", model.rpartition("/")[2])
    return bool(version) and float(version[1]) >= 5.6


def _require(condition, message):
    if not condition:
        raise Broken(message)


def _sound_call(name, arguments):
    _require(re.fullmatch(r"[\w-]{1,64}", name or ""), "A call has an invalid name.")
    _require(isinstance(arguments, dict), "A call's arguments are not an object.")


def _answered(calls, results):
    _require(all(calls) and len(set(calls)) == len(calls), "A call's id is missing or repeated.")
    _require(all(result in calls for result in results), "A result has no call.")
    _require(sorted(calls) == sorted(results), "A call has no result.")


def _marked(value, mark):
    """Every object in a request that carries this cache mark."""
    if isinstance(value, dict) and mark in value:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _marked(inner, mark)


def _openai_marks(body, text_part):
    """The SDK's types say which models and parts take a mark. The key's length is from memory.

    More than four breakpoints are no error: only the latest are written.
    """
    _require(not any(_marked(body, "cache_control")), "Unknown parameter: 'cache_control'.")
    _require(len(body.get("prompt_cache_key", "")) <= 64, "Invalid 'prompt_cache_key': string too long.")
    parts = list(_marked(body, "prompt_cache_breakpoint"))
    for name, is_sent in (("options", "prompt_cache_options" in body), ("breakpoint", parts)):
        _require(
            not is_sent or has_breakpoints(body["model"]),
            f"prompt_cache_{name} is not supported on this model.",
        )
    mode = body.get("prompt_cache_options", {}).get("mode", "implicit")
    _require(mode in ("implicit", "explicit"), "Invalid value for 'prompt_cache_options.mode'.")
    for part in parts:
        _require(part.get("type") == text_part, "Unknown parameter: 'prompt_cache_breakpoint'.")
        mode = part["prompt_cache_breakpoint"].get("mode")
        _require(mode == "explicit", "Invalid value for 'prompt_cache_breakpoint.mode'.")


def _anthropic_marks(body):
    """The SDK's types say which blocks take a mark. The limit of four is from memory."""
    _require(not any(_marked(body, "prompt_cache_breakpoint")), "prompt_cache_breakpoint: not permitted.")
    blocks = list(_marked(body, "cache_control"))
    _require(len(blocks) <= 4, "A maximum of 4 blocks with cache_control may be provided.")
    for block in blocks:
        is_message, is_thought = "role" in block, block.get("type") in ("thinking", "redacted_thinking")
        _require(not (is_message or is_thought), "cache_control: Extra inputs are not permitted.")
        _require(block["cache_control"].get("type") == "ephemeral", "cache_control.type must be 'ephemeral'.")


def _chat(body):
    _openai_marks(body, "text")
    calls, results = [], []
    for message in body["messages"]:
        _require(isinstance(message, dict) and "role" in message, "A message has no role.")
        _require(message.get("content") or message.get("tool_calls"), "A message has empty content.")
        if message["role"] == "tool":
            results.append(message.get("tool_call_id"))
            continue
        _answered(calls, results)
        calls, results = [call.get("id") for call in message.get("tool_calls", ())], []
        for call in message.get("tool_calls", ()):
            _sound_call(call["function"].get("name"), json_object(call["function"].get("arguments")))
    _answered(calls, results)


def _responses(body):
    _openai_marks(body, "input_text")
    unknown = body.keys() & {"max_tokens", "max_completion_tokens", "reasoning_effort", "response_format"}
    _require(not unknown, "Unknown parameter.")
    _require(all("name" in tool for tool in body.get("tools", ())), "A tool has no name.")
    calls, results, reasoned = [], [], False
    for item in body["input"]:
        kind = item.get("type", "message")
        if kind == "reasoning":
            _require(item.get("encrypted_content") == SIGNATURE, "The encrypted content is invalid.")
        elif kind == "function_call":
            _sound_call(item.get("name"), json_object(item.get("arguments")))
            calls.append(item.get("call_id"))
        elif kind == "function_call_output":
            _require(item["call_id"] in calls, "A result has no call.")
            results.append(item["call_id"])
        else:
            _require(kind == "message" and item.get("content"), "A message has empty content.")
            _require("id" not in item or "phase" in item, "A message has lost its phase.")
        # Only what the server wrote has an id.
        reasoned = kind == "reasoning" or (reasoned and "id" in item)
        _require(reasoned or "id" not in item, "An item was provided without its required 'reasoning' item.")
    _answered(calls, results)


def _anthropic(body):
    _anthropic_marks(body)
    calls = []
    for message in body["messages"]:
        blocks = message["content"]
        _require(blocks, "A message has empty content.")
        for block in blocks:
            if block.get("type") == "thinking":
                _require(block.get("signature") == SIGNATURE, "Invalid signature in thinking block.")
            elif block.get("type") == "tool_use":
                _sound_call(block.get("name"), block.get("input"))
            elif block.get("type") == "tool_result":
                _require(block["content"] or not block.get("is_error"), "An error has empty content.")
            elif block.get("type") != "redacted_thinking":
                _require(block.get("text", "").strip(), "A text block has empty content.")
        # All the results open the very next message.
        _require(
            all(block["type"] != "tool_result" for block in blocks[len(calls) :]), "A result has no call."
        )
        _answered(calls, [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"])
        calls = [block.get("id") for block in blocks if block["type"] == "tool_use"]
    _answered(calls, [])


def _gemini(body):
    for mark in ("cache_control", "prompt_cache_breakpoint"):
        _require(not any(_marked(body, mark)), f'Unknown name "{mark}": Cannot find field.')
    calls = []
    for turn in body["contents"]:
        parts = turn.get("parts")
        _require(parts and all(any(part.values()) for part in parts), "A turn has empty content.")
        signatures = {part.get("thoughtSignature", SIGNATURE) for part in parts}
        _require(signatures == {SIGNATURE}, "Corrupted thought signature.")
        results = [(one.get("id"), one["name"]) for part in parts if (one := part.get("functionResponse"))]
        _require(len(results) <= len(calls), "A result has no call.")
        _require(results == calls, "A call has no result.")
        asked = [part for part in parts if "functionCall" in part]
        _require(not asked or "thoughtSignature" in asked[0], "A call is missing a thought_signature.")
        for part in asked:
            _sound_call(part["functionCall"].get("name"), part["functionCall"].get("args", {}))
        calls = [(part["functionCall"].get("id"), part["functionCall"]["name"]) for part in asked]
    _require(not calls, "A call has no result.")
