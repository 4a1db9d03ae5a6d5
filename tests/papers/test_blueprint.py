"""Drawing the papers of a quiz."""

from benchmarks.classes import CORE
from classes import Course, quiz_of
from statquiz.commands.blueprints import read_blueprint
from statquiz.papers.blueprint import Seat


def test_a_paper_is_the_same_whoever_is_drawn_beside_it(tmp_path):
    quiz = "shuffle: true\n" + quiz_of(*CORE, CORE[0], "{pick: 2, topic: probability}")
    blueprint = read_blueprint(Course.make(tmp_path, quiz).quiz, "1")
    seats = [Seat(str(number), version=number) for number in range(1, 20)]
    assert blueprint.papers(seats) == [blueprint.paper(seat) for seat in seats]


ROOT = """
title: Root
params:
  x: draw.integer(-3, 3)
  root: sqrt(x)
require: [x != 1]
parts:
  square: {ask: Square it., answer: root * root}
"""


def test_a_param_that_fails_or_is_refused_on_some_papers_is_drawn_again_for_those(tmp_path):
    blueprint = read_blueprint(Course.make(tmp_path, exercises={"root": ROOT}).quiz, "1")
    seats = [Seat(str(number), version=number) for number in range(1, 61)]
    papers = blueprint.papers(seats)
    assert {paper.questions[0].values["x"] for paper in papers} == {0, 2, 3}
    assert papers == [blueprint.paper(seat) for seat in seats]
