"""A server on 127.0.0.1 that speaks OpenAI's, Gemini's and Anthropic's protocols.

    with Loopback(lambda call: "An answer", latency=0.2) as server:
        run("run-provider", *server.flags("openai"), "--model=gpt-4o", env=server.env)
        assert len(server.calls) == 81

A responder takes a `Call`, and returns text, an `Answer`, a `Fault`, `DROP` or `HANG`.
"""

import json
import sys
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "loopback-key-0123456789"
SIGNATURE = "c2lnbmF0dXJl"
DROP = object()  # close the connection without a reply
HANG = object()  # say nothing until the server is closed


@dataclass(frozen=True)
class Call:
    protocol: str  # openai, gemini, anthropic, or http for any other path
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
        if self.protocol == "gemini":
            return "".join(part["text"] for turn in self.body["contents"] for part in turn["parts"])
        contents = (message["content"] for message in self.body["messages"])
        return "".join(c if isinstance(c, str) else "".join(b["text"] for b in c) for c in contents)

    @property
    def schema(self):
        """The JSON Schema that the reply was asked to fit, or None."""
        return (
            self.body.get("response_format", {}).get("json_schema", {}).get("schema")
            or self.body.get("generationConfig", {}).get("responseJsonSchema")
            or self.body.get("output_config", {}).get("format", {}).get("schema")
        )


@dataclass(frozen=True)
class Answer:
    text: str = ""
    finish: str = "stop"  # or cut_off, refused, blocked
    reasoning: str | None = None
    input_tokens: int = 1000
    cached_tokens: int = 0
    output_tokens: int = 100
    reasoning_tokens: int = 0
    tool_calls: tuple = ()  # (name, arguments) pairs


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
            reply = self.responder(call)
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
        size = int(self.headers["content-length"])
        if len(data := self.rfile.read(size)) < size:
            raise ConnectionResetError
        headers = {name.lower(): value for name, value in self.headers.items()}
        call, reply = self.server.loopback._respond(self.path, headers, json.loads(data))
        if reply is DROP or reply is HANG:
            self.close_connection = True
        elif isinstance(reply, Fault):
            error = {"error": {"message": reply.message, "code": reply.code or reply.status}}
            self._send(reply.status, error if reply.body is None else reply.body, reply.headers)
        else:
            answer = Answer(reply) if isinstance(reply, str) else reply
            self._send(200, _BODIES[call.protocol](answer, call.model), {})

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


def _openai(answer, model):
    said = (
        {"content": None, "refusal": answer.text} if answer.finish == "refused" else {"content": answer.text}
    )
    finish = {"cut_off": "length", "blocked": "content_filter"}.get(answer.finish, "stop")
    message = {"role": "assistant", "reasoning_content": answer.reasoning, **said}
    if answer.tool_calls:
        finish, message["tool_calls"] = (
            "tool_calls",
            [
                {
                    "id": f"call{n}",
                    "type": "function",
                    "function": {"name": name, "arguments": json.dumps(given)},
                }
                for n, (name, given) in enumerate(answer.tool_calls)
            ],
        )
    return {
        "id": "chatcmpl-loopback",
        "object": "chat.completion",
        "created": 0,
        "model": model,
        "choices": [{"index": 0, "finish_reason": finish, "message": message}],
        "usage": {
            "prompt_tokens": answer.input_tokens,
            "completion_tokens": answer.output_tokens,
            "total_tokens": answer.input_tokens + answer.output_tokens,
            "prompt_tokens_details": {"cached_tokens": answer.cached_tokens},
            "completion_tokens_details": {"reasoning_tokens": answer.reasoning_tokens},
        },
    }


def _gemini(answer, model):
    thoughts = [{"text": answer.reasoning, "thought": True}] if answer.reasoning else []
    finish = {"stop": "STOP", "cut_off": "MAX_TOKENS"}.get(answer.finish, "SAFETY")
    calls = [
        {"functionCall": {"id": f"call{n}", "name": name, "args": given}, "thoughtSignature": SIGNATURE}
        for n, (name, given) in enumerate(answer.tool_calls)
    ]
    content = {"role": "model", "parts": [*thoughts, *(calls or [{"text": answer.text}])]}
    return {
        "candidates": [{"content": content, "finishReason": finish}],
        "modelVersion": model,
        "usageMetadata": {
            "promptTokenCount": answer.input_tokens,
            "cachedContentTokenCount": answer.cached_tokens,
            "candidatesTokenCount": answer.output_tokens - answer.reasoning_tokens,
            "thoughtsTokenCount": answer.reasoning_tokens,
        },
    }


def _anthropic(answer, model):
    thoughts = (
        [{"type": "thinking", "thinking": answer.reasoning, "signature": SIGNATURE}]
        if answer.reasoning
        else []
    )
    calls = [
        {"type": "tool_use", "id": f"call{n}", "name": name, "input": given}
        for n, (name, given) in enumerate(answer.tool_calls)
    ]
    ending = "tool_use" if calls else "end_turn"
    return {
        "id": "msg_loopback",
        "type": "message",
        "role": "assistant",
        "model": model,
        "content": [*thoughts, *(calls or [{"type": "text", "text": answer.text}])],
        "stop_reason": {"stop": ending, "cut_off": "max_tokens"}.get(answer.finish, "refusal"),
        "usage": {
            "input_tokens": answer.input_tokens - answer.cached_tokens,
            "cache_read_input_tokens": answer.cached_tokens,
            "output_tokens": answer.output_tokens,
            "output_tokens_details": {"thinking_tokens": answer.reasoning_tokens},
        },
    }


_PROTOCOLS = {"/chat/completions": "openai", ":generateContent": "gemini", "/v1/messages": "anthropic"}
_BODIES = {
    "openai": _openai,
    "gemini": _gemini,
    "anthropic": _anthropic,
    "http": lambda answer, model: {"answer": answer.text},
}
