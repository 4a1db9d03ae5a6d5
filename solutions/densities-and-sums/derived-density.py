"""Take each density as the probability of a tiny interval over its length, with no calculus."""


def _slope(cdf, name):
    return f"(({cdf(f'({name} + 0.0001)')}) - ({cdf(f'({name} - 0.0001)')}))/0.0002"


def solve(low, high, size, k, n, **_):
    def below(v):
        return f"(({v} - {low})/({high} - {low}))"

    return {
        "support": sorted([size / low, size / high]),
        "of_time": _slope(lambda t: f"1 - {below(f'{size}/{t}')}", "t"),
        "of_square": _slope(lambda y: below(f"sqrt({y}/{k})"), "y"),
        "of_largest": _slope(lambda w: f"{below(w)}^{n}", "w"),
    }
