"""Use areas in the rectangle of the two uniform waits, and partial fractions for the others."""

from scipy import integrate, signal, stats


def _slope(cdf):
    return f"(({cdf('(w + 0.001)')}) - ({cdf('(w - 0.001)')}))/0.002"


def _exponential_total(means):
    """Invert the product of the two Laplace transforms."""
    first, second = means
    weights, poles, _ = signal.residue([1], [first * second, first + second, 1])
    return " + ".join(
        f"({weight:.10f})*exp({pole:.10f}*w)" for weight, pole in zip(weights, poles, strict=True)
    )


def solve(a, b, late, means, **_):
    beyond = integrate.quad(lambda x: stats.uniform.sf(late - x, 0, b), late - b, a)[0]
    return {
        "rising": _slope(lambda w: f"({w}^2/2)/({a}*{b})"),
        "falling": _slope(lambda w: f"1 - (({a} + {b} - {w})^2/2)/({a}*{b})"),
        "tail": beyond / a,
        "exponentials": _exponential_total(means),
    }
