"""A term of 60 students in two sections, against a gradebook that is kept by hand beside it."""

import random
from datetime import datetime, timedelta
from fractions import Fraction
from zoneinfo import ZoneInfo

import pytest

from classes import edit, put, student_ids
from homeworks import Pupil
from terms import SUMS, Term, earning, serving_course, words

pytestmark = pytest.mark.slow

ZONE = ZoneInfo("America/Chicago")
WEEKS = [f"week{n}" for n in range(1, 6)]
MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
EXTRA_TIME, EXCUSED, DROPPED, LATE_ADD = "007", "011", "020", "061"


def due(week):
    """Fridays at five. The fourth is followed by the start of summer time."""
    return datetime(2021, 2, 12, 17, tzinfo=ZONE) + 7 * week * DAY


def times(week):
    return f"opens: {due(week) - 6 * DAY:%F} {ZONE}\ndue: {due(week):%F %R} {ZONE}\n"


def sitting(student):
    """When the midterm opens for a student. Section A has the odd IDs."""
    return datetime(2021, 4, 6, 9 if int(student) % 2 else 13, tzinfo=ZONE)


QUIZZES = {name: times(n) + "late: {per_day: 0.1, days: 3}\n" for n, name in enumerate(WEEKS, 1)}
QUIZZES["week2"] += "questions: [slipped]\n"
QUIZZES["practice"] = times(6) + "retry: fresh\ncounts: best\nquestions: [sums, sums]\n"
QUIZZES["midterm"] = f"""\
time_limit: 50
sections:
  A: {{opens: 2021-04-06 09:00 {ZONE}, due: 2021-04-06 10:00 {ZONE}}}
  B: {{opens: 2021-04-06 13:00 {ZONE}, due: 2021-04-06 14:00 {ZONE}}}
"""
GROUPS = {
    "quizzes: {weight: 35, drop_lowest: 1}": WEEKS,
    "homework: {weight: 15}": ["practice"],
    "exams: {weight: 50}": ["midterm"],
}


class Class:
    """Plays the students, and notes in `book` the points that each should end with."""

    def __init__(self, term, site):
        self.term, self.site, self.chance = term, site, random.Random(18)
        self.present = student_ids(60)
        self.book = {id: {} for id in (*self.present, LATE_ADD)}

    def enrol(self, ids):
        self.present = ids
        self.term.enrol(ids)
        self.term.build()
        self.site.relink()

    def sit_week(self, week):
        name = f"week{week}"
        keys = self.term[name].key()
        for id in self.present:
            key, first, second = keys[id], self.chance.randint(1, 10), self.chance.randint(1, 10)
            if name == "week2":  # The key is 1 too high, and the students are right.
                key = key | {"1d": str(int(key["1d"]) - 1)}
            habit = self.chance.choice(["online"] * 4 + ["file", "draft", "late", "both", "absent"])
            hours = self.chance.choice([1, 23, 25, 60, 80])
            days = {1: 1, 23: 1, 25: 2, 60: 3, 80: None}[hours]
            earned = [0]
            self.site.now = due(week) - HOUR
            if habit in ("online", "both"):
                self.site.submit(id, name, earning(first, key))
            elif habit == "draft":
                self.site.post(id, f"{name}/draft", earning(first, key))
            elif habit == "file":
                lines = (f"{label}: {text}\n" for label, text in earning(first, key).items())
                text = f"paper: {self.term[name].codes()[id]}\n{''.join(lines)}"
                put(self.term.inbox / f"{name} from {id}.txt", text)
            if habit not in ("late", "absent"):
                earned.append(first)
            if habit in ("late", "both"):
                self.site.now = due(week) + hours * HOUR
                self.site.submit(id, name, earning(second, key))
                earned += [second - days] if days else []
            self.book[id][name] = max(earned)

    def do_homework(self):
        self.site.now = due(6) - DAY
        for id in self.present:
            pupil, best = Pupil(self.site, id, "practice/"), 0
            for question in (1, 2):
                scores = [self.chance.randint(1, 10) for _ in range(self.chance.randint(0, 2))]
                if scores:
                    pupil.earn(question, *scores)
                best += max(scores, default=0)
            self.book[id]["practice"] = best

    def sit_midterm(self):
        """Everyone saves a draft after 45 minutes, and tries to hand in more after 70."""
        keys = self.term["midterm"].key()
        for id in self.present:
            drafted = self.chance.randint(1, 9)
            self.site.now = sitting(id) + MINUTE
            self.site.post(id, "midterm/start")
            self.site.now += 45 * MINUTE
            self.site.post(id, "midterm/draft", earning(drafted, keys[id]))
            self.site.now += 25 * MINUTE
            self.site.submit(id, "midterm", earning(10, keys[id]))
            self.book[id]["midterm"] = 10 if id == EXTRA_TIME else drafted


def final_grade(points):
    weeks = sorted(Fraction(points[name], 10) for name in WEEKS if name in points)[1:]
    quizzes, homework = sum(weeks) / len(weeks), Fraction(points["practice"], 20)
    exam = Fraction(points["midterm"], 10)
    total = 35 * quizzes + 15 * homework + 50 * exam
    return {
        "quizzes": 100 * quizzes,
        "homework": 100 * homework,
        "exams": 100 * exam,
        "total": total,
    }


def test_a_term_ends_in_the_grades_of_a_book_kept_by_hand(tmp_path):
    term = Term.make(tmp_path, QUIZZES, students=60, groups=GROUPS)
    slipped = put(term["week2"].exercise("slipped"), SUMS.replace("b * b", "b * b + 1"))
    term.allow(f"student,quiz,time_factor,excused\n{EXTRA_TIME},,1.5,\n{EXCUSED},week3,,yes\n")
    term.build()
    with serving_course(term) as site:
        played = Class(term, site)
        played.sit_week(1)
        played.enrol([*played.present, LATE_ADD])
        played.book[LATE_ADD]["week1"] = 0
        played.sit_week(2)
        term.grade(term.inbox)
        before = term.column("week2")
        edit(slipped, "b * b + 1", "b * b")
        played.enrol([each for each in played.present if each != DROPPED])
        for week in (3, 4, 5):
            played.sit_week(week)
        played.do_homework()
        played.sit_midterm()
        del played.book[EXCUSED]["week3"]
        term.grade(term.inbox)
        assert before != term.column("week2")
        site.now += DAY
        for name in QUIZZES:
            site.press(name, "publish")
        table = term.table()
        assert list(table) == played.present
        for id, row in table.items():
            expected = played.book[id] | final_grade(played.book[id])
            found = {name: float(cell) for name, cell in list(row.items())[4:] if cell}
            assert found == pytest.approx(expected, abs=0.00501), id
            assert row["section"] == "BA"[int(id) % 2]
            assert f"Your running total is {row['total']}%." in words(site.get(id))
