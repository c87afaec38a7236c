"""The loopback server's batch APIs, in the forms that the three SDKs send and read.

A job's items go to the ordinary responder when the job is first polled, with the job's id in the header
`x-batch`. For an item, a `Fault` is a failure and `DROP` is an expiry. Results come back shuffled.

    server.batches.is_held = True    # jobs stay in progress
    server.batches.most_items = 2    # a larger job is refused, in the provider's own way
    server.batches.at_stage = lambda stage: DROP if stage == "submitted" else None    # the reply is lost

`at_stage` hears each of `STAGES`. A `Fault` or `DROP` that it returns takes the place of the server's reply.
"""

import json
import random
import re
import threading
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes
from urllib.parse import parse_qsl, urlsplit

# At "submit" the job does not exist yet. At "submitted" it does, and the client has not been told.
STAGES = ("submit", "submitted", "list", "poll", "results")
_PAGE = 2  # so that a client must turn pages


@dataclass
class Job:
    id: str
    provider: str
    path: str  # where its items would go as live calls
    items: dict  # bodies, by custom id
    details: dict  # what the provider echoes
    is_refused: bool = False
    is_held: bool = False
    created: float = field(default_factory=time.time)
    results: list | None = None  # (custom id, status, body). An item that expired has no status.


class _Reply(Exception):
    """Ends a request early."""


class BatchService:
    def __init__(self, answer):
        self._answer = answer
        self.jobs = []
        self.is_held = False
        self.most_items = None
        self.at_stage = lambda stage: None
        self._files = {}
        self._lock = threading.RLock()

    @property
    def accepted(self):
        return [job for job in self.jobs if not job.is_refused]

    def serve(self, method, target, headers, data):
        """(status, body), or what `at_stage` gave. None if the request is not for a batch API."""
        address = urlsplit(target)
        # Gemini's paths are partly the same as OpenAI's.
        path = re.sub(r"^/v1\w*", "/gemini", address.path) if "x-goog-api-key" in headers else address.path
        for pattern, route in _ROUTES.items():
            if found := re.fullmatch(pattern, f"{method} {path}"):
                try:
                    return 200, route(self, _Request(headers, data, address.query), *found.groups())
                except _Reply as early:
                    return early.args[0]
        return (404, {"error": {"message": "No such path."}}) if method == "GET" else None

    def _reach(self, stage):
        if (reply := self.at_stage(stage)) is not None:
            raise _Reply(reply)

    def _create(self, provider, path, items, details, refusal=None):
        """With no `refusal`, a job that is too large is taken, and fails later."""
        self._reach("submit")
        _require(items and len(dict(items)) == len(items), "Each request needs a custom id of its own.")
        # OpenAI's limit is on all that is queued, and the others' on one job.
        queued = 0 if refusal else sum(len(job.items) for job in self.accepted if job.results is None)
        is_refused = self.most_items is not None and queued + len(items) > self.most_items
        if is_refused and refusal:
            raise _Reply(refusal)
        with self._lock:
            job = Job(f"batch_{len(self.jobs):04}", provider, path, dict(items), details, is_refused)
            self.jobs.append(job)
        self._reach("submitted")
        return job

    def _job(self, job_id):
        for job in self.jobs:
            if job.id == job_id:
                return job
        raise _Reply((404, {"error": {"message": f"No batch found with id {job_id}.", "code": 404}}))

    def _poll(self, job_id):
        self._reach("poll")
        job = self._job(job_id)
        with self._lock:
            if job.results is None and not (self.is_held or job.is_held or job.is_refused):
                results = [
                    (custom_id, *(self._answer(job.path, {"x-batch": job.id}, body) or (None, None))[:2])
                    for custom_id, body in job.items.items()
                ]
                job.results = random.Random(job.id).sample(results, len(results))
        return job

    def _page(self, provider, after):
        """The newest first, and whether there are more."""
        self._reach("list")
        jobs = [job for job in reversed(self.jobs) if job.provider == provider and job.id < (after or "~")]
        return jobs[:_PAGE], len(jobs) > _PAGE

    def _openai_upload(self, request):
        form = message_from_bytes(
            f"Content-Type: {request.headers['content-type']}\r\n\r\n".encode() + request.data
        )
        parts = {part.get_param("name", header="content-disposition"): part for part in form.get_payload()}
        _require(parts["purpose"].get_payload() == "batch", "The file's purpose must be batch.")
        _require(parts["file"].get_filename().endswith(".jsonl"), "The file must be .jsonl.")
        with self._lock:
            self._files[file_id := f"file-{len(self._files)}"] = parts["file"].get_payload(decode=True)
        return {"id": file_id, "object": "file", "purpose": "batch", "status": "processed"}

    def _openai_create(self, request):
        body = request.json
        lines = list(map(json.loads, self._files[body["input_file_id"]].splitlines()))
        _require(body["completion_window"] == "24h", "The window must be 24h.")
        _require(
            {(line["method"], line["url"]) for line in lines} == {("POST", body["endpoint"])},
            "A request's URL is not the batch's endpoint.",
        )
        items = [(line["custom_id"], line["body"]) for line in lines]
        return _openai_job(self._create("openai", body["endpoint"], items, body)) | {"status": "validating"}

    def _openai_list(self, request):
        jobs, has_more = self._page("openai", request.query.get("after"))
        return {"object": "list", "data": list(map(_openai_job, jobs)), "has_more": has_more}

    def _openai_file(self, request, kind, job_id):
        self._reach("results")
        results = self._job(job_id).results
        return _lines(_openai_result(*one) for one in results if (one[1] == 200) == (kind == "output"))

    def _anthropic_create(self, request):
        items = [(one["custom_id"], one["params"]) for one in request.json["requests"]]
        _require(all(re.fullmatch(r"[\w-]{1,64}", name) for name, _ in items), "A custom_id is invalid.")
        error = {"type": "request_too_large", "message": "Request exceeds the maximum size"}
        refusal = 413, {"type": "error", "error": error}
        details = {"host": request.headers["host"]}
        return _anthropic_job(self._create("anthropic", "/v1/messages", items, details, refusal))

    def _anthropic_list(self, request):
        jobs, has_more = self._page("anthropic", request.query.get("after_id"))
        ends = {"first_id": jobs[0].id, "last_id": jobs[-1].id} if jobs else {}
        return {"data": list(map(_anthropic_job, jobs)), "has_more": has_more, **ends}

    def _anthropic_results(self, request, job_id):
        self._reach("results")
        return _lines(_anthropic_result(*one) for one in self._job(job_id).results)

    def _gemini_create(self, request, model):
        batch = request.json["batch"]
        items = [
            (one["metadata"]["key"], one["request"]) for one in batch["inputConfig"]["requests"]["requests"]
        ]
        message = "Request payload size exceeds the limit: 20971520 bytes."
        refusal = 400, {"error": {"code": 400, "message": message, "status": "INVALID_ARGUMENT"}}
        details = {"model": model, "displayName": batch["displayName"]}
        return _gemini_job(self._create("gemini", f"/v1/{model}:generateContent", items, details, refusal))

    def _gemini_list(self, request):
        jobs, has_more = self._page("gemini", request.query.get("pageToken"))
        more = {"nextPageToken": jobs[-1].id} if has_more else {}
        return {"operations": list(map(_gemini_job, jobs)), **more} if jobs else {}

    def _gemini_get(self, request, job_id):
        operation = _gemini_job(job := self._poll(job_id))
        if job.results:
            self._reach("results")
            results = [_gemini_result(*one) for one in job.results if one[1]]
            output = {"inlinedResponses": {"inlinedResponses": results}} if results else {}
            operation["metadata"]["output"] = operation["response"] = output
        return operation


_ROUTES = {
    "POST /v1/files": BatchService._openai_upload,
    "POST /v1/batches": BatchService._openai_create,
    "GET /v1/batches": BatchService._openai_list,
    r"GET /v1/batches/(\w+)": lambda service, request, job_id: _openai_job(service._poll(job_id)),
    r"GET /v1/files/(output|error)-(\w+)/content": BatchService._openai_file,
    "POST /v1/messages/batches": BatchService._anthropic_create,
    "GET /v1/messages/batches": BatchService._anthropic_list,
    r"GET /v1/messages/batches/(\w+)": lambda service, request, job_id: _anthropic_job(service._poll(job_id)),
    r"GET /v1/messages/batches/(\w+)/results": BatchService._anthropic_results,
    "POST /gemini/(models/.+):batchGenerateContent": BatchService._gemini_create,
    "GET /gemini/batches": BatchService._gemini_list,
    r"GET /gemini/batches/(\w+)": BatchService._gemini_get,
}


class _Request:
    def __init__(self, headers, data, query):
        self.headers, self.data, self.query = headers, data, dict(parse_qsl(query))

    @property
    def json(self):
        return json.loads(self.data)


def _require(condition, message):
    if not condition:
        raise _Reply((400, {"error": {"message": message, "code": 400}}))


def _lines(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def _statuses(job):
    return [status for _, status, _ in job.results or ()]


def _time(seconds):
    return datetime.fromtimestamp(seconds, UTC).isoformat().replace("+00:00", "Z")


def _openai_job(job):
    statuses = set(_statuses(job))
    batch = {"id": job.id, "object": "batch", "created_at": int(job.created), **job.details}
    if job.is_refused:
        error = {"code": "token_limit_exceeded", "message": "Enqueued token limit reached."}
        return batch | {"status": "failed", "errors": {"object": "list", "data": [error]}}
    return batch | {
        "status": "expired" if None in statuses else "completed" if statuses else "in_progress",
        "output_file_id": f"output-{job.id}" if 200 in statuses else None,
        "error_file_id": f"error-{job.id}" if statuses - {200} else None,
    }


def _openai_result(custom_id, status, body):
    expired = {"code": "batch_expired", "message": "The completion window expired."}
    response = status and {"status_code": status, "request_id": "req_loopback", "body": body}
    return {"custom_id": custom_id, "response": response, "error": None if status else expired}


def _anthropic_job(job):
    statuses = _statuses(job)
    counts = {"succeeded": statuses.count(200), "expired": statuses.count(None), "canceled": 0}
    counts |= {"errored": len(statuses) - sum(counts.values()), "processing": len(job.items) - len(statuses)}
    results_url = f"http://{job.details['host']}/past-the-gateway/{job.id}"  # which is not served
    return {
        "id": job.id,
        "type": "message_batch",
        "created_at": _time(job.created),
        "expires_at": _time(job.created + 86_400),
        "processing_status": "ended" if statuses else "in_progress",
        "request_counts": counts,
        "results_url": results_url if statuses else None,
    }


def _anthropic_result(custom_id, status, body):
    if status in (200, None):
        result = {"type": "succeeded", "message": body} if status else {"type": "expired"}
    else:
        kind = {400: "invalid_request_error", 402: "billing_error"}.get(status, "api_error")
        error = {"type": kind, "message": body["error"]["message"]}
        result = {"type": "errored", "error": {"type": "error", "error": error}}
    return {"custom_id": custom_id, "result": result}


def _gemini_job(job):
    statuses = _statuses(job)
    state = "EXPIRED" if None in statuses else "SUCCEEDED" if statuses else "RUNNING"
    about = {**job.details, "createTime": _time(job.created), "state": f"BATCH_STATE_{state}"}
    return {"name": f"batches/{job.id}", "metadata": about, **({"done": True} if statuses else {})}


def _gemini_result(custom_id, status, body):
    if status == 200:
        return {"metadata": {"key": custom_id}, "response": body}
    error = {"code": 3 if status == 400 else 13, "message": body["error"]["message"]}  # gRPC's codes
    return {"metadata": {"key": custom_id}, "error": error}
