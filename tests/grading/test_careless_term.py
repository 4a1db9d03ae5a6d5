"""A careless instructor and class, played at random against a plain model of what should count.

The parts are worth 1, 2, 4 and 8, so a score tells exactly which answers were marked.
"""

import re
import shutil
import sqlite3
import tempfile
import zlib
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import statquiz
from classes import Course, archive, cells, put, rows, sheet
from sites import Site, serving
from statquiz.execution.supervisor import isolate
from terms import Term, serving_course

pytestmark = pytest.mark.slow

SUMS = (
    "title: Sums\nparams: {n: 'draw.integer(10**5, 10**6)'}\nprompt: Take n = {{ n }}.\nparts:\n"
    + "".join(
        f"  p{k}: {{kind: count, ask: Add {k}., answer: n + {k}, points: {k}}}\n"
        for k in (1, 2, 4, 8)
    )
)
LABELS = {"1a": 1, "1b": 2, "1c": 4, "1d": 8}
NAMES = ["Ann Lee", "Bob Roy", "Cy Poe", "Di Fox", "Eve Orr"]
FILE_ROUTES = ["sheet", "canvas", "moodle", "blackboard", "form", *["script"] * bool(isolate())]
ANYONE, SCORES, TWICE = st.integers(0, 2) | st.integers(0, 4), st.integers(0, 15), st.booleans()


@dataclass
class Sent:
    """`kind` is `own`, or else the slip: `other quiz` or `classmate`.

    It `is_after_solutions` if it came while the marks were published.
    """

    score: int
    first: str
    route: str
    kind: str = "own"
    is_stale: bool = False
    is_withdrawn: bool = False
    is_after_solutions: bool = False


@dataclass
class Person:
    id: str
    name: str
    number: int
    sent: list = field(default_factory=list)
    draft: int | None = None
    overridden: str | None = None
    sitting: int = 0
    is_published: bool = False

    @property
    def login(self):
        return self.name.split()[0].lower()

    @property
    def own(self):
        return [s for s in self.sent if s.kind == "own" and not (s.is_stale or s.is_withdrawn)]

    def score(self, sent):
        return sent.score if self.overridden is None else sent.score - sent.score % 2 + 0.5

    def expected(self):
        """The results that would be right: one or, where a slip may or may not matter, two."""
        if doubted := [each for each in self.own if each.is_after_solutions]:
            sure = [each for each in self.sent if each not in doubted]
            without = replace(self, sent=sure).expected() - {"missing"}
            last = self.own[-1]
            is_new = last.is_after_solutions and self.score(last) not in without
            return {"review"} if is_new else without | {"review"}
        standing = [each for each in self.sent if not each.is_withdrawn]
        if not self.own:
            if self.draft is not None and self.is_published:
                return {self.draft, "review"} if standing or self.overridden else {self.draft}
            return {"review" if standing or self.overridden else "missing"}
        last = self.own[-1]
        if self.overridden not in (None, last.first):
            return {"review"}
        timed = [each for each in self.own if each.route in ("online", "form")]
        if timed and timed[-1].route == "online" and self.score(timed[-1]) != self.score(last):
            return {"review"}  # Nothing says whether the file was sent after the online work.
        if timed and timed[-1].route == "online" and timed[-1] is not last and self.overridden:
            return {self.score(last), "review"}
        is_in_doubt = any(each.kind == "classmate" and not each.is_stale for each in standing)
        return {self.score(last), "review"} if is_in_doubt else {self.score(last)}


class CarelessTerm(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack, self.serial = ExitStack(), count(1)
        folder = Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        self.course = self.make(folder)
        self.people = [Person(str(101 + i), NAMES[i], 48101 + i) for i in range(3)]
        self.free_ids, self.given, self.receipts, self.last_given = [], [], 0, None
        self.build(twice=False)
        self.site = self.serve()
        self.hand_in(0, 15, "sheet", twice=False)

    def make(self, folder):
        return Course.make(folder, exercises={"sums": SUMS})

    def serve(self):
        return self.stack.enter_context(serving(self.course))

    def teardown(self):
        self.stack.close()

    def person(self, index):
        return self.people[index % len(self.people)]

    def written(self):
        tables = [
            self.course.results / name
            for name in ("grades.csv", "parts.csv", "files.csv", "review.csv")
        ]
        paths = [*tables, self.course.out / "private" / "key.csv"]
        return [path.read_bytes() for path in paths if path.exists()]

    def do(self, command, twice):
        command()
        if twice:
            before = self.written()
            command()
            assert self.written() == before

    def build(self, twice, **options):
        lines = (f"{p.name},{p.number},{p.id},{p.login},{p.login}@x.edu\n" for p in self.people)
        put(self.course.roster, "Student,ID,SIS User ID,SIS Login ID,Email\n" + "".join(lines))
        self.do(lambda: self.course.build(**options), twice)

    def answers(self, person, score):
        """Worked from the number on the person's own page. Each wrong answer is a new one."""
        n = int(re.search(r"Take n = (\d+)", self.course.page(person.id).read_text("utf-8"))[1])
        return {
            label: str(n + k if score & k else next(self.serial)) for label, k in LABELS.items()
        }

    def give(self, person, route, code, answers, twice):
        """Hand a sheet to `grade`, under the names that its route would give it."""
        self.site.now += timedelta(minutes=1)
        number, time, inbox = next(self.serial), self.site.now, self.course.submissions
        text = sheet(code, answers)
        shutil.rmtree(inbox, ignore_errors=True)
        names = {
            "canvas": f"{person.login}_{person.number}_{990000 + number}_answers.txt",
            "moodle": f"{person.name}_{person.number + 9}_assignsubmission_file/a{number}.txt",
            "blackboard": f"W_{person.login}_attempt_{time:%Y-%m-%d-%H-%M-%S}_answers.txt",
        }
        if route in names:
            archive(inbox / "download.zip", {names[route]: text})
        elif route == "form":
            text = ",".join(
                [f"{time:%Y-%m-%d %H:%M} UTC", person.name, person.id, code, *answers.values()]
            )
            put(inbox / "form.csv", f"Timestamp,Name,id,paper,1a,1b,1c,1d\n{text}\n")
        elif route == "script":
            put(inbox / f"quiz{number}.py", text := "\n".join(cells(code, answers)))
        else:
            put(inbox / f"answers{number}.txt", text)
        self.given.append(text.encode())
        self.do(self.course.grade, twice)

    def new_answers(self, person, score):
        """Unlike any sent before, which would be the same hand-in. Only full marks can repeat."""
        is_repeat = score == 15 and any(each.score == 15 for each in person.sent)
        return (score := score - is_repeat), self.answers(person, score)

    @rule(index=ANYONE, score=SCORES, route=st.sampled_from(FILE_ROUTES), twice=TWICE)
    def hand_in(self, index, score, route, twice):
        person = self.person(index)
        score, answers = self.new_answers(person, score)
        self.give(person, route, self.course.codes()[person.id], answers, twice)
        person.sent.append(sent := Sent(score, answers["1a"], route))
        sent.is_after_solutions = person.is_published
        self.last_given = sent

    @rule(index=ANYONE, score=SCORES, is_draft=st.booleans(), twice=TWICE)
    def answer_online(self, index, score, is_draft, twice):
        person = self.person(index)
        score, answers = self.new_answers(person, score)
        self.site.now += timedelta(minutes=1)
        self.site.secrets = self.site.links()
        for _ in range(1 + twice):
            response = (self.site.draft if is_draft else self.site.submit)(person.id, answers)
        assert response.status_code == (403 if person.is_published and not is_draft else 200)
        if not person.is_published:
            person.draft = score
            person.sent += [Sent(score, answers["1a"], "online")] * (not is_draft)
            self.receipts += not is_draft

    @rule(index=ANYONE, kind=st.sampled_from(["other quiz", "classmate"]), twice=TWICE)
    def give_the_wrong_file(self, index, kind, twice):
        person, classmate = self.person(index), self.person(index + 1)
        code = self.course.codes()[classmate.id] if kind == "classmate" else "AAAA-BBBB-CC"
        self.give(person, "canvas", code, self.answers(classmate, 14), twice)
        person.sent.append(sent := Sent(0, "", "canvas", kind))
        self.last_given = sent

    @rule(twice=TWICE)
    def undo(self, twice):
        self.do(lambda: self.course.grade([], undo=True), twice)
        self.last_given.is_withdrawn = True

    @rule()
    def delete_the_results(self):
        shutil.rmtree(self.course.results)

    @precondition(lambda self: len(self.people) < len(NAMES))
    @rule(twice=TWICE)
    def add_a_student(self, twice):
        size = len(self.people)
        id = self.free_ids.pop() if self.free_ids else str(101 + size)
        self.people.insert(0, Person(id, NAMES[size], 48101 + size))
        self.build(twice)

    @rule(index=ANYONE, twice=TWICE)
    def correct_an_id(self, index, twice):
        person = self.person(index)
        self.free_ids.append(person.id)
        person.id = str(500 + next(self.serial))
        self.build(twice)

    @rule(index=ANYONE, twice=TWICE)
    def reissue(self, index, twice):
        person = self.person(index)
        person.sitting, person.overridden = person.sitting + 1, None
        person.draft, person.is_published = None, False
        for each in person.sent:
            each.is_stale = each.kind != "classmate"
        self.write_overrides()
        self.build(twice, reissue=person.id, make_up=person.sitting)

    @rule(index=ANYONE)
    def override(self, index):
        person = self.person(index)
        is_clear = person.own and person.expected() == {person.score(person.own[-1])}
        if (
            is_clear
            and person.overridden is None
            and len({s.route == "online" for s in person.own}) == 1
        ):
            person.overridden = person.own[-1].first
        else:
            person.overridden = None
        self.write_overrides()

    def write_overrides(self):
        lines = (f"{p.login}@x.edu,1a,0.5\n" for p in self.people if p.overridden)
        self.course.rule("student,label,score\n" + "".join(lines))

    @rule(is_on=st.booleans(), twice=TWICE)
    def publish(self, is_on, twice):
        self.do(lambda: self.site.publish("publish" if is_on else "unpublish"), twice)
        for person in self.people:
            has_sat = person.is_published or not person.sitting or bool(person.own)
            person.is_published = is_on and has_sat

    @invariant()
    def everyone_has_their_own_result_and_nothing_is_lost(self):
        self.course.grade([])
        scores, self.site.secrets = self.course.scores(), self.site.links()
        assert len(scores) == len(self.people)
        for person in self.people:
            assert scores[person.id] in person.expected(), person
            if person.is_published:
                shown = re.match(r"You scored (\S+)", self.site.total(person.id))
                assert (float(shown[1]) if shown else None) == (
                    None if isinstance(scores[person.id], str) else scores[person.id]
                )
        with closing(sqlite3.connect(self.course.out / "private" / "class.sqlite")) as sql:
            kept = [zlib.decompress(data) for (data,) in sql.execute("SELECT bytes FROM contents")]
        assert all(any(text in data for data in kept) for text in self.given)
        assert len(rows(self.course.results / "files.csv")) == len(self.given) + self.receipts


class InCourse(Course):
    """The quiz `week1`, built and graded through the course that it is in."""

    def build(self, **options):
        if options:
            return statquiz.build(self.quiz, out=self.out, **options)
        return Term(self.folder).build()

    def grade(self, submissions=None, **options):
        given = [self.submissions] if submissions is None else submissions
        return Term(self.folder).grade(*given, **options)


class SiteInCourse(Site):
    """The pages of `week1`, under the students' links to the course."""

    def __init__(self, course_site):
        self.course_site, self.app = course_site, course_site.app
        self.room = course_site.served.rooms()["week1"]
        self.instructor, self.secrets = f"{course_site.instructor}/week1", self.links()
        self.now = course_site.now
        self.room.clock = lambda: self.now
        self.room.release()

    def links(self, replace=None):
        listed = rows(self.course_site.served.folder.links)
        return {row["student"]: f"{row['url'].split('/')[-2]}/week1" for row in listed}


class CarelessCourse(CarelessTerm):
    """The same slips in a course, whose second quiz is past due."""

    def make(self, folder):
        self.second_scores = {}
        course = InCourse.make(folder, exercises={"sums": SUMS})
        put(folder / "week2.yaml", "title: Week 2\ndue: 2021-03-05 UTC\nquestions: [sums]\n")
        quizzes = "quizzes: {week1: quiz.yaml, week2: week2.yaml}"
        put(folder / "course.yaml", f"title: Term\nroster: roster.csv\n{quizzes}\n")
        return course

    def serve(self):
        return SiteInCourse(self.stack.enter_context(serving_course(Term(self.course.folder))))

    @rule(index=ANYONE, twice=TWICE)
    def give_the_wrong_file(self, index, twice):
        """In a course, another week's sheet simply counts for that week."""
        person, second = self.person(index), Term(self.course.folder)["week2"]
        if person.number not in self.second_scores:
            answers = second.key()[person.id] | {"1a": "0"}
            path = put(self.course.folder / "other.txt", sheet(second.codes()[person.id], answers))
            self.do(lambda: self.course.grade([path]), twice)
            self.second_scores[person.number] = self.last_given = Sent(14, "0", "sheet")

    @rule(index=ANYONE, twice=TWICE)
    def drop_a_student_by_mistake(self, index, twice):
        person = self.people.pop(place := index % len(self.people))
        self.build(twice)
        self.course.grade([])
        assert person.id not in Term(self.course.folder).table()
        self.people.insert(place, person)
        self.build(twice)

    @invariant()
    def the_term_agrees_with_its_quizzes(self):
        self.course.grade([])
        totals, scores = Term(self.course.folder).column("total"), self.course.scores()
        assert totals.keys() == {each.id for each in self.people}
        for person in self.people:
            sent, first = self.second_scores.get(person.number), scores[person.id]
            counted = [sent.score if sent and not sent.is_withdrawn else 0]
            if first != "missing" or person.is_published:
                counted.append(0 if isinstance(first, str) else first)
            expected = round(100 * sum(counted) / (15 * len(counted)), 2)
            assert totals[person.id] == (None if first == "review" else expected)


TestCarelessCourse = CarelessCourse.TestCase
TestCarelessCourse.settings = settings(max_examples=10, stateful_step_count=20)
TestCarelessTerm = CarelessTerm.TestCase
TestCarelessTerm.settings = settings(max_examples=25, stateful_step_count=25)
