"""Try every number of bookings."""

import numpy as np
from scipy import stats


def solve(seats, p, risk, booked, **_):
    z, sizes = stats.norm.isf(risk), np.arange(seats, 2 * seats)
    safe = stats.binom.mean(sizes, p) + z * stats.binom.std(sizes, p) <= seats + 0.5
    return {
        "capacity": stats.norm.isf(risk, stats.binom.mean(booked, p), stats.binom.std(booked, p)),
        "most": sizes[safe].max(),
    }
