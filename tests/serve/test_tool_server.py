import asyncio
import json
import logging
import signal
import socket
import sys
import time
from urllib.parse import urlsplit

import httpx2
import mcp
import pytest

from pennybench.base.errors import InputError
from pennybench.base.tools import Tool, ToolResult
from pennybench.serve.tool_routes import MAX_BODY_BYTES
from pennybench.serve.tools import ToolServer, serve_stdio

SCHEMA = {"type": "object", "properties": {"word": {"type": "string"}}, "required": ["word"]}


class Echo:
    tools = (Tool(name="echo", description="Says it back.", input_schema=SCHEMA),)

    def __init__(self):
        self.calls = []

    def call(self, name, arguments):
        self.calls.append((name, arguments))
        if name == "crash":
            raise OSError("disk full")
        if name == "echo" and arguments.replace(" ", "").startswith('{"word":"'):
            return ToolResult(f'{{"said":"{json.loads(arguments)["word"]}","amount":1.10}}')
        return ToolResult(f"Bad call {len(self.calls)}.", is_error=True)


@pytest.fixture(scope="module")
def server():
    with ToolServer() as server:
        yield server


@pytest.fixture(scope="module")
def http():
    with httpx2.Client(trust_env=False, headers={"Accept": "application/json, text/event-stream"}) as client:
        yield client


def rpc(name, arguments):
    params = {"name": name, "arguments": arguments}
    return {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}


def post(http, route, address, name="echo", **options):
    """One call that is good unless the options spoil it."""
    if route == "url":
        url, body = f"{address['url']}/tools/{name}", {"word": "hi"}
    else:
        url, body = address["mcpUrl"], rpc(name, {"word": "hi"})
    return http.post(url, **({"json": body} | options))


both_routes = pytest.mark.parametrize("route", ["url", "mcpUrl"])


def test_plain_http(server, http):
    url = server.open(session := Echo())["url"]
    listed = [{"name": "echo", "description": "Says it back.", "inputSchema": SCHEMA}]
    assert http.get(f"{url}/tools").json() == listed
    good = http.post(f"{url}/tools/echo", content='{"word": "café"}'.encode())
    assert (good.status_code, good.text) == (200, '{"said":"café","amount":1.10}')
    assert good.headers["content-type"] == "application/json"
    bad = [("echo", b""), ("echo", b"{oops"), ("echo", b'"\xe9"'), ("no/such", b"[]")]
    for number, (name, body) in enumerate(bad, 2):
        reply = http.post(f"{url}/tools/{name}", content=body)
        assert (reply.status_code, reply.json()) == (400, {"error": f"Bad call {number}."})
    assert session.calls[1:] == [("echo", "{}"), ("echo", "{oops"), ("echo", '"\\xe9"'), ("no/such", "[]")]


@pytest.mark.parametrize(("transport", "mode"), [("http", "auto"), ("http", "legacy"), ("stdio", "auto")])
def test_the_mcp_client(server, transport, mode):
    async def converse(target):
        async with mcp.Client(target, mode=mode) as client:
            calls = [("echo", {"word": "café"}), ("echo", {"word": 3}), ("echo", None), ("nothing", {})]
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    subprocess = mcp.StdioServerParameters(command=sys.executable, args=[__file__])
    (tool,), results = asyncio.run(
        converse(server.open(Echo())["mcpUrl"] if transport == "http" else subprocess)
    )
    assert (tool.name, tool.description, tool.input_schema) == ("echo", "Says it back.", SCHEMA)
    assert [(result.content[0].text, result.is_error) for result in results] == [
        ('{"said":"café","amount":1.10}', False),
        *((f"Bad call {number}.", True) for number in (2, 3, 4)),
    ]


def test_mcp_arguments_that_are_not_an_object_reach_the_session(server, http):
    reply = http.post(server.open(session := Echo())["mcpUrl"], json=rpc("echo", [1]))
    assert reply.json()["result"]["isError"]
    assert session.calls == [("echo", "[1]")]


@both_routes
def test_each_address_reaches_only_its_own_session_until_it_is_closed(server, http, route):
    sessions = [Echo() for _ in range(2000)]
    first, second, *_ = addresses = [server.open(session) for session in sessions]
    assert len({address[route] for address in addresses}) == len(sessions)
    assert post(http, route, first).status_code == 200
    server.close(first)
    assert post(http, route, first).status_code == http.get(f"{first['url']}/tools").status_code == 404
    assert post(http, route, second).status_code == 200
    assert [len(session.calls) for session in sessions[:3]] == [1, 1, 0]


@both_routes
@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "localhost:{port}", 200),
        ("Host", "other.example:{port}", 421),
        ("Host", "127.0.0.1:1", 421),
        ("Origin", "http://localhost:{port}", 200),
        ("Origin", "http://localhost:1", 403),
        ("Origin", "https://other.example", 403),
        ("Origin", "null", 403),
    ],
)
def test_only_our_own_host_and_origin_are_served(server, http, route, header, value, status):
    address = server.open(session := Echo())
    headers = {header: value.format(port=urlsplit(address["url"]).port)}
    assert post(http, route, address, headers=headers).status_code == status
    assert len(session.calls) == (status == 200)


@both_routes
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_over_the_limit_is_refused(server, http, route, chunked):
    address = server.open(session := Echo())
    call = json.dumps({"word": "hi"} if route == "url" else rpc("echo", {"word": "hi"})).encode()
    for size, status in [(MAX_BODY_BYTES, 200), (MAX_BODY_BYTES + 1, 413)]:
        body = call.ljust(size)
        content = iter([body[:600_000], body[600_000:]]) if chunked else body
        reply = post(
            http, route, address, json=None, content=content, headers={"Content-Type": "application/json"}
        )
        assert reply.status_code == status
    assert len(session.calls) == 1


@both_routes
def test_a_session_that_raises_is_a_server_error_and_close_raises_it(server, http, route):
    address = server.open(Echo())
    reply = post(http, route, address, "crash", headers={"Connection": "close"})
    assert reply.status_code == 500 or "error" in reply.json()
    with pytest.raises(OSError, match="disk full"):
        server.close(address)


def test_an_address_that_cannot_be_served_is_bad_input(server):
    with pytest.raises(InputError, match="Choose another host or port"):
        ToolServer(port=urlsplit(server.open(Echo())["url"]).port)
    with pytest.raises(InputError, match="There is no port 70000"):
        ToolServer(port=70_000)
    for host in ("0.0.0.0", "::", ""):
        with pytest.raises(InputError, match="the address by which the product reaches this machine"):
            ToolServer(host)


def test_it_leaves_no_trace_and_stops_although_a_request_is_unfinished(http, caplog, capfd):
    def settings():
        handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
        return logging.root.level, list(logging.root.handlers), handlers

    caplog.set_level(logging.DEBUG)
    before = settings()
    with socket.socket() as stalled:
        with ToolServer("localhost") as server:
            address = server.open(Echo())
            place = urlsplit(address["url"])
            stalled.connect(("127.0.0.1", place.port))
            head = f"POST {place.path}/mcp HTTP/1.1\r\nHost: {place.netloc}\r\nContent-Length: 9\r\n\r\n"
            stalled.sendall(head.encode())
            assert post(http, "url", address).is_success
            assert post(http, "mcpUrl", address).is_success
            assert settings() == before
            logging.getLogger("uvicorn.error").info("the caller's own")
            stopping = time.monotonic()
        assert time.monotonic() - stopping < 2
    logged = [record.getMessage() for record in caplog.records if not record.name.startswith("http")]
    assert logged == ["the caller's own"]
    assert capfd.readouterr() == ("", "")
    with ToolServer(port=place.port):  # the port is free again
        pass


if __name__ == "__main__":  # the stdio test's subprocess
    serve_stdio(Echo())
