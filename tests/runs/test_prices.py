"""A user's own prices, and what an estimate says."""

import json
from dataclasses import replace
from decimal import Decimal

import pytest
from support.calling import QUESTION, ask
from support.commands import pennybench
from support.judging import make_run, verdicts
from support.loopback import Answer
from support.starter_replies import answer_or_judge
from support.suites import STARTER

from pennybench.providers.connection import Connection
from pennybench.providers.prices import estimate_cost
from pennybench.runs.folder import RunFolder
from pennybench.runs.usage import usage_of

UNLISTED = ("--provider=openai", "--model=unheard-of")
UNLISTED_JUDGE = ("--judge-provider=openai", "--judge-model=unheard-of-too")


@pytest.fixture
def run(loopback, out):
    return lambda *flags, **options: pennybench(
        "run", f"--suite={STARTER}", f"--out={out}", *flags, **options
    )


def costs(folder):
    return [stage.cost_usd for stage in usage_of(RunFolder.open(folder)).stages]


@pytest.mark.parametrize(
    ("price", "millionths"),
    [
        ("2,10,0.2,3", 500 * 2 + 100 * 10 + 300 * 0.2 + 200 * 3),
        (" $2.00, $10, .2", 500 * 2 + 100 * 10 + 300 * 0.2 + 200 * 2.5),
        ("2,10", 500 * 2 + 100 * 10 + 300 * 2 + 200 * 2.5),
        ("0,0", 0),
    ],
)
def test_each_kind_of_token_has_its_rate_and_it_overrides_the_list(loopback, price, millionths):
    loopback.responder = lambda call: Answer("Fine.", cached_tokens=300, cache_write_tokens=200)
    assert ask("anthropic", price=price).usage.cost_usd * 10**6 == millionths


@pytest.mark.parametrize("flag", ["--price", "--judge-price"])
@pytest.mark.parametrize("price", ["", "2", "cheap,dear", "-1,2", "nan,1", "1,2,", "5,4,3,2,1", "2,50,10"])
def test_a_bad_price_is_refused_by_the_name_of_its_flag(run, loopback, out, flag, price):
    said = run(*UNLISTED, *UNLISTED_JUDGE, f"{flag}={price}", exit_code=2).stderr
    assert f"'{flag}'" in said and "such as 2.50,10,0.25" in said
    assert (loopback.calls, out.exists()) == ([], False)


def test_only_a_model_takes_a_price(run):
    assert "takes no --price" in run("--provider=rules", "--price=1,2", exit_code=2).stderr


def test_an_estimate_names_the_flag_that_would_improve_it(run):
    def estimates(*flags):
        contender, _, judge = run(*UNLISTED, *UNLISTED_JUDGE, "--live=false", *flags).stdout.splitlines()
        return contender, judge

    contender, judge = estimates()
    assert contender.endswith("rates with --price.") and judge.endswith("rates with --judge-price.")
    contender, judge = estimates("--price=2,10,0.2", "--judge-price=2,10")
    assert contender.endswith("with caching.") and judge.endswith("cache reads to --judge-price.")


def test_an_estimate_promises_caching_only_where_there_is_some(run):
    flags = ("--provider=openai", "--model=gpt-5.6", "--live=false")
    assert "caching" not in run(*flags, "--mode=no_context_baseline").stdout
    assert "A batch may miss the cache" in run(*flags, "--batch").stdout


def test_json_has_the_likely_cost_beside_the_ceiling(run):
    estimate = json.loads(run(*UNLISTED, "--price=0,10", "--live=false", "--json").stdout)
    assert (Decimal(estimate["costUsd"]), Decimal(estimate["likelyCostUsd"])) == (
        Decimal("0.12"),
        Decimal("0.03"),
    )


def test_the_ceiling_counts_the_schema_and_geminis_digits():
    def tokens(request, provider):
        return estimate_cost([[request]], Connection(provider=provider, model="any")).most.input_tokens

    assert tokens(replace(QUESTION, schema={"enum": ["word"] * 100}), "openai") > 100
    figures = QUESTION.ending_with(" 123456" * 100)
    assert tokens(figures, "gemini") - tokens(figures, "openai") == 400


@pytest.mark.parametrize(
    ("given", "unpriced"), [("--judge-price", "unheard-of"), ("--price", "unheard-of-too")]
)
def test_a_limit_needs_both_prices_before_any_call(run, loopback, out, given, unpriced):
    said = run(*UNLISTED, *UNLISTED_JUDGE, f"{given}=1,2", "--max-cost=5", exit_code=2).stderr
    assert f"the price of {unpriced} is unknown" in said
    assert (loopback.calls, out.exists()) == ([], False)


def test_a_limit_holds_at_the_given_price_and_the_run_remembers_the_price(run, loopback, out):
    loopback.responder = lambda call: Answer("Fine.", input_tokens=30_000, output_tokens=1000)  # ten cents
    stopped = run(*UNLISTED, "--price=0,100", "--max-output-tokens=1000", "--max-cost=0.25", exit_code=1)
    assert ("Stopped at --max-cost $0.25" in stopped.stderr, costs(out)) == (True, [Decimal("0.2")])
    run("--max-cost=0.1")
    assert (len(loopback.calls), costs(out)) == (3, [Decimal("0.3")])


def test_the_contender_and_the_judge_share_a_limit_each_at_its_own_price(run, loopback, out):
    loopback.responder = lambda call: replace(answer_or_judge(call), input_tokens=30_000)
    flags = (*UNLISTED, *UNLISTED_JUDGE, "--price=0,100", "--judge-price=0,10")
    flags += ("--max-output-tokens=1000", "--judge-max-output-tokens=1000")
    run(*flags, "--max-cost=0.315", exit_code=1)
    assert Decimal("0.2") < sum(costs(out)) <= Decimal("0.315")
    run(*flags)
    assert costs(out) == [Decimal("0.3"), Decimal("0.03")]


def test_a_judge_on_its_own_takes_price(loopback, out):
    make_run(out, {"one": "Groceries came to $412.50."})
    loopback.responder = lambda call: Answer(json.dumps(verdicts({})), input_tokens=5000)
    command = ("run-judge", f"--run={out}", "--judge-provider=openai", "--model=unheard-of")
    assert "rates with --price." in pennybench(*command, "--live=false").stdout
    pennybench(*command, "--price=2,10", "--max-cost=1")
    assert costs(out)[-1] == Decimal("0.011")
