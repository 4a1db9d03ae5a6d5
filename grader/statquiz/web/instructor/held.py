"""One matter of the review queue: its cause, its evidence, and the choices that would settle it."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any

from statquiz.answers import kind_of
from statquiz.causes import Cause, Why
from statquiz.errors import InputError
from statquiz.grading.allowances import read_allowance
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.remedies import Count, Decide, Remedy, Withdraw, can_count, claimants
from statquiz.grading.result import Result
from statquiz.grading.selection import MOST_RIVALS, Remark
from statquiz.grading.work import Work
from statquiz.marking.likely_readings import likely_readings, why_unreadable
from statquiz.marking.marker import worded_form
from statquiz.marking.marks import Mark, Verdict
from statquiz.marking.overrides import TOTAL
from statquiz.papers.paper import Paper, Part, Question, Student
from statquiz.render.points import points_text, score_text
from statquiz.roster.directory import describe
from statquiz.storage.desk import Decided, Kind
from statquiz.storage.record import Route
from statquiz.web.classroom import Classroom

_MOST_READINGS = 4
_MOST_NAMESAKES = 2
# Two IDs of five digits that differ in one are this alike.
_ALIKE = 0.8
_WHOSE = (
    *(Why.TWO_STUDENTS, Why.OTHER_NAME, Why.SEVERAL_SENDERS, Why.UNKNOWN_SENDER),
    *(Why.OTHERS_PAPER, Why.SAVED_OVER),
)
_COUNT_OR_NOT = {
    Why.OTHER_QUIZ: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.OTHER_QUIZS_DOWNLOAD: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.WHICH_QUIZ: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.OTHER_PARTS: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.WHICH_PAPER: ("It answers the make-up: count it", "It does not: withdraw it"),
    Why.EMPTY_ROW: ("They sat the quiz: count the empty row", "They were absent: withdraw it"),
    Why.DRAFT_UNDATED: ("Count the draft", "Leave the draft out"),
}


@dataclass(frozen=True, slots=True)
class Choice:
    """A button, and what it does."""

    words: str
    remedy: Remedy


@dataclass(frozen=True, slots=True)
class Box:
    """Something to type. `remedy` makes one of the text, or raises `InputError`."""

    label: str
    button: str
    remedy: Callable[[str], Remedy]


@dataclass(slots=True)
class Matter:
    """Why a `student`'s score is held or, with no student, why a file is nobody's.

    `sheets` are to be compared. One about a `part` has that part's `mark`. `advice` says what has
    to be done elsewhere.
    """

    cause: Cause
    student: Student | None = None
    hold: Remark | None = None
    paper: Paper | None = None
    sheets: list[Work] = field(default_factory=list)
    question: Question | None = None
    part: Part | None = None
    mark: Mark | None = None
    choices: list[Choice] = field(default_factory=list)
    boxes: dict[str, Box] = field(default_factory=dict)
    advice: str = ""

    @property
    def seen(self) -> str:
        """Differs if anything does that a choice was made on."""
        sheets = [(each.receipt, each.content) for each in self.sheets]
        typed, words = self.mark and self.mark.typed, [each.words for each in self.choices]
        shown = (self.cause, self.paper and self.paper.code, sheets, typed, words)
        return hashlib.sha256(ascii(shown).encode()).hexdigest()[:16]


def first_hold(result: Result) -> Remark:
    """Which work counts is settled before what its parts earn."""
    order = {
        Why.TOTAL_OUTDATED: -1,
        Why.NOTHING_TO_KEEP: -1,
        Why.MAY_BE_RIGHT: 1,
        Why.OVERRIDE_OUTDATED: 1,
        Why.UNMARKED: 2,
    }
    return min(result.holds, key=lambda each: order.get(each.cause.why, 0))


def held_score(room: Classroom, student: Student) -> Matter | None:
    """The first thing that holds a student's score, if anything does. Needs the room's lock."""
    held = _Held(room, student)
    return held.matter() if held.result.holds else None


def nobodys_file(state: QuizState, work: Work) -> Matter:
    assert work.doubt
    matter = Matter(work.doubt, sheets=[work])
    _offer_students(matter, state, work, _namesakes(state, work))
    matter.choices.append(Choice("It is nobody's work on this quiz: withdraw it", Withdraw(work)))
    return matter


class _Held:
    """Works out the matter of one student."""

    def __init__(self, room: Classroom, student: Student) -> None:
        self.room, self.state, self.student = room, room.state, student
        self.case = self.state.case(student)
        done, _ = room.marked(self.case, room.clock(), start_code=False)
        self.result, self.paper = done.result, done.paper
        self.marks = self.result.marks.parts if self.result.marks else ()
        self.in_file = self.state.tables.overrides.get(student.id, {})
        pieces = (
            *self.case.work,
            self.case.draft,
            self.case.late_draft,
            *self.case.homework.drafts,
        )
        self.work = {each.receipt: each for each in pieces if each}

    def matter(self) -> Matter:
        hold = first_hold(self.result)
        why, work = hold.cause.why, self.work.get(hold.receipt)
        matter = Matter(hold.cause, self.student, hold, self.paper, [work] if work else [])
        if why is Why.MAY_BE_RIGHT:
            self._readings(matter, hold.cause.details[0])
        elif why is Why.UNMARKED:
            labels = hold.cause.details[0].split(
                ", "
            )  # Essays last: they have a page of their own.
            self._by_hand(
                matter, min(labels, key=lambda x: kind_of(self.paper.part(x)[1].form).by_hand)
            )
        elif why is Why.OVERRIDE_OUTDATED:
            self._show_part(matter, hold.cause.details[0])
            self._outdated(matter, hold.cause.details[0])
        elif why in (Why.TOTAL_OUTDATED, Why.NOTHING_TO_KEEP):
            self._outdated(matter, TOTAL)
        elif why is Why.MARKED_IN_PART:
            self._marked_in_part(matter)
        elif why is Why.LATENESS_UNKNOWN:
            self._lateness(matter)
        elif work:
            self._about_work(matter, work)
        if TOTAL not in self.in_file:
            label = f"Or give the whole paper a score, out of {score_text(self.paper.points)}"
            matter.boxes["total"] = self._points_box(label, TOTAL, self.paper.points)
        return matter

    def _about_work(self, matter: Matter, work: Work) -> None:
        cause, state = matter.cause, self.state
        if cause.why in (Why.TEAMMATE, Why.MAYBE_TEAMMATE):
            self._team(matter, work)
        elif cause.why in (Why.CONFLICT, Why.TWO_VERSIONS):
            holds = (each for each in self.result.holds if each.cause.why is cause.why)
            self._rivals(matter, dict.fromkeys(each.receipt for each in holds))
        elif cause.why in (Why.FAR_FEWER, Why.SHEET_AND_CODE_DIFFER):
            self._rivals(matter, (work.receipt, cause.details[-1]))
        elif not work.is_readable or not can_count(state, work, self.student):
            matter.advice = "To have its answers marked, add a corrected sheet under Files."
            matter.choices.append(Choice("Withdraw it", Withdraw(work)))
            self._beside_counted(matter)
        elif cause.why in _WHOSE:
            named = [
                self.student,
                *claimants(state, work),
                state.class_list.owner(work.sheet.paper),
            ]
            _offer_students(matter, state, work, dict.fromkeys(filter(None, named)))
            matter.choices.append(Choice("Withdraw it", Withdraw(work)))
            self._beside_counted(matter)
        elif work.doubt or cause.why in (*_COUNT_OR_NOT, Why.AFTER_SOLUTION):
            yes, no = _COUNT_OR_NOT.get(cause.why, ("Count it", "Withdraw it"))
            matter.choices += [Choice(yes, Count(work, self.student)), Choice(no, Withdraw(work))]
            self._beside_counted(matter)
        elif unrun := [each.label for each in self.marks if each.verdict is Verdict.NOT_RUN]:
            self._by_hand(matter, unrun[0])
        else:  # Code that could not be run, beside a sheet that could be marked.
            matter.choices.append(Choice("Withdraw the code, and go by the sheet", Withdraw(work)))
            self._beside_counted(matter)

    def _beside_counted(self, matter: Matter) -> None:
        counted = (
            self.work.get(each.receipt) for each in self.result.files if each.fate == "marked"
        )
        matter.sheets += [each for each in counted if each and each not in matter.sheets][:2]

    def _rivals(self, matter: Matter, receipts: Iterable[str]) -> None:
        matter.sheets = [self.work[each] for each in receipts][:MOST_RIVALS]
        for letter, work in zip("ABCD", matter.sheets, strict=False):
            matter.choices.append(Choice(f"Count {letter}", Count(work, self.student)))
            if matter.cause.why is Why.TWO_VERSIONS:
                label = f"Or {letter} is the work of (ID or name)"
                matter.boxes[f"whose-{letter}"] = _whose_box(self.state, work, label)

    def _team(self, matter: Matter, work: Work) -> None:
        """Withdrawing is not offered, as that would take the work from its author too."""
        state = self.state
        for author in claimants(state, work):
            if any(w.receipt == work.receipt and not w.doubt for w in state.sorted.work[author.id]):
                done, _ = self.room.marked(state.case(author), self.room.clock(), start_code=False)
                if (score := done.result.score) is None:
                    matter.advice = f"To share the score of {describe(author)}, settle that first."
                else:
                    words = f"Give the {points_text(score)} that {describe(author)} has"
                    self._offer_mark(matter, words, TOTAL, score=score)
        self._offer_mark(matter, "They had no part in it: give 0", TOTAL, score=0)

    def _readings(self, matter: Matter, label: str) -> None:
        question, part, mark = self._show_part(matter, label)
        form = worded_form(question, part)

        def read_as(text: str) -> Remedy:
            if problem := why_unreadable(text, form):
                raise InputError(f"“{text}” cannot be read either.", problem)
            return self._decide(Kind.READING, {label: {"typed": mark.typed, "text": text}})

        likely = likely_readings(mark.typed, form)[:_MOST_READINGS]
        matter.choices += [Choice(f"Read it as {each}", read_as(each)) for each in likely]
        self._offer_mark(matter, "It gives no one answer: no marks", label, score=0)
        matter.boxes["reading"] = Box("Or read it as", "Mark that", read_as)

    def _by_hand(self, matter: Matter, label: str) -> None:
        _, part, _ = self._show_part(matter, label)
        self._offer_mark(matter, f"Full marks for {label}", label, score=None)
        self._offer_mark(matter, f"No marks for {label}", label, score=0)
        words = f"Or give {label} a score, out of {score_text(part.points)}"
        matter.boxes["points"] = self._points_box(words, label, part.points)

    def _outdated(self, matter: Matter, label: str) -> None:
        given, thing = self.case.overrides[label], "total" if label == TOTAL else "mark"
        points = "full marks" if given.score is None else points_text(given.score)
        points = "“keep”" if given.keeps_marks else points
        if label in self.in_file:
            matter.advice = (
                f"private/overrides.csv gives this {thing}: {points}. Delete that row there, or"
                " change its score or its comment to confirm it."
            )
            if label != TOTAL:
                self._offer_mark(matter, "Keep all the marks as they are", TOTAL, keeps_marks=True)
            return
        standing = self.state.record.desk.standing(self.state.class_list.key(self.student))
        subject = self._decide(Kind.MARK, {label: {}}).decided[0].subject
        value = next(each.decided.value for each in standing if each.decided.subject == subject)
        if matter.cause.why is not Why.NOTHING_TO_KEEP:
            words = "Keep the marks" if given.keeps_marks else f"Keep the {thing}: {points}"
            self._offer_mark(matter, words, label, **value)
        self._offer_mark(matter, f"Take the {thing} away, and go by the work", label)

    def _marked_in_part(self, matter: Matter) -> None:
        lacking = {label: {"score": 0} for label in matter.cause.details[0].split(", ")}
        matter.choices.append(Choice("No marks for the rest", self._decide(Kind.MARK, lacking)))
        own = (k for k, each in self.case.overrides.items() if not each.everyone and k != TOTAL)
        if not self.in_file:
            cleared = self._decide(Kind.MARK, {label: {} for label in own})
            matter.choices.append(Choice("Take those marks away", cleared))

    def _lateness(self, matter: Matter) -> None:
        def late_by(days: str) -> Remedy:
            read_allowance(["", "", "", "", days], None)
            return self._decide(Kind.ALLOWANCE, {"days_late": {"cell": days}})

        matter.choices.append(Choice("Take nothing off", late_by("0")))
        matter.choices.append(Choice("It is 1 day late", late_by("1")))
        matter.boxes["days"] = Box("Or this many days late", "Save the days", late_by)

    def _show_part(self, matter: Matter, label: str) -> tuple[Question, Part, Mark]:
        question, part = self.paper.part(label)
        mark = next(each for each in self.marks if each.label == label)
        matter.question, matter.part, matter.mark = question, part, mark
        matter.sheets = [each for each in matter.sheets if each.hand_in.is_program]
        return question, part, mark

    def _offer_mark(self, matter: Matter, words: str, label: str, /, **value: object) -> None:
        if label not in self.in_file:
            matter.choices.append(Choice(words, self._decide(Kind.MARK, {label: value})))

    def _points_box(self, words: str, label: str, most: float) -> Box:
        def give(typed: str) -> Remedy:
            is_number = re.fullmatch(r"\d+([.,]\d*)?|[.,]\d+", typed)
            if not is_number or (score := float(typed.replace(",", "."))) > most:
                raise InputError(f"“{typed}” is not a score from 0 to {score_text(most)}.")
            return self._decide(Kind.MARK, {label: {"score": round(score, 4)}})

        return Box(words, "Set the total" if label == TOTAL else "Give that", give)

    def _decide(self, kind: Kind, values: dict[str, dict[str, Any]]) -> Decide:
        key = self.state.class_list.key(self.student)
        paper = "" if kind is Kind.ALLOWANCE else self.case.paper
        decided = (Decided(kind, key, paper, label, value) for label, value in values.items())
        return Decide(self.student, tuple(decided))


def _offer_students(
    matter: Matter, state: QuizState, work: Work, students: Iterable[Student]
) -> None:
    for each in [each for each in students if can_count(state, work, each)][:MOST_RIVALS]:
        matter.choices.append(Choice(f"It is the work of {describe(each)}", Count(work, each)))
    if work.is_readable and work.route is not Route.ONLINE:
        lead = "Or it" if matter.choices else "It"
        matter.boxes["whose"] = _whose_box(state, work, f"{lead} is the work of (ID or name)")


def _whose_box(state: QuizState, work: Work, label: str) -> Box:
    def count_for(who: str) -> Remedy:
        student = state.find(who, may_be_new=True)
        if not can_count(state, work, student):
            raise InputError(f"This does not answer the paper that {describe(student)} has.")
        return Count(work, student)

    return Box(label, "Count it for them", count_for)


def _namesakes(state: QuizState, work: Work) -> list[Student]:
    """The students whose ID, name or email is nearly what the file gives; first those with no work."""
    hand_in = work.hand_in
    senders = (x for s in hand_in.origin.senders for x in (s.id, s.name, s.email.partition("@")[0]))
    stems = (each.rpartition(".")[0] for each in hand_in.names[-1:])
    clues = filter(None, (work.sheet.student, hand_in.name, *senders, *stems))
    found: dict[Student, float] = {}
    for matcher in (SequenceMatcher(b=each.casefold()[:60]) for each in clues):
        for student in state.students.values():
            for detail in (student.id, student.name, student.email.partition("@")[0]):
                matcher.set_seq1(detail.casefold())
                if matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE:
                    found[student] = max(found.get(student, 0), ratio)
    alike = sorted((s for s in found if not state.class_list.has_left(s)), key=lambda s: -found[s])
    return sorted(alike[:20], key=lambda each: state.case(each).has_work)[:_MOST_NAMESAKES]
