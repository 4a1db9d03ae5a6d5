"""Rounding to whole numbers that float noise cannot push over an edge."""

import math

#: Thousands of times the error of one float operation, and far below any difference that is meant.
_NOISE = 1e-12


def denoised(value: float) -> float:
    """The whole number that `value` misses only by float noise, or else `value`."""
    nearest = round(value)
    return nearest if math.isclose(value, nearest, rel_tol=_NOISE, abs_tol=_NOISE) else value


def round_up(value: float) -> int:
    return math.ceil(denoised(value))


def round_down(value: float) -> int:
    return math.floor(denoised(value))
