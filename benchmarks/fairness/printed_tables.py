"""The tables in the back of real textbooks, and a student who reads them in place of SciPy."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy import special, stats

from benchmarks.fairness.handwriting import Bracket, to_places

#: An object, the name of one of its functions, and what stands in for that function.
Swap = tuple[Any, str, Callable[..., Any]]

_TO_30 = tuple(range(1, 31))
_FEW_TAILS = (0.1, 0.05, 0.025, 0.01, 0.005)
_MANY_TAILS = (0.25, 0.2, 0.15, 0.1, 0.05, 0.025, 0.02, 0.01, 0.005, 0.0025, 0.001, 0.0005)
_F_COLUMNS = (*range(1, 11), 12, 15, 20, 24, 30, 40, 60, 120)
_F_ROWS = (*_TO_30, 40, 60, 120)
_F_TAILS = (0.1, 0.05, 0.025, 0.01, 0.001)
# SciPy's own functions, which the stand-ins call while they replace them.
_T_AREA, _T_VALUE = special.stdtr, special.stdtrit
_CHI2_ABOVE, _F_ABOVE = special.chdtrc, special.fdtrc
_CHI2_BELOW, _F_BELOW = special.chdtr, special.fdtr


@dataclass(frozen=True)
class Book:
    """The rows, upper-tail columns and decimals of one book's tables."""

    decimals: int
    t_rows: tuple[int, ...]
    t_tails: tuple[float, ...]
    chi2_decimals: int
    chi2_rows: tuple[int, ...]
    chi2_tails: tuple[float, ...]


MOORE = Book(
    decimals=3,
    t_rows=(*_TO_30, 40, 50, 60, 80, 100, 1000),
    t_tails=_MANY_TAILS,
    chi2_decimals=2,
    chi2_rows=(*_TO_30, 40, 50, 60, 80, 100),
    chi2_tails=_MANY_TAILS,
)
OPENINTRO = Book(
    decimals=2,
    t_rows=(*range(1, 51), *range(60, 101, 10), 150, 200, 300, 400, 500),
    t_tails=_FEW_TAILS,
    chi2_decimals=2,
    chi2_rows=(*range(1, 21), 25, 30, 40, 50),
    chi2_tails=(0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.001),
)
ONE_PAGE = Book(
    3, (*_TO_30, 40, 60, 120), _FEW_TAILS, 3, (*_TO_30, *range(40, 101, 10)), _FEW_TAILS
)
NIST = Book(3, tuple(range(1, 101)), (*_FEW_TAILS, 0.001), 3, tuple(range(1, 101)), _F_TAILS)
#: The first two are enough for z, on which books differ only in their decimals.
BOOKS = (MOORE, OPENINTRO, ONE_PAGE, NIST)


class Reader:
    """Stands in for SciPy's distributions during one run. With no book, it only takes note.

    Between rows it takes the next lower one. A table of t, χ² or F gives no area, so those stay
    exact, and `bracket` tells what the table would have shown for them.
    """

    def __init__(self, book: Book | None) -> None:
        self._book = book or MOORE
        self._reads = book is not None
        #: The tables that the run needed: "z", and "rows" for any with degrees of freedom.
        self.used: set[str] = set()
        self._tails: list[tuple[float, Bracket]] = []

    def swaps(self) -> list[Swap]:
        """The hooks that SciPy's distributions and tests call with standardized values."""
        normal, decimals = type(stats.norm), self._book.decimals
        return [
            (normal, "_cdf", lambda _, z: self._printed(special.ndtr(self._printed(z, 2)), 4)),
            (normal, "_sf", lambda _, z: self._printed(special.ndtr(-self._printed(z, 2)), 4)),
            (normal, "_ppf", lambda _, q: self._printed(special.ndtri(q), decimals)),
            (normal, "_isf", lambda _, q: self._printed(-special.ndtri(q), decimals)),
            (special, "stdtrit", self._t_value),
            (special, "stdtr", self._t_area),
            (special, "chdtr", partial(self._chi2_area, _CHI2_BELOW)),
            (special, "chdtrc", partial(self._chi2_area, _CHI2_ABOVE)),
            (special, "fdtr", partial(self._f_area, _F_BELOW)),
            (special, "fdtrc", partial(self._f_area, _F_ABOVE)),
            (type(stats.chi2), "_ppf", lambda _, q, df: self._chi2_value(1 - q, df)),
            (type(stats.chi2), "_isf", lambda _, q, df: self._chi2_value(q, df)),
        ]

    def bracket(self, p: float) -> Bracket | float:
        """The range that the table shows for a p-value, or the number if it came from no table."""
        for tail, shown in self._tails:
            if math.isclose(p, tail, abs_tol=1e-15):
                return shown
            if math.isclose(p, 2 * tail, abs_tol=1e-15):
                return Bracket(2 * shown.low, min(2 * shown.high, 1))
            if tail <= 0.5 and math.isclose(p, 1 - tail):
                return Bracket(1 - min(shown.high, 0.5), 1 - shown.low)
        return p

    def _printed(self, value: Any, places: int) -> Any:
        self.used.add("z")
        if not self._reads:
            return value
        entries = [to_places(x, places) if np.isfinite(x) else x for x in np.ravel(value)]
        return np.array(entries, float).reshape(np.shape(value))

    def _row(self, df: Any, rows: Sequence[int]) -> Any:
        self.used.add("rows")
        if not self._reads:
            return df
        return np.array(rows, float)[np.searchsorted(rows, np.add(df, 1e-9)) - 1]

    def _t_value(self, df: Any, q: Any) -> Any:
        return self._printed(_T_VALUE(self._row(df, self._book.t_rows), q), self._book.decimals)

    def _chi2_value(self, above: Any, df: Any) -> Any:
        value = special.chdtri(self._row(df, self._book.chi2_rows), above)
        return self._printed(value, self._book.chi2_decimals)

    def _t_area(self, df: Any, t: Any) -> Any:
        row = self._row(df, self._book.t_rows)
        self._note(_T_AREA(df, -np.abs(t)), _T_AREA(row, -np.abs(t)), self._book.t_tails)
        return _T_AREA(df, t)

    def _chi2_area(self, exact: Callable[..., Any], df: Any, x: Any) -> Any:
        row = self._row(df, self._book.chi2_rows)
        self._note(_CHI2_ABOVE(df, x), _CHI2_ABOVE(row, x), self._book.chi2_tails)
        return exact(df, x)

    def _f_area(self, exact: Callable[..., Any], df1: Any, df2: Any, x: Any) -> Any:
        cell = self._row(df1, _F_COLUMNS), self._row(df2, _F_ROWS)
        self._note(_F_ABOVE(df1, df2, x), _F_ABOVE(*cell, x), _F_TAILS)
        return exact(df1, df2, x)

    def _note(self, tail: Any, in_row: Any, columns: Sequence[float]) -> None:
        if np.size(tail) != 1:
            return
        # A table with both tails has the same columns for the lower one.
        for area, read in [(tail, in_row), *[(1 - tail, 1 - in_row)] * bool(in_row > 0.5)]:
            low = max((each for each in columns if each <= read), default=0)
            high = min((each for each in columns if each > read), default=1)
            self._tails.append((np.asarray(area).item(), Bracket(low, high)))
