"""The worked solution of `independence-kinds` says what is true of the student's table."""

import numpy as np

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question, numbered_draw

ID = "independence-kinds"


def has_rank_one(table):
    """Whether a table's rows and columns are independent."""
    return np.linalg.matrix_rank(table) == 1


def test_each_kind_of_independence_is_claimed_only_where_it_holds():
    plan = Plan(read_exercise(Library(BANK).files(ID)), {})
    seen = set()
    for number in range(1, 31):
        question = draw_question(plan, numbered_draw(ID, number))
        cube = np.reshape(question.values["w"], (2, 2, 2))
        first_two = has_rank_one(cube.sum(axis=2))
        claims = {
            "- $R$ and $S$ are independent": first_two,
            "They are mutually independent": first_two and has_rank_one(cube.reshape(4, 2)),
            "the events $R$ and $S$ are independent": has_rank_one(cube[:, :, 1]),
        }
        assert {claim: claim in question.solution for claim in claims} == claims
        seen.update(claims.items())
    assert len(seen) == 6
