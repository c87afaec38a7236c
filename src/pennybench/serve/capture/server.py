"""Serves the capture page on loopback, and refuses requests from other sites."""

import json
import socketserver
from collections.abc import Callable
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from pennybench.base.errors import InputError
from pennybench.base.files import MAX_FILE_BYTES
from pennybench.base.records import parse, to_json
from pennybench.serve.capture.page import CapturePage, PageEdit, download_name

_STATIC = Path(__file__).with_name("static")
_ASSETS = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    **{f"/{script.name}": (script.name, "text/javascript") for script in _STATIC.glob("*.js")},
}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class CaptureServer(ThreadingHTTPServer):
    def __init__(self, page: CapturePage, port: int) -> None:
        self.page = page
        self.downloads = {
            f"/files/{kit.persona_id}/{name}": (download_name(kit.persona_id, name), text)
            for kit in page.kits
            for name, text in kit.files.items()
        }
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise InputError(
                f"Port {port} cannot be used ({error.strerror}). Choose another --port."
            ) from None

    def server_bind(self) -> None:
        # HTTPServer.server_bind does a DNS lookup, which stalls on a machine without a network.
        socketserver.TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: CaptureServer
    timeout = 30

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        if not self._from_our_page(opening=path == "/"):
            self._refuse()
        elif path in _ASSETS:
            name, kind = _ASSETS[path]
            self._send(HTTPStatus.OK, (_STATIC / name).read_text(encoding="utf-8"), kind)
        elif path in self.server.downloads:
            name, text = self.server.downloads[path]
            saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name, safe='')}"}
            self._send(HTTPStatus.OK, text, "application/octet-stream", saved_as)
        elif path == "/state":
            self._answer(self.server.page.state)
        else:
            self._fail(HTTPStatus.NOT_FOUND, "There is no such page.")

    def do_POST(self) -> None:
        # Against CSRF: a cross-origin JSON request needs a CORS preflight, which this server never grants.
        if not self._from_our_page() or self.headers.get_content_type() != "application/json":
            self._refuse()
        elif self.path == "/save":
            self._answer(lambda: self.server.page.apply(self._change()))
        else:
            self._fail(HTTPStatus.NOT_FOUND, "There is no such page.")

    def _from_our_page(self, *, opening: bool = False) -> bool:
        """Require the same origin. Another site may only link to the page, whose HTML holds no data."""
        host, port = self.headers.get("Host", "").lower(), self.server.server_port
        return (
            host in (f"127.0.0.1:{port}", f"localhost:{port}")
            and self.headers.get("Origin", f"http://{host}") == f"http://{host}"
            and (
                self.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")
                or (opening and self.headers.get("Sec-Fetch-Dest") == "document")
            )
        )

    def _change(self) -> PageEdit:
        try:
            size = int(self.headers.get("Content-Length", ""))
            if not 0 <= size <= MAX_FILE_BYTES:
                raise ValueError("too large")
            data = json.loads(self.rfile.read(size))
        except (ValueError, RecursionError) as error:
            raise InputError(f"The change could not be read ({error}).") from None
        return parse(PageEdit, data, "The change")

    def _answer(self, work: Callable[[], object]) -> None:
        try:
            result = work()
        except InputError as error:
            self._fail(HTTPStatus.BAD_REQUEST, str(error))
        except OSError as error:
            self._fail(HTTPStatus.INTERNAL_SERVER_ERROR, f"The run folder cannot be written: {error}")
        else:
            self._send(HTTPStatus.OK, to_json(result), "application/json")

    def _refuse(self) -> None:
        self._fail(HTTPStatus.FORBIDDEN, f"Only the page at {self.server.url} may ask.")

    def _fail(self, status: HTTPStatus, message: str) -> None:
        self._send(status, to_json({"error": message}), "application/json")

    def _send(self, status: HTTPStatus, text: str, kind: str, extra: dict[str, str] | None = None) -> None:
        body = text.encode("utf-8", "backslashreplace")
        self.send_response(status)
        headers = {**_HEADERS, "Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        for name, value in (headers | (extra or {})).items():
            self.send_header(name, value)
        try:
            self.end_headers()
            self.wfile.write(body)
        except ConnectionError:
            self.close_connection = True  # the tab was closed or reloaded

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing: the page shows its own errors, and autosaves would scroll the URL out of view."""
