"""Two-sided confidence intervals, as (low, high). A level is a share, such as 0.95."""

import math
from inspect import unwrap

from statref import arguments
from statref.conventions import z_table_only
from statref.critical_values import mean_critical, t_critical, z_critical
from statref.standard_errors import mean_se, proportion_se

__all__ = ["mean_interval", "proportion_interval", "t_interval", "z_interval"]

# An interval is of single numbers, so there is no need to look for arrays among them.
_mean_se, _proportion_se = unwrap(mean_se), unwrap(proportion_se)


@z_table_only
def z_interval(
    estimate: float, se: float, level: float, *, lookup: str = "software", z95: str | float = "1.96"
) -> tuple[float, float]:
    """estimate ± z · se, with z from `z_critical`."""
    return _around(estimate, se, z_critical(level, lookup=lookup, z95=z95))


def t_interval(
    estimate: float, se: float, level: float, df: float, *, lookup: str = "software"
) -> tuple[float, float]:
    """estimate ± t · se, with t from `t_critical`."""
    return _around(estimate, se, t_critical(level, df, lookup=lookup))


def mean_interval(
    mean: float,
    sd: float,
    n: int,
    level: float,
    sigma_known: bool = False,
    *,
    lookup: str = "software",
    z95: str | float = "1.96",
    t_rule: str = "always",
) -> tuple[float, float]:
    """mean ± c · sd / √n, where c is z or t as `mean_critical` decides."""
    critical = mean_critical(level, n, sigma_known, lookup=lookup, z95=z95, t_rule=t_rule)
    return _around(mean, _mean_se(sd, n), critical)


@z_table_only
def proportion_interval(
    p: float,
    n: int,
    level: float,
    *,
    lookup: str = "software",
    z95: str | float = "1.96",
    proportion_divisor: str = "n",
) -> tuple[float, float]:
    """Wald's interval p ± z · `proportion_se`. It is not cut off at 0 or 1."""
    se = _proportion_se(p, n, proportion_divisor=proportion_divisor)
    return _around(p, se, z_critical(level, lookup=lookup, z95=z95))


def _around(estimate: float, se: float, critical: float) -> tuple[float, float]:
    if not (type(estimate) is type(se) is float and se >= 0 and math.isfinite(estimate + se)):
        estimate, se = arguments.finite("the estimate", estimate), arguments.at_least("se", se, 0)
    margin = critical * se
    return estimate - margin, estimate + margin
