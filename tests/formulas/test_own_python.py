"""Whatever way a frame reaches `reference.py`, it is one of pandas, and the function's own."""

import pytest

from statquiz.authoring.datasets import data_set
from statquiz.authoring.python_files import available_functions
from statquiz.authoring.source import Source
from statquiz.errors import Place
from statquiz.formulas.draw import Draw
from statquiz.formulas.drawn_values import live, stored
from statquiz.formulas.formula import Formula
from statquiz.formulas.functions import FUNCTIONS
from statquiz.keys.conventions import declared

REFERENCE = """
from functools import partial

import pandas as pd
from statref import median

def total(frame, times=1, *, sd_divisor="n-1"):
    assert type(frame) is pd.DataFrame
    frame["x"] *= times
    return int(frame.x.sum())

def of_all(frames):
    return sum(total(each) for each in frames["listed"])

def of_sample(draw, data):
    return total(draw.sample(data, 3))

def of_result(make):
    return total(make())

def later():
    return lambda frame: total(frame)

class Model:
    def __init__(self, train):
        self.fitted = total(train)

    def score(self, test):
        return self.fitted - total(test)

doubled = partial(total, times=2)
"""
OWN = available_functions(Source("reference.py", REFERENCE))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("total(frame=f[1:])", 6),
        ("[total(f, 10), total(f), sum(f.x)]", [70, 7, 7]),
        ("of_all({'listed': [f, f[:1]]})", 8),
        ("of_sample(draw, data)", 7),
        ("of_result(lambda: rows(f, x=4))", 4),
        ("later()(f)", 7),
        ("Model(f).score(f[:2])", 4),
        ("doubled(f)", 14),
    ],
)
def test_an_instructors_function_is_given_a_pandas_frame(formula, expected):
    data = data_set(Source("data.csv", "x,y\n1,a\n2,b\n4,c\n"))
    values = {"data": data, "f": live(stored(data)), "draw": Draw(1)}
    assert Formula(formula, Place("test.yaml", 1)).evaluate(values, OWN) == expected


def test_conventions_and_exact_bootstraps_still_find_their_functions():
    assert declared(OWN["total"]) == {"sd_divisor"}
    assert OWN["median"] is FUNCTIONS["median"]
