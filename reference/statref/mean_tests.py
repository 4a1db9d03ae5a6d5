"""z and t tests. `tail` is "upper", "lower" or "both"; an interval is two-sided in any case."""

import math
from dataclasses import dataclass, field

from statref import arguments
from statref.conventions import checked, chosen, z_table_only
from statref.intervals import t_interval, z_interval
from statref.normal import normal_cdf
from statref.rounding import round_down
from statref.sampling_laws import t_p_value

__all__ = ["t_test", "two_sample_t", "z_p_value", "z_test"]


@dataclass(frozen=True)
class ZTest:
    """The result of `z_test`."""

    estimate: float
    se: float
    statistic: float
    tail: str
    _lookup: str = field(repr=False)
    _z95: str = field(repr=False)

    @property
    def p_value(self) -> float:
        return z_p_value(self.statistic, self.tail, lookup=self._lookup)

    def interval(self, level: float) -> tuple[float, float]:
        return z_interval(self.estimate, self.se, level, lookup=self._lookup, z95=self._z95)


@dataclass(frozen=True)
class TTest:
    """The result of `t_test` or `two_sample_t`."""

    estimate: float
    se: float
    statistic: float
    df: float
    tail: str
    _lookup: str = field(repr=False)

    @property
    def p_value(self) -> float:
        return t_p_value(self.statistic, self.df, self.tail, lookup=self._lookup)

    def interval(self, level: float) -> tuple[float, float]:
        return t_interval(self.estimate, self.se, level, self.df, lookup=self._lookup)


@z_table_only
def z_p_value(z: float, tail: str, *, lookup: str = "software") -> float:
    """The normal area beyond z in the `upper` or the `lower` tail, or beyond ±z in `both`."""
    below = {"lower": z, "upper": -z, "both": -abs(z)}[arguments.tail(tail)]
    return normal_cdf(below, lookup=lookup) * (2 if tail == "both" else 1)


@z_table_only
def z_test(
    estimate: float,
    null: float,
    se: float,
    tail: str,
    *,
    lookup: str = "software",
    z95: str | float = "1.96",
) -> ZTest:
    """Compare (estimate − null) / se with the standard normal distribution."""
    estimate, se = arguments.finite("the estimate", estimate), arguments.positive("se", se)
    z = (estimate - arguments.finite("null", null)) / se
    return ZTest(
        estimate, se, z, arguments.tail(tail), chosen("lookup", lookup), checked("z95", z95)
    )


def t_test(
    mean: float, sd: float, n: int, null: float, tail: str, *, lookup: str = "software"
) -> TTest:
    """Compare (mean − null) / (sd / √n) with t on n − 1 degrees of freedom."""
    mean, n = arguments.finite("mean", mean), _size("n", n)
    se = arguments.positive("sd", sd) / math.sqrt(n)
    t = (mean - arguments.finite("null", null)) / se
    return TTest(mean, se, t, n - 1, arguments.tail(tail), chosen("lookup", lookup))


def two_sample_t(
    mean1: float,
    sd1: float,
    n1: int,
    mean2: float,
    sd2: float,
    n2: int,
    tail: str,
    *,
    lookup: str = "software",
    two_sample_df: str = "welch",
) -> TTest:
    """Test that two independent samples have one population mean, by mean1 − mean2.

    - "welch" has the Welch–Satterthwaite df, as in R and on a TI-84. Its readings "welch_down"
      (Minitab) and "welch_nearest" (Excel's ToolPak) make that a whole number.
    - "conservative" has the same standard error, and the smaller n − 1 as df.
    - "pooled" pools the two variances and has n1 + n2 − 2 df, as SciPy does by default.
    """
    method, n1, n2 = chosen("two_sample_df", two_sample_df), _size("n1", n1), _size("n2", n2)
    gap = arguments.finite("mean1", mean1) - arguments.finite("mean2", mean2)
    var1, var2 = arguments.at_least("sd1", sd1, 0) ** 2, arguments.at_least("sd2", sd2, 0) ** 2
    if not var1 + var2:
        raise ValueError("sd1 and sd2 are both 0, so there is no standard error")
    variance = var1 / n1 + var2 / n2
    df: float
    if method == "pooled":
        df = n1 + n2 - 2
        variance = ((n1 - 1) * var1 + (n2 - 1) * var2) / df * (1 / n1 + 1 / n2)
    elif method == "conservative":
        df = min(n1, n2) - 1
    else:
        df = max(variance**2 / ((var1 / n1) ** 2 / (n1 - 1) + (var2 / n2) ** 2 / (n2 - 1)), 1.0)
        if method != "welch":
            df = round_down(df + 0.5 if method == "welch_nearest" else df)
    se = math.sqrt(variance)
    return TTest(gap, se, gap / se, df, arguments.tail(tail), chosen("lookup", lookup))


def _size(name: str, n: int) -> int:
    return arguments.count(name, arguments.at_least(f"{name}, for a t test,", n, 2))
