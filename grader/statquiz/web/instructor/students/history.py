"""All that has happened to one student in one quiz, in the order of time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from statquiz.causes import Why
from statquiz.files.times import certain
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Case, Result
from statquiz.grading.work import Work
from statquiz.papers.paper import Student
from statquiz.render.desk_sentences import for_desk
from statquiz.render.points import score_text
from statquiz.reports.history import Line, history_of
from statquiz.storage.presses import desk_press
from statquiz.storage.record import Route
from statquiz.web.classroom import Classroom

_ROUTES = {Route.FILES: "as a file", Route.ONLINE: "online", Route.AUTOGRADER: "to an autograder"}


@dataclass(frozen=True, slots=True)
class Happening:
    """A hand-in has a `fate`, and the `receipt` to download it by. A decision has its `line`.

    A decision `can_be_undone` here if it was for nobody else.
    """

    time: datetime
    words: str
    notes: tuple[str, ...] = ()
    fate: str = ""
    receipt: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)
    line: Line | None = None
    can_be_undone: bool = False


def history(room: Classroom, case: Case, result: Result) -> list[Happening]:
    """A student's hand-ins, drafts and clocks, and the decisions on them, the latest first."""
    with room.lock:
        state, when = room.state, room.time_writer()
        found = [
            *_hand_ins(case, result),
            *_drafts(case, result),
            *_clocks(state, case, when),
            *_decisions(state, case.student),
        ]
    return sorted(found, key=lambda each: each.time)[::-1]


def own_work(case: Case, result: Result) -> list[Work]:
    """What the student handed in, without their teammates' files."""
    listed = {each.receipt for each in result.files}
    return [each for each in case.work if each.receipt in listed]


def own_presses(state: QuizState, student: Student) -> set[str]:
    """The presses at the desk that decided something for this student, and for nobody else."""
    batches = state.record.desk.own_batches(state.class_list.key(student))
    return set(map(desk_press, batches))


def _hand_ins(case: Case, result: Result) -> Iterator[Happening]:
    fates = {(each.receipt, each.source): each for each in result.files}
    tries = {each.receipt: each.marks for each in result.tries}
    for work in own_work(case, result):
        origin, fate = work.hand_in.origin, fates.get((work.receipt, work.source))
        what = f"try {work.try_number} at question {work.question} " if work.question else ""
        words = f"Handed in {what}{_ROUTES[work.route]}"
        notes = [f"Receipt {work.receipt}."]
        if work.route is not Route.ONLINE:
            if origin.platform:
                words += f" ({origin.platform})"
            words += f": {work.source}"
            notes += (f"It also came as {each}." for each in work.sources[1:])
        elif work.is_draft:
            words = "The draft as it stood when the quiz was due"
        if (time := certain(origin.time)) is None or time.tzinfo is None:
            time = None
            stated = " or ".join(each.isoformat(" ", "minutes") for each in origin.time)
            notes.append("The time shown is when statquiz was given it.")
            if stated:
                notes.append(f"Its own time is {stated}.")
        if marks := tries.get(work.receipt):
            notes.append(f"It earned {score_text(marks.score)} of {score_text(marks.max_score)}.")
        if fate and fate.cause and fate.cause.why is not Why.REPLACED:
            notes.append(for_desk(fate.cause, work.receipt))
        yield Happening(
            time or work.received,
            words,
            tuple(notes),
            fate=fate.fate if fate else "",
            receipt=work.receipt if work.hand_in.is_opened and not work.hand_in.pages else "",
            answers=work.sheet.answers,
        )


def _drafts(case: Case, result: Result) -> Iterator[Happening]:
    sent = [each.sheet.answers for each in case.work if each.route is Route.ONLINE]
    counted = {each.receipt for each in result.tries if each.counts}
    for draft in case.drafts:
        counts = draft.receipt in counted or (draft is case.draft and result.source == draft.source)
        if draft.sheet.answers in sent and not counts:
            continue  # Handing in saves a draft too.
        what = f" of try {draft.try_number} at question {draft.question}" if draft.question else ""
        if draft is case.late_draft:
            what += ", after the paper closed"
        fate = "withdrawn" if draft.retired else "marked" if counts else "draft"
        yield Happening(
            draft.received, f"Last saved a draft{what}", fate=fate, answers=draft.sheet.answers
        )


def _clocks(state: QuizState, case: Case, when: Callable[[datetime], str]) -> Iterator[Happening]:
    for code in state.class_list.codes_of(case.student):
        if started := state.record.clocks.started(code):
            ends = case.policy.ends if code == case.paper else None
            notes = (f"Their time ends on {when(ends)}.",) if ends else ()
            yield Happening(started, f"Started the clock on paper {code}", notes)
    if sent := case.policy.solutions_sent:
        yield Happening(sent, "Was mailed the solutions")


def _decisions(state: QuizState, student: Student) -> Iterator[Happening]:
    own = own_presses(state, student)
    for line in reversed(history_of(state, student)):
        if line.time:  # A row of students.csv has none.
            is_own = line.press in own
            is_shared = line.press and not (is_own or line.undone)
            yield Happening(
                line.time,
                line.what,
                ("It can be undone on the History page.",) if is_shared else (),
                line=line,
                can_be_undone=is_own and not line.undone,
            )
