"""Whatever happens in a term, each person keeps one paper and the gradebook is that of `grade`."""

import random
import shutil
from dataclasses import dataclass
from datetime import timedelta

import pytest

import statquiz
from classes import edit, put
from homeworks import Pupil
from lti_course import connected
from lti_platform import User
from sites import TIMES
from terms import Term, words

QUIZZES = {
    "plain": TIMES,
    "late": f"{TIMES}late: {{per_day: 0.1, days: 3}}\n",
    "hw": f"{TIMES}retry: fresh\ncounts: best\n",
    "hall": TIMES,
}


@dataclass
class Person:
    """`id` and `email` are statquiz's. One who is away has their platform's account here."""

    name: str
    id: str
    email: str
    is_on_roster: bool = True
    away: User | None = None


class Story:
    """Each of the `EVENTS` is something that a student or an instructor does."""

    def __init__(self, lms, rng):
        self.lms, self.rng, self.term = lms, rng, lms.site.term
        ids = list(lms.site.secrets)
        self.people = {f"u{id}": Person(f"Student {id}", id, f"s{id}@example.edu") for id in ids}
        self.quizzes, self.papers, self.earned = list(QUIZZES), {}, {}
        self.allowances, self.totals = {}, {}

    def anyone(self):
        return self.rng.choice([each for each in self.people.items() if not each[1].away])

    def home(self, user):
        """The address of the page with all their quizzes."""
        page = self.lms.open(user)
        assert (page.status_code, page.request.path[:3]) == (200, "/p/"), words(page)
        return page.request.path

    def answer(self):
        (user, person), score = self.anyone(), self.rng.randrange(11)
        quiz = self.rng.choice([each for each in self.quizzes if each != "hall"])
        if quiz == "hw":
            self.lms.site.secrets[person.id] = self.home(user).split("/")[2]
            pupil = Pupil(self.lms.site, person.id, "hw/")
            if 'value="submit"' in pupil.page(1, 1).text:
                pupil.earn(1, score, self.rng.randrange(11))
        elif 'value="submit"' in self.lms.get(path := f"{self.home(user)}{quiz}/").text:
            self.lms.hand_in(path, person.id, score)
            self.earned[quiz, user] = score

    def mark_in_hall(self):
        self.totals[self.rng.choice(["001", "002"])] = self.rng.randrange(11)
        rows = "".join(f"{id},total,{score}\n" for id, score in self.totals.items())
        put(self.term["hall"].out / "private" / "overrides.csv", f"student,label,score\n{rows}")

    def allow(self):
        who = f"{self.rng.choice(['001', '002'])},{self.rng.choice(self.quizzes)}"
        self.allowances[who] = self.rng.choice([",yes", "2077-03-07 17:00,"])
        rows = "".join(f"{who},{what}\n" for who, what in self.allowances.items())
        self.term.allow(f"student,quiz,due,excused\n{rows}")

    def let_time_pass(self):
        self.lms.site.now += timedelta(hours=self.rng.choice([0.3, 20]))

    def publish(self):
        action = self.rng.choice(["publish"] * 3 + ["unpublish"])
        self.lms.site.press(self.rng.choice(self.quizzes), action)

    def pick(self):
        self.lms.pick(self.rng.choice(self.quizzes))

    def join(self):
        user = f"n{len(self.people)}"
        person = self.people[user] = Person(f"New{user} Comer{user}", *[f"{user}@x.ie"] * 2, False)
        self.lms.users[user] = User(person.name, person.email)
        self.lms.open(user)

    def build(self, same_person=()):
        listed = (each for each in self.people.values() if each.is_on_roster)
        rows = "".join(f"{each.id},{each.name},{each.email}\n" for each in listed)
        put(self.term.folder / "roster.csv", f"id,name,email\n{rows}")
        self.term.build(same_person=same_person)

    def put_on_roster(self):
        for user, person in self.people.items():
            if not (person.is_on_roster or person.away):
                old, person.id, person.is_on_roster = person.id, f"9{user[1:]}", True
                person.email = self.rng.choice([person.email, f"{user}@example.edu"])
                return self.build([f"{old}={person.id}"] * (person.email != old))
        return self.build()

    def add_quiz(self):
        self.quizzes.append(name := f"q{len(self.quizzes)}")
        put(self.term[name].quiz, f"title: Quiz {name}\nquestions: [sums]\n{QUIZZES['late']}")
        edit(self.term.file, "quizzes:\n", f"quizzes:\n  {name}: {{file: {name}.yaml}}\n")
        self.build()

    def make_up(self):
        (user, person), quiz = self.anyone(), self.term["plain"]
        statquiz.build(quiz.quiz, out=quiz.out, reissue=person.id, jobs=1)
        if self.papers.pop(("plain", user), None) != quiz.codes()[person.id]:
            self.earned.pop(("plain", user), None)

    def leave_or_return(self):
        user, person = self.rng.choice(list(self.people.items())[2:])
        if person.away:
            self.lms.users[user], person.away = person.away, None
            assert self.lms.open(user).status_code == 202
            self.lms.press(f"Put back {person.name} ({person.id})")
            return
        person.away = self.lms.users.pop(user)
        for column in self.lms.platform.columns:  # As Moodle does.
            column.cells.pop(user, None)
        self.lms.wait(minutes=15)
        self.lms.press("Drop")

    def fail(self):
        self.lms.platform.faults["scores"] = [("", self.rng.choice([422, 429, 503]))]

    def restart(self):
        self.lms.restart()

    EVENTS = (
        *[answer] * 5,
        *[publish] * 3,
        *[pick, join, put_on_roster, leave_or_return] * 2,
        *(mark_in_hall, allow, let_time_pass, add_quiz, make_up, fail, restart),
    )

    def check_papers(self):
        for quiz in (each for each in self.quizzes if each != "hall"):
            codes = self.term[quiz].codes()
            for user, person in ((u, p) for u, p in self.people.items() if not p.away):
                assert self.papers.setdefault((quiz, user), codes[person.id]) == codes[person.id]

    def check_gradebook(self):
        self.lms.platform.faults.clear()
        self.lms.wait(minutes=16)
        self.term.grade()
        present = {user: each for user, each in self.people.items() if not each.away}
        assert sorted(self.term.table()) == sorted(each.id for each in present.values())
        homes = {user: self.home(user) for user in present}
        for column in self.lms.platform.columns:
            graded = self.term.column(quiz := column.custom["statquiz_quiz"])
            pages = {user: self.lms.get(f"{home}{quiz}/feedback") for user, home in homes.items()}
            published = {u: graded[present[u].id] for u in pages if pages[u].status_code == 200}
            assert column.cells == {u: s for u, s in published.items() if s is not None}, quiz
        for user, person in present.items():
            assert self.papers["late", user] in self.lms.get(f"{homes[user]}late/").text
            if ("plain", user) in self.earned and f"{person.id},plain" not in self.allowances:
                assert self.term.column("plain")[person.id] == self.earned["plain", user]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    term = Term.make(tmp_path_factory.mktemp("stories"), QUIZZES)
    edit(term.file, "hall.yaml", "hall.yaml, versions: 2")
    term.build()
    return term.folder


@pytest.mark.usefixtures("quick_jobs")
@pytest.mark.parametrize("seed", range(1))  # Each takes four seconds. Try more after a change.
def test_the_gradebook_is_the_published_results_of_grade(built, tmp_path, seed):
    with connected(Term(shutil.copytree(built, tmp_path / "story")), "late", "hw") as lms:
        story = Story(lms, rng := random.Random(seed))
        for number in range(1, 41):
            rng.choice(Story.EVENTS)(story)
            lms.wait(seconds=5)
            story.check_papers()
            if number == 20:
                story.check_gradebook()
        lms.pick("plain", "hall")
        for quiz in story.quizzes:
            lms.publish(quiz)
        story.check_gradebook()
        assert any(any(each.cells.values()) for each in lms.platform.columns)
