"""The four core exercises, for a class of 200."""

import re

import pytest

from classes import Course, rows, student_ids
from statquiz.storage.ledger import Ledger

pytestmark = pytest.mark.slow

IDS = student_ids(200)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    made = Course.make(tmp_path_factory.mktemp("class"), students=len(IDS))
    made.build()
    return made


def test_the_key_earns_full_marks_on_every_paper(course):
    graded = course.grade(course.hand_in())
    assert graded.review == ()
    assert course.scores() == dict.fromkeys(IDS, graded.grades[0].max_score)
    assert {row["verdict"] for row in rows(course.results / "parts.csv")} == {"correct"}


def test_a_neighbours_numbers_are_rarely_correct(course):
    key = course.key()
    course.grade(course.hand_in({id: key[IDS[place - 1]] for place, id in enumerate(IDS)}))
    verdicts = [
        row["verdict"]
        for row in rows(course.results / "parts.csv")
        if re.search(r"\d", row["typed"])
    ]
    assert len(verdicts) >= 4 * len(IDS)
    assert verdicts.count("correct") < len(verdicts) / 10


def test_no_paper_holds_its_feedback_or_its_solution(course):
    with Ledger(course.out) as ledger:
        papers = [ledger.paper(seat.code) for seat in ledger.seats()[:20]]
    for paper in papers:
        files = (course.out / "papers" / paper.code).iterdir()
        public = "".join(path.read_text(encoding="utf-8") for path in files)
        private = [question.solution for question in paper.questions]
        asked = [text for each in paper.questions for text in (each.prompt, *each.notes)]
        for part in paper.parts():
            private += [each.feedback for each in (*part.key.mistakes, *part.form.options)]
            asked += [part.ask, *(option.text for option in part.form.options)]
        phrases = re.findall(r"(?:[a-z]+ ){7}", "\n".join(private))
        secrets = [phrase for phrase in phrases if phrase not in " ".join(asked)]
        assert secrets
        assert [phrase for phrase in secrets if phrase in public] == []
