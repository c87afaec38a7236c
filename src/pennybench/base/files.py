"""Reading files in any common encoding, and writing them atomically."""

import codecs
import hashlib
import json
import os
import re
import sys
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic.alias_generators import to_camel

from pennybench.base.errors import InputError
from pennybench.base.records import R, parse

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
# Mac Roman's quotes, dashes, bullet, ellipsis and é, where Windows-1252 would give a capital or a yen sign.
_MAC_SIGNS = re.compile(
    rb"(?<=[a-z0-9])[\xd0-\xd5\x8e\xc9\xca]|(?<!\w)[\xd0-\xd5](?![A-Za-z])"
    rb"|\xd5(?:[stmd]|re|ll|ve)\b|\xa5 (?!\d)"
)
_WINDOWS_SIGNS = re.compile(rb"[\x91-\x95\xe0-\xfc]")


def bundled(folder: str) -> Path:
    """Where a data folder such as `tasks` lies: inside an installed wheel, or in the checkout."""
    package = Path(__file__).resolve().parents[1]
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
    """Text from UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman, with every line end as a line feed."""
    for candidate in _likely_encodings(data):
        try:
            text = data.decode(candidate)
        except UnicodeDecodeError as error:
            text = error.object[: error.start].decode(candidate, "replace")
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    line = text.partition("\0")[0].count("\n") + 1
    raise InputError(f"{source}, line {line}: not text in a known encoding. Save it as UTF-8.")


def _likely_encodings(data: bytes) -> Iterator[str]:
    start = data[:64]
    if marked := next((name for mark, name in _BYTE_ORDER_MARKS if start.startswith(mark)), None):
        yield marked
    elif 4 * start.count(0) > len(start):
        yield "utf-16-be" if start[::2].count(0) > start[1::2].count(0) else "utf-16-le"
    else:
        yield "utf-8"
        # Damaged UTF-8 would decode in either of these too, with every quote and accent garbled.
        if not _UTF8_SIGNS.search(data):
            from_a_mac = len(_MAC_SIGNS.findall(data)) > len(_WINDOWS_SIGNS.findall(data))
            yield "mac_roman" if from_a_mac else "cp1252"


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
            + _json_advice(text, error)
        ) from None
    except InputError:
        raise
    except ValueError:  # Python's limit on the digits of an integer
        raise InputError(f"{path}: holds a number with thousands of digits. Shorten it.") from None
    except RecursionError:
        raise InputError(f"{path}: nested too deeply to be read.") from None


def _json_advice(text: str, error: json.JSONDecodeError) -> str:
    before, after = text[: error.pos].rstrip(), text[error.pos :].lstrip()
    if after.startswith(("```", "~~~")):
        return "Remove the code fence around it: the lines of ``` at the start and the end."
    if (before.endswith(",") and after.startswith(("}", "]"))) or re.match(r",\s*[}\]]", after):
        return "Remove the comma after the last item."
    if error.msg.startswith("Unterminated") or not after:
        return (
            "It ends too soon. Close its last string and its brackets."
            if text.strip()
            else "The file is empty."
        )
    if after.startswith(("//", "/*", "#")) and not before.endswith('"'):
        return "JSON has no comments. Remove it."
    if after.startswith(tuple("'“”‘’")) and before.endswith(tuple("{[,:")):
        return 'Put straight double quotes (") around names and text.'
    if "\n" in text[len(before) : error.pos] and re.match(r'"\w+"\s*:', after):
        return "Add a comma at the end of the line before."
    if not before:
        return "It must start with { or [. Remove what comes before that."
    return 'Inside a string, write " as \\" and \\ as \\\\.'


def read_record(model: type[R], path: Path) -> R:
    """Read a JSON file that people edit by hand. A validation error also gives the line number."""
    data = read_json(path)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        field = "".join(map(str, error.errors()[0]["loc"][:1]))
        return parse(model, data, _place_of(to_camel(field), read_text(path), path))


def _place_of(key: str, text: str, path: Path) -> str:
    """The file and the line of a key's last use. If the key appears more than twice, just the file."""
    uses = [match.start() for match in re.finditer(rf'(?<!\\)"{re.escape(key)}"\s*:', text)]
    if len(uses) > 2:
        return str(path)
    line = text.count("\n", 0, uses[-1]) + 1 if uses else 1
    return f"{path}, line {line}"


def is_too_large(content: str | bytes) -> bool:
    return 6 * len(content) > MAX_FILE_BYTES and len(_encoded(content)) > MAX_FILE_BYTES


def holds_text(path: Path, text: str) -> bool:
    """Whether the file is what writing this text gives, whatever its size or its line ends."""
    if not path.is_file() or path.stat().st_size > 4 * len(written := _encoded(text)) + 4:
        return False
    stored = path.read_bytes()
    return stored == written or decode(stored, path) == decode(written, path)


def write_atomic(path: Path, content: str | bytes, *, is_read_back: bool = True) -> None:
    """Replace the file atomically. JSON that would be too large to read again is refused."""
    if is_read_back and path.suffix == ".json" and is_too_large(content):
        raise InputError(
            f"{path}: would be larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB, so it could "
            "not be read "
            "again. Use a shorter ledger or a smaller suite."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(_encoded(content))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # hide the temporary file's name
    finally:
        with suppress(OSError):
            draft.unlink()


def write_output(path: Path, content: str) -> None:
    """Write to a path that the user named, which may be a link, a pipe or /dev/stdout."""
    if _is_standard_output(path):
        sys.stdout.write(content)
    elif path.exists() and not path.is_file():
        path.write_bytes(_encoded(content))
    else:
        write_atomic(Path(os.path.realpath(path)) if path.is_symlink() else path, content, is_read_back=False)


def _is_standard_output(path: Path) -> bool:
    try:
        return os.path.samestat(path.stat(), os.fstat(1))
    except OSError:
        return False


def _encoded(content: str | bytes) -> bytes:
    # A lone surrogate can only come from a JSON escape, and goes back out as one.
    return content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content


def safe_name(name: str) -> str:
    """A file name for any label. Different labels get different names, even where case is ignored."""
    safe = re.sub(r"[^a-z0-9._-]+", "_", name.lower()).strip(".")[:80]
    if safe == name and name:
        return name
    return f"{safe}~{hashlib.sha256(name.encode('utf-8', 'backslashreplace')).hexdigest()[:8]}"


def require_writable(*folders: Path) -> None:
    """Before paying for what will be stored there. Raises OSError, and leaves nothing behind."""
    for folder in folders:
        made = [one for one in (folder, *folder.parents) if not one.exists()]
        try:
            write_atomic(probe := folder / f".{uuid.uuid4().hex}.tmp", "probe")
            probe.unlink()
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(folder)) from None
        for one in made:
            one.rmdir()
