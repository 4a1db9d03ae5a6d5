"""Write every observation out."""

import statistics


def solve(values, counts, factor, scaled, extra, extra_value, other_n, other_mean, **_):
    data = [int(v) for v, count in zip(values, counts, strict=True) for _each in range(count)]
    after = data * factor if scaled == "counts" else [factor * v for v in data]
    return {
        "average": statistics.fmean(data),
        "middle": statistics.median(data),
        "after": statistics.fmean(after),
        "joined": statistics.fmean([other_mean] * other_n + [extra_value] * extra),
    }
