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
#: One resample in this many is drawn lopsided.
_LOPSIDED_EVERY = 5
#: Odds are cut off at e to this power, short of overflow. Such a row weighs nothing either way.
_MOST_LOG_ODDS = 600


def seeded(data: Floats) -> np.random.RandomState:
    """A generator that depends only on the data, and that NumPy promises never to change."""
    digest = hashlib.sha256(data.astype("<f8").tobytes()).digest()
    return np.random.RandomState(np.frombuffer(digest, dtype="<u4"))


def batches(runs: int, size: int) -> list[int]:
    """Equal numbers of rows of `size` values, together at least `runs`."""
    number = math.ceil(runs * size / _BATCH_VALUES)
    return [max(math.ceil(runs / number), _LOPSIDED_EVERY)] * number


def resampled_law(data: Floats, size: int, of_rows: Callable[[Floats], Floats], runs: int) -> Law:
    """The law of a statistic of sorted data, which `of_rows` computes for each row of resamples.

    A plain run can miss a rare resample, full of an outlier, that moves the statistic far and
    that some student will meet. So a share of the rows are drawn lopsided on purpose, and every
    row is weighted back to its true chance. No row weighs more than it would in a run of the
    plain rows alone, so the law is at least as precise as that run.
    """
    data = np.resize(data, max(len(data), 2))  # One value twice has the same law, and can be cut.
    rng, n = seeded(data), len(data)
    values, weights, plain_runs = [], [], 0
    for rows in batches(runs, max(size, n)):
        lopsided = _lopsided_picks(rng, n, rows // _LOPSIDED_EVERY, size)
        plain = rng.randint(n, size=(rows - len(lopsided), size), dtype=np.int32)
        picks = np.concatenate((plain, lopsided))
        values.append(of_rows(data[picks]))
        weights.append(1 / (len(plain) + len(lopsided) * _lopsided_odds(picks, n)))
        plain_runs += len(plain)
    replicates = np.concatenate(values)
    if not np.isfinite(replicates).all():
        raise ValueError("the statistic must be a finite number for every resample of the data")
    return Law.from_weights(replicates, np.concatenate(weights), plain_runs)


def _lopsided_picks(rng: np.random.RandomState, n: int, rows: int, size: int) -> NDArray[np.int32]:
    """Each row cuts the n indices at random, and draws from below the cut with a random chance.

    That makes every number of draws from below the cut, 0 to `size`, equally likely.
    """
    cuts = rng.randint(1, n, size=(rows, 1), dtype=np.int32)
    below = rng.random_sample((rows, size)) < rng.random_sample((rows, 1))
    places = rng.random_sample((rows, size))
    return np.where(below, places * cuts, cuts + np.floor(places * (n - cuts))).astype(np.int32)


def _lopsided_odds(picks: NDArray[np.int32], n: int) -> Floats:
    """Each row's chance as a lopsided draw over its chance as a plain one.

    With k of its m draws below the cut c, that is the mean over c of
    1 / ((m + 1) · P(Binomial(m, c / n) = k)).
    """
    rows, size = picks.shape
    counts = np.bincount((picks + n * np.arange(rows)[:, None]).ravel(), minlength=rows * n)
    below, shares = counts.reshape(rows, n).cumsum(axis=1)[:, :-1], np.arange(1, n) / n
    log_factorials = np.concatenate(([0], np.log(np.arange(1, size + 1)).cumsum()))
    log_ways = log_factorials[-1] - log_factorials - log_factorials[::-1]
    log_chances = log_ways[below] + below * np.log(shares) + (size - below) * np.log1p(-shares)
    return np.asarray(np.exp(np.minimum(-log_chances, _MOST_LOG_ODDS)).mean(axis=1) / (size + 1))
