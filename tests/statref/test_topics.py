"""The smaller topics, each against SciPy or an enumeration."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import statref

CHANCES = st.floats(0.01, 0.99)


@given(st.lists(CHANCES, min_size=1, max_size=5))
def test_systems_by_enumeration(ps):
    states = np.array(list(product([0, 1], repeat=len(ps))))
    chances = np.where(states, ps, 1 - np.array(ps)).prod(axis=1)
    assert statref.in_series(ps) == pytest.approx(chances[states.all(axis=1)].sum())
    assert statref.in_parallel(ps) == pytest.approx(chances[states.any(axis=1)].sum())
    assert statref.at_least_one(ps[0], 7) == pytest.approx(stats.binom.sf(0, 7, ps[0]))


@given(st.lists(st.integers(1, 9), min_size=6, max_size=6))
def test_moments_are_those_of_a_population_with_these_counts(counts):
    x, y = np.repeat(list(product([1, 4, 6], [-2, 3])), counts, axis=0).T
    joint = np.reshape(counts, (3, 2)) / sum(counts)
    assert statref.expectation([1, 4, 6], joint.sum(axis=1)) == pytest.approx(x.mean())
    assert statref.law_variance([1, 4, 6], joint.sum(axis=1)) == pytest.approx(x.var())
    covariance = statref.law_covariance([1, 4, 6], [-2, 3], joint)
    assert covariance == pytest.approx(np.cov(x, y, ddof=0)[0, 1], abs=1e-12)


@given(st.integers(-2, 40).map(lambda k: k / 2), CHANCES)
def test_waiting_times_and_the_normal_density(k, p):
    assert statref.geometric_pmf(k, p) == pytest.approx(stats.geom.pmf(k, p))
    assert statref.geometric_cdf(k, p) == pytest.approx(stats.geom.cdf(k, p))
    assert statref.exponential_cdf(k, p) == pytest.approx(stats.expon.cdf(k, scale=1 / p))
    assert statref.normal_pdf(k, 3, 5 * p) == pytest.approx(stats.norm.pdf(k, 3, 5 * p))


def test_a_normal_posterior_on_a_grid():
    theta = np.linspace(-30, 30, 6001)
    weights = stats.norm.pdf(theta, 2, 3) * stats.norm.pdf([[5], [8]], theta, 2).prod(axis=0)
    posterior = statref.normal_posterior(2, 9, [5, 8], 4)
    assert posterior.mean == pytest.approx(np.average(theta, weights=weights))
    assert posterior.variance == pytest.approx(np.cov(theta, aweights=weights, ddof=0))


def test_the_map_rule_errs_least_of_all_rules():
    joint = np.random.default_rng(0).dirichlet(np.ones(9)).reshape(3, 3)
    right = [joint[rule, range(3)].sum() for rule in map(list, product(range(3), repeat=3))]
    assert statref.map_error(joint) == pytest.approx(1 - max(right))


@given(st.integers(100, 900), st.floats(0.5, 3), st.sampled_from([0.01, 0.05, 0.2]))
def test_the_largest_n_by_search(capacity, sd, risk):
    n = np.arange(1, 1000)
    safe = stats.norm.sf(capacity, 2 * n, sd * np.sqrt(n)) <= risk
    assert statref.clt_largest_n(capacity, 2, sd, risk) == n[safe].max()


def test_chebyshev():
    law = stats.rv_discrete(values=([-4, 0, 4], [1 / 32, 15 / 16, 1 / 32]))
    assert law.std() == pytest.approx(1)
    assert statref.chebyshev_within(4) == pytest.approx(law.pmf(0))
    assert statref.chebyshev_within(0.5) == 0
    assert statref.chebyshev_sample_size(0.01, 0.05) == 50_000


@given(st.integers(0, 20), st.sampled_from([0.1, 0.3, 0.5, 0.85]))
def test_exact_p_values(k, p):
    counts, pmf = np.arange(21), stats.binom.pmf(np.arange(21), 20, p)
    far = abs(counts - 20 * p) >= abs(k - 20 * p) - 1e-9
    for tail, extreme in (("upper", counts >= k), ("lower", counts <= k), ("both", far)):
        assert statref.binomial_p_value(k, 20, p, tail) == pytest.approx(pmf[extreme].sum())


def test_total_variation_and_benford():
    p, q = np.random.default_rng(1).dirichlet(np.ones(4), 2)
    sets = np.array(list(product([0, 1], repeat=4)))
    assert statref.total_variation(p, q) == pytest.approx(np.max(sets @ (p - q)))
    firsts = np.bincount([int(str(2**n)[0]) for n in range(3000)])[1:] / 3000
    assert statref.benford(np.arange(1, 10)) == pytest.approx(firsts, abs=0.002)


def test_neighbours_vote_and_ties_are_refused():
    points, labels = [[0, 1], [0, 2], [3, 0], [0, -3]], ["a", "b", "b", "a"]
    assert statref.knn(points, labels, [0, 0], 1) == "a"
    assert statref.knn(points, labels, [0.1, 0], 3) == "b"
    for k in (2, 3):
        with pytest.raises(ValueError, match="tie"):
            statref.knn(points, labels, [0, 0], k)


@pytest.mark.parametrize("at", [None, 4.0])
def test_scipys_paired_bootstrap_falls_in_the_region(at):
    rng = np.random.default_rng(2)
    x = np.arange(20.0)
    y = 2 * x + rng.normal(0, 5, 20)

    def statistic(x, y):
        line = np.polyfit(x, y, 1)
        return line[0] if at is None else np.polyval(line, at)

    run = stats.bootstrap(
        (x, y), statistic, paired=True, n_resamples=2000, method="percentile", random_state=rng
    )
    ends = statref.bootstrap_line(x, y, 2000, 0.95, at)
    for end, region in zip(run.confidence_interval, ends, strict=True):
        assert region.low <= end <= region.high
        assert region.high - region.low < 0.25 * (ends[1] - ends[0])


def test_a_geometric_count_is_blind_to_float_noise():
    three = 0.3 / 0.1
    assert (statref.geometric_pmf(three, 0.5), statref.geometric_cdf(three, 0.5)) == (1 / 8, 7 / 8)
