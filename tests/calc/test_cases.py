from collections import Counter

import pytest
from support.calc import core_suite
from support.scoring import problems_of

from pennybench.base.errors import InputError
from pennybench.base.records import content_hash
from pennybench.tracks.calc.cases import unfairness
from pennybench.tracks.calc.engine import solve
from pennybench.tracks.calc.specs import SPEC_NAMES, load_spec
from pennybench.tracks.calc.suite import load_suite

SMALL_SUITE = """\
name: mine
specs:
  emergency-fund:
    inputs:
      monthlyExpenses: [2000, 3000, 10]
      targetMonths: 6
      currentSavings: 0
      monthlyDeposit: 500
      annualRate: 0.04
    groups:
      - {id: typical, count: 3}
"""


def test_the_public_suite_is_pinned():
    """A change of text needs a new Version line in its specification, and a new hash here."""
    assert [load_spec(name).version for name in SPEC_NAMES] == [1, 1, 1]
    assert (
        core_suite().identity.case_hash == "3711127f1114a1514cdf10b7f472193fca7514736ce8e912463052fe5353cf5f"
    )


def test_the_prompts_are_pinned_to_the_template_version():
    prompts = [case.prompt for case in core_suite().cases("full_context_baseline")]
    assert core_suite().identity.template_version == "calc-1"
    assert content_hash(prompts) == "2c2a6f51f53464cc38cd3aa273d873c8a5c25ae7fa02f3dd9c2efff7915425a4"


@pytest.mark.parametrize("variant", [0, 7])
def test_each_spec_has_fifty_fair_cases_with_sentinels_and_ties(variant):
    suite = core_suite(variant)
    assert Counter(case.spec for case in suite.stored.cases) == dict.fromkeys(SPEC_NAMES, 50)
    for name, spec in suite.specs.items():
        cases = [case for case in suite.stored.cases if case.spec == name]
        ((key, sentinel),) = spec.sentinels.items()
        assert 4 <= sum(case.expected[key] == sentinel for case in cases) <= 20
        assert any(0 in solve(spec, case.inputs).gaps for case in reversed(cases))
        for case in cases:
            assert tuple(case.expected) == spec.outputs
            assert not any(0 < abs(value) < 1 for value in case.expected.values())


def test_a_variant_shares_no_case_with_the_public_suite():
    public = [case.inputs for case in core_suite().stored.cases]
    assert not [case for case in core_suite(7).stored.cases if case.inputs in public]
    assert core_suite(7).identity.variant == 7


def test_one_specification_is_a_suite_of_the_same_cases():
    cases = tuple(case for case in core_suite().stored.cases if case.spec == "relocation")
    assert load_suite("relocation", 0).stored.cases == cases


def test_a_prompt_holds_the_spec_in_its_prefix_and_nothing_of_the_key():
    case, stored = core_suite().cases("product_capture")[0], core_suite().stored.cases[0]
    assert load_spec(case.domain).text.strip() in case.prefix
    assert f'"monthlyDeposit": {stored.inputs["monthlyDeposit"]}' in case.text
    assert str(int(stored.expected["finalBalance"])) not in case.prompt
    assert case.question == case.prompt


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"currentSavings": 2999.995, "monthlyDeposit": 0}, "fraction below 1"),
        ({"currentSavings": 1999.995}, "within a cent"),
        ({"currentSavings": 1999.9, "monthlyDeposit": 1000.1}, "not whole numbers"),
    ],
)
def test_unfair_cases_are_caught(change, reason):
    inputs = {"monthlyExpenses": 1000, "targetMonths": 3, "monthlyDeposit": 1000, "annualRate": 0} | change
    assert reason in unfairness(inputs, solve(load_spec("emergency-fund"), inputs))


def test_a_suite_file_needs_no_python(tmp_path):
    (tmp_path / "mine.yaml").write_text(SMALL_SUITE)
    suite = load_suite(str(tmp_path / "mine.yaml"), 0)
    assert (suite.identity.name, len(suite.stored.cases), problems_of(suite)) == ("mine", 3, [])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("0.04", "4", "typical: annualRate is 4"),
        ("[2000, 3000, 10]", "[3000, 2000, 10]", "monthlyExpenses: write the low end"),
        ("[2000, 3000, 10]", "[2000, 3000]", r"\[low, high, step\]"),
        ("count: 3", "count: 3, gives: {months: 1}", "months is not an output"),
        ("currentSavings: 0", "currentSavings: 0\n      other: 1", '"other" is not an input'),
        ("[2000, 3000, 10]", "10", "no new case fits"),
        ("emergency-fund", "pension", "pension: no such specification"),
        ("name: mine", "name: mine\nformat_version: 2\nlater: 1", "newer"),
    ],
)
def test_a_bad_suite_file_is_explained(tmp_path, old, new, message):
    (tmp_path / "mine.yaml").write_text(SMALL_SUITE.replace(old, new))
    with pytest.raises(InputError, match=f"mine.yaml.*{message}"):
        load_suite(str(tmp_path / "mine.yaml"), 0)
