"""What a worked solution sees of a part."""

import re

import statquiz
from classes import Course, put

CLAIMS = """\
title: Claims
parts:
  claims: {kind: multi, ask: Pick., options: {a: One, b: Two}, answer: "{'a': 1 < 2, 'b': 2 < 1}"}
"""


def test_only_the_right_options_are_in_a_multi_that_is_given_as_a_mapping(tmp_path):
    course = Course.make(tmp_path, exercises={"claims": CLAIMS}, students=1)
    text = "{% for name in ['a', 'b'] if name in claims %}Right is {{ name }}.{% endfor %}"
    put(tmp_path / "solutions" / "claims.md", text)
    course.build()
    assert statquiz.open_quiz(course.out).paper("001").questions[0].solution == "Right is a."


SIGNS = """\
title: Signs
parts:
  ci: {kind: interval, ask: Find it., answer: '[-3.5, -1.5]'}
  gaps: {kind: table, ask: Find them., rows: [First, Second], answer: '[-2.5, 4.5]'}
"""


def test_a_negative_key_is_printed_with_a_minus_sign(tmp_path):
    course = Course.make(tmp_path, exercises={"signs": SIGNS}, students=1)
    put(tmp_path / "solutions" / "signs.md", "It is {{ key.ci }}, and then {{ key.gaps }}.")
    course.build()
    solution = statquiz.open_quiz(course.out).paper("001").questions[0].solution
    assert re.findall(r"(.)(\d\.5)", solution) == [
        ("−", "3.5"),
        ("−", "1.5"),
        ("−", "2.5"),
        (" ", "4.5"),
    ]
