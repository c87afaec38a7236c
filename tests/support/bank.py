"""Calling the bank's tools as an assistant would."""

import json
from decimal import Decimal

from pennybench.bank.tools import READING


def call(bank, name, **arguments):
    after, result = READING.apply(bank, name, json.dumps(arguments))
    assert not result.is_error, result.text
    assert after is bank
    return json.loads(result.text, parse_float=Decimal)


def every(bank, name, key, **arguments):
    """The rows under `key` on every page."""
    pages = [call(bank, name, **arguments)]
    while "next" in pages[-1]:
        pages.append(call(bank, name, **arguments, page=len(pages) + 1))
    rows = [row for page in pages for row in page[key]]
    assert (len(rows), len(pages)) == (pages[0]["count"], pages[0]["pages"])
    return rows
