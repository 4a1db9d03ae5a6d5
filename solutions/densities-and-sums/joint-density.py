"""Integrate numerically. A marginal is the midpoint rule, which is exact for a straight line."""

from scipy.integrate import dblquad


def solve(a, p, q, r, **_):
    def mass(slope):
        return dblquad(lambda y, x: p * x + q * y, 0, a, 0, lambda x: slope * x)[0]

    constant = 1 / mass(1)
    return {
        "of_x": f"c * x * ({p}x + {q}(x/2))",
        "of_y": f"c * ({a} - y) * ({p}(y + {a})/2 + {q}y)",
        "constant": constant,
        "below": constant * mass(r),
    }
