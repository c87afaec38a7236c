"""A toy product. Put your own in `answer`.

pennybench run-provider --out=runs/python --provider=python --function=examples/assistant.py:answer
"""

import csv
import io
from collections import Counter
from decimal import Decimal


def answer(request: dict) -> str:
    """`files` maps each file's name to its text. docs/providers.md lists the request's other keys."""
    paid = Counter()
    for row in csv.DictReader(io.StringIO(request["files"].get("transactions.csv", ""))):
        paid[row["Merchant"]] -= Decimal(row["Amount"])
    if not paid:
        return "I have no transactions to look at."
    merchant, amount = paid.most_common(1)[0]
    return f"You asked “{request['question']}” Your largest payee is {merchant}, at ${amount:,.2f}."
