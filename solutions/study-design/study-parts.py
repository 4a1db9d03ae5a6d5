"""List the rows of the data table, and take each proportion as the mean of zeros and ones."""

from itertools import product
from statistics import fmean

TERMS = {
    "The population": "everyone",
    "The sample": "chosen",
    "An observational unit": "single",
    "The explanatory variable": "cause",
    "The response variable": "effect",
    "A parameter": "truth",
    "A statistic": "estimate",
}


def solve(asked, size, g, per_group, in_all, polled, in_sample, wanted, **_):
    rows = list(product(range(g), range(per_group)))
    having, total = {"parameter": (in_all, size), "statistic": (in_sample, polled)}[wanted]
    return {
        "terms": [TERMS[term] for _, term in asked],
        "n": len(rows),
        "value": fmean(each < having for each in range(int(total))),
    }
