"""Try all eight rules: the MAP rule is the one that errs least."""

from itertools import product

import numpy as np


def solve(prior, usual, rare, seen, **_):
    counts = np.rint(400 * np.array([(1 - prior) * usual, prior * rare]))
    errors = {
        rule: sum(counts[1 - guess, x] for x, guess in enumerate(rule))
        for rule in product((0, 1), repeat=3)
    }
    best = min(errors, key=errors.get)
    return {
        "guess": "uncommon" if best[seen] else "common",
        "given": counts[1 - best[seen], seen] / counts[:, seen].sum(),
        "overall": errors[best] / 400,
    }
