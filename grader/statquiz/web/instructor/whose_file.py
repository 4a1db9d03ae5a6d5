"""The review queue's choices for a file whose student is not known, or is in doubt."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import SequenceMatcher

from statquiz.errors import InputError
from statquiz.grading.after_solutions import published_before
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.remedies import Count, Remedy, Withdraw, can_count
from statquiz.grading.selection import MOST_RIVALS
from statquiz.grading.work import Work
from statquiz.papers.paper import Student
from statquiz.roster.directory import describe
from statquiz.roster.names import name_words
from statquiz.storage.record import Route
from statquiz.web.instructor.matter import Box, Choice, Matter

_MOST_NAMESAKES = 2
_MOST_COMPARED = 20
# Two IDs of five digits that differ in one are this alike.
_ALIKE = 0.8
_SHORTEST_NAME = 3


def nobodys_file(state: QuizState, work: Work) -> Matter:
    assert work.doubt
    matter = Matter(work.doubt, sheets=[work])
    if any(published_before(work, each) for each in state.publishing.values()):
        matter.advice = "This was given to statquiz after the solutions were published."
    offer_students(matter, state, work, _namesakes(state, work))
    matter.choices.append(Choice("It is nobody's work on this quiz: withdraw it", Withdraw(work)))
    return matter


def offer_students(
    matter: Matter, state: QuizState, work: Work, students: Iterable[Student]
) -> None:
    for each in [each for each in students if can_count(state, work, each)][:MOST_RIVALS]:
        matter.choices.append(Choice(f"It is the work of {describe(each)}", Count(work, each)))
    if work.is_readable and work.route is not Route.ONLINE:
        lead = "Or it" if matter.choices else "It"
        matter.boxes["whose"] = whose_box(state, work, f"{lead} is the work of (ID or name)")


def whose_box(state: QuizState, work: Work, label: str) -> Box:
    def count_for(who: str) -> Remedy:
        student = state.find(who, may_be_new=True)
        if not can_count(state, work, student):
            raise InputError(f"This does not answer the paper that {describe(student)} has.")
        return Count(work, student)

    return Box(label, "Count it for them", count_for)


def _namesakes(state: QuizState, work: Work) -> list[Student]:
    """The students whose ID, name, email or paper code is nearly what the file gives.

    Those with a word of their name in it come next. If some of them have handed in nothing, the
    others are left out.
    """
    hand_in = work.hand_in
    senders = (x for s in hand_in.origin.senders for x in (s.id, s.name, s.email.partition("@")[0]))
    stems = (each.rpartition(".")[0] for each in hand_in.names[-1:])
    clues = [*filter(None, (work.sheet.student, work.sheet.paper, hand_in.name, *senders, *stems))]
    found: dict[Student, float] = {}
    for matcher in (SequenceMatcher(b=each.casefold()[:60]) for each in clues):
        for student in state.students.values():
            code = state.class_list.code_of(student)
            for detail in (student.id, student.name, student.email.partition("@")[0], code):
                matcher.set_seq1(detail.casefold())
                if matcher.quick_ratio() >= _ALIKE and (ratio := matcher.ratio()) >= _ALIKE:
                    found[student] = max(found.get(student, 0), ratio)
    words = name_words(" ".join(clues).replace("_", " "))
    for student in state.students.values():
        if any(len(each) >= _SHORTEST_NAME for each in words & name_words(student.name)):
            found.setdefault(student, 0)
    alike = sorted((s for s in found if not state.class_list.has_left(s)), key=lambda s: -found[s])
    lacking = [each for each in alike[:_MOST_COMPARED] if not state.case(each).has_work]
    return (lacking or alike)[:_MOST_NAMESAKES]
