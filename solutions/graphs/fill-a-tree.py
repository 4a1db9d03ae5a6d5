"""Share out 10,000 cases among the four paths, and count."""


def solve(p, a, path, **_):
    upper = round(10_000 * p)
    lower = 10_000 - upper
    top = [round(upper * a), upper - round(upper * a)]
    third = round(10_000 * path)
    return {
        "fork": top[1] / upper,
        "whole": top[1] / 10_000,
        "back": third / lower,
        "last": (lower - third) / 10_000,
        "total": (top[0] + third) / 10_000,
    }
