"""Write out the price list, and look the answers up in it."""

import numpy as np


def solve(a, b, x0, extra, bill, few, many, a2, b2, asked, **_):
    prices = np.cumsum([a] + [b] * 100).tolist()
    return {
        "meaning": {"a": "fixed_fee", "b": "each_more"}[asked],
        "price": prices[x0],
        "rise": prices[1 + extra] - prices[1],
        "amount": prices.index(bill),
        "rival": np.polyfit([few, many], [a2 + b2 * few, a2 + b2 * many], 1).round(6),
    }
