"""The centre and spread of a list of numbers."""

import math

import numpy as np
from numpy.typing import ArrayLike

from statref import arguments
from statref.conventions import chosen
from statref.ranks import median_position, percentile_position, value_at

__all__ = ["iqr", "mean", "median", "percentile", "sd", "variance"]


def mean(data: ArrayLike) -> float:
    """Σx / n."""
    values = arguments.sample("data", data)
    return math.fsum(values.tolist()) / len(values)


def variance(data: ArrayLike, *, sd_divisor: str = "n-1") -> float:
    """Σ(x − mean)² / (n − 1), or over n with sd_divisor="n"."""
    values = arguments.sample("data", data)
    divisor = len(values) - 1 if chosen("sd_divisor", sd_divisor) == "n-1" else len(values)
    if divisor == 0:
        raise ValueError("data needs at least two numbers for a spread with the divisor n - 1")
    shifted = values - values[0]  # So that equal values have a spread of exactly 0.
    deviations = shifted - np.add.reduce(shifted) / len(values)
    return float(deviations.dot(deviations)) / divisor


def sd(data: ArrayLike, *, sd_divisor: str = "n-1") -> float:
    """The square root of `variance`."""
    return math.sqrt(variance(data, sd_divisor=sd_divisor))


def median(data: ArrayLike, *, median: str = "middle") -> float:
    """The middle value. Of two, their mean, or the smaller with median="lower"."""
    ordered = np.sort(arguments.sample("data", data))
    return float(value_at(ordered, median_position(len(ordered), median)))


def percentile(data: ArrayLike, percent: float, *, percentile: str = "linear") -> float:
    """The value with `percent` (0 to 100) of the data below it. With q = percent / 100:

    - "linear" interpolates at position 1 + (n − 1)q of the sorted data, as NumPy and R do.
    - "rank" takes the value of rank ⌈nq⌉, as Data 8 does.
    - "halves" takes as quartiles the medians of the two halves, leaving out a middle value.
      Elsewhere it is the usual textbook rule: the value of rank ⌈nq⌉, averaged with the next
      when nq is whole. At 50 that is the median.
    - "matlab" interpolates at position nq + 1/2, which is R's type 5.
    - "minitab" interpolates at position (n + 1)q, which is R's type 6. SPSS and Excel's
      QUARTILE.EXC do the same. Both rules stop at the smallest and the largest value.
    """
    ordered = np.sort(arguments.sample("data", data))
    return float(value_at(ordered, percentile_position(len(ordered), percent, percentile)))


def iqr(data: ArrayLike, *, percentile: str = "linear") -> float:
    """The 75th percentile minus the 25th, by the rules of `percentile`."""
    ordered = np.sort(arguments.sample("data", data))
    first, third = (percentile_position(len(ordered), at, percentile) for at in (25, 75))
    return float(value_at(ordered, third) - value_at(ordered, first))
