from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from statref import simulated_count, simulated_mean, simulated_p_value, simulated_probability

EXACT = yaml.safe_load(Path(__file__).with_name("bootstrap_exact.yaml").read_text(encoding="utf-8"))


def ends(region):
    return [region.low, region.high]


@pytest.mark.parametrize("case", EXACT["p_value_regions"])
def test_exact_regions(case):
    p, reps = case["p"], case["r"]
    assert ends(simulated_count(p, reps)) == case["counts"]
    assert ends(simulated_probability(p, reps)) == [count / reps for count in case["counts"]]
    assert ends(simulated_p_value(p, reps)) == approx(case["accept"], rel=1e-9)
    count, law = simulated_count(p, reps), stats.binom(reps, p)
    rejected = law.cdf(count.low - 1) + law.sf(count.high)
    assert rejected == approx(case["false_reject_of_counts"], rel=1e-2)


@given(st.integers(0, 1000), st.integers(1, 10**6))
def test_honest_counts_are_rejected_no_more_than_promised(thousandths, reps):
    count, law = simulated_count(thousandths / 1000, reps), stats.binom(reps, thousandths / 1000)
    assert count == approx(law.mean())
    assert law.cdf(np.ceil(count.low) - 1) + law.sf(count.high) <= 1e-4


@pytest.mark.parametrize("p", [1e-4, 0.01, 0.5, 0.999])
@pytest.mark.parametrize("reps", [1, 20, 10_000])
def test_the_mean_of_a_bet_against_the_binomial_law(p, reps):
    region = simulated_mean([-1, 35], [1 - p, p], reps)
    means = -1 + 36 * np.arange(reps + 1) / reps
    outside = (means < region.low - 1e-9) | (means > region.high + 1e-9)
    assert region == approx(36 * p - 1)
    assert stats.binom.pmf(np.flatnonzero(outside), reps, p).sum() <= 1e-4


def test_a_die_that_never_shows_six_is_caught():
    region, rng = simulated_mean(range(1, 7), [1 / 6] * 6, 1000), np.random.RandomState(6)
    honest = rng.randint(1, 7, (2000, 1000)).mean(axis=1)
    assert region.low < honest.min() and honest.max() < region.high
    assert rng.randint(1, 6, (2000, 1000)).mean(axis=1).max() < region.low
