"""Multiply the polynomials whose coefficients are the probabilities."""

from numpy.polynomial import polynomial


def solve(px, py, seen, part, goal, **_):
    law = polynomial.polymul(px, py)
    return {
        "total_law": list(law[:5]),
        "source": px[part] * py[seen - part] / law[seen],
        "three": polynomial.polypow(px, 3)[goal],
    }
