"""Recognize Y as a mixture of two exponentials, and take its moments from SciPy."""

from scipy import stats


def solve(values, chances, share, quick, slow, n, extra, **_):
    mixture = [(share, quick), (1 - share, slow)]
    average = sum(weight * stats.expon.mean(scale=m) for weight, m in mixture)
    second_moment = sum(weight * stats.expon.moment(2, scale=m) for weight, m in mixture)
    one = " + ".join(f"{weight:.2f}*(1/{m})/(1/{m} - s)" for weight, m in mixture)
    return {
        "of_count": " + ".join(f"{p}*exp(s)^{v}" for v, p in zip(values, chances, strict=True)),
        "average": average,
        "second_moment": second_moment,
        "spread": second_moment - average**2,
        "of_total": f"(exp({extra}s/{n}) * ({one}))^{n}",
    }
