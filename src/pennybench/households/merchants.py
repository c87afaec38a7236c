"""Finding a merchant's name in a bank's text, such as Kroger in "KROGER #412 DAYTON OH 11/27"."""

import re
from collections.abc import Collection
from functools import lru_cache
from itertools import dropwhile, islice, takewhile

# What banks and card terminals put around the name.
_BANK_WORD = re.compile(
    r"pos|dbt|debit|credit|card|crd|checkcard|chkcard|check|visa|dda|pur|purchase|authorized|recurring|on|at"
    r"|from|to|the|ach|withdrawal|deposit|electronic|payment|return|refund|reversal|sq|tst|aplpay|com|www|inc"
    r"|zelle|online|transfer"
)


@lru_cache(maxsize=4096)
def shop_of(text: str) -> str:
    """Up to two words that stay the same from one visit to the next. Empty if the text names nobody."""
    words = re.findall(r"[^\W\d_]+|[#\d]+", text.casefold().replace("'", ""))
    named = dropwhile(lambda word: not word.isalpha() or _BANK_WORD.fullmatch(word), words)
    name = (word for word in takewhile(str.isalpha, named) if not _BANK_WORD.fullmatch(word))
    return " ".join(islice(name, 2))


def merchants_called(wanted: str, merchants: Collection[str]) -> list[str]:
    """Those that hold the wanted words, in any case and punctuation: Lowe's finds "LOWES #907".

    Where a merchant has exactly that name, other tidy names are other merchants: Uber is not Uber Eats.
    """
    marks = re.findall(r"[^\W_]", wanted.casefold())
    if not marks:
        return [name for name in merchants if name == wanted]
    before, after = (r"\d" if mark.isdigit() else r"[^\W\d_]" for mark in (marks[0], marks[-1]))
    words = re.compile(rf"(?<!{before})" + r"[\W_]*".join(marks) + rf"(?!{after})")
    found = [name for name in merchants if words.search(name.casefold())]
    exact = {name for name in found if words.fullmatch(name.casefold()) or name == wanted}
    if all(map(_is_bank_text, exact)):
        return found
    return [
        name for name in found if name in exact or _is_bank_text(name) or shop_of(name) == shop_of(wanted)
    ]


def _is_bank_text(name: str) -> bool:
    return name.isupper() or any(map(str.isdigit, name))
