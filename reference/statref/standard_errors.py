"""The SD of an estimate over repeated samples of n independent values."""

import math

from statref import arguments
from statref.conventions import chosen

__all__ = ["mean_se", "proportion_se"]


@arguments.elementwise
def mean_se(sd: float, n: float) -> float:
    """sd / √n."""
    return arguments.at_least("sd", sd, 0) / math.sqrt(arguments.at_least("n", n, 1))


@arguments.elementwise
def proportion_se(p: float, n: float, *, proportion_divisor: str = "n") -> float:
    """√(p(1 − p) / n). With proportion_divisor="n-1" it is s / √n for the 0/1 data."""
    p = arguments.probability("p", p)
    lost = int(chosen("proportion_divisor", proportion_divisor) == "n-1")
    return math.sqrt(p * (1 - p) / (arguments.at_least("n", n, 1 + lost) - lost))
