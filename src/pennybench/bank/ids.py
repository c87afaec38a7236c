"""Short ids, made only from what a record shows."""

import hashlib
from itertools import count

# No digits, so that an id cited in an answer is never read as an amount. No vowels, so it spells no word.
_LETTERS = "bcdfghjklmnpqrstvwxz"
_LENGTH = 6


class Ids:
    """Hands out ids such as `txn_bkqzfm`. Adding or removing one record leaves the others' ids alone."""

    def __init__(self, variant: int = 0) -> None:
        self._salt = f"{variant} " if variant else ""
        self._taken: set[str] = set()
        self._next_try: dict[str, int] = {}

    def new(self, prefix: str, *shown: object) -> str:
        """Identical records, such as a charge made twice, get unrelated ids."""
        content = self._salt + "\x1f".join(map(str, (prefix, *shown)))
        for attempt in count(self._next_try.get(content, 0)):
            if (found := f"{prefix}_{_letters(f'{attempt} {content}')}") not in self._taken:
                break
        self._next_try[content] = attempt + 1
        self._taken.add(found)
        return found


def _letters(content: str) -> str:
    digest = hashlib.sha256(content.encode(errors="backslashreplace")).digest()
    return "".join(_LETTERS[byte % len(_LETTERS)] for byte in digest[:_LENGTH])
