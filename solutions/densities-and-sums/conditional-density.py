"""Integrate along each slice numerically, and find the slice at x as a trapezoid."""

from scipy.integrate import dblquad, quad


def solve(a, p, q, y0, y1, t, **_):
    def along(y, end, power=0):
        return quad(lambda x: x**power * (p * x + q * y), 0, end)[0]

    whole = dblquad(lambda y, x: p * x + q * y, 0, a, 0, lambda x: a - x)[0]
    marginal = along(y0, a - y0) / whole
    return {
        "marginal": marginal,
        "x_given": f"({p}x + {q * y0})/({whole:.10f} * {marginal:.10f})",
        "y_given": f"({p}x + {q}y)/(({a} - x)({p}x + {p}x + {q}({a} - x))/2)",
        "chance": along(y1, t) / along(y1, a - y1),
        "average": along(y1, a - y1, 1) / along(y1, a - y1),
    }
