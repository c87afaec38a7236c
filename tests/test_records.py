import json
from decimal import Decimal

import pytest

from pennybench.base.records import to_json


@pytest.mark.parametrize("text", ["“Café” 🙂", "cut mid-emoji \ud83d", "a\x00b\n"])
def test_any_text_survives_being_stored(text):
    stored = to_json({"text": text, "cost": Decimal("0.10")}).encode()
    assert json.loads(stored) == {"text": text, "cost": "0.10"}
