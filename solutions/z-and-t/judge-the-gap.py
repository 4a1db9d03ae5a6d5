"""Judge each interval from its ends alone."""


def finding(low, high, bar):
    if low <= 0 <= high:
        return "unclear"
    leader = "first" if low > 0 else "second"
    return f"{leader}_{'much' if min(abs(low), abs(high)) > bar else 'some'}"


def solve(lows, highs, bar, pick, other, claims, **_):
    guesses = zip("abcde", claims, strict=True)
    return {
        "finding": [finding(low, high, bar) for low, high in zip(lows, highs, strict=True)],
        "ruled_out": [
            f"guess_{name}" for name, gap in guesses if (gap - lows[pick]) * (gap - highs[pick]) > 0
        ],
        "estimate": lows[other] + (highs[other] - lows[other]) / 2,
        "reversed_ci": sorted(-end for end in (lows[other], highs[other])),
    }
