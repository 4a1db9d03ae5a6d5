"""All that has happened to one student in one quiz, in the order of time."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from statquiz.files.times import certain
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Case, Result
from statquiz.grading.work import Work
from statquiz.marking.overrides import TOTAL
from statquiz.render.points import points_text, score_text
from statquiz.render.sentences import for_instructor
from statquiz.storage.desk import CANNOT_BE_UNDONE, Decided, Entry, Kind
from statquiz.storage.record import Action, Route
from statquiz.web.classroom import Classroom

#: What each column of `students.csv` is called on a page.
ALLOWANCES = {
    "due": "Extension",
    "opens": "Opening time",
    "time_factor": "Extra time",
    "days_late": "Days late",
    "excused": "Excused",
}
_ROUTES = {Route.FILES: "as a file", Route.ONLINE: "online", Route.AUTOGRADER: "to an autograder"}
_ACTIONS = {
    Action.WITHDRAW: "Withdrew the hand-in {}.",
    Action.COUNT: "Chose the hand-in {} to count.",
    Action.SETTLE: "Gave the hand-in {} again by itself, so that it counts.",
}


@dataclass(frozen=True, slots=True)
class Happening:
    """A hand-in has a `fate`, and the `receipt` to download it by. A decision has its `entry`.

    `said` is somebody's own text. A decision `can_be_undone` here if it was for nobody else.
    """

    time: datetime
    words: str
    notes: tuple[str, ...] = ()
    said: str = ""
    fate: str = ""
    receipt: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)
    entry: Entry | None = None
    can_be_undone: bool = False


def history(room: Classroom, case: Case, result: Result) -> list[Happening]:
    """The latest first."""
    with room.lock:
        state, when = room.state, room.time_writer()
        found = [
            *_hand_ins(case, result),
            *_drafts(case, result),
            *_clocks(state, case, when),
            *_choices(state, case),
            *_at_desk(state, case),
        ]
    return sorted(found, key=lambda each: each.time)[::-1]


def own_work(case: Case, result: Result) -> list[Work]:
    """What the student handed in, without their teammates' files."""
    listed = {each.receipt for each in result.files}
    return [each for each in case.work if each.receipt in listed]


def _hand_ins(case: Case, result: Result) -> Iterator[Happening]:
    fates = {(each.receipt, each.source): each for each in result.files}
    tries = {each.receipt: each.marks for each in result.tries}
    for work in own_work(case, result):
        origin, fate = work.hand_in.origin, fates.get((work.receipt, work.source))
        what = f"try {work.try_number} at question {work.question} " * bool(work.question)
        words = f"Handed in {what}{_ROUTES[work.route]}"
        notes = [f"Receipt {work.receipt}."]
        if work.route is not Route.ONLINE:
            words += f" ({origin.platform})" * bool(origin.platform) + f": {work.source}"
            notes += (f"It also came as {each}." for each in work.sources[1:])
        elif work.is_draft:
            words = "The draft as it stood when the quiz was due"
        if (time := certain(origin.time)) is None or time.tzinfo is None:
            time = None
            stated = " or ".join(each.isoformat(" ", "minutes") for each in origin.time)
            notes.append("The time shown is when statquiz was given it.")
            notes += [f"Its own time is {stated}."] * bool(stated)
        if marks := tries.get(work.receipt):
            notes.append(f"It earned {score_text(marks.score)} of {score_text(marks.max_score)}.")
        if fate and fate.cause:
            notes.append(for_instructor(fate.cause, work.receipt))
        yield Happening(
            time or work.received,
            words,
            tuple(notes),
            fate=fate.fate if fate else "",
            receipt=work.receipt * work.hand_in.is_opened,
            answers=work.sheet.answers,
        )


def _drafts(case: Case, result: Result) -> Iterator[Happening]:
    sent = [each.sheet.answers for each in case.work if each.route is Route.ONLINE]
    counted = {each.receipt for each in result.tries if each.counts}
    for draft in case.drafts:
        counts = draft.receipt in counted or (draft is case.draft and result.source == draft.source)
        if draft.sheet.answers in sent and not counts:
            continue  # Handing in saves a draft too.
        what = f" of try {draft.try_number} at question {draft.question}" * bool(draft.question)
        what += ", after the paper closed" * (draft is case.late_draft)
        fate = "withdrawn" if draft.retired else "marked" if counts else "draft"
        yield Happening(draft.received, f"Last saved a draft{what}", fate=fate, answers=draft.sheet.answers)


def _clocks(state: QuizState, case: Case, when: Callable[[datetime], str]) -> Iterator[Happening]:
    for code in state.class_list.codes_of(case.student):
        if started := state.record.started(code):
            ends = case.policy.ends if code == case.paper else None
            notes = (f"Their time ends on {when(ends)}.",) if ends else ()
            yield Happening(started, f"Started the clock on paper {code}", notes)
    if sent := case.policy.solutions_sent:
        yield Happening(sent, "Was mailed the solutions")


def _choices(state: QuizState, case: Case) -> Iterator[Happening]:
    receipts = {receipt for each in (*case.work, *case.drafts) for receipt in each.receipts}
    for each in state.record.decisions():
        if each.receipt in receipts:
            yield Happening(each.time, _ACTIONS[each.action].format(each.receipt))


def _at_desk(state: QuizState, case: Case) -> Iterator[Happening]:
    key, log = state.class_list.key(case.student), state.record.desk
    shared = log.shared_batches(key)
    for entry in log.history(key):
        decided = entry.decided
        notes = []
        if decided.paper not in ("", case.paper):
            notes.append(f"This was on the paper {decided.paper}.")
        if entry.batch in shared:
            notes.append("It was decided for others too, so it is undone on the History page.")
        is_final = entry.undone or entry.batch in shared or decided.kind in CANNOT_BE_UNDONE
        words, said = _told(decided, state)
        yield Happening(
            entry.time, words, tuple(notes), said, entry=entry, can_be_undone=not is_final
        )


def _told(decided: Decided, state: QuizState) -> tuple[str, str]:
    """A decision in words, and any text that came with it."""
    kind, label, value = decided.kind, decided.label, decided.value
    name = "the total" if label == TOTAL else label
    if not value:
        return f"Cleared the {kind.value} of {name}", ""
    if kind is Kind.MARK:
        return _mark_told(name, decided, state), value.get("comment", "")
    if kind is Kind.READING:
        return f"Read the answer to {label} as", value["text"]
    if kind is Kind.ALLOWANCE:
        return f"{ALLOWANCES[label]}: {value['cell'] or 'as for the class'}", ""
    if kind is Kind.APPEAL:
        return f"Appealed {label}, which had {points_text(value['score'])}", value["text"]
    if kind is Kind.APPEAL_ANSWER:
        return f"Answered the appeal of {label}", value["reply"]
    return value.get("words", kind.value.capitalize()), ""


def _mark_told(name: str, decided: Decided, state: QuizState) -> str:
    value = decided.value
    if "items" in value:
        ticked = "; ".join(state.rubric[i].text for i in value["items"] if i in state.rubric)
        return f"Marked {name} by its rubric: {ticked or 'no item'}"
    if value.get("keeps_marks"):
        return "Accepted the marks as they were"
    score = value.get("score")
    return f"Gave {name} {'full marks' if score is None else points_text(score)}"
