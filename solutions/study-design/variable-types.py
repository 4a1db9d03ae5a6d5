"""Classify each variable from the words of its name, and tally the table."""

import re
import statistics
from collections import Counter

WORDING = {
    "discrete": r"^Number of|how many",
    "continuous": r"^(Time|Height|Weight|Distance|Volume|Length|Speed)|temperature|Floor area",
    "categorical": "",
}


def solve(picked, tags, counts, **_):
    return {
        "types": [
            next(kind for kind, words in WORDING.items() if re.search(words, name))
            for name, _ in picked
        ],
        "average": statistics.fmean(counts),
        "share": max(Counter(tags).values()) / len(tags),
    }
