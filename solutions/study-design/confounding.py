"""Read the confounder off the first table, and rebuild the second study person by person."""

import numpy as np


def solve(among_users, among_others, roles, sizes, wins, subgroup, **_):
    cells = [np.arange(size) < won for size, won in zip(sizes, wins, strict=True)]
    gaps = np.abs(np.subtract(among_users, among_others)) * np.isin(roles, ["both", "response"])
    return {
        "confounder": f"t{gaps.argmax() + 1}",
        "crude": 100 * (np.concatenate(cells[::2]).mean() - np.concatenate(cells[1::2]).mean()),
        "fair": 100 * (cells[2 * subgroup].mean() - cells[2 * subgroup + 1].mean()),
    }
