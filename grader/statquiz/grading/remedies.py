"""The things that can be done about a held score: doing one, and seeing first what it would do."""

from __future__ import annotations

import sys
from dataclasses import dataclass, replace

from statquiz.causes import Why
from statquiz.errors import InputError
from statquiz.files.times import utc_now
from statquiz.grading import decisions
from statquiz.grading.desk import desk_word
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Case
from statquiz.grading.work import Work
from statquiz.papers.paper import Student
from statquiz.storage.desk import Decided, Entry, Kind
from statquiz.storage.hand_in_log import hand_in_log
from statquiz.storage.presses import desk_press, hand_in_press
from statquiz.storage.record import Action, Decision, Route


@dataclass(frozen=True, slots=True)
class Count:
    """Make this work count for the student, and for nobody else."""

    work: Work
    student: Student


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Stop this work from counting for anyone."""

    work: Work


@dataclass(frozen=True, slots=True)
class Decide:
    """Add some marks, readings or allowances of one student's to the desk's log."""

    student: Student
    decided: tuple[Decided, ...]


Remedy = Count | Withdraw | Decide


def claimants(state: QuizState, work: Work) -> list[Student]:
    """The students whose work this is, or may be."""
    if work.route is Route.ONLINE:
        return list(filter(None, [state.class_list.owner(work.paper)]))
    return [
        state.students[id]
        for id, own in state.sorted.work.items()
        if any(each.receipt == work.receipt for each in own)
    ]


def can_count(state: QuizState, work: Work, student: Student) -> bool:
    try:
        decisions.check_countable(state, work, student, claimants(state, work))
    except InputError:
        return False
    return True


def apply(state: QuizState, remedy: Remedy, who: str) -> str:
    """Do it under this name, and give the name of the press, by which it can be undone."""
    if isinstance(remedy, Decide):
        return desk_press(state.record.desk.add(who, remedy.decided))
    before = len(hand_in_log(state.record))
    if isinstance(remedy, Count):
        decisions.count(state, remedy.work.receipt, remedy.student.id, who)
    else:
        decisions.withdraw(state, [remedy.work.receipt], who)
    news = hand_in_log(state.record)[before:]
    return hand_in_press(news[-1].decision.step) if news else ""


def supposing(state: QuizState, remedy: Remedy) -> list[Case]:
    """The cases of the students whom a remedy touches, as it would leave them. Nothing is saved."""
    if isinstance(remedy, Decide):
        return [_decided(state, state.case(remedy.student), remedy.decided)]
    work, now = remedy.work, utc_now()
    cases = [state.case(each) for each in claimants(state, work)]
    if isinstance(remedy, Withdraw):
        return [_withdrawn(each, work.receipt) for each in cases]
    student = remedy.student
    own = _without(state.case(student), work.receipt)
    paper = state.owners.claim(work.hand_in, student).paper
    choice = Decision(sys.maxsize, now, work.receipt, Action.COUNT)
    counted = replace(work, paper=paper, doubt=None, is_elsewhere=False, notes=(), chosen=choice)
    pieces = sorted((*own.work, counted), key=lambda each: each.steps[0])
    others = (_without(each, work.receipt) for each in cases if each.student != student)
    return [replace(own, work=tuple(pieces)), *others]


def _without(case: Case, receipt: str) -> Case:
    return replace(case, work=tuple(each for each in case.work if each.receipt != receipt))


def _withdrawn(case: Case, receipt: str) -> Case:
    def changed(work: Work) -> Work:
        gone = replace(work, retired=Why.WITHDRAWN(), retired_at=utc_now(), chosen=None)
        return gone if work.receipt == receipt else work

    draft, late = (each and changed(each) for each in (case.draft, case.late_draft))
    return replace(case, work=tuple(map(changed, case.work)), draft=draft, late_draft=late)


def _decided(state: QuizState, case: Case, decided: tuple[Decided, ...]) -> Case:
    entries = [Entry(each, 0, utc_now(), "") for each in decided]
    word = desk_word(entries, case.paper, state.rubric, state.quiz.schedule.zone)
    marked = {each.label for each in decided if each.kind is Kind.MARK}
    overrides = {label: each for label, each in case.overrides.items() if label not in marked}
    readings = {k: {**case.readings.get(k, {}), **texts} for k, texts in word.readings.items()}
    days = word.allowance.days_late
    return replace(
        case,
        overrides=overrides | word.overrides,
        readings={**case.readings, **readings},
        policy=case.policy if days is None else replace(case.policy, days_late=days),
    )
