"""Tests of one and two proportions. An interval is two-sided whatever the test's tail.

With yates="with", the correction is R's: half a count, but never more than the gap itself.
Its reading "with_whole" is always half a count in an interval, as in textbooks and SciPy.
"""

import math
from dataclasses import dataclass, field

import numpy as np

from statref import arguments
from statref.conventions import checked, chosen, z_table_only
from statref.critical_values import z_critical
from statref.hypotheses import binomial_p_value
from statref.intervals import proportion_interval
from statref.mean_tests import z_p_value

__all__ = ["proportion_test", "two_proportion_test"]

#: Counts whose chances differ by a smaller share than this are equally likely, as in R and SciPy.
_EQUALLY_LIKELY = 1e-7


@dataclass(frozen=True)
class ProportionTest:
    """The result of `proportion_test`. Its `se` is that under the null hypothesis."""

    k: int
    n: int
    null: float
    tail: str
    _method: str = field(repr=False)
    #: The continuity correction, in counts.
    _correction: float = field(repr=False)
    _lookup: str = field(repr=False)
    _z95: str = field(repr=False)

    @property
    def estimate(self) -> float:
        return self.k / self.n

    @property
    def se(self) -> float:
        return math.sqrt(self.null * (1 - self.null) / self.n)

    @property
    def statistic(self) -> float:
        return _shrunk(self.k - self.n * self.null, self._correction) / self.n / self.se

    @property
    def p_value(self) -> float:
        if self._method == "exact":
            return _exact_p_value(self.k, self.n, self.null, self.tail)
        return z_p_value(self.statistic, self.tail, lookup=self._lookup)

    def interval(self, level: float) -> tuple[float, float]:
        k, n = self.k, self.n
        if self._method == "exact":
            return _exact_interval(k, n, arguments.inner_probability("level", level))
        if self._method == "wilson":
            z = z_critical(level, lookup=self._lookup, z95=self._z95)
            low, short = (_wilson_low(each - self._correction, n, z) for each in (k, n - k))
            return low, 1 - short
        if self._method == "plus_four":
            k, n = k + 2, n + 4
        return proportion_interval(k / n, n, level, lookup=self._lookup, z95=self._z95)


@dataclass(frozen=True)
class TwoProportionTest:
    """The result of `two_proportion_test`. Its `se` is the test's; an interval is never pooled."""

    estimate: float
    se: float
    tail: str
    _unpooled_se: float = field(repr=False)
    #: The continuity correction, as a difference in proportions.
    _correction: float = field(repr=False)
    _lookup: str = field(repr=False)
    _z95: str = field(repr=False)

    @property
    def statistic(self) -> float:
        return _shrunk(self.estimate, self._correction) / self.se

    @property
    def p_value(self) -> float:
        return z_p_value(self.statistic, self.tail, lookup=self._lookup)

    def interval(self, level: float) -> tuple[float, float]:
        z = z_critical(level, lookup=self._lookup, z95=self._z95)
        margin = z * self._unpooled_se + self._correction
        return self.estimate - margin, self.estimate + margin


@z_table_only
def proportion_test(
    k: int,
    n: int,
    null: float,
    tail: str,
    *,
    lookup: str = "software",
    z95: str | float = "1.96",
    one_proportion: str = "wald",
    yates: str = "without",
) -> ProportionTest:
    """Test that k successes in n trials come from the chance `null`. The statistic is z.

    "wald", "plus_four" and "wilson" differ only in their interval; R's `prop.test` is "wilson" with
    Yates's correction. "exact" is `binom.test`: its two-sided p-value counts every result that is
    no likelier than k, and its interval is Clopper and Pearson's.
    """
    n, null = arguments.count("n", n), arguments.inner_probability("null", null)
    k, method = arguments.count_out_of("k", k, n), chosen("one_proportion", one_proportion)
    correction = _correction(0.5, k - n * null, yates)
    tail, lookup = arguments.tail(tail), chosen("lookup", lookup)
    return ProportionTest(k, n, null, tail, method, correction, lookup, checked("z95", z95))


@z_table_only
def two_proportion_test(
    k1: int,
    n1: int,
    k2: int,
    n2: int,
    tail: str,
    *,
    lookup: str = "software",
    z95: str | float = "1.96",
    two_proportion_se: str = "pooled",
    yates: str = "without",
) -> TwoProportionTest:
    """Test that two independent samples have one chance of success, by k1/n1 − k2/n2.

    The statistic is z. Its square is the χ² that R's `prop.test` prints.
    """
    n1, n2 = arguments.count("n1", n1), arguments.count("n2", n2)
    k1, k2 = arguments.count_out_of("k1", k1, n1), arguments.count_out_of("k2", k2, n2)
    p1, p2, pooled, weight = k1 / n1, k2 / n2, (k1 + k2) / (n1 + n2), 1 / n1 + 1 / n2
    se = unpooled = math.sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2)
    if chosen("two_proportion_se", two_proportion_se) == "pooled":
        se = math.sqrt(pooled * (1 - pooled) * weight)
    if not se:
        raise ValueError("each sample is all successes or all failures, so the standard error is 0")
    correction = _correction(weight / 2, p1 - p2, yates)
    tail, lookup = arguments.tail(tail), chosen("lookup", lookup)
    return TwoProportionTest(p1 - p2, se, tail, unpooled, correction, lookup, checked("z95", z95))


def _correction(whole: float, gap: float, yates: str) -> float:
    return {"with": min(whole, abs(gap)), "with_whole": whole}.get(chosen("yates", yates), 0.0)


def _shrunk(gap: float, correction: float) -> float:
    return gap - math.copysign(min(correction, abs(gap)), gap)


def _wilson_low(k: float, n: int, z: float) -> float:
    """The chance p at which k lies z standard errors above n · p."""
    if k <= 0:
        return 0.0
    return (k + z * z / 2 - z * math.sqrt(k * (n - k) / n + z * z / 4)) / (n + z * z)


def _exact_p_value(k: int, n: int, null: float, tail: str) -> float:
    from scipy.special import gammaln

    if tail != "both":
        return binomial_p_value(k, n, null, tail)
    counts = np.arange(n + 1)
    logs = gammaln(n + 1) - gammaln(counts + 1) - gammaln(n - counts + 1)
    logs += counts * math.log(null) + (n - counts) * math.log1p(-null)
    return min(float(np.exp(logs[logs <= logs[k] + _EQUALLY_LIKELY]).sum()), 1.0)


def _exact_interval(k: int, n: int, level: float) -> tuple[float, float]:
    from scipy.special import betaincinv

    low = float(betaincinv(k, n - k + 1, (1 - level) / 2)) if k else 0.0
    return low, float(betaincinv(k + 1, n - k, (1 + level) / 2)) if k < n else 1.0
