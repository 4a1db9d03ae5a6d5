"""Find each level from the units in the variable's name, and the ratio from the rise."""

import re

WORDING = {
    "interval": r"°|calendar year",
    "ratio": r", in [a-z]+|numbers of",
    "ordinal": r"\(|top-40",
    "nominal": "",
}


def solve(picked, offset, low, high, **_):
    return {
        "levels": [
            next(level for level, words in WORDING.items() if re.search(words, each[0]))
            for each in picked
        ],
        "true_ratio": 1 + (high - low) / (low + offset),
    }
