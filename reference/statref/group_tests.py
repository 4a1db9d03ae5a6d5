"""Tests across several categories or groups: χ² for counts, and analysis of variance."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments
from statref.arguments import Floats
from statref.conventions import chosen
from statref.sampling_laws import chi2_p_value, f_p_value

__all__ = ["anova", "chi2_fit", "chi2_table"]


@dataclass(frozen=True, eq=False)
class ChiSquareTest:
    """The result of `chi2_fit` or `chi2_table`. `expected` has the shape of the counts."""

    statistic: float
    df: int
    expected: Floats
    _lookup: str = field(repr=False)

    @property
    def p_value(self) -> float:
        return chi2_p_value(self.statistic, self.df, lookup=self._lookup)


@dataclass(frozen=True)
class Anova:
    """The result of `anova`: the cells of its table, with F as `statistic`."""

    ss_between: float
    ss_within: float
    df_between: int
    df_within: int
    _lookup: str = field(repr=False)

    @property
    def ms_between(self) -> float:
        return self.ss_between / self.df_between

    @property
    def ms_within(self) -> float:
        return self.ss_within / self.df_within

    @property
    def df(self) -> tuple[int, int]:
        return self.df_between, self.df_within

    @property
    def statistic(self) -> float:
        return self.ms_between / self.ms_within

    @property
    def p_value(self) -> float:
        return f_p_value(self.statistic, *self.df, lookup=self._lookup)


def chi2_fit(observed: ArrayLike, shares: ArrayLike, *, lookup: str = "software") -> ChiSquareTest:
    """Test that counts fit the shares, which add up to 1. There is no continuity correction."""
    counts, chances = _counts(observed), np.array(arguments.distribution("shares", shares))
    arguments.same_length(observed=len(counts), shares=len(chances))
    if len(counts) < 2:
        raise ValueError("observed needs at least two categories")
    return _compared(counts, counts.sum() * chances, len(counts) - 1, 0, lookup)


def chi2_table(
    observed: Iterable[ArrayLike], *, lookup: str = "software", yates: str = "without"
) -> ChiSquareTest:
    """Test that the rows and columns of a table of counts, without totals, are independent.

    Yates's correction, which R and SciPy make by default, changes only a 2 × 2 table.
    """
    rows = [_counts(row) for row in _lists("observed", observed)]
    if len({len(row) for row in rows}) > 1 or len(rows[0]) < 2:
        raise ValueError("the rows of observed must be equally long, with at least two counts")
    counts = np.array(rows)
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / (counts.sum() or 1)
    df = (len(rows) - 1) * (len(rows[0]) - 1)
    corrected = chosen("yates", yates) != "without" and df == 1
    return _compared(counts, expected, df, 0.5 if corrected else 0, lookup)


def anova(groups: Iterable[ArrayLike], *, lookup: str = "software") -> Anova:
    """One-way analysis of variance on a list of groups, which may differ in size."""
    samples = [arguments.sample("each group", group) for group in _lists("groups", groups)]
    if not any(np.ptp(each) for each in samples):
        raise ValueError("groups needs a group whose values differ")
    everyone = np.concatenate(samples)
    between = sum(len(each) * float(each.mean() - everyone.mean()) ** 2 for each in samples)
    within = sum(len(each) * float(each.var()) for each in samples)
    df = len(samples) - 1, len(everyone) - len(samples)
    return Anova(between, within, *df, chosen("lookup", lookup))


def _lists(name: str, given: Iterable[ArrayLike]) -> list[ArrayLike]:
    lists = list(given) if isinstance(given, Iterable) else []
    if len(lists) < 2 or not all(map(np.ndim, lists)):
        raise ValueError(f"{name} must be at least two lists of numbers, such as [[3, 1], [4, 2]]")
    return lists


def _counts(observed: ArrayLike) -> Floats:
    counts = arguments.sample("observed", observed)
    if any(count < 0 or abs(count - round(count)) > 1e-9 for count in counts.tolist()):
        raise ValueError("observed must hold counts: whole numbers from 0, and not shares")
    return counts


def _compared(
    counts: Floats, expected: Floats, df: int, correction: float, lookup: str
) -> ChiSquareTest:
    if not expected.all():
        raise ValueError("an expected count is 0; leave out that category")
    gaps = np.maximum(np.abs(counts - expected) - correction, 0)
    return ChiSquareTest(float((gaps**2 / expected).sum()), df, expected, chosen("lookup", lookup))
