"""The multiple of a standard error that gives a two-sided confidence level, such as 0.95."""

import math
from functools import lru_cache

from statref import arguments
from statref.conventions import checked, chosen, z_table_only
from statref.normal import normal_quantile
from statref.sampling_laws import t_quantile

__all__ = ["critical_distribution", "mean_critical", "t_critical", "z_critical"]

#: From this size on, t_rule="below_30" calls a sample large.
_LARGE_SAMPLE = 30


@z_table_only
def z_critical(level: float, *, lookup: str = "software", z95: str | float = "1.96") -> float:
    """Φ⁻¹((1 + level) / 2).

    z95="1.96" leaves the value to `lookup`, so software gives 1.959964. z95="2" gives 2 at level
    0.95 and changes no other level.
    """
    return _z_critical(float(level), lookup, z95)


def t_critical(level: float, df: float, *, lookup: str = "software") -> float:
    """The (1 + level) / 2 quantile of Student's t.

    From a table it has 3 or 2 decimals, and may come from the next lower row that is printed.
    """
    return _t_critical(float(level), float(df), lookup)


def critical_distribution(n: int, sigma_known: bool = False, *, t_rule: str = "always") -> str:
    """Whether the interval for a mean of n values uses "z" or "t".

    A known σ means z. An estimated one means t: always, or by t_rule="below_30" only for n < 30.
    """
    n, t_rule = arguments.count("n", n), checked("t_rule", t_rule)
    if sigma_known:
        return "z"
    return "z" if n >= _LARGE_SAMPLE and chosen("t_rule", t_rule) == "below_30" else "t"


def mean_critical(
    level: float,
    n: int,
    sigma_known: bool = False,
    *,
    lookup: str = "software",
    z95: str | float = "1.96",
    t_rule: str = "always",
) -> float:
    """z, or t with n − 1 degrees of freedom, as `critical_distribution` decides."""
    if critical_distribution(n, sigma_known, t_rule=t_rule) == "z":
        return _z_critical(float(level), lookup, z95)
    checked("z95", z95)
    return _t_critical(float(level), arguments.at_least("n, for a t interval,", n, 2) - 1, lookup)


@lru_cache(maxsize=1024)
def _z_critical(level: float, lookup: str, z95: str | float) -> float:
    level, lookup = arguments.inner_probability("level", level), chosen("lookup", lookup)
    z95 = checked("z95", z95)
    if math.isclose(level, 0.95) and chosen("z95", z95) == "2":
        return 2.0
    return normal_quantile((1 + level) / 2, lookup=lookup)


@lru_cache(maxsize=4096)
def _t_critical(level: float, df: float, lookup: str) -> float:
    return t_quantile((1 + arguments.inner_probability("level", level)) / 2, df, lookup=lookup)
