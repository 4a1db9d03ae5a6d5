"""Which try at each question of a homework counts."""

import random
from datetime import timedelta

import pytest

from classes import rows
from homeworks import Pupil, homework
from sites import DUE, refusal, serving
from terms import SUMS, words

LATE = "late: {per_day: 0.1, days: 3}\n"
ESSAY = SUMS + "  why: {kind: text, ask: Say why., answer: Because., points: 5}\n"


def on_day(days):
    return DUE + timedelta(days=days, hours=-1)


def told(course):
    return " ".join(row["cause"] for row in rows(course.results / "review.csv"))


@pytest.mark.parametrize(("counts", "score"), [("best", 9 + 6), ("last", 4 + 6)])
def test_each_question_keeps_its_best_or_its_last_and_a_blank_try_is_free(tmp_path, counts, score):
    with serving(homework(tmp_path, f"counts: {counts}\n")) as site:
        ann = Pupil(site)
        ann.earn(1, 2, 9, 4)
        ann.earn(2, 1, 6)
        ann.again(2, 2)
        site.publish()
        assert site.scores() == {"001": score, "002": "missing"}


@pytest.mark.parametrize(("counts", "score"), [("best", 8 + 5), ("last", 3 + 5)])
def test_drafts_count_only_when_time_is_up(tmp_path, counts, score):
    with serving(homework(tmp_path, f"counts: {counts}\n")) as site:
        ann = Pupil(site)
        ann.earn(1, 3)
        ann.again(1, 1)
        ann.draft(1, 2, 8)
        ann.draft(2, 1, 5)
        assert site.scores()["001"] == 3
        site.now = on_day(1)
        ann.draft(2, 1, 10)
        assert refusal(ann.send(2, 1, ann.answers(2, 1, 10))) == (403, "This was not handed in")
        assert "too late for it to count" in words(ann.page(2, 1))
        assert "earn 3 out of 20" in words(ann.get())
        site.publish()
        assert site.total("001") == f"You scored {score} out of 20."
        assert site.scores()["001"] == score


def test_an_on_time_draft_stands_whatever_is_done_to_it_late(tmp_path):
    with serving(homework(tmp_path, LATE)) as site:
        ann, bob = Pupil(site), Pupil(site, "002")
        for each in (ann, bob):
            each.draft(1, 1, 7)
        site.now = on_day(1)
        assert "earn" not in words(ann.get()).replace("you earned on time", "")
        ann.earn(1, 7)
        bob.draft(1, 1, 2)
        site.now = on_day(5)
        site.publish()
        assert site.scores() == {"001": 7, "002": 7}


@pytest.mark.parametrize("counts", ["best", "last"])
def test_late_tries_agree_with_a_count_by_hand_and_never_lower_a_score(tmp_path, counts):
    chance, expected = random.Random(5), {}
    with serving(homework(tmp_path, f"counts: {counts}\n{LATE}", students=10)) as site:
        for id in site.secrets:
            pupil, earned, options = Pupil(site, id), {1: [], 2: []}, []
            for day in range(4):
                site.now, before = on_day(day), sum(map(len, earned.values()))
                for question in chance.choices((1, 2), k=chance.randint(day == 0, 2)):
                    earned[question].append(chance.randint(0, 10))
                    pupil.earn(question, earned[question][-1], start=len(earned[question]))
                if sum(map(len, earned.values())) > before:
                    kept = (max(s) if counts == "best" else s[-1] for s in earned.values() if s)
                    options.append(sum(kept) - 2 * day)
            expected[id] = max(options if counts == "best" else (options[0], options[-1]))
        assert site.scores() == expected
    assert any(row["penalty"] for row in rows(tmp_path / "week1" / "results" / "grades.csv"))


def test_publishing_leaves_the_late_days_to_a_student_with_questions_still_to_do(tmp_path):
    with serving(homework(tmp_path, LATE)) as site:
        ann, bob = Pupil(site), Pupil(site, "002")
        for pupil, question in ((ann, 1), (bob, 1), (bob, 2)):
            pupil.earn(question, 5)
        site.now = on_day(1)
        site.publish()
        assert (ann.get("feedback").status_code, bob.get("feedback").status_code) == (403, 200)
        ann.earn(2, 9)
        assert "earn 12 out of 20, after 2 points off" in words(ann.get())


@pytest.mark.parametrize("counts", ["best", "last"])
def test_a_sheet_answers_only_questions_whose_solutions_were_not_shown(tmp_path, counts):
    course = homework(tmp_path, f"counts: {counts}\n")
    with serving(course) as site:
        Pupil(site).earn(1, 2)
        course.grade(course.hand_in())
        assert course.scores() == {"001": 2 + 10, "002": 20}
        assert "does not count for question 1" in told(course)
        course.grade([], count=str(course.submissions / "001.txt"))
        assert course.scores()["001"] == 12
        course.grade([], withdraw=[site.submissions("001")[0].receipt])
        assert course.scores()["001"] == 10
        Pupil(site).send(1, 1, Pupil(site).answers(1, 1, 10))
        assert site.scores()["001"] == 10
        assert "earn" not in words(Pupil(site, "002").get())


def test_a_sheet_that_came_before_the_solution_is_a_first_try(tmp_path):
    course = homework(tmp_path, "counts: best\n")
    with serving(course) as site:
        course.grade(course.hand_in({"001": Pupil(site).answers(1, 1, 8)}))
        Pupil(site).earn(1, 2, 5)
        assert site.scores()["001"] == 8


def test_solutions_that_were_published_stay_closed_when_the_homework_opens_again(tmp_path):
    course = homework(tmp_path, "counts: best\n")
    with serving(course) as site:
        ann, bob = Pupil(site), Pupil(site, "002")
        ann.draft(1, 1, 3)
        site.publish()
        assert site.total("001") == "You scored 3 out of 20."
        assert "Nothing was handed in" in site.total("002")
        site.publish("unpublish")
        for question in (1, 2):
            assert "was not taken" in words(ann.send(question, 1, ann.answers(question, 1, 10)))
        ann.earn(2, 4, start=2)
        assert site.scores() == {"001": 7, "002": "missing"}
        course.grade(course.hand_in({"002": bob.answers(1, 1, 10)}))
        assert course.scores()["002"] == "review"
        assert "after the student saw the published solutions" in told(course)
        course.grade([], count=str(course.submissions / "002.txt"))
        assert course.scores()["002"] == 10


def test_the_instructor_can_make_one_try_count(tmp_path):
    course = homework(tmp_path)
    with serving(course) as site:
        Pupil(site).earn(1, 9, 2)
        Pupil(site).earn(2, 5)
        course.grade([], count=site.submissions("001")[0].receipt)
        assert course.scores()["001"] == 14
        Pupil(site).earn(1, 10, start=3)
        assert site.scores()["001"] == 15


def test_the_instructor_can_count_or_withdraw_the_draft_of_a_try(tmp_path):
    course = homework(tmp_path)
    with serving(course) as site:
        ann, code = Pupil(site), course.codes()["001"]
        ann.earn(1, 3)
        ann.again(1, 1)
        ann.draft(1, 2, 8)
        ann.draft(2, 1, 5)
        course.grade([], count=f"DRAFT-{code}/1/2")
        assert course.scores()["001"] == 8
        site.publish()
        assert site.scores()["001"] == 8 + 5
        course.grade([], withdraw=[f"DRAFT-{code}/2/1"])
        assert course.scores()["001"] == 8


def test_an_override_stays_with_the_try_that_it_was_given_for(tmp_path):
    course = homework(tmp_path, "counts: best\n")
    with serving(course) as site:
        ann = Pupil(site)
        ann.earn(1, 3)
        course.rule("student,label,score\n001,1d,4\n001,2a,1\n")
        assert site.scores()["001"] == 3 + 4 + 1
        ann.earn(1, 2, start=2)
        ann.earn(2, 2)
        assert site.scores()["001"] == 7 + 3
        ann.earn(1, 8, start=3)
        assert site.scores()["001"] == 8 + 3
        course.rule("student,label,score\n*,sums.two,2\n")
        assert site.scores()["001"] == 10 + 2


def test_with_last_a_new_try_holds_the_score_that_an_override_was_part_of(tmp_path):
    course = homework(tmp_path)
    with serving(course) as site:
        Pupil(site).earn(1, 3)
        course.rule("student,label,score\n001,1d,4\n")
        assert site.scores()["001"] == 7
        Pupil(site).earn(1, 2, start=2)
        assert site.scores()["001"] == "review"
        Pupil(site).earn(1, 9, start=3)
        assert site.scores()["001"] == 9


def test_written_answers_wait_for_the_instructor_who_marks_the_most_promising_try(tmp_path):
    course = homework(tmp_path, "counts: best\n", exercises={"essay": ESSAY})

    def write(number, score, text):
        ann.again(1, number - 1)
        return words(ann.send(1, number, ann.answers(1, number, score) | {"1e": text}))

    with serving(course) as site:
        ann = Pupil(site)
        assert "6 of 15, with 1e still to be marked" in write(1, 6, "First thoughts")
        write(2, 2, "Second thoughts")
        assert site.scores()["001"] == "review"
        assert rows(course.results / "parts.csv")[-1]["typed"] == "First thoughts"
        course.rule("student,label,score\n001,1e,4\n")
        assert site.scores()["001"] == 10
        write(3, 3, "Third thoughts")
        assert site.scores()["001"] == 10
        write(4, 9, "Last thoughts")
        assert site.scores()["001"] == "review"
        assert "`First thoughts`, and the answer is now `Last thoughts`" in told(course)
        course.rule("student,label,score\n001,1e,3\n")
        assert site.scores()["001"] == 12


def test_a_make_up_paper_starts_afresh(tmp_path):
    course = homework(tmp_path, "counts: best\n")
    with serving(course) as site:
        ann = Pupil(site)
        ann.earn(1, 10, 10)
        old, stale = {ann.numbers(1, n) for n in (1, 2)}, ann.hidden(2, 1) | ann.answers(2, 1, 10)
        course.build(reissue=["001"])
        assert ann.page(1, 2).status_code == 404
        assert refusal(ann.send(2, 1, stale))[0] == 409
        ann.earn(1, 1, 4)
        assert old.isdisjoint(ann.numbers(1, n) for n in (1, 2))
        assert site.scores()["001"] == 4


def test_copying_is_found_though_later_tries_put_it_right(tmp_path):
    course = homework(
        tmp_path, "counts: best\n", students=14, exercises={f"sums-{n}": SUMS for n in range(6)}
    )
    with serving(course) as site:
        pupils = {id: Pupil(site, id) for id in list(site.secrets)[:5]}
        rest = {id: key for id, key in course.key().items() if id not in pupils}
        for question in range(1, 7):
            for id, source, number in (("003", "001", 1), ("004", "002", 2), ("005", "005", 1)):
                if source != id:
                    pupils[source].earn(question, 0, 10)
                    typed = pupils[source].answers(question, number, 10)
                    pupils[id].send(question, 1, typed)
                    pupils[id].earn(question, 10, start=2)
                else:  # An honest slip: the answers to the last try, typed into the next.
                    pupils[id].earn(question, 0)
                    pupils[id].again(question, 1)
                    pupils[id].send(question, 2, pupils[id].answers(question, 1, 10))
        pairs = course.grade(course.hand_in(rest)).pairs
        desk = site.app.test_client().get(f"/i/{site.instructor}/results/copying/").text
    assert [id for id in pupils if f"students/{id}/" in desk] == ["001", "002", "003", "004"]
    assert {(each.sender.id, each.classmate.id) for each in pairs} == {
        ("003", "001"),
        ("004", "002"),
    }
