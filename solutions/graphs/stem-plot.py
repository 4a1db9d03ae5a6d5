"""Work on the whole-number digits, and apply the key last."""

import statistics


def solve(digits, leaf, limit, side, **_):
    digits, edge = [int(each) for each in digits], round(limit / leaf)
    sign = 1 if side == "at least" else -1
    return {
        "middle": leaf * statistics.median(digits),
        "width": leaf * (digits[-1] - digits[0]),
        "share": statistics.fmean(sign * (each - edge) >= 0 for each in digits),
    }
