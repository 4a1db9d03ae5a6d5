"""Repeatable simulations that stand in for a law which cannot be computed exactly."""

import hashlib
import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from statref.arguments import Floats
from statref.laws import Law

#: Values drawn at a time, which bounds the memory that a run takes.
_BATCH_VALUES = 200_000
#: One resample in this many comes from Pólya's urn.
_URN_EVERY = 5


def seeded(data: Floats) -> np.random.RandomState:
    """A generator that depends only on the data, and that NumPy promises never to change."""
    digest = hashlib.sha256(data.astype("<f8").tobytes()).digest()
    return np.random.RandomState(np.frombuffer(digest, dtype="<u4"))


def batches(runs: int, size: int) -> list[int]:
    """Equal numbers of rows of `size` values, together at least `runs`."""
    number = math.ceil(runs * size / _BATCH_VALUES)
    return [max(math.ceil(runs / number), _URN_EVERY)] * number


def resampled_law(data: Floats, size: int, of_rows: Callable[[Floats], Floats], runs: int) -> Law:
    """The law of a statistic, which `of_rows` computes for each row of resamples.

    A plain run can miss a rare, lopsided resample that moves the statistic far, and that some
    student will meet. So a share of the rows come from Pólya's urn, which favours such resamples,
    and every row is weighted back to its true chance. No weight is above that of a plain row in a
    run without the urn's rows, so the law is at least as precise as such a run.
    """
    rng, n = seeded(data), len(data)
    values, weights, plain_runs = [], [], 0
    for rows in batches(runs, size):
        urn = rows // _URN_EVERY
        plain = rng.randint(n, size=(rows - urn, size), dtype=np.int32)
        picks = np.concatenate((plain, _urn_picks(rng, n, urn, size)))
        values.append(of_rows(data[picks]))
        weights.append(np.exp(-np.logaddexp(math.log(len(plain) / urn), _urn_log_odds(picks, n))))
        plain_runs += len(plain)
    replicates = np.concatenate(values)
    if not np.isfinite(replicates).all():
        raise ValueError("the statistic must be a finite number for every resample of the data")
    return Law.from_weights(replicates, np.concatenate(weights), plain_runs)


def _urn_picks(rng: np.random.RandomState, n: int, rows: int, size: int) -> NDArray[np.int32]:
    """Draws from an urn of n indices, where each one drawn goes back with a copy of itself."""
    urns = np.tile(np.arange(n + size, dtype=np.int32), (rows, 1))
    every_row = np.arange(rows)
    for filled in range(n, n + size):
        urns[:, filled] = urns[every_row, rng.randint(filled, size=rows, dtype=np.int32)]
    return urns[:, n:]


def _urn_log_odds(picks: NDArray[np.int32], n: int) -> Floats:
    """ln of each row's chance from the urn, Π(countᵢ!) · (n − 1)! / (n + m − 1)!, over n^−m."""
    rows, size = picks.shape
    counts = np.bincount((picks + n * np.arange(rows)[:, None]).ravel(), minlength=rows * n)
    log_factorials = np.concatenate(([0], np.log(np.arange(1, size + 1)).cumsum()))
    constant = math.lgamma(n) - math.lgamma(n + size) + size * math.log(n)
    return np.asarray(log_factorials[counts].reshape(rows, n).sum(axis=1) + constant)
