"""What a build tells the instructor about the quiz itself."""

from __future__ import annotations

from collections.abc import Sequence

from statquiz.answers import KINDS
from statquiz.authoring.document import parse
from statquiz.authoring.quiz import Quiz
from statquiz.errors import AuthorError, suggest
from statquiz.papers.blueprint import Blueprint, Seat, draw_question, numbered_draw
from statquiz.papers.retries import fresh_question
from statquiz.phrases import first_few
from statquiz.render.paper import CODE_FORMATS, R_FORMATS
from statquiz.roster.class_list import ClassList
from statquiz.roster.directory import describe


def on_sections(blueprint: Blueprint, listed: ClassList) -> list[str]:
    """Refuse a misspelt section, whose students would get the wrong times."""
    schedule = blueprint.quiz.schedule
    if not schedule.sections:
        return []
    present = listed.present.values()
    found = {each: schedule.sections_among(listed.sections_of(each)) for each in present}
    if not (outside := [each for each in present if not found[each]]):
        return []
    for name in schedule.sections:
        if not any(name in names for names in found.values()):
            known = {each for student in outside for each in listed.sections_of(student)[:1]}
            mend = suggest(name, known, "sections") if known else "Give it a column `section`."
            problem = f"Nobody on the roster is in the section `{name}`."
            raise AuthorError(problem, mend, schedule.places[name])
    who = first_few([describe(each) for each in outside])
    return [f"In none of the quiz's `sections`, so its own `opens` and `due` hold: {who}."]


def on_fixed_questions(blueprint: Blueprint) -> list[str]:
    """A note on the exercises of a homework that have no other numbers to give."""
    if blueprint.quiz.retry != "fresh":
        return []
    seat, fixed = Seat("", version=1), []
    for id in blueprint.quiz.exercise_ids:
        first = draw_question(blueprint.plan(id), numbered_draw(id, 1))
        if not fresh_question(blueprint, seat, [first]):
            fixed.append(id)
    note = f"With no other numbers to give, these allow only one try: {first_few(fixed)}."
    return [note] if fixed else []


def on_last_try(quiz: Quiz) -> list[str]:
    """A note if trying again can cost points, unless the quiz's file asks for that."""
    if quiz.retry != "fresh" or quiz.attempts == 1 or "counts" in parse(quiz.source).by_key():
        return []
    return [
        "Each question keeps its last try, even if an earlier one earned more. Add `counts: best`"
        " to keep the best, or `counts: last` if this is what you mean."
    ]


def on_language(blueprint: Blueprint, formats: Sequence[str]) -> list[str]:
    """A reminder, unless a notebook beside the R document shows that both languages are meant."""
    if R_FORMATS.isdisjoint(formats) or "notebook" in formats or blueprint.quiz.language == "r":
        return []
    return [
        "The documents are in R, but code boxes and worked solutions are in Python."
        " To have those in R too, add `language: r` to the quiz and build again."
    ]


def on_code(blueprint: Blueprint, formats: Sequence[str]) -> list[str]:
    """A warning, before anyone answers, if this machine could not run what comes back."""
    parts = (p for id in blueprint.files for p in blueprint.plan(id).exercise.parts.values())
    if not (CODE_FORMATS.intersection(formats) or any(KINDS[p.kind].runs_code for p in parts)):
        return []
    from statquiz.execution.isolation import why_not_isolated
    from statquiz.execution.job import NotRun
    from statquiz.execution.r_installation import installed_r
    from statquiz.execution.supervisor import isolate
    from statquiz.render.sentences import for_instructor

    causes = [] if isolate() else [why_not_isolated()]
    if blueprint.quiz.language == "r" or R_FORMATS.intersection(formats):
        try:
            installed_r()
        except NotRun as error:
            causes.append(error.cause)
    return [for_instructor(each) for each in causes]
