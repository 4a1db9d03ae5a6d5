"""Check each study's numbers, and count upward to the smallest size."""

from itertools import count

from scipy import stats


def verdict(random, size, share, total):
    failed = {
        "biased": not random,
        "few_yes": size * share < 10,
        "few_no": size * (1 - share) < 10,
        "crowded": size > total / 10,
    }
    [only] = [name for name, fails in failed.items() if fails] or ["safe"]
    return only


def solve(cases, sizes, shares, totals, n, p0, **_):
    studies = zip(cases, sizes, shares, totals, strict=True)
    return {
        "verdict": [verdict(case != "biased", *numbers) for case, *numbers in studies],
        "expected": stats.multinomial(n, [p0, 1 - p0]).mean(),
        "smallest": next(size for size in count(1) if min(size * p0, size * (1 - p0)) >= 10),
    }
