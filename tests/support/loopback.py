"""A server on 127.0.0.1 that speaks OpenAI's, Gemini's and Anthropic's protocols.

    with Loopback(lambda call: "An answer", latency=0.2) as server:
        run("run-provider", *server.flags("openai"), "--model=gpt-4o", env=server.env)
        assert len(server.calls) == 81

A responder takes a `Call`, and returns text, an `Answer`, a `Fault`, `DROP` or `HANG`. A request that
breaks its protocol's rules (see `protocol_rules.py`) gets a 400, and never reaches the responder.
The batch APIs are in `loopback_batches.py`.
"""

import json
import sys
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.loopback_batches import BatchService
from support.protocol_rules import SIGNATURE, broken_rule, json_object

KEY = "loopback-key-0123456789"
DROP = object()  # close the connection without a reply
HANG = object()  # say nothing until the server is closed


@dataclass(frozen=True)
class Call:
    protocol: str  # openai (Chat Completions), responses, gemini, anthropic, or http for any other path
    path: str
    headers: Mapping[str, str]  # names in lower case
    body: dict
    number: int  # from 0, in order of arrival
    at: float
    in_flight: int  # this one included

    @property
    def model(self):
        return self.body.get("model") or self.path.rpartition("/")[2].partition(":")[0]

    @property
    def prompt(self):
        """All that the user and the assistant said, without tool calls and their results."""
        return "".join(text for role, text in self._texts() if role != "tool")

    @property
    def tool_results(self):
        return [text for role, text in self._texts() if role == "tool"]

    @property
    def last_user_text(self):
        return [text for role, text in self._texts() if role == "user"][-1]

    def _texts(self):
        """(role, text) for each turn and each tool result, in order."""
        for turn in self.body.get("contents") or self.body.get("input") or self.body["messages"]:
            content = turn.get("parts") or turn.get("content") or []
            if turn.get("type") == "function_call_output":
                output = turn["output"]
                yield "tool", output if isinstance(output, str) else "".join(part["text"] for part in output)
            elif isinstance(content, str):
                yield turn["role"], content
            else:
                for part in content:
                    if "functionResponse" in part:
                        yield "tool", *part["functionResponse"]["response"].values()
                    elif part.get("type") == "tool_result":
                        yield "tool", part["content"]
                if said := [part["text"] for part in content if "text" in part and not part.get("thought")]:
                    yield turn.get("role"), "".join(said)

    @property
    def schema(self):
        """The JSON Schema that the reply was asked to fit, or None."""
        return (
            self.body.get("response_format", {}).get("json_schema", {}).get("schema")
            or self.body.get("generationConfig", {}).get("responseJsonSchema")
            or self.body.get("text", {}).get("format", {}).get("schema")
            or self.body.get("output_config", {}).get("format", {}).get("schema")
        )


@dataclass(frozen=True)
class Answer:
    text: str = ""
    finish: str = "stop"  # or cut_off, refused, blocked, or the protocol's own word, such as pause_turn
    reasoning: str | None = None
    input_tokens: int = 1000
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 100
    reasoning_tokens: int = 0
    tool_calls: tuple = ()  # (name, arguments) pairs. Arguments that are a string are sent as written.


@dataclass(frozen=True)
class Fault:
    """Any status. The body is `body` as it is (JSON, or bytes), or else an error that holds `message`."""

    status: int
    message: str = "Something went wrong."
    code: str | None = None
    headers: Mapping[str, str] = field(default_factory=dict)
    body: object = None


def in_turn(*replies):
    """A responder that gives each reply once, and the last from then on."""
    return lambda call: replies[min(call.number, len(replies) - 1)]


class Loopback:
    def __init__(self, responder=lambda call: "An answer.", latency=0.0):
        self.responder = responder
        self.latency = latency
        self.calls = []
        self.batches = BatchService(lambda *request: _sent_form(*self._respond(*request)))
        self._in_flight = 0
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.loopback = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def base_url(self, provider):
        return f"{self.url}/v1" if provider == "openai" else self.url

    def flags(self, provider):
        return [f"--provider={provider}", f"--base-url={self.base_url(provider)}"]

    @property
    def env(self):
        """Variables that send all three SDKs here, with no --base-url."""
        return {
            "OPENAI_BASE_URL": self.base_url("openai"),
            "GOOGLE_GEMINI_BASE_URL": self.url,
            "ANTHROPIC_BASE_URL": self.url,
            "NO_PROXY": "127.0.0.1",
            **dict.fromkeys(("OPENAI_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY", "ANTHROPIC_API_KEY"), KEY),
        }

    def _respond(self, path, headers, body):
        protocol = next((name for mark, name in _PROTOCOLS.items() if mark in path), "http")
        with self._lock:
            self._in_flight += 1
            call = Call(protocol, path, headers, body, len(self.calls), time.monotonic(), self._in_flight)
            self.calls.append(call)
        try:
            complaint = broken_rule(protocol, body)
            reply = Fault(400, complaint) if complaint else self.responder(call)
            self._closing.wait(None if reply is HANG else self.latency)
            return call, reply
        finally:
            with self._lock:
                self._in_flight -= 1


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # clients are killed on purpose
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        size = int(self.headers.get("content-length", 0))
        if len(data := self.rfile.read(size)) < size:
            raise ConnectionResetError
        headers = {name.lower(): value for name, value in self.headers.items()}
        loopback, call = self.server.loopback, None
        if (reply := loopback.batches.serve(self.command, self.path, headers, data)) is None:
            call, reply = loopback._respond(self.path, headers, json.loads(data))
        if sent := _sent_form(call, reply):
            self._send(*sent)
        else:
            self.close_connection = True

    do_GET = do_POST

    def _send(self, status, body, headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def _sent_form(call, reply):
    """(status, body, headers), or None where nothing is sent."""
    if reply is DROP or reply is HANG:
        return None
    if isinstance(reply, Fault):
        error = {"error": {"message": reply.message, "code": reply.code or reply.status}}
        return reply.status, error if reply.body is None else reply.body, reply.headers
    if call is None:  # from a batch API
        return *reply, {}
    return 200, _BODIES[call.protocol](Answer(reply) if isinstance(reply, str) else reply, call), {}


def _calls(answer, call):
    """(id, name, arguments as text) for each call. Ids go on from those already in the conversation."""
    first = len(call.tool_results) if answer.tool_calls else 0
    return [
        (f"call{n}", name, given if isinstance(given, str) else json.dumps(given))
        for n, (name, given) in enumerate(answer.tool_calls, first)
    ]


def _cache_details(answer):
    written = {"cache_write_tokens": answer.cache_write_tokens} if answer.cache_write_tokens else {}
    return {"cached_tokens": answer.cached_tokens, **written}


def _openai(answer, call):
    said = (
        {"content": None, "refusal": answer.text} if answer.finish == "refused" else {"content": answer.text}
    )
    message = {"role": "assistant", "reasoning_content": answer.reasoning, **said}
    if answer.tool_calls:
        message["tool_calls"] = [
            {"id": id, "type": "function", "function": {"name": name, "arguments": given}}
            for id, name, given in _calls(answer, call)
        ]
    ending = "tool_calls" if answer.tool_calls else "stop"
    endings = {"stop": ending, "refused": "stop", "cut_off": "length", "blocked": "content_filter"}
    finish = endings.get(answer.finish, answer.finish)
    return {
        "id": "chatcmpl-loopback",
        "object": "chat.completion",
        "created": 0,
        "model": call.model,
        "choices": [{"index": 0, "finish_reason": finish, "message": message}],
        "usage": {
            "prompt_tokens": answer.input_tokens,
            "completion_tokens": answer.output_tokens,
            "total_tokens": answer.input_tokens + answer.output_tokens,
            "prompt_tokens_details": _cache_details(answer),
            "completion_tokens_details": {"reasoning_tokens": answer.reasoning_tokens},
        },
    }


def _responses(answer, call):
    summary = [{"type": "summary_text", "text": answer.reasoning}] if answer.reasoning else []
    output = [{"type": "reasoning", "id": "rs_loopback", "summary": summary, "encrypted_content": SIGNATURE}]
    if answer.text:
        refusal = {"type": "refusal", "refusal": answer.text}
        part = refusal if answer.finish == "refused" else {"type": "output_text", "text": answer.text}
        phase = "commentary" if answer.tool_calls else "final_answer"
        output.append(
            {"type": "message", "id": "msg_loopback", "role": "assistant", "phase": phase, "content": [part]}
        )
    output += [
        {"type": "function_call", "id": f"fc_{name}", "call_id": id, "name": name, "arguments": given}
        for id, name, given in _calls(answer, call)
    ]
    reason = {"cut_off": "max_output_tokens", "blocked": "content_filter"}.get(answer.finish)
    return {
        "id": "resp_loopback",
        "object": "response",
        "model": call.model,
        "status": "incomplete" if reason else "completed",
        "incomplete_details": reason and {"reason": reason},
        "error": None,
        "output": output,
        "usage": {
            "input_tokens": answer.input_tokens,
            "output_tokens": answer.output_tokens,
            "input_tokens_details": _cache_details(answer),
            "output_tokens_details": {"reasoning_tokens": answer.reasoning_tokens},
        },
    }


def _gemini(answer, call):
    thoughts = [{"text": answer.reasoning, "thought": True}] if answer.reasoning else []
    endings = {"stop": "STOP", "cut_off": "MAX_TOKENS", "refused": "SAFETY", "blocked": "SAFETY"}
    calls = [
        {"functionCall": {"id": id, "name": name, "args": json_object(given)}}
        for id, name, given in _calls(answer, call)
    ]
    if calls:
        calls[0]["thoughtSignature"] = SIGNATURE  # of parallel calls, only the first is signed
    said = [{"text": answer.text}] if answer.text or not calls else []
    content = {"role": "model", "parts": [*thoughts, *said, *calls]}
    candidate = {"content": content, "finishReason": endings.get(answer.finish, answer.finish)}
    for _, name, given in _calls(answer, call):
        if json_object(given) is None:  # Gemini sends no call that it could not parse
            message = f"Malformed function call: {name}({given})"
            candidate = {"finishReason": "MALFORMED_FUNCTION_CALL", "finishMessage": message}
    return {
        "candidates": [candidate],
        "modelVersion": call.model,
        "usageMetadata": {
            "promptTokenCount": answer.input_tokens,
            "cachedContentTokenCount": answer.cached_tokens,
            "candidatesTokenCount": answer.output_tokens - answer.reasoning_tokens,
            "thoughtsTokenCount": answer.reasoning_tokens,
        },
    }


def _anthropic(answer, call):
    thoughts = (
        [{"type": "thinking", "thinking": answer.reasoning, "signature": SIGNATURE}]
        if answer.reasoning
        else []
    )
    calls = [
        {"type": "tool_use", "id": id, "name": name, "input": _object_or_text(given)}
        for id, name, given in _calls(answer, call)
    ]
    said = [{"type": "text", "text": answer.text}] if answer.text or not calls else []
    ending = "tool_use" if calls else "end_turn"
    endings = {"stop": ending, "cut_off": "max_tokens", "refused": "refusal", "blocked": "refusal"}
    return {
        "id": "msg_loopback",
        "type": "message",
        "role": "assistant",
        "model": call.model,
        "content": [*thoughts, *said, *calls],
        "stop_reason": endings.get(answer.finish, answer.finish),
        "usage": {
            "input_tokens": answer.input_tokens - answer.cached_tokens - answer.cache_write_tokens,
            **(
                {"cache_creation_input_tokens": answer.cache_write_tokens}
                if answer.cache_write_tokens
                else {}
            ),
            "cache_read_input_tokens": answer.cached_tokens,
            "output_tokens": answer.output_tokens,
            "output_tokens_details": {"thinking_tokens": answer.reasoning_tokens},
        },
    }


def _object_or_text(given):
    return given if json_object(given) is None else json_object(given)


_PROTOCOLS = {
    "/chat/completions": "openai",
    "/v1/responses": "responses",
    ":generateContent": "gemini",
    "/v1/messages": "anthropic",
}
_BODIES = {
    "openai": _openai,
    "responses": _responses,
    "gemini": _gemini,
    "anthropic": _anthropic,
    "http": lambda answer, call: {"answer": answer.text},
}
