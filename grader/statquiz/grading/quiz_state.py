"""A quiz as it stands: its papers, its record and the instructor's tables, read together."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache, cached_property
from itertools import islice

from statquiz.causes import Why
from statquiz.execution.answers import Run, Runner
from statquiz.execution.job import Reply
from statquiz.execution.supervisor import run as run_isolated
from statquiz.files.times import utc_now
from statquiz.grading.after_solutions import doubted_if_after_solutions, published_before
from statquiz.grading.allowances import overlaid
from statquiz.grading.days_late import charged_since, with_days_late
from statquiz.grading.desk import DeskWord, desk_word, rubric_items
from statquiz.grading.drafted_overrides import tie_to_drafts
from statquiz.grading.grade_student import grade_student
from statquiz.grading.homework import Homework, is_in_extension
from statquiz.grading.instructor_tables import read_tables
from statquiz.grading.owners import Claim, Owners
from statquiz.grading.policy import Policy
from statquiz.grading.result import Case, Result
from statquiz.grading.scanned_papers import gather_pages
from statquiz.grading.selection import Remark
from statquiz.grading.sorting import Decisions, as_work, sort_by_student
from statquiz.grading.versions import MOST_VERSIONS, is_typed_in
from statquiz.grading.work import Work, latest
from statquiz.marking.overrides import TOTAL
from statquiz.papers.paper import Paper, Student
from statquiz.papers.retries import Try
from statquiz.storage.course import CourseRecord
from statquiz.storage.desk import EVERYONE
from statquiz.storage.drafts import Draft
from statquiz.storage.ledger import Ledger, open_blueprint, open_paper
from statquiz.storage.record import ADDRESS, Record, Route
from statquiz.submissions.hand_in import online_hand_in, try_hand_in
from statquiz.submissions.scanned import Written

_NO_WORD = DeskWord()
_CASES_AT_ONCE = 50
_NAMES_NOBODY = (Why.NOBODY_NAMED, Why.UNKNOWN_STUDENT, Why.UNKNOWN_SENDER, Why.OTHER_QUIZ)


@dataclass(frozen=True, slots=True)
class Task:
    """One student's case with their stored papers and earlier runs, to be graded in any process."""

    case: Case
    bodies: dict[str, bytes]
    runs: dict[str, Reply]
    #: For the feedback on a scanned paper, the pictures of its boxes.
    pictures: dict[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Done:
    """A task's result, the paper that it is on, and the runs of code that are new.

    With `retry: fresh`, each question of the paper has the numbers of the try that counts.
    """

    result: Result
    paper: Paper
    runs: dict[str, Reply]


@dataclass(frozen=True, slots=True)
class LastSitter:
    """The student whose time with a numbered version is the last to end."""

    student: Student
    closes: datetime


def do_task(sources: bytes, task: Task, now: datetime, run: Run = run_isolated) -> Done:
    """Grade one student's task. `sources` are the ledger's, packed as it stores them."""
    runner, papers = Runner(dict(task.runs), run), cache(lambda code: open_paper(task.bodies[code]))
    # Most answers are marked without the exercises' sources, so those are read only on demand.
    result = grade_student(
        task.case, papers, lambda id: open_blueprint(sources).plan(id), runner, now
    )
    paper = papers(result.paper)
    if result.has_retries:
        counted = (Try(paper.code, q.number, result.try_at(q.number)) for q in paper.questions)
        questions = (
            papers(at.name).questions[0] if at.number > 1 else paper.questions[at.question - 1]
            for at in counted
        )
        paper = replace(paper, questions=tuple(questions))
    return Done(result, paper, runner.new)


def trial_case(student: Student, code: str, answers: dict[str, str]) -> Case:
    """The case of someone who has given only these answers, outside the record."""
    hand_in = online_hand_in(code, {label: text for label, text in answers.items() if text}, None)
    return Case(
        student, code, work=(Work("", ("answers",), Route.ONLINE, hand_in, code, (1,), utc_now()),)
    )


class QuizState:
    """Files and tables are read once. Online work is looked up afresh for each student.

    A faulty row of the instructor's tables is left out, and is among `tables.faults`.
    """

    def __init__(self, ledger: Ledger, record: Record) -> None:
        self.ledger, self.record, self.class_list = ledger, record, ledger.class_list
        self.quiz = ledger.blueprint.quiz
        #: These bear only on the files that were given before now, so they too are read once.
        self.publishing = record.publishing.times()
        self.owners = Owners(self.class_list)
        self.decisions = Decisions(record.decisions())
        for_everyone = record.desk.standing(EVERYONE)
        self.scanned = gather_pages(
            record.hand_ins(), self.decisions, for_everyone, self.class_list, ledger.printing
        )
        self.sorted = sort_by_student(self.scanned.hand_ins, self.decisions, self.class_list)
        self._lacks_pages = self.scanned.may_lack_pages(self.sorted.unowned)
        self.sorted.unowned += self.scanned.nobodys
        self.students = self.sorted.students
        sitters = {student: self.code_of(student) for student in self.students.values()}
        started = utc_now()
        self.tables = read_tables(ledger, sitters, record)
        self.rubric = rubric_items(for_everyone)
        at_desk = desk_word(for_everyone, "", self.rubric, None, is_for_everyone=True)
        self._for_everyone = at_desk.overrides | self.tables.for_everyone
        tie_to_drafts(self.tables, record, started, lambda id: self.case(self.students[id]))

    @property
    def present(self) -> list[Student]:
        """The students who have not left. With no roster, they are those who have handed in."""
        return [each for each in self.students.values() if not self.class_list.has_left(each)]

    @cached_property
    def is_served(self) -> bool:
        """Whether links to the quiz, or to its course, have ever been made."""
        if self.record.setting(ADDRESS):
            return True
        course = self.ledger.folder.course
        if not (self.ledger.sources.name_in_course and course.record.exists()):
            return False
        with CourseRecord(course) as record:
            return bool(record.setting(ADDRESS))

    @cached_property
    def is_on_paper(self) -> bool:
        """Whether most of the class has a scanned paper, so that this was no online quiz."""
        scanned = sum(any(w.is_scanned_paper for w in own) for own in self.sorted.work.values())
        return 2 * scanned > len(self.students)

    @cached_property
    def last_in_hall(self) -> dict[str, LastSitter]:
        """By each version's code, the student whose time with it ends last.

        The code "" stands for the students with no work yet, who may be given any version.
        """
        found: dict[str, LastSitter] = {}
        for student in self.students.values():
            if self.class_list.code_of(student) or self.class_list.has_left(student):
                continue
            case = self.case(student)
            code, closes = case.paper if case.has_work else "", case.policy.closes
            if not closes or case.policy.is_excused:
                continue
            if code not in found or closes > found[code].closes:
                found[code] = LastSitter(student, closes)
        return found

    def code_of(self, student: Student) -> str:
        """The code of a student's paper: their own, or the version that they last handed in."""
        if own := self.class_list.code_of(student):
            return own
        pieces = [w for w in self.sorted.work.get(student.id, ()) if w.paper and not w.retired]
        return latest(pieces)[0].paper if pieces else self.class_list.versions[0].code

    def find(self, who: str, *, may_be_new: bool = False) -> Student:
        """The student with this ID, email, name or paper code. Raises `InputError`.

        In a hall with no roster, an ID that `may_be_new` is taken as it is.
        """
        if student := self.students.get(who):
            return student
        if may_be_new and not self.class_list.students:
            return Student(who)
        seat = self.class_list.seat(who)
        return seat.student or Student(seat.code, f"Version {seat.version}")

    def tasks(self, students: Iterable[Student]) -> Iterator[Task]:
        """The tasks of many students, looked up a few at a time so that a server can go on."""
        remaining = iter(students)
        while some := list(islice(remaining, _CASES_AT_ONCE)):
            with self.record.database.reading(), self.ledger.reading():
                found = [self.task(self.case(each)) for each in some]
            yield from found

    def case(self, student: Student) -> Case:
        code = student.id if student.id in self.class_list.by_code else self.code_of(student)
        work = [*self.sorted.work.get(student.id, ()), *self._online(student)]
        work.sort(key=lambda each: each.steps[0])
        at_desk = self._at_desk(student, code)
        policy = self._policy(student, code, at_desk)
        if policy.days_late:
            work = with_days_late(work, policy, self._charged_since(student))
        publishing = self.publishing.get(self.copy_of(student, code), ())
        if policy.solutions_sent or publishing:
            work = [doubted_if_after_solutions(each, policy, publishing) for each in work]
        drafts = {
            each.is_late: self._draft(code, each, policy) for each in self.record.drafts(code)
        }
        doubts: tuple[Remark, ...] = ()
        if self.tables.are_overrides_faulty:
            doubts += (Remark(Why.TABLE_FAULTY()),)
        overrides = at_desk.overrides | self.tables.overrides.get(student.id, {})
        has_any = any(each.is_readable and not each.retired for each in work)
        if (self.scanned.may_be_anyones or self._lacks_pages) and not (overrides or has_any):
            doubts += (Remark(Why.PAGES_UNPLACED()),)
        return Case(
            student,
            code,
            policy,
            tuple(work or self._unknown_teams()),
            self._for_everyone | overrides,
            drafts.get(False),
            drafts.get(True),
            doubts,
            self._homework(code, work, policy),
            at_desk.readings,
            self._versions if any(map(is_typed_in, work)) else {},
            self._sits_on_paper(code, work, policy, has_draft=any(drafts.values())),
            self._nobodys_sheet(student, publishing),
        )

    def _nobodys_sheet(self, student: Student, publishing: Sequence[datetime]) -> Remark | None:
        """A sheet that may be this student's, if they have no other work.

        One that may be for any quiz of a course leaves alone those that were published before.
        """
        for each in () if self.class_list.has_left(student) else self._nameless:
            if not (each.hand_in.may_be_elsewhere and published_before(each, publishing)):
                return Remark.on(each, Why.MAY_BE_THEIRS())
        return None

    @cached_property
    def _nameless(self) -> list[Work]:
        standing = (w for w in self.sorted.unowned if w.is_filled and not w.retired)
        return [w for w in standing if w.doubt and w.doubt.why in _NAMES_NOBODY]

    def _sits_on_paper(
        self, code: str, work: list[Work], policy: Policy, *, has_draft: bool
    ) -> bool:
        """Someone who missed a paper exam may answer online only if that is arranged, or begun."""
        if any(each.is_scanned_paper and not each.doubt for each in work):
            return True
        if not self.is_on_paper or policy.due or self.class_list.by_code[code].sitting:
            return False
        return not (has_draft or policy.started or any(w.route is Route.ONLINE for w in work))

    def policy(self, student: Student, code: str = "") -> Policy:
        """The rules for a student, on the paper with this code or else on their present one."""
        code = code or self.code_of(student)
        return self._policy(student, code, self._at_desk(student, code))

    @cached_property
    def _versions(self) -> dict[str, int]:
        seats = self.class_list.versions
        numbers = {each.code: each.version for each in seats if each.version is not None}
        return numbers if len(seats) <= MOST_VERSIONS else {}

    def _at_desk(self, student: Student, code: str) -> DeskWord:
        entries = self.record.desk.standing(self.class_list.key(student))
        if not entries:
            return _NO_WORD
        return desk_word(entries, code, self.rubric, self.quiz.schedule.zone)

    def _charged_since(self, student: Student) -> datetime:
        """When `days_late` was first given for a student, in a table or at the desk."""
        at_desk = charged_since(self.record.desk.history(self.class_list.key(student)))
        times = filter(None, (at_desk, self.tables.charged_since.get(student.id)))
        return min(times, default=utc_now())

    def _policy(self, student: Student, code: str, at_desk: DeskWord) -> Policy:
        own = self.tables.allowances.get(student.id)
        copy = self.copy_of(student, code)
        policy = Policy.of(
            self.quiz,
            self.class_list.sections_of(student),
            overlaid(at_desk.allowance, own) if own else at_desk.allowance,
            self.record.clocks.started(code) if self.quiz.schedule.time_limit else None,
            self.record.publishing.is_published(copy),
        )
        sent = self.record.publishing.solutions_sent(copy)
        return replace(policy, solutions_sent=sent) if sent else policy

    def copy_of(self, student: Student, code: str) -> str:
        """A name for one student's copy of a paper: its code or, in a hall, their key."""
        return code if self.class_list.code_of(student) else self.class_list.key(student)

    def paper_of_mark(self, case: Case, label: str) -> str:
        """The paper that a mark at the desk is tied to. A total in a hall holds on any version."""
        return case.paper if label != TOTAL or self.class_list.code_of(case.student) else ""

    def task(self, case: Case) -> Task:
        codes = {case.paper, *case.versions, *(each.paper for each in case.work if each.paper)}
        runs = {job: reply for code in codes for job, reply in self.record.runs.of(code).items()}
        tried = (w for w in (*case.work, *case.homework.drafts) if w.try_number > 1 and not w.doubt)
        codes |= {Try(case.paper, each.question, each.try_number).name for each in tried}
        return Task(case, {code: self.ledger.body(code) for code in codes}, runs)

    def pictures(self, written: Iterable[Written]) -> dict[str, bytes]:
        """The pictures of these scanned parts' boxes, by their digests."""
        return {name: self.record.picture(name) for each in written for name in each.pictures}

    def grade(self, case: Case, run: Run = run_isolated, *, keep: bool = True) -> Done:
        """The result of one case, here and now. With `keep`, its runs join the record."""
        done = do_task(self.ledger.packed_sources, self.task(case), utc_now(), run)
        self.record.runs.save(case.paper, done.runs if keep else {})
        return done

    def _online(self, student: Student) -> Iterator[Work]:
        *earlier, own = self.class_list.codes_of(student) or [""]
        for code in filter(None, (*earlier, own)):
            claim = (
                Claim(student, own) if code == own else Claim(student, own, Why.OLD_PAPER(), True)
            )
            for each in self.record.hand_ins(code):
                yield self.decisions.applied(as_work(each, claim))

    def _draft(self, code: str, draft: Draft, policy: Policy) -> Work | None:
        if not draft.answers:
            return None
        hand_in = online_hand_in(code, draft.answers, draft.time and policy.sent_at(draft.time))
        source, received = ("online draft",), draft.time or utc_now()
        receipt = f"LATE-DRAFT-{code}" if draft.is_late else f"DRAFT-{code}"
        return self.decisions.applied(
            Work(receipt, source, Route.ONLINE, hand_in, code, (0,), received)
        )

    def _homework(self, code: str, work: list[Work], policy: Policy) -> Homework:
        if policy.retry != "fresh":
            return Homework()
        issued = {at.question: at.number for at in self.ledger.tries(code)}
        count = sum(slot.pick for slot in self.quiz.slots)
        questions = range(1, count + 1)
        sent = Homework.of(count, issued, work, ())
        tries = (Try(code, q, n) for q in questions for n in range(1, sent.latest(q) + 1))
        unsent = (at for at in tries if not (each := sent.sent(at)) or each.is_draft)
        return Homework.of(
            count, issued, work, filter(None, (self._try_draft(at, policy) for at in unsent))
        )

    def _try_draft(self, at: Try, policy: Policy) -> Work | None:
        """The draft of a try as it last stood in the student's time, unless that is blank."""
        found = None
        for draft in self.record.drafts(at.name):
            time = draft.time and policy.sent_at(draft.time)
            hand_in = try_hand_in(at, draft.answers, time, is_draft=True)
            source, received = (f"online draft of question {at.question}",), time or utc_now()
            work = Work(f"DRAFT-{at.name}", source, Route.ONLINE, hand_in, at.paper, (0,), received)
            if not draft.is_late or is_in_extension(work, policy):
                found = self.decisions.applied(work) if draft.answers else None
        return found

    def _unknown_teams(self) -> list[Work]:
        """One doubt, for a student with no work, if any team's members are not known."""
        standing = [each for each in self.sorted.teams if not each.retired]
        return [replace(each, paper="") for each in standing[:1]]
