"""A homework with `retry: fresh`, as its students and their instructor use it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest

import statquiz
from accessibility import violations
from classes import BOXES, SPREAD, Course, edit, quiz_of, rows
from homeworks import Pupil, homework, numbers_in
from sites import DUE, TIMES, listening, refusal, serving
from statquiz.commands import revising_tries
from statquiz.errors import StatquizError
from statquiz.storage.ledger import Ledger
from statquiz.web import homework_desk
from terms import SUMS, Term, serving_course, words


def test_a_try_is_marked_at_once_and_the_next_has_new_numbers(tmp_path):
    with serving(homework(tmp_path)) as site:
        ann = Pupil(site)
        a, b = ann.numbers(1, 1)
        assert str(a * b) not in words(ann.page(1, 1)).replace(",", "")
        assert ann.again(1, 1).request.path.endswith("/1/1/")
        assert ann.page(1, 2).status_code == 404
        page = words(ann.earn(1, 1))
        assert "This try earns 1 of 10" in page
        assert f"Right answer {a * b}" in page.replace(",", "")
        assert "Right answer" not in words(ann.again(1, 1))
        assert ann.numbers(1, 2) != (a, b)
        assert "Right answer" not in words(ann.page(2, 1))
        assert "earn 1 out of 20" in words(ann.get())


@pytest.mark.parametrize(
    ("settings", "tries"), [("", 10), ("reveal: instant\n", 10), ("attempts: 2\n", 2)]
)
def test_attempts_are_tries_at_each_question(tmp_path, settings, tries):
    with serving(homework(tmp_path, settings)) as site:
        ann = Pupil(site)
        assert f"up to {tries} tries at each question" in words(ann.get())
        assert "Try again" not in words(ann.earn(1, *[0] * tries))
        assert refusal(ann.again(1, tries)) == (403, "There is no further try")
        assert "This try earns 10 of 10" in words(ann.earn(2, 10))


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("time_limit: 50\n", "cannot be timed"),
        ("reveal: later\n", "shown at once"),
        ("attempts: 101\n", "at most 100 tries"),
    ],
)
def test_settings_that_do_not_go_with_it_are_refused_with_their_line(tmp_path, settings, said):
    with pytest.raises(StatquizError, match=f"(?s)line 6.*{said}"):
        homework(tmp_path, settings, times="")


def test_every_output_has_the_numbers_of_the_try_that_counts(tmp_path):
    course = homework(tmp_path, "counts: best\n")
    with serving(course) as site:
        ann = Pupil(site)
        ann.earn(1, 2, 9, 4)
        ann.earn(2, 5)
        counted, right = [ann.numbers(1, 2), ann.numbers(2, 1)], ann.answers(1, 2, 10)
        assert site.scores() == {"001": 14, "002": "missing"}
        assert "14 of 20" in site.app.test_client().get(f"/i/{site.instructor}/results/").text
        site.publish()
        assert site.total("001") == "You scored 14 out of 20."
        assert numbers_in(words(ann.get("feedback"))) == counted
    page = (course.results / "feedback" / "001.html").read_text("utf-8")
    assert numbers_in(page) == counted
    assert "numbers of try 2" in page
    typed = {row["label"]: row["typed"] for row in rows(course.results / "parts.csv")}
    assert (typed["1a"], typed["1c"]) == ("7", right["1c"])
    explained = statquiz.explain(course.out, "001", "1a", answers={"1a": right["1a"]})
    assert numbers_in(explained) == counted[:1]
    assert "try 2" in explained and "graded: 14 of 20" in explained
    assert explained.endswith("correct: 1 of 1")
    quiz = statquiz.open_quiz(course.out)
    assert [numbers_in(q.prompt)[0] for q in quiz.paper("001").questions] == counted
    assert quiz.grades().score[0] == quiz.parts().score.sum() == 14


def test_a_course_shows_how_far_it_has_come_and_then_the_same_score(tmp_path):
    settings = f"questions: [sums, sums]\nretry: fresh\ncounts: best\n{TIMES}"
    term = Term.make(tmp_path, {"hw": settings}, students=2)
    term.build()
    with serving_course(term) as site:
        Pupil(site, quiz="hw/").earn(1, 3, 8, 1)
        assert "1 of 2 questions handed in" in words(site.get("001"))
        site.press("hw", "publish")
        assert "8 of 20" in words(site.get("001"))
    term.grade()
    assert term.column("hw")["001"] == 8


def test_numbers_depend_only_on_the_quiz_student_question_and_try(tmp_path):
    course = homework(tmp_path / "one")
    with serving(course) as site:
        ann, bob = Pupil(site), Pupil(site, "002")
        for pupil, question in ((ann, 1), (ann, 2), (bob, 1)):
            pupil.earn(question, 0, 0, 0)
        drawn = [p.numbers(q, n) for p, q in ((ann, 1), (ann, 2), (bob, 1)) for n in (1, 2, 3)]
    assert len(set(drawn)) == 9
    with serving(course) as site:
        assert Pupil(site).numbers(1, 3) == drawn[2]
    with serving(homework(tmp_path / "two")) as site:
        Pupil(site, "002").earn(1, 10, 5, 5)
        assert Pupil(site, "002").numbers(1, 3) == drawn[8]


def test_many_clicks_at_once_hand_in_once_and_issue_one_try(tmp_path):
    with serving(homework(tmp_path)) as site, ThreadPoolExecutor(6) as pool:
        ann = Pupil(site)
        form = ann.hidden(1, 1) | ann.answers(1, 1, 3)
        pages = [words(each) for each in pool.map(lambda _: ann.send(1, 1, form), range(6))]
        assert all("This try earns 3 of 10" in each and "not taken" not in each for each in pages)
        pages = [words(each) for each in pool.map(lambda _: ann.again(1, 1), range(6))]
        assert len({numbers_in(each)[0] for each in pages}) == 1
        assert len(site.submissions("001")) == len(site.room.ledger.tries()) == 1


def test_a_try_whose_solution_was_shown_takes_no_answers_from_another_device(tmp_path):
    with serving(homework(tmp_path, "counts: best\n")) as site:
        ann = Pupil(site)
        right = ann.answers(1, 1, 10)
        old_tab = ann.hidden(1, 1) | right
        ann.earn(1, 2)
        ann.again(1, 1)
        assert "was not taken" in words(ann.send(1, 1, old_tab))
        assert ann.post("question/1/1/draft", old_tab).json["isClosed"]
        assert refusal(ann.send(1, 2, old_tab))[0] == 409
        assert site.submit("001", right).status_code == site.draft("001", right).status_code == 409
        site.publish()
        assert site.scores()["001"] == 2


def test_nothing_readable_uses_no_try_and_a_blank_is_asked_about(tmp_path):
    with serving(homework(tmp_path)) as site:
        ann = Pupil(site)
        assert "no try was used" in words(ann.send(1, 1, {"1a": "idk"}))
        one = {"1a": ann.answers(1, 1, 1)["1a"]}
        assert "Blank: 1b, 1c, 1d." in words(ann.send(1, 1, ann.hidden(1, 1) | one))
        assert not site.submissions("001")
        for page in ("question/0/1/", "question/3/1/", "question/1/0/", "question/1/2/"):
            assert ann.get(page).status_code == 404


def test_a_corrected_key_reaches_every_try_with_its_numbers_unchanged(tmp_path):
    wrong = SUMS.replace("answer: b * b", "answer: b * b + 1000")
    course = homework(tmp_path, exercises={"sums": wrong})
    with serving(course) as site:
        ann = Pupil(site)
        ann.earn(1, 0, 10)
        ann.again(1, 2)
        before = [ann.numbers(1, n) for n in (1, 2, 3)]
        assert site.scores()["001"] == 6
        edit(course.exercise("sums"), " + 1000", "")
        assert (
            "sums, part `four`: what is accepted changed on 2 later tries" in course.build().changes
        )
        assert site.scores()["001"] == 10
        assert [ann.numbers(1, n) for n in (1, 2, 3)] == before
        assert "earns 10 of 10" in words(ann.earn(1, 10, start=3))
        assert "earns 10 of 10" in words(ann.earn(1, 10, start=4))
        assert not course.build().changes


@pytest.mark.parametrize("first", ["build", "server"])
def test_a_try_that_is_issued_during_a_build_gets_the_correction(tmp_path, monkeypatch, first):
    course = homework(tmp_path, exercises={"sums": SUMS.replace("b * b", "b * b + 1000")})
    with serving(course) as site:
        ann = Pupil(site)
        ann.earn(1, 0, 0)
        edit(course.exercise("sums"), " + 1000", "")
        steps = {"build": course.build, "server": lambda: ann.again(1, 2)}
        module, name = (revising_tries, "revise") if first == "build" else (homework_desk, "alone")
        begin, real = steps.pop(first), getattr(module, name)

        def interrupted(*arguments):
            if steps and not site.room.lock._is_owned():
                steps.popitem()[1]()
            return real(*arguments)

        monkeypatch.setattr(module, name, interrupted)
        begin()
        assert not steps
        assert "earns 10 of 10" in words(ann.send(1, 3, ann.answers(1, 3, 10)))


def test_a_ledger_of_format_1_gains_the_table_of_tries(tmp_path):
    course = homework(tmp_path)
    with closing(sqlite3.connect(course.out / "private" / "ledger.sqlite")) as sql:
        sql.executescript("DROP TABLE files; PRAGMA user_version = 1")
    with serving(course) as site:
        Pupil(site).earn(1, 2, 7)
        assert site.scores()["001"] == 7
    with Ledger(course.out) as ledger:
        assert ledger.tries() == [(course.codes()["001"], 1, 2)]


def test_retry_cannot_change_once_students_have_begun_and_is_not_exported(tmp_path):
    course = homework(tmp_path)
    with pytest.raises(StatquizError, match="cannot be exported"):
        statquiz.export("gradescope", course.out, out=tmp_path / "grader.zip")
    with serving(course) as site:
        edit(course.quiz, "fresh", "same")
        course.build()
        assert Pupil(site).page(1, 1).status_code == 404
        edit(course.quiz, "same", "fresh")
        course.build()
        Pupil(site).earn(1, 2)
    edit(course.quiz, "fresh", "same")
    with pytest.raises(StatquizError, match="`retry` cannot change"):
        course.build()


def test_no_try_repeats_numbers_whose_solution_was_shown(tmp_path):
    three = SUMS.replace("1001, 9999", "1001, 1003").replace("draw.integer(101, 999)", "123")
    course = Course.make(
        tmp_path,
        quiz_of("three", "spread") + "retry: fresh\n",
        exercises={"three": three, "spread": SPREAD},
    )
    assert "allow only one try: spread." in " ".join(course.build().notes)
    with serving(course) as site:
        ann = Pupil(site)
        ann.earn(1, 0, 0, 0)
        assert {ann.numbers(1, n)[0] for n in (1, 2, 3)} == {1001, 1002, 1003}
        assert refusal(ann.again(1, 3)) == (409, "There is no further try")


def test_code_is_run_for_each_try_and_the_best_counts(tmp_path, isolation):
    scaled = """\
title: Scaled
params: {k: 'draw.integer(11, 99)', x: 'draw.integer(101, 999)'}
prompt: Take {{ k }} and 1.
parts:
  f: {kind: code, ask: Multiply., signature: f(x), inputs: [{x: x}], answer: k * x, points: 2}
"""
    with serving(homework(tmp_path, "counts: best\n", exercises={"scaled": scaled})) as site:
        ann = Pupil(site)
        for number, slip, score in ((1, 1, 0), (2, 0, 2), (3, 1, 0)):
            factor = ann.numbers(1, number)[0] + 50 * slip
            ann.send(1, number, {"1a": f"def f(x):\n    return {factor} * x"})
            assert f"This try earns {score} of 2." in words(ann.page(1, number))
            ann.again(1, number)
        assert site.scores()["001"] == 2


@pytest.mark.parametrize("scripts", [True, False])
def test_it_works_on_a_phone(tmp_path, device, scripts):
    course = homework(tmp_path, "counts: best\n", exercises={"sums": SUMS, "boxes": BOXES})
    with serving(course) as site, listening(site) as address:
        page = device(f"{address}/p/{site.secrets['001']}/", scripts=scripts)

        def press(name, role="button", then=""):
            page.get_by_role(role, name=name).click()
            page.get_by_text(then).first.wait_for()
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            assert not scripts or violations(page) == []

        press("1. Sums", "link", "try 1 of 10")
        ((a, b),) = numbers_in(page.inner_text("main"))
        page.fill("[name='1a']", str(a + b))
        press("Hand in this question", then="Blank: 1b, 1c, 1d.")
        press("Hand in anyway", then="This try earns 1 of 10")
        press("Try again with new numbers", then="try 2 of 10")
        assert page.input_value("[name='1a']") == ""
        for label, text in Pupil(site).answers(1, 2, 10).items():
            page.fill(f"[name='{label}']", text)
        press("Hand in this question", then="This try earns 10 of 10")
        press("All questions of", "link", "earn 10 out of 13")
        site.now = DUE + timedelta(hours=1)
        press("2. Boxes", "link", "This try was not handed in")
