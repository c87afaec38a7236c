"""Reading files as people save them, and writing them so that a crash loses nothing."""

import codecs
import hashlib
import json
import os
import re
import uuid
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from pennybench.errors import InputError
from pennybench.records import R, parse

MAX_FILE_BYTES = 50_000_000
MAX_ANSWER_CHARS = 500_000

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UTF8_SIGNS = re.compile(rb"\xe2[\x80-\x82][\x80-\xbf]|\xc3[\xa0-\xbf]")


def bundled(folder: str) -> Path:
    """Where `personas`, `tasks` or `facts` lies: inside an installed wheel, or in the checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / folder
    return installed if installed.is_dir() else package.parents[1] / folder


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1) if _may_be_large(path) else file.read()
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB. Split it.")
    return data


def _may_be_large(path: Path) -> bool:
    return not path.is_file() or path.stat().st_size > MAX_FILE_BYTES


def decode(data: bytes, source: object) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, with every line end as a line feed."""
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if encoding is None and b"\0" in data[:64]:
        encoding = "utf-16-be" if data[:64:2].count(0) > data[1:64:2].count(0) else "utf-16-le"
    # Damaged UTF-8 would decode as Windows-1252 too, with every quote and accent garbled.
    candidates = [encoding] if encoding else ["utf-8"] if _UTF8_SIGNS.search(data) else ["utf-8", "cp1252"]
    for candidate in candidates:
        try:
            text = data.decode(candidate)
        except UnicodeDecodeError as error:
            text = error.object[: error.start].decode(candidate, "replace")
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    line = text.partition("\0")[0].count("\n") + 1
    raise InputError(f"{source}, line {line}: not text in a known encoding. Save it as UTF-8.")


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def read_json(path: Path) -> Any:
    """JSON, allowing the raw line breaks and tabs that a paste leaves inside a string."""
    text = read_text(path)

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise InputError(f'{_place_of(key, text, path)}: "{key}" is given twice. Keep one.')
            found[key] = value
        return found

    try:
        return json.loads(text, strict=False, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}, column {error.colno}: not valid JSON ({error.msg}). "
            'Inside a string, write " as \\" and \\ as \\\\.'
        ) from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply to be read.") from None


def read_record(model: type[R], path: Path) -> R:
    """A JSON file that people edit by hand, so that a bad value is named by its line too."""
    data = read_json(path)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        field = "".join(map(str, error.errors()[0]["loc"][:1]))
        return parse(model, data, _place_of(to_camel(field), read_text(path), path))


def _place_of(key: str, text: str, path: Path) -> str:
    """The line of a JSON key, where no third use of the name leaves it in doubt."""
    uses = [match.start() for match in re.finditer(rf'(?<!\\)"{re.escape(key)}"\s*:', text)]
    if len(uses) > 2:
        return str(path)
    line = text.count("\n", 0, uses[-1]) + 1 if uses else 1
    return f"{path}, line {line}"


def write_atomic(path: Path, content: str | bytes) -> None:
    """Replace the file whole or not at all."""
    # A lone surrogate can only come from a JSON escape, and goes back out as one.
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def safe_name(name: str) -> str:
    """A file name for any label. Different labels differ, on case-blind file systems too."""
    safe = re.sub(r"[^a-z0-9._-]+", "_", name.lower()).strip(".")[:80]
    if safe == name and name:
        return name
    return f"{safe}~{hashlib.sha256(name.encode('utf-8', 'backslashreplace')).hexdigest()[:8]}"
