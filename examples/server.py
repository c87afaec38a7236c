"""The toy product as a service, with a request and a reply of its own shape.

export PRODUCT_TOKEN=any-long-secret
python examples/server.py 8750 &
pennybench run-provider --out=runs/http --provider=http --url=http://127.0.0.1:8750/chat \\
    --request-template=examples/request.json --answer-path=reply.text \\
    --header='Authorization: Bearer ${PRODUCT_TOKEN}'
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from assistant import answer

TOKEN = os.environ["PRODUCT_TOKEN"]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.reply(401, {"error": "wrong token"})
            return
        text = answer({"question": body["message"], "personaId": body["user"], "files": body["attachments"]})
        self.reply(200, {"reply": {"text": text}, "traceId": self.headers["Idempotency-Key"]})

    def reply(self, status, body):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


server = ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
print(f"http://127.0.0.1:{server.server_port}/chat", flush=True)
server.serve_forever()
