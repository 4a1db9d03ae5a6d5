"""The bootstrap against exact figures, enumeration, and students who really resample."""

import itertools
import pickle
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from statref import bootstrap, iqr, mean, median, percentile, sd, variance
from statref.exact_laws import position_law

EXACT = yaml.safe_load(Path(__file__).with_name("bootstrap_exact.yaml").read_text(encoding="utf-8"))
SAMPLES = {sample["id"]: sample for sample in EXACT["samples"]}
ATTENDANCE = SAMPLES["attendance"]["data"]
SKEWED = EXACT["stress_case"]["data"]


def inside(values, region):
    return (region.low - 1e-9 <= values) & (values <= region.high + 1e-9)


def assert_barely_contains(region, expected):
    low, high = expected
    noise = 1e-9 * high  # The expected ends have ten digits.
    assert region.low <= low + noise and high - noise <= region.high
    assert region.high - region.low < 1.005 * (high - low)


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_exact_figures(sample):
    data = sample["data"]
    assert median(data) == sample["sample_median"]
    expected = [(median, sample), (mean, sample["bootstrap_of_the_mean"])]
    if lower := sample.get("lower_median_convention"):
        expected.append((partial(median, median="lower"), lower))
    for statistic, figures in expected:
        result = bootstrap(data, statistic, 1000)
        assert (result.mean, result.se) == approx((figures["mean"], figures["se"]), rel=1e-8)
    result, quantiles = bootstrap(data, median, 1000), sample["quantiles"]
    assert result.interval(0.95) == (quantiles["0.025"], quantiles["0.975"])
    assert result.interval(0.9) == (quantiles["0.05"], quantiles["0.95"])


@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_exact_law(sample):
    n = len(sample["data"])
    law = position_law(np.array(sample["data"], float), n, (n + 1) / 2)
    fourth = (law.values - law.mean) ** 4 @ law.probabilities
    assert fourth == approx(sample["fourth_central_moment"], rel=1e-8)
    if pmf := sample.get("pmf"):
        chances = [law.probabilities[law.values == value].sum() for value in pmf["values"]]
        assert chances == approx(np.array(pmf["counts"]) / pmf["denominator"], rel=1e-9)


@pytest.mark.parametrize("reps", [1000, 10_000])
@pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
def test_regions(sample, reps):
    result, expected = bootstrap(sample["data"], median, reps), sample["regions"][f"r{reps}"]
    assert_barely_contains(result.mean, expected["mean_chernoff"])
    assert_barely_contains(result.se, expected["se_chernoff"])
    ends = [[end.low, end.high] for end in result.interval(0.95)]
    assert ends == [expected["lower"], expected["upper"]]


def test_chinstrap_summaries():
    data = SAMPLES["chinstrap-flipper"]["data"]
    assert (mean(data), sd(data)) == approx((195.8235294, 7.131894259), rel=1e-9)
    assert 1.96 * sd(data, sd_divisor="n") / 68**0.5 == approx(1.682633207)


@settings(max_examples=60)
@given(
    st.lists(st.integers(-9, 9).map(lambda x: x / 10), min_size=1, max_size=4),
    st.integers(1, 5),
    st.sampled_from(
        [
            (median, partial(np.median, axis=1)),
            (partial(median, median="lower"), partial(np.quantile, q=0.5, method="lower", axis=1)),
            (partial(percentile, percent=30), partial(np.quantile, q=0.3, axis=1)),
            (mean, partial(np.mean, axis=1)),
            (max, partial(np.max, axis=1)),
            (np.min, partial(np.min, axis=1)),
        ]
    ),
)
def test_against_every_possible_resample(data, size, statistics):
    replicates = statistics[1](np.array(list(itertools.product(data, repeat=size))))
    result = bootstrap(data, statistics[0], 100, size=size)
    assert (result.mean, result.se) == approx((replicates.mean(), replicates.std()), abs=1e-9)


@pytest.mark.parametrize(
    ("statistic", "of_rows"),
    [
        (sd, partial(np.std, ddof=1, axis=1)),
        (partial(variance, sd_divisor="n"), partial(np.var, axis=1)),
        (mean, partial(np.mean, axis=1)),
        (iqr, lambda rows: np.subtract(*np.percentile(rows, [75, 25], axis=1))),
        (lambda x: x[0] - x[1] * x[2], lambda rows: rows[:, 0] - rows[:, 1] * rows[:, 2]),
    ],
)
def test_reference_runs_against_every_possible_resample(statistic, of_rows):
    data = np.sqrt([2, 3, 5, 7, 50, 90])
    replicates = of_rows(np.array(list(itertools.product(data, repeat=6))))
    result = bootstrap(data, statistic, 10_000)
    assert result.mean == approx(replicates.mean(), abs=0.02 * replicates.std())
    assert result.se == approx(replicates.std(), rel=0.02)
    for end, q in zip(result.interval(0.9), (0.05, 0.95), strict=True):
        assert inside(np.quantile(replicates, q), end)


@pytest.mark.parametrize("data", [ATTENDANCE, SKEWED, SAMPLES["even-outlier"]["data"]])
def test_a_reference_run_widens_the_exact_regions(data):
    exact = bootstrap(data, median, 10_000)
    estimated = bootstrap(data, lambda x: sum(sorted(x)[len(x) // 2 - 1 :][:2]) / 2, 10_000)
    for name in ("mean", "se"):
        narrow, wide = getattr(exact, name), getattr(estimated, name)
        assert inside(narrow, wide)
        assert 1.05 < (wide.high - wide.low) / (narrow.high - narrow.low) < 1.4


def test_a_reference_run_allows_for_a_resample_that_it_would_hardly_ever_meet():
    # 69 is the median of one resample in 8 million, and so turns up in 1.3e-4 of all runs.
    data = [9, 20, 9, 12, 8, 13, 30, 7, 6, 4, 2, 18, 69, 11, 8, 2, 5]
    exact = bootstrap(data, median, 1000).se
    estimated = bootstrap(data, lambda x: np.sort(x)[8], 1000).se
    assert estimated.high == approx(exact.high, rel=0.02)


def test_a_reference_run_is_repeatable_and_takes_any_callable():
    @dataclass
    class Unhashable:
        def __call__(self, x):
            return x[0] * x[1]

    first = bootstrap(ATTENDANCE, Unhashable(), 1000).se
    assert first == bootstrap(ATTENDANCE[::-1], lambda x: x[0] * x[1], 1000).se


@pytest.mark.parametrize(
    ("statistic", "of_rows"),
    [(median, np.median), (mean, np.mean), (sd, partial(np.std, ddof=1)), (min, np.min)],
)
def test_students_who_really_resample_are_accepted(statistic, of_rows):
    result = bootstrap(SKEWED, statistic, 1000)
    runs = of_rows(np.random.RandomState(3).choice(SKEWED, (300, 1000, len(SKEWED))), axis=2)
    assert inside(runs.mean(axis=1), result.mean).all()
    assert inside(np.array([runs.std(axis=1, ddof=lost) for lost in (0, 1)]), result.se).all()
    for method in ("linear", "inverted_cdf", "averaged_inverted_cdf"):
        ends = np.percentile(runs, [2.5, 97.5], axis=1, method=method)
        assert all(inside(*pair).all() for pair in zip(ends, result.interval(0.95), strict=True))


def test_the_stress_case_that_defeats_a_normal_approximation():
    case = EXACT["stress_case"]
    se = bootstrap(SKEWED, median, case["r"]).se
    assert se == approx(case["se"], rel=1e-8)
    assert_barely_contains(se, case["se_chernoff"])
    law = position_law(np.array(SKEWED), 14, 7.5)
    shares = np.random.RandomState(4).multinomial(case["r"], law.probabilities, 50_000) / case["r"]
    runs = np.sqrt(shares @ law.values**2 - (shares @ law.values) ** 2)
    assert (runs > case["se_moment"][1]).mean() > 1e-3
    assert (~inside(runs, se)).mean() <= 1e-4


def test_a_published_run_is_accepted_and_mistakes_are_not():
    result = bootstrap(ATTENDANCE, median, 10_000)
    assert inside(9.73625, result.mean) and inside(0.7724446, result.se)
    assert not inside(10, result.mean)
    rng = np.random.RandomState(5)
    mistakes = [
        np.median(rng.choice(ATTENDANCE, (10_000, 5)), axis=1).std(),
        np.median(rng.choice(ATTENDANCE, (10_000, 20)), axis=1).std(),
        rng.choice(ATTENDANCE, (10_000, 10)).mean(axis=1).std(),
        0.7724446 / 100,
        0,
    ]
    assert not inside(np.array(mistakes), result.se).any()


def test_large_samples_agree_with_asymptotic_theory():
    data = np.linspace(0, 1, 2000)
    assert bootstrap(data, median, 1000).se == approx(0.5 / 2000**0.5, rel=0.01)
    rounded = data.round(2)
    assert bootstrap(rounded, mean, 1000).se == approx(rounded.std() / 2000**0.5, rel=1e-8)


@pytest.mark.parametrize("statistic", [median, mean, sd])
@pytest.mark.parametrize("n", [1, 4])
def test_equal_values_leave_no_room(statistic, n):
    se = bootstrap([0.1] * n, statistic, 1000, size=4).se
    assert (se, se.low, se.high) == (0, 0, 0)


def test_a_result_can_be_pickled():
    result = pickle.loads(pickle.dumps(bootstrap(ATTENDANCE, median, 1000)))
    assert result.se == approx(0.7732545402)


@pytest.mark.parametrize(
    ("statistic", "message"),
    [
        (partial(median, median="upper"), "median must be"),
        (partial(sd, sd_divisor="n+1"), "sd_divisor must be"),
        (sorted, "one number"),
        (lambda x: np.nan if x[0] == x[1] else 1, "finite number for every resample"),
    ],
)
def test_a_faulty_statistic_is_refused(statistic, message):
    with pytest.raises(ValueError, match=message):
        bootstrap([1, 2, 3], statistic, 100).interval(0.9)
