"""Find the closed components with SciPy, and add up the chances of a first return at each step."""

import numpy as np
from scipy.sparse.csgraph import connected_components


def solve(moves, names, wanted, start, **_):
    moves = np.array(moves)
    count, labels = connected_components(moves > 0, connection="strong")
    closed = [c for c in range(count) if not moves[labels == c][:, labels != c].any()]
    away, returned = np.eye(6)[start], 0.0
    for _ in range(300):
        away = away @ moves
        returned += away[start]
        away[start] = 0
    return {
        "which": [
            f"s{name}"
            for name, label in zip(names, labels, strict=True)
            if (label in closed) == (wanted == "recurrent")
        ],
        "class_count": len(closed),
        "comes_back": round(returned, 10),
    }
