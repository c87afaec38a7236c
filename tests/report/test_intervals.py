import random
from statistics import fmean

import pytest
from support.interval_coverage import CAPPED, POPULATIONS, coverage

from pennybench.base.intervals import SCORES, bootstrap_mean, wilson
from pennybench.grading.samples import TaskScore, is_clear, mean_score, paired_difference


@pytest.mark.parametrize(("tasks", "most"), [(3, 1), (9, 1), (27, 0.98), (81, 0.975)])
def test_intervals_cover_at_about_their_stated_rate(tasks, most):
    assert 0.925 <= fmean(coverage(name, tasks, trials=150, resamples=400) for name in POPULATIONS) <= most


@pytest.mark.parametrize("rate", [0.1, 0.5, 0.9])
def test_wilson_covers_at_about_its_stated_rate(rate):
    draw = random.Random(1)
    estimates = [wilson(sum(draw.random() < rate for _ in range(60)), 60) for _ in range(1000)]
    assert 0.925 <= fmean(one.low <= 100 * rate <= one.high for one in estimates) <= 0.98


def test_a_difference_has_the_same_interval_whichever_run_comes_first():
    differences = random.Random(2).choices(POPULATIONS["differences"][0], k=81)
    one, other = bootstrap_mean(differences), bootstrap_mean([-value for value in differences])
    assert (one.low, one.high) == (-other.high, -other.low)


def test_wilson_matches_the_textbook():
    found = wilson(37, 40)
    assert (found.value, round(found.low, 1), round(found.high, 1)) == (92.5, 80.1, 97.4)


@pytest.mark.parametrize("value", [0, 80, 100])
def test_three_equal_values_are_not_certainty(value):
    found = bootstrap_mean([value] * 3, bounds=SCORES)
    assert 0 <= found.low <= value <= found.high <= 100
    assert found.high - found.low > 30


def test_one_value_has_no_interval():
    assert (bootstrap_mean([70]).low, bootstrap_mean([70]).high) == (None, None)


def test_the_interval_is_pinned_and_ignores_order():
    found = bootstrap_mean(CAPPED, bounds=SCORES)
    assert found == bootstrap_mean(CAPPED[::-1], bounds=SCORES)
    assert (found.low, found.high) == (76.058343, 84.080165)


def sample(values, cluster=lambda place: place, repeats=1):
    return {str(at): TaskScore(str(cluster(at)), (value,) * repeats) for at, value in enumerate(values)}


def test_repeats_do_not_narrow_an_interval():
    assert mean_score(sample(CAPPED, repeats=5)) == mean_score(sample(CAPPED))


def test_copies_within_a_cluster_do_not_narrow_an_interval():
    doubled = mean_score(sample(CAPPED * 2, cluster=lambda at: at % len(CAPPED)))
    single = mean_score(sample(CAPPED))
    assert (doubled.low, doubled.high) == pytest.approx((single.low, single.high))


def test_pairing_finds_a_steady_gain_that_the_spread_of_tasks_would_hide():
    before, after = sample(range(90)), sample(range(4, 94))
    assert mean_score(after).low < mean_score(before).high
    assert is_clear(paired_difference(before, after))
    assert not is_clear(paired_difference(before, before))
