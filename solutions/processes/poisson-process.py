"""Work from the arrival times, which have gamma distributions, and not from the counts."""

from scipy import stats


def solve(rate, window, seen, k, j, limit, side, early, so_far, whole, **_):
    gap = 60 / rate
    by_then = stats.gamma.cdf(window, [seen, seen + 1], scale=gap)
    tail = stats.gamma.sf if side == "later" else stats.gamma.cdf
    return {
        "exactly": by_then[0] - by_then[1],
        "arrival": stats.gamma.mean(k, scale=gap),
        "timing": tail(limit, j, scale=gap),
        "total": so_far + stats.gamma.cdf(whole - early, range(1, 120), scale=gap).sum(),
    }
