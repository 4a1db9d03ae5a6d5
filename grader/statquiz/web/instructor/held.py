"""The choices that the review queue offers for each cause of a held score, and for an appeal."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from statquiz.answers import kind_of
from statquiz.causes import Cause, Why
from statquiz.errors import InputError
from statquiz.grading.allowances import read_allowance
from statquiz.grading.appeals import Appeal
from statquiz.grading.fates import ABOUT_SCANS
from statquiz.grading.remedies import Count, Decide, Remedy, Withdraw, can_count, claimants
from statquiz.grading.result import Result
from statquiz.grading.selection import MOST_RIVALS, Remark
from statquiz.grading.work import Work
from statquiz.marking.likely_readings import likely_readings, why_unreadable
from statquiz.marking.marks import Mark, Verdict
from statquiz.marking.overrides import TOTAL, Override
from statquiz.papers.paper import Part, Question, Student
from statquiz.render.points import points_text, score_text
from statquiz.roster.directory import describe
from statquiz.storage.desk import Decided, Kind
from statquiz.web.classroom import Classroom
from statquiz.web.instructor.matter import Box, Choice, Matter
from statquiz.web.instructor.whose_file import offer_students, whose_box

_MOST_READINGS = 4
_WHOSE = (
    *(Why.TWO_STUDENTS, Why.OTHER_NAME, Why.SEVERAL_SENDERS, Why.UNKNOWN_SENDER),
    *(Why.OTHERS_PAPER, Why.SAVED_OVER),
)
_OF_THE_MACHINE = (
    *(Why.NO_ISOLATION, Why.NOT_LINUX, Why.APPARMOR, Why.NO_NAMESPACES, Why.NO_CALL_FILTER),
    *(Why.ISOLATION_FAILS, Why.NO_PACKAGE, Why.NO_R, Why.R_FAILS, Why.NO_R_PACKAGE),
)
_COUNT_OR_NOT = {
    Why.OTHER_QUIZ: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.OTHER_QUIZS_DOWNLOAD: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.WHICH_QUIZ: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.OTHER_PARTS: ("It is for this quiz: count it", "It is not: withdraw it"),
    Why.WHICH_PAPER: ("It answers the make-up: count it", "It does not: withdraw it"),
    Why.FITS_OTHER_VERSION: ("The row names the right version: count it", "Withdraw it"),
    Why.EMPTY_ROW: ("They sat the quiz: count the empty row", "They were absent: withdraw it"),
    Why.BLANK_PAPER: ("They sat the quiz: count the blank paper", "They were absent: withdraw it"),
    Why.DRAFT_UNDATED: ("Count the draft", "Leave the draft out"),
}


def first_hold(result: Result) -> Remark:
    """The hold to settle first. Which work counts comes before what its parts earn."""
    order = {
        Why.TOTAL_OUTDATED: -1,
        Why.NOTHING_TO_KEEP: -1,
        **dict.fromkeys(ABOUT_SCANS, 1),
        Why.MAY_BE_RIGHT: 2,
        Why.OVERRIDE_OUTDATED: 2,
        Why.NOT_TYPED_IN: 2,
        Why.UNMARKED: 3,
    }
    return min(result.holds, key=lambda each: order.get(each.cause.why, 0))


def held_score(room: Classroom, student: Student) -> Matter | None:
    """The first thing that holds a student's score, if anything does. Needs the room's lock."""
    held = _Held(room, student)
    return held.matter() if held.result.holds else None


def appealed_part(room: Classroom, student: Student, appeal: Appeal, reply: str) -> Matter:
    """Each choice sends the student the `reply` or, with none, a plain sentence."""
    return _Held(room, student).appeal(appeal, reply)


class _Held:
    """Works out the matter of one student."""

    def __init__(self, room: Classroom, student: Student) -> None:
        self.room, self.state, self.student = room, room.state, student
        self.case = self.state.case(student)
        done, _ = room.marked(self.case, room.clock(), start_code=False)
        self.result, self.paper = done.result, done.paper
        self.marks = self.result.marks.parts if self.result.marks else ()
        self.in_file = self.state.tables.overrides.get(student.id, {})
        self.work = {each.receipt: each for each in (*self.case.work, *self.case.drafts)}

    def matter(self) -> Matter:
        hold = first_hold(self.result)
        why, work = hold.cause.why, self.work.get(hold.receipt)
        matter = Matter(hold.cause, self.student, hold, self.paper, [work] if work else [])
        if why is Why.MAY_BE_RIGHT:
            self._readings(matter, hold.cause.details[0])
        elif why is Why.UNMARKED:
            labels = hold.cause.details[0].split(", ")  # Essays have a page of their own.
            self._by_hand(
                matter, min(labels, key=lambda x: kind_of(self.paper.part(x)[1].form).by_hand)
            )
        elif why is Why.NOT_TYPED_IN:
            self._by_hand(matter, hold.cause.details[0].split(", ")[0])
        elif why is Why.OVERRIDE_OUTDATED:
            self._show_part(matter, hold.cause.details[0])
            self._outdated(matter, hold.cause.details[0])
        elif why in (Why.TOTAL_OUTDATED, Why.NOTHING_TO_KEEP):
            self._outdated(matter, TOTAL)
        elif why is Why.MARKED_IN_PART:
            self._marked_in_part(matter, hold.cause.details[0].split(", "))
        elif why is Why.LATENESS_UNKNOWN:
            self._lateness(matter)
        elif why in ABOUT_SCANS:
            matter.advice = "Settle this under Scans."
        elif work:
            self._about_work(matter, hold.cause, work)
        if TOTAL not in self.in_file:
            label = f"Or give the whole paper a score, out of {score_text(self.paper.points)}"
            matter.boxes["total"] = self._points_box(label, TOTAL, self.paper.points)
        return matter

    def appeal(self, appeal: Appeal, reply: str) -> Matter:
        matter, label = Matter(appeal, self.student, paper=self.paper), appeal.label
        _, part, _ = self._show_part(matter, label)

        def upheld(mark: Decide) -> Decide:
            answer = appeal.answered(reply or "I looked at this again, and have changed the mark.")
            return Decide(self.student, (*mark.decided, answer))

        if label in self.in_file:
            given = _given(self.in_file[label])
            matter.advice = f"private/overrides.csv gives this mark: {given}. Change it there."
        else:
            full = self._decide(Kind.MARK, {label: {"score": None}})
            matter.choices.append(Choice("Uphold it: full marks", upheld(full)))
            words = f"Or uphold it with a score, out of {score_text(part.points)}"
            matter.boxes["points"] = Box(
                words, "Give that", lambda typed: upheld(self._scored(label, typed, part.points))
            )
        if (total := self.case.overrides.get(TOTAL)) and not total.keeps_marks:
            matter.advice += " The total was set by hand, so no part's mark changes it."
        answer = appeal.answered(reply or "I looked at this again, and the mark stands.")
        matter.choices.append(
            Choice("Decline it: the mark stands", Decide(self.student, (answer,)))
        )
        return matter

    def _about_work(self, matter: Matter, cause: Cause, work: Work) -> None:
        state = self.state
        if cause.why in (Why.TEAMMATE, Why.MAYBE_TEAMMATE):
            self._team(matter, work)
        elif cause.why in (Why.CONFLICT, Why.TWO_VERSIONS):
            holds = (each for each in self.result.holds if each.cause.why is cause.why)
            self._rivals(matter, dict.fromkeys(each.receipt for each in holds))
        elif cause.why in (Why.FAR_FEWER, Why.SHEET_AND_CODE_DIFFER):
            self._rivals(matter, (work.receipt, cause.details[-1]))
        elif not work.is_readable or not can_count(state, work, self.student):
            matter.advice = "To have its answers marked, add a corrected sheet under Files."
            if cause.why is Why.OLD_PAPER:
                matter.advice = (
                    "You need do nothing: the make-up will count when it is handed in. If the"
                    " student never sits it, withdraw this work or set a total."
                )
            matter.choices.append(Choice("Withdraw it", Withdraw(work)))
            self._beside_counted(matter)
        elif cause.why is Why.NOTHING_IN_ANSWERS:
            matter.advice = "To have its answers marked, add a sheet with them under Files."
        elif cause.why in _WHOSE:
            named = [
                self.student,
                *claimants(state, work),
                state.class_list.owner(work.sheet.paper),
            ]
            offer_students(matter, state, work, dict.fromkeys(filter(None, named)))
            matter.choices.append(Choice("Withdraw it", Withdraw(work)))
            self._beside_counted(matter)
        elif work.doubt or cause.why in (*_COUNT_OR_NOT, Why.AFTER_SOLUTION):
            yes, no = _COUNT_OR_NOT.get(cause.why, ("Count it", "Withdraw it"))
            matter.choices += [Choice(yes, Count(work, self.student)), Choice(no, Withdraw(work))]
            self._beside_counted(matter)
        elif unrun := [each.label for each in self.marks if each.verdict is Verdict.NOT_RUN]:
            self._by_hand(matter, unrun[0])
            if cause.why in _OF_THE_MACHINE:
                matter.advice = "results/review.csv says how to make this machine run the code."
        elif work.hand_in.is_program:  # It could not be run, and the sheet beside it is marked.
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
            if matter.hold and matter.hold.cause.why is Why.TWO_VERSIONS:
                label = f"Or {letter} is the work of (ID or name)"
                matter.boxes[f"whose-{letter}"] = whose_box(self.state, work, label)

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
        form = question.worded_form(part)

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
        points = _given(given)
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
        if matter.cause != Why.NOTHING_TO_KEEP():
            words = "Keep the marks" if given.keeps_marks else f"Keep the {thing}: {points}"
            self._offer_mark(matter, words, label, **value)
        self._offer_mark(matter, f"Take the {thing} away, and go by the work", label)

    def _marked_in_part(self, matter: Matter, labels: list[str]) -> None:
        lacking = {label: {"score": 0} for label in labels}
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
        blank = Mark(label, "", "", Verdict.BLANK, 0, part.points)
        mark = next((each for each in self.marks if each.label == label), blank)
        matter.question, matter.part, matter.mark = question, part, mark
        matter.written = self.result.written_in(label)
        matter.sheets = [each for each in matter.sheets if each.hand_in.is_program]
        return question, part, mark

    def _offer_mark(self, matter: Matter, words: str, label: str, /, **value: object) -> None:
        if label not in self.in_file:
            matter.choices.append(Choice(words, self._decide(Kind.MARK, {label: value})))

    def _points_box(self, words: str, label: str, most: float) -> Box:
        button = "Set the total" if label == TOTAL else "Give that"
        return Box(words, button, lambda typed: self._scored(label, typed, most))

    def _scored(self, label: str, typed: str, most: float) -> Decide:
        is_number = re.fullmatch(r"\d+([.,]\d*)?|[.,]\d+", typed)
        if not is_number or (score := float(typed.replace(",", "."))) > most:
            raise InputError(f"“{typed}” is not a score from 0 to {score_text(most)}.")
        return self._decide(Kind.MARK, {label: {"score": round(score, 4)}})

    def _decide(self, kind: Kind, values: dict[str, dict[str, Any]]) -> Decide:
        key = self.state.class_list.key(self.student)
        if kind is Kind.MARK:
            typed = {each.label: each.typed for each in self.marks}
            values = {
                label: value | {"shown": typed.get(label, "")}
                if value and label != TOTAL
                else value
                for label, value in values.items()
            }
        decided = []
        for label, value in values.items():
            paper = "" if kind is Kind.ALLOWANCE else self.state.paper_of_mark(self.case, label)
            decided.append(Decided(kind, key, paper, label, value))
        return Decide(self.student, tuple(decided))


def _given(override: Override) -> str:
    if override.keeps_marks:
        return "“keep”"
    return "full marks" if override.score is None else points_text(override.score)
