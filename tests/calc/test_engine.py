import importlib.util
import random
from decimal import Decimal
from pathlib import Path

import pytest
from support.calc import WORTHUNE, core_suite

from pennybench.base.errors import InputError
from pennybench.tracks.calc.engine import CALCULATIONS, Thresholds, solve
from pennybench.tracks.calc.specs import SPEC_NAMES, load_spec


@pytest.fixture(scope="module")
def oracles():
    location = importlib.util.spec_from_file_location("oracle", Path(__file__).with_name("oracle.py"))
    module = importlib.util.module_from_spec(location)
    location.loader.exec_module(module)
    return module.ORACLES


def assert_same(outputs, others, inputs):
    assert others.keys() == outputs.keys()
    for key, value in outputs.items():
        if isinstance(value, float):
            assert float(others[key]) == pytest.approx(value, rel=1e-9, abs=1e-12), (key, inputs)
        else:
            assert (type(others[key]), others[key]) == (type(value), value), (key, inputs)


def decimals(inputs):
    return {key: Decimal(str(value)) for key, value in inputs.items()}


def random_inputs(spec, draw):
    """Anywhere in the valid range, its ends included, with amounts of every size."""
    inputs = {}
    for wanted in spec.inputs:
        share = draw.choice([0, 1]) if draw.random() < 0.1 else draw.random()
        if wanted.unit == "dollars":
            share /= 10 ** draw.randrange(4)
        places = {"dollars": 2, "fraction": 4}.get(wanted.unit, 0)
        inputs[wanted.key] = round(wanted.minimum + share * (wanted.maximum - wanted.minimum), places)
    return inputs


@pytest.mark.parametrize("variant", [0, 7])
def test_the_oracle_agrees_with_every_key(oracles, variant):
    for case in core_suite(variant).stored.cases:
        assert_same(case.expected, oracles[case.spec](decimals(case.inputs)), case.inputs)


@pytest.mark.parametrize("name", SPEC_NAMES)
def test_the_oracle_agrees_on_random_inputs(oracles, name):
    spec, draw = load_spec(name), random.Random(name)
    for _ in range(300):
        inputs = random_inputs(spec, draw)
        assert_same(solve(spec, inputs).outputs, oracles[name](decimals(inputs)), inputs)


@pytest.mark.parametrize("variant", [0, 7])
def test_float_rounding_decides_no_case(variant):
    for case in core_suite(variant).stored.cases:
        floats = {key: float(value) for key, value in case.inputs.items()}
        outputs = CALCULATIONS[case.spec](floats, Thresholds())
        assert outputs == pytest.approx(case.expected, rel=1e-10, abs=1e-7), case.task_id


def test_relocation_matches_the_published_example():
    outputs = solve(load_spec("relocation"), WORTHUNE).outputs
    assert (outputs["annualNetDifference"], outputs["breakEvenMonth"]) == (4600, 16)
    assert outputs["stayWealth"] == pytest.approx(694899.6333646487, rel=1e-12)
    assert outputs["moveWealth"] == pytest.approx(746652.3858427971, rel=1e-12)


def test_a_tie_in_cents_is_a_tie():
    assert 1000.2 * 3 > 3000.6
    inputs = {"monthlyExpenses": 1000.2, "targetMonths": 3, "currentSavings": 3000.6}
    outputs = solve(load_spec("emergency-fund"), inputs | {"monthlyDeposit": 0, "annualRate": 0}).outputs
    assert (outputs["monthsToGoal"], outputs["goalReached"]) == (0, True)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"annualReturn": 7}, r"annualReturn is 7\. .* -0\.1 to 0\.2 as a fraction"),
        ({"years": 2.5}, "years is 2.5.* 1 to 40 whole years"),
        ({"years": True}, "years is true"),
        ({"movingCosts": -1}, "movingCosts is -1"),
        ({"movingCosts": "6,000"}, 'movingCosts is "6,000"'),
        ({"movingCosts": float("nan")}, "movingCosts is NaN"),
        ({"movingCosts": 10**5000}, "movingCosts is a number that is not finite"),
        ({"salary": 1}, '"salary" is not an input of relocation'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_inputs_are_named(change, message):
    with pytest.raises(InputError, match=message):
        solve(load_spec("relocation"), WORTHUNE | change)
