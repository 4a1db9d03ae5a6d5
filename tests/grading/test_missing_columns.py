"""A part that was not typed into a table is not taken for a blank one."""

import pytest

from classes import Course, put, quiz_of
from essays import ESSAY


@pytest.mark.parametrize(
    ("more_columns", "overrides", "score"),
    [
        ("", "", None),
        (",1b", "", None),
        (",1b,1c", "", 1),
        ("", "001,1b,7\n", None),
        ("", "001,1b,7\n001,1c,0\n", 8),
        ("", "*,essay.why,full\n*,essay.size,0\n", 16),
        ("", "001,total,12\n", 12),
    ],
)
def test_the_score_waits_until_each_essay_has_a_column_or_points(
    tmp_path, more_columns, overrides, score
):
    course = Course.make(tmp_path, quiz_of("essay"), exercises={"essay": ESSAY}, students=1)
    course.build(jobs=1)
    table = put(tmp_path / "typed.csv", f"id,1a{more_columns}\n001,{course.key()['001']['1a']}\n")
    if overrides:
        put(course.out / "private" / "overrides.csv", f"student,label,score\n{overrides}")
    (result,) = course.grade(table, jobs=1).grades
    assert (result.status, result.score) == ("review" if score is None else "graded", score)


def test_a_forgotten_column_holds_the_score_until_the_table_has_it(tmp_path):
    course = Course.make(tmp_path, quiz_of("essay"), exercises={"essay": ESSAY}, students=1)
    course.build(jobs=1)
    graded = course.grade(put(tmp_path / "typed.csv", "id,1b,1c\n001,So.,\n"), jobs=1)
    assert any(each.holds and "no column for 1a." in each.cause for each in graded.review)
    whole = f"id,1a,1b,1c\n001,{course.key()['001']['1a']},,\n"
    (result,) = course.grade(put(tmp_path / "typed.csv", whole), jobs=1).grades
    assert (result.status, result.score) == ("graded", 1)
