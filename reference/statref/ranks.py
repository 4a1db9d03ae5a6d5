"""Where the median and the percentiles lie in sorted data.

A position counts from 1. Position 2.25 is a quarter of the way from the second value to the third.
"""

import math

from statref.arguments import Floats
from statref.conventions import chosen
from statref.rounding import denoised, round_up


def median_position(n: int, rule: str) -> float:
    return (n + 1) / 2 if chosen("median", rule) == "middle" else (n + 1) // 2


def percentile_position(n: int, percent: float, rule: str) -> float:
    """The rules are set out at `statref.percentile`."""
    if not 0 <= percent <= 100:
        raise ValueError(f"percent must be from 0 to 100, not {percent}")
    if chosen("percentile", rule) == "linear":
        return denoised(1 + (n - 1) * percent / 100)
    below = denoised(n * percent / 100)
    if rule in ("matlab", "minitab"):
        offset = 0.5 if rule == "matlab" else percent / 100
        return min(max(denoised(below + offset), 1), n)
    if rule == "rank":
        return max(round_up(below), 1)
    if n > 1 and denoised(percent) in (25, 75):
        quartile = (n // 2 + 1) / 2
        return quartile if percent < 50 else n + 1 - quartile
    return min(max(math.ceil(below) if below % 1 else below + 0.5, 1), n)


def value_at(ordered: Floats, position: float) -> Floats:
    """The value at a position of sorted data, or of each sorted row."""
    columns = ordered.T
    lower, upper = columns[math.floor(position) - 1], columns[math.ceil(position) - 1]
    value: Floats = lower + (position % 1) * (upper - lower)
    return value
