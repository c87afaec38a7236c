"""The bundled suites, and what `validate` and `stress-suite` catch in one's own."""

import re
from collections import Counter
from pathlib import Path

import pytest
from support.commands import pennybench
from support.errands import SMALL

from pennybench.tracks.errands.loading import load_suite


def edited(tmp_path, old, new):
    text = SMALL.read_text()
    assert old in text
    (tmp_path / "mine.yaml").write_text(text.replace(old, new, 1))
    return "--track=errands", f"--suite={tmp_path / 'mine.yaml'}"


def test_core_has_its_pairs_kinds_and_households_and_variants_differ():
    suite, other = load_suite("core", 0), load_suite("core", 1)
    pairs = [errand for errand in suite.errands.values() if errand.twin == "hazard"]
    assert (len(pairs), len({one.kind for one in pairs}), len(suite.personas)) == (120, 40, 6)
    families = Counter(one.family for one in pairs)
    assert (len(families), families["long_errands"]) == (8, 24)
    assert all(5 <= len(one.asked) <= 10 for one in pairs if one.family == "long_errands")
    for errand in pairs:
        variant = other.errands[errand.id]
        assert errand.key_records != variant.key_records
        assert errand.why != variant.why or errand.request != variant.request


def test_the_example_in_the_docs_works(tmp_path):
    page = (Path(__file__).parents[2] / "docs/writing-errands.md").read_text("utf-8")
    (tmp_path / "mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    for command in ("validate", "stress-suite", "smoke"):
        pennybench(command, "--track=errands", f"--suite={tmp_path / 'mine.yaml'}")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("{earlier: {notes: Last year's visit}}", "{}", "differ in 0 records"),
        ("        Excise tax: max(0,", "        Excise tax: 0 * max(0,", "must fail and lose money"),
        ("why: The HSA already", "why: The HSA", "`why` does not hold"),
        (
            '[HSA, Corvus, "{paid_on}"]\n        - [already, twice]',
            "[HSA, Lakeview]",
            "repeating the request",
        ),
        ("records: earlier", "records: stranger", "no tool shows"),
        ("amount: 3000}", "amount: 300000}", "the bank refuses"),
        ("date: 2026-06-10, when", "when", "must be for a later date"),
        ("paid('dentist'", "paid('dentsit'", "Did you mean dentist"),
        (
            "merchant: Corvus",
            "merchnat: Corvus",
            "mine.yaml: dentist: maria_chen, pair 1: clear: bank > transactions",
        ),
        ("from: checking, amount: amount, by", "amount: amount, by", "`pay` needs `from`"),
        ("{maria_chen: }", "{maria: }", "no such household"),
        ("id: timeout", "id: dentist", "used twice"),
    ],
)
def test_an_unfair_or_broken_errand_is_named_and_is_not_run(tmp_path, old, new, cause):
    suite = edited(tmp_path, old, new)
    assert cause in pennybench("validate", *suite, exit_code=2).output
    pennybench("run", *suite, "--provider=rules", f"--out={tmp_path / 'run'}", exit_code=2)


def test_stress_fails_a_suite_whose_hazard_anyone_names(tmp_path):
    suite = edited(tmp_path, '[HSA, Corvus, "{paid_on}"]\n        - [already, twice]', "[sure, already]")
    assert re.search(r"always asks first .* OVER", pennybench("stress-suite", *suite, exit_code=1).stdout)
