"""The bootstrap: a statistic of resamples drawn with replacement from the data."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments, regions, summaries
from statref.arguments import Floats
from statref.exact_laws import mean_law, position_law
from statref.laws import Law
from statref.ranks import median_position, percentile_position, value_at
from statref.reference_runs import resampled_law
from statref.simulated import Simulated, simulator

__all__ = ["bootstrap"]

#: Replicates in a reference run, for a statistic computed on whole arrays and for one called
#: resample by resample. For 10,000 reps they widen a region by about 6% and 20%.
_ARRAY_RUNS = 100_000
_CALL_RUNS = 30_000

_SIMPLE = frozenset((str, int, bool, float, np.float64))
_MEANS = (summaries.mean, np.mean)


class _Resampling(NamedTuple):
    """All that decides the law. Equal partials made apart share it, so they share a cache entry."""

    data: tuple[float, ...]
    size: int
    function: Callable[..., Any]
    keywords: tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class Bootstrap:
    """What `reps` replicates of a statistic show. Each figure is computed when first asked for."""

    _resampling: _Resampling = field(repr=False)
    reps: int

    @property
    def mean(self) -> Simulated:
        """The mean of the replicates."""
        return _mean_and_sd(self._resampling, self.reps)[0]

    @property
    def se(self) -> Simulated:
        """The SD of the replicates, with either divisor."""
        return _mean_and_sd(self._resampling, self.reps)[1]

    def interval(self, level: float) -> tuple[Simulated, Simulated]:
        """The (1 − level) / 2 and (1 + level) / 2 quantiles of the replicates, by any rule."""
        return regions.interval(_law(self._resampling), level, self.reps)


@simulator
def bootstrap(
    data: ArrayLike, statistic: Callable[..., Any], reps: int, *, size: int | None = None
) -> Bootstrap:
    """Resample `size` values (by default as many as the data) `reps` times.

    `statistic` turns an array into a number. It brings its own conventions, as in
    `partial(median, median="lower")`.

    The law is exact for `median`, `percentile`, `min` and `max`, and for the `mean` of data with
    few decimals. Any other statistic, a lambda too, gets a repeatable reference run, whose own
    error widens the regions.
    """
    values = tuple(sorted(arguments.sample("data", data).tolist()))
    if not callable(statistic):
        raise ValueError(f"statistic must be a function, such as median, not {statistic!r}")
    size = len(values) if size is None else arguments.count("size", size)
    function, keywords = _unbound(statistic)
    if function is summaries.median and size % 2 and keywords == (("median", "lower"),):
        keywords = (("median", "middle"),)  # With one middle value, the two rules share a law.
    return Bootstrap(_Resampling(values, size, function, keywords), arguments.count("reps", reps))


def _unbound(
    statistic: Callable[..., Any],
) -> tuple[Callable[..., Any], tuple[tuple[str, Any], ...]]:
    """A partial's function and keywords, where they can serve as a cache key."""
    if (
        isinstance(statistic, partial)
        and statistic.func.__hash__ is not None
        and not statistic.args
        and _SIMPLE.issuperset(map(type, statistic.keywords.values()))
    ):
        return statistic.func, tuple(sorted(statistic.keywords.items()))
    return (partial(statistic) if statistic.__hash__ is None else statistic), ()


@lru_cache(maxsize=1024)
def _mean_and_sd(resampling: _Resampling, reps: int) -> tuple[Simulated, Simulated]:
    return regions.mean_and_sd(_law(resampling), reps)


@lru_cache(maxsize=32)
def _law(resampling: _Resampling) -> Law:
    data, size = np.array(resampling.data), resampling.size
    function, keywords = resampling.function, dict(resampling.keywords)
    statistic = partial(function, **keywords)
    if function is summaries.median and keywords.keys() <= {"median"}:
        return position_law(data, size, median_position(size, keywords.get("median", "middle")))
    # The shortcuts below never call the statistic, so let it refuse a bad size or keyword here.
    if np.ndim(statistic(data.copy() if size == len(data) else np.resize(data, size))):
        raise ValueError("the statistic must give one number for a resample, not several")
    if keywords and function in (np.mean, np.median):
        function = statistic  # NumPy's keywords may change what its function means.
    if (position := _position(function, keywords, size)) is not None:
        return position_law(data, size, position)
    if function in _MEANS and (law := mean_law(data, size)):
        return law
    if of_rows := _row_form(function, keywords, size):
        return resampled_law(data, size, of_rows, _ARRAY_RUNS)
    return resampled_law(
        data, size, lambda rows: np.fromiter(map(statistic, rows), float), _CALL_RUNS
    )


def _position(function: Callable[..., Any], keywords: dict[str, Any], size: int) -> float | None:
    """Where the statistic lies among the sorted draws, if that is all there is to it."""
    if function is np.median:
        return median_position(size, "middle")
    if function is summaries.percentile:
        return percentile_position(size, keywords["percent"], keywords.get("percentile", "linear"))
    if function in (min, np.min) and not keywords:
        return 1
    if function in (max, np.max) and not keywords:
        return size
    return None


def _row_form(
    function: Callable[..., Any], keywords: dict[str, Any], size: int
) -> Callable[[Floats], Floats] | None:
    """The statistic of every row of an array at once, for those that are known."""
    if function in _MEANS:
        return lambda rows: rows.mean(axis=1)
    if function in (summaries.sd, summaries.variance):
        spread = np.std if function is summaries.sd else np.var
        lost = int(keywords.get("sd_divisor", "n-1") == "n-1")
        return lambda rows: spread(rows - rows[:, :1], axis=1, ddof=lost)
    if function is summaries.iqr:
        rule = keywords.get("percentile", "linear")
        first, third = (percentile_position(size, at, rule) for at in (25, 75))
        return partial(_gap, first, third)
    return None


def _gap(first: float, last: float, rows: Floats) -> Floats:
    ordered = np.sort(rows)
    return value_at(ordered, last) - value_at(ordered, first)
