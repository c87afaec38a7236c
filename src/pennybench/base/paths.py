"""The one rule for a folder that someone else may have made: no path leads out of it.

A name from its files is only ever one part of a path, and none of its own entries is a link.
"""

import os
import re
import stat
from collections.abc import Iterable
from pathlib import Path

from pennybench.base.errors import InputError

LONGEST_NAME = 120  # bytes, which leaves room in a file's name for a label and a suffix
_NOT_IN_A_NAME = re.compile(r"[/\\\x00-\x1f\x7f-\x9f\ud800-\udfff]|^\.|^[A-Za-z]:|^$")


def require_plain_name(name: str, what: str) -> None:
    if _NOT_IN_A_NAME.search(name) or len(name.encode()) > LONGEST_NAME:
        raise InputError(
            f"The {what} {name[:LONGEST_NAME]!r} cannot name a file. It needs 1 to {LONGEST_NAME} "
            "characters, with "
            "no slash, no control code and no dot at the start."
        )


def require_no_links(folder: Path, entries: Iterable[str]) -> None:
    """Each of these entries that exists, and all that is inside it, must be a plain file or folder."""
    pending = [os.fspath(folder / name) for name in entries if os.path.lexists(folder / name)]
    while pending:
        try:
            mode = os.lstat(path := pending.pop()).st_mode
            if stat.S_ISDIR(mode) and not _is_junction(path):
                with os.scandir(path) as inside:
                    pending += [entry.path for entry in inside if not entry.is_file(follow_symlinks=False)]
            elif not stat.S_ISREG(mode):
                raise InputError(
                    f"{path}: is a link or a special file, which could lead out of the run. Remove "
                    "it, or put "
                    "a copy of the real thing in its place."
                )
        except FileNotFoundError:  # a running command has just moved it
            continue


def _is_junction(path: str) -> bool:
    """Windows' other kind of link."""
    return bool(
        getattr(os.lstat(path), "st_reparse_tag", 0) == getattr(stat, "IO_REPARSE_TAG_MOUNT_POINT", None)
    )
