"""Data with few decimals as whole numbers, whose sums can be counted exactly."""

import numpy as np
from numpy.typing import NDArray

from statref.arguments import Floats

_MOST_DECIMALS = 6
#: Scaled data must stay below this, or float noise could pass for a step of the lattice.
_LARGEST = 1e12


def as_lattice(values: Floats) -> tuple[NDArray[np.int64], float] | None:
    """Whole numbers k and the largest step with values = min + k · step, if there are any."""
    largest = float(np.abs(values).max())
    for decimals in range(_MOST_DECIMALS + 1):
        scaled, size = values * 10**decimals, largest * 10**decimals
        whole = np.rint(scaled)
        if size < _LARGEST and not np.count_nonzero(np.abs(scaled - whole) > 1e-14 * size):
            offsets = (whole - whole[whole.argmin()]).astype(np.int64)
            divisor = int(np.gcd.reduce(offsets)) or 1
            return offsets // divisor, divisor / 10**decimals
    return None
