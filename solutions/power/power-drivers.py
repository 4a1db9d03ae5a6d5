"""Compute the power of a z test before and after each change."""

from scipy.special import ndtr, ndtri

CHANGES = {"size": (25, 100), "level": (0.01, 0.1), "effect": (2, 4), "noise": (8, 12)}


def power(size=50, level=0.05, effect=3, noise=10):
    return ndtr(effect * size**0.5 / noise + ndtri(level / 2))


def solve(goal, up, n, more, gap, plans, extreme, betas, lever, which, **_):
    moves = zip(CHANGES.items(), up, strict=True)
    gains = {name: power(**{name: ends[i]}) > power() for (name, ends), i in moves}
    powers = [power([n, more][a], [0.01, 0.05][b], gap + 2 * c, 20) for a, b, c in plans]
    ranked = sorted(range(len(plans)), key=powers.__getitem__)
    name = "size" if lever == "sample size" else "level"
    stronger = power(**{name: CHANGES[name][which == "larger"]}) > power()
    return {
        "changes": [each for each, gain in gains.items() if gain == (goal == "power")],
        "plan": f"plan{ranked[-1 if extreme == 'highest' else 0]}",
        "power": max(1 - betas) if stronger else min(1 - betas),
    }
