"""Build groups that have the given sums of squares, and run SciPy's ANOVA on them."""

import numpy as np
from scipy import stats


def groups_with(sizes, between, total):
    label = np.repeat(np.arange(len(sizes)), sizes)
    centers = label - label.mean()
    errors = np.concatenate([np.arange(m) - (m - 1) / 2 for m in sizes])
    values = centers * np.sqrt(between / (centers @ centers))
    values += errors * np.sqrt((total - between) / (errors @ errors))
    return [values[label == each] for each in range(len(sizes))]


def solve(sizes, between, total, alpha, pilot_sizes, pilot_means, **_):
    groups = groups_with(sizes, between, total)
    top, bottom = len(groups) - 1, sum(len(each) - 1 for each in groups)
    within = sum(len(each) * each.var() for each in groups)
    f = stats.f_oneway(*groups).statistic
    p = stats.f.sf(f, top, bottom)
    fitted = np.repeat(pilot_means, pilot_sizes)
    return {
        "cells": [
            [between, top, between / top],
            [within, bottom, within / bottom],
            [total, top + bottom, 0],
        ],
        "f": f,
        "p": p,
        "conclusion": "reject" if p < alpha else "keep",
        "pilot": fitted.size * fitted.var() / 2,
    }
