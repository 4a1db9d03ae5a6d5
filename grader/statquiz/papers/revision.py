"""Taking an instructor's corrections into an issued paper, whose values never change."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

import numpy as np

from statquiz.authoring.exercise import Exercise
from statquiz.errors import LedgerError, Place
from statquiz.formulas.drawn_values import live
from statquiz.formulas.formula import Formula
from statquiz.keys.conventions import statement
from statquiz.keys.plan import Plan
from statquiz.keys.solver import solver_for
from statquiz.papers.blueprint import Blueprint, Seat, identity, illustrated
from statquiz.papers.paper import Paper, Part, Question
from statquiz.papers.params import param_value
from statquiz.papers.variant import Flaw, Variant, keyed_parts
from statquiz.papers.wording import make_question
from statref.conventions import CONVENTIONS

#: How to make a change that issued papers cannot take.
START_AFRESH = (
    "To issue new papers, on which earlier work does not count, build into a new folder."
    " In a course, stop the server, move the quiz's folder out of the course, and build again."
)
# Two texts that are this much alike differ by little more than a slip of the pen.
_SAME_WORDS = 0.85
# Each convention and value, by the sentence that tells a student to use it.
_STATED = {statement(n, value): (n, value) for n in CONVENTIONS for value in CONVENTIONS[n]}


def check_fit(old: Blueprint, new: Blueprint) -> None:
    """Refuse a quiz whose questions or parts are not those that were issued."""
    before, after = ([(s.pool, s.pick) for s in each.quiz.slots] for each in (old, new))
    if before != after or old.quiz.shuffle != new.quiz.shuffle:
        changed = (slot for i, slot in enumerate(new.quiz.slots) if before[i : i + 1] != [after[i]])
        place = next(changed, new.quiz.slots[-1]).place
        raise _misfit("The questions, or their order, are not those of the issued papers", place)
    for id in new.quiz.exercise_ids:
        was, now = (each.plan(id).exercise for each in (old, new))
        if list(was.parts) != list(now.parts):
            problem = f"The issued papers have the parts {', '.join(was.parts)}, in that order"
            raise _misfit(problem, next(iter(now.parts.values())).place)
        for name, part in now.parts.items():
            if bool(part.options) != bool(was.parts[name].options):
                raise _misfit(f"`{name}` was issued as a `{was.parts[name].kind}`", part.place)


def edited_exercises(old: Blueprint, new: Blueprint) -> set[str]:
    """The exercises whose files were edited, or all of them if the quiz's own file was.

    Only their keys are worked out again, so upgrading statquiz never moves an issued key.
    """
    if not old.quiz.source.same_text(new.quiz.source):
        return set(new.files)
    return {id for id in new.files if not old.files[id].same_text(new.files[id])}


def revise(
    paper: Paper, seat: Seat, old: Blueprint, new: Blueprint, edited: Collection[str]
) -> tuple[Paper, list[Flaw]]:
    """The paper with the `edited` exercises as they are now, and the flaws that it must keep."""
    lineup = new.lineup(identity(seat))
    questions, flaws = [], []
    for question in paper.questions:
        _, slot = lineup[question.number - 1]
        if question.exercise not in edited:
            questions.append(question)
            continue
        plan = new.plan(question.exercise)
        told = _conventions_told(question, plan, new.quiz.source.name)
        with np.errstate(all="ignore"):
            variant = _variant(question, old.plan(question.exercise).exercise, plan)
            solver = solver_for(plan, variant.values)
            parts, found = keyed_parts(variant, solver)
            if fatal := next((flaw for flaw in found if flaw.fatal), None):
                raise _misfit(f"On paper {paper.code}, {fatal.problem}", fatal.place)
            made = make_question(variant, solver, parts, question.number, new.points(slot))
            made = replace(made, notes=tuple(dict.fromkeys((*told, *made.notes))))
            questions.append(illustrated(made, plan.exercise.files))
        for was, now in zip(question.parts, questions[-1].parts, strict=True):
            _check_options(was, now, plan.exercise.parts[now.name].place)
        flaws += found
    title, instructions = new.quiz.title, new.quiz.instructions
    revised = replace(
        paper, title=title, instructions=instructions, questions=new.headed(questions)
    )
    language = new.quiz.language
    return replace(revised, student=seat.student, pictures=new.pictures, language=language), flaws


def _conventions_told(question: Question, plan: Plan, quiz_file: str) -> list[str]:
    """The notes that told the student which convention to use. They stay, and must still hold."""
    told = [note for note in question.notes if note in _STATED]
    for note in told:
        name, value = _STATED[note]
        if value not in plan.accepted[name]:
            both = ", ".join((value, *plan.accepted[name]))
            is_own = name in plan.exercise.conventions
            raise LedgerError(
                f"Issued papers say: “{note}” This edit would mark that wrong.",
                f"To accept both, write `{name}: [{both}]`. {START_AFRESH}",
                Place(plan.exercise.files.definition.name if is_own else quiz_file),
            )
    return told


def _check_options(was: Part, now: Part, place: Place) -> None:
    """A student's letter stands for the words that were beside it, so those must not move."""
    issued = {option.name: option.text for option in was.form.options}
    before, after = ({name for t in each.key.accepted for name in t.options} for each in (was, now))
    for option in now.form.options:
        if option.text == issued[option.name]:
            continue
        likeness = {
            name: SequenceMatcher(None, text, option.text).ratio() for name, text in issued.items()
        }
        if max(likeness.values()) > max(likeness[option.name], _SAME_WORDS):
            problem = (
                f"The option `{option.name}` takes the words that another has on issued papers"
            )
            raise _misfit(problem, place)
        if option.name in before ^ after and likeness[option.name] < _SAME_WORDS:
            problem = (
                f"The option `{option.name}` has both other words and another mark than issued"
            )
            raise _misfit(problem, place)


def _variant(question: Question, was: Exercise, plan: Plan) -> Variant:
    now = plan.exercise
    options = {
        part.name: tuple(option.name for option in part.form.options) for part in question.parts
    }
    for name, shown in options.items():
        if gone := set(shown) - {option.name for option in now.parts[name].options}:
            raise _misfit(f"The option `{min(gone)}` is on issued papers", now.parts[name].place)
    story, values = _story(question, was, now)
    changed: set[str] = set()
    for name, formula in now.params.items():
        issued = question.values.get(name)
        same = name in was.params and was.params[name].text == formula.text
        if name in question.values and (
            _is_drawn(formula) or (same and changed.isdisjoint(formula.names))
        ):
            values[name] = issued
            continue
        if _is_drawn(formula):
            raise _misfit(f"`{name}` was not drawn for the issued papers", formula.place)
        values[name] = param_value(plan, name, now.pools | {k: live(v) for k, v in values.items()})
        if name in question.values and values[name] != issued:
            if name in _printed(was):
                raise _misfit(f"This changes `{name}`, which issued papers show", formula.place)
            changed.add(name)
    return Variant(story, values, options)


def _story(question: Question, was: Exercise, now: Exercise) -> tuple[int, dict[str, Any]]:
    """The story's fields as issued, with corrections to those that are only words."""
    issued = {name: question.values[name] for name in was.stories[0] if name in question.values}
    index = question.story
    kept = [i for i, story in enumerate(now.stories) if _agree(story, issued)]
    if kept:
        index = index if index in kept else kept[0]
        return index, now.stories[index] | issued
    in_formulas = {name for formula in _formulas(now) for name in formula.names}
    edited = now.stories[index] if 0 <= index < len(now.stories) else {}
    # An edit in place leaves the number of stories alone, and does not repeat another story.
    if len(now.stories) != len(was.stories) or any(_agree(edited, each) for each in was.stories):
        edited, index = {}, -1
    place = Place(now.files.definition.name)
    for name, value in edited.items():
        only_words = isinstance(value, str) and name not in in_formulas
        if name in issued and value != issued[name] and not only_words:
            raise _misfit(f"This changes `{name}` in story {index + 1}, an issued value", place)
    if missing := set(now.stories[0]) - set(issued | edited):
        raise _misfit(f"The issued papers' stories have no `{min(missing)}`", place)
    return index, issued | edited


def _agree(story: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(story[name] == other[name] for name in story.keys() & other.keys())


def _is_drawn(formula: Formula) -> bool:
    return "draw" in formula.names


def _formulas(exercise: Exercise) -> Iterator[Formula]:
    yield from exercise.params.values()
    for part in exercise.parts.values():
        yield from part.answers


def _printed(exercise: Exercise) -> set[str]:
    """The names whose values a paper shows."""
    texts = [exercise.prompt]
    for part in exercise.parts.values():
        texts += [part.ask, *(option.text for option in part.options)]
        if part.row:
            texts.append(part.row)
    in_data = {name for table in exercise.data for name in table.names}
    drawn = {name for each in exercise.figures for f in each.formulas.values() for name in f.names}
    return in_data | drawn | {name for text in texts for name in text.names}


def _misfit(problem: str, place: Place) -> LedgerError:
    return LedgerError(
        f"{problem}, so the edit does not fit them.", f"Undo that edit. {START_AFRESH}", place
    )
