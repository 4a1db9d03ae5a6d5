"""The least-squares line through paired data."""

import math
from dataclasses import dataclass

from numpy.typing import ArrayLike

from statref import arguments

__all__ = ["regression"]


@dataclass(frozen=True)
class Regression:
    """The line y = intercept + slope · x, and the correlation r."""

    slope: float
    intercept: float
    r: float


def regression(x: ArrayLike, y: ArrayLike) -> Regression:
    """slope = Sxy / Sxx, intercept = ȳ − slope · x̄ and r = Sxy / √(Sxx · Syy).

    Sxy is Σ(x − x̄)(y − ȳ). Both lists must vary, or else the slope or r does not exist.
    """
    xs, ys = arguments.sample("x", x), arguments.sample("y", y)
    arguments.same_length(x=len(xs), y=len(ys))
    for name, values in (("x", xs), ("y", ys)):
        if (values == values[0]).all():
            raise ValueError(f"{name} needs at least two different values for a regression")
    x_mean, y_mean = float(xs.sum()) / len(xs), float(ys.sum()) / len(ys)
    dx, dy = xs - x_mean, ys - y_mean
    sxx, sxy, syy = float(dx @ dx), float(dx @ dy), float(dy @ dy)
    slope, r = sxy / sxx, sxy / math.sqrt(sxx * syy)
    return Regression(slope, y_mean - slope * x_mean, min(max(r, -1.0), 1.0))
