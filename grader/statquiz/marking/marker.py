"""Giving each typed answer its verdict."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from msgspec import Struct, structs

from statquiz.answers import kind_of, reading_of
from statquiz.answers.form import Form
from statquiz.answers.parsing import Unreadable
from statquiz.answers.parsing.commas import decimal_mark, has_unclear_comma
from statquiz.answers.parsing.dates import is_date
from statquiz.answers.returned import Answer
from statquiz.answers.target import Target
from statquiz.keys.key import KnownMistake
from statquiz.marking.follow_through import EarlierAnswer, FollowThrough, Plans
from statquiz.marking.marks import Mark, Marks, Verdict
from statquiz.papers.paper import Paper, Part, Question

IMPRECISE_CREDIT = 0.5

_SLIP_FEEDBACK = {
    "factor of 100": "This is off by a factor of 100. Check whether a percentage or a proportion "
    "is wanted; a `%` sign after a number makes it a percentage.",
    "flipped sign": "The size is right but the sign is not. Check the order of a subtraction.",
}
_TOO_FEW_DIGITS = "too few digits"


class _Finding(Struct, frozen=True):
    verdict: Verdict
    credit: float = 0.0
    feedback: str = ""
    mistake: str = ""


def mark_paper(paper: Paper, answers: Mapping[str, Answer], plans: Plans) -> Marks:
    """Mark the answer given for each label. A label that is not there is blank."""
    decimal = _sheet_decimal_mark(paper.parts(), answers)
    return Marks(
        tuple(
            mark
            for question in paper.questions
            for mark in mark_question(question, answers, plans, decimal)
        )
    )


def mark_question(
    question: Question, answers: Mapping[str, Answer], plans: Plans, decimal: str | None = None
) -> list[Mark]:
    """Mark a question's parts in order, so that each may follow from the answers before it.

    `decimal` is the decimal mark of the whole sheet. By default this question's answers show it.
    """
    if decimal is None:
        decimal = _sheet_decimal_mark(question.parts, answers)
    with np.errstate(all="ignore"):
        marks = _best_marks(question, answers, plans, decimal)
        for index, (part, mark) in enumerate(zip(question.parts, marks, strict=True)):
            if mark.verdict is not Verdict.UNREADABLE or part.runs_code:
                continue
            if is_date(mark.typed) or _could_earn(question, part, marks, plans, decimal):
                marks[index] = replace(mark, may_be_right=True)
    return marks


def _sheet_decimal_mark(parts: Iterable[Part], answers: Mapping[str, Answer]) -> str:
    """The decimal mark that the numeric answers use, if any answer's comma is in doubt."""
    if not any(isinstance(each, str) and has_unclear_comma(each) for each in answers.values()):
        return ""
    typed = (answers.get(part.label) for part in parts if kind_of(part.form).takes_units)
    return decimal_mark(each for each in typed if isinstance(each, str))


def _best_marks(
    question: Question, answers: Mapping[str, Answer], plans: Plans, decimal: str
) -> list[Mark]:
    """The marks, with later parts following whichever reading of a comma earns more."""
    typed = [answers.get(part.label, "") for part in question.parts]
    in_doubt = not decimal and any(isinstance(x, str) and has_unclear_comma(x) for x in typed)
    found = []
    for takes_second in (False, True) if in_doubt else (False,):
        chain = FollowThrough(question, plans, takes_second=takes_second)
        pairs = zip(question.parts, typed, strict=True)
        found.append([mark_part(part, answer, chain, decimal) for part, answer in pairs])
    return max(found, key=_total) if in_doubt else found[0]


def _could_earn(
    question: Question, part: Part, marks: Sequence[Mark], plans: Plans, decimal: str
) -> bool:
    """Whether a guess at an unreadable answer would earn points, there or in a later part."""
    marked = list(zip(question.parts, marks, strict=True))
    at_stake = [
        each
        for each, mark in marked
        if each is part or (part.name in each.key.follows and mark.score < mark.max_score)
    ]
    names = {name for each in at_stake for name in (each.name, *each.key.follows)}
    kept = [
        mark for each, mark in marked if each.name in names and mark.is_read and not each.runs_code
    ]
    answers = {mark.label: mark.typed for mark in kept}
    typed = next(mark.typed for each, mark in marked if each is part)
    return any(
        _total(_best_marks(question, answers | {part.label: guess}, plans, decimal)) > _total(kept)
        for guess in readable_guesses(typed, question.worded_form(part))
    )


def _total(marks: Iterable[Mark]) -> float:
    return round(sum(mark.score for mark in marks), 4)


def readable_guesses(typed: str, form: Form) -> Iterator[str]:
    """One text for each value that an unreadable answer might have been meant as."""
    kind, seen = kind_of(form), set()
    for guess in dict.fromkeys(kind.guesses(typed, form)):
        try:
            meaning = kind.restate(kind.read(guess, form), form)
        except Unreadable:
            continue
        if meaning not in seen:
            seen.add(meaning)
            yield guess


def mark_part(part: Part, answer: Answer, chain: FollowThrough, decimal: str = "") -> Mark:
    """Mark one part, and add its answer to the chain for the parts after it."""
    quoted = answer.strip() if isinstance(answer, str) else answer.source or "a function"
    if not quoted:
        return Mark(part.label, "", "", Verdict.BLANK, 0.0, part.points)
    kind, form = kind_of(part.form), chain.question.worded_form(part)
    if decimal:
        form = structs.replace(form, decimal_mark=decimal)
    try:
        if isinstance(answer, str):
            reading = reading_of(quoted, form)
        else:
            reading = kind.read_returned(answer, form)
    except Unreadable as error:
        return Mark(part.label, quoted, error.cause, Verdict.UNREADABLE, 0.0, part.points)
    # Restated before a reading is chosen, so that it says nothing of the key.
    read = kind.restate(reading, form)
    judged = [
        (_Finding(Verdict.UNMARKED) if kind.by_hand else _judge(part, each, chain), each)
        for each in kind.alternatives(reading)[:: -1 if chain.takes_second else 1]
    ]
    found, reading = max(judged, key=lambda each: each[0].credit)
    value = kind.followed(reading, part.form, part.key.accepted)
    faithful = found.verdict is Verdict.CORRECT or any(
        kind.is_rounding(reading, target, close=True) for target in part.key.accepted
    )
    sound = kind.sound(reading)
    chain.earlier[part.name] = EarlierAnswer(part.label, value, found.verdict, sound, faithful)
    score = round(part.points * found.credit, 4)
    return Mark(
        part.label, quoted, read, found.verdict, score, part.points, found.feedback, found.mistake
    )


def _judge(part: Part, reading: Any, chain: FollowThrough) -> _Finding:
    matches = partial(kind_of(part.form).matches, reading)

    def hits(targets: Iterable[Target]) -> bool:
        return any(map(matches, targets))

    if hits(part.key.accepted):
        return _Finding(Verdict.CORRECT, 1.0)
    right = list(part.key.accepted)
    substitutions = chain.substitutions(part)
    for substitution in substitutions:
        targets = chain.targets(part, substitution)
        if hits(targets):
            if not substitution.slips:
                return _Finding(Verdict.CORRECT, 1.0)
            feedback = (
                f"This follows rightly from your answer to {' and '.join(substitution.slips)}."
            )
            return _Finding(Verdict.FOLLOW_THROUGH, 1.0, feedback)
        right += targets
    own_mistakes = (
        mistake for substitution in substitutions for mistake in chain.mistakes(part, substitution)
    )
    for mistakes in (part.key.mistakes, own_mistakes):
        if made := next((mistake for mistake in mistakes if hits(mistake.targets)), None):
            return _named(made)
    return _near_miss(part, reading, right)


def _named(mistake: KnownMistake) -> _Finding:
    return _Finding(Verdict.MISTAKE, mistake.credit, mistake.feedback, mistake.name)


def _near_miss(part: Part, reading: Any, right: Sequence[Target]) -> _Finding:
    """What can be said of an answer that is neither right nor one of the author's mistakes."""
    kind = kind_of(part.form)
    if like := next((target for target in right if kind.resembles(reading, target)), None):
        return _Finding(Verdict.UNMARKED, 0.0, kind.remarks(reading, like, part.form))
    # Where 0 is accepted, a hundredth of almost any answer is too.
    sized = [target for target in right if not all(band.holds(0) for band in target.bands)]
    for name, undone in kind.slips(reading):
        if any(kind.matches(undone, target) for target in sized):
            return _Finding(Verdict.MISTAKE, 0.0, _SLIP_FEEDBACK[name], name)
    digits = kind.too_rough(reading, part.form)
    if any(kind.is_rounding(reading, target, close=True) for target in right):
        return _Finding(Verdict.IMPRECISE, IMPRECISE_CREDIT, digits, _TOO_FEW_DIGITS)
    nearest = max(right, key=lambda target: kind.share(reading, target, part.form))
    remarks = kind.remarks(reading, nearest, part.form)
    if any(kind.is_rounding(reading, target, close=False) for target in right):
        remarks = digits
    share = kind.share(reading, nearest, part.form)
    return _Finding(Verdict.PARTIAL if share else Verdict.WRONG, share, remarks)
