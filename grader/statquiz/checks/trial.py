"""Putting one exercise through every check."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

import numpy as np

from statquiz.answers.languages import LANGUAGES
from statquiz.authoring.exercise import Exercise
from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.source import ExerciseFiles
from statquiz.checks import survey
from statquiz.checks.cheats import paying_cheats, play_cheats
from statquiz.checks.examples import example_faults
from statquiz.checks.findings import Checked, Finding
from statquiz.checks.model import Model
from statquiz.checks.shortcuts import find_shortcuts, open_shortcuts
from statquiz.checks.typography import misprints
from statquiz.errors import AuthorError, Place
from statquiz.formulas.slips import refusing_slips
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import draw_question, numbered_draw
from statquiz.papers.drawing import draw_variant
from statquiz.papers.paper import Question
from statquiz.papers.variant import Flaw
from statquiz.papers.wording import make_question

# Typesetting is the slowest step, and so many variants reach every story and branch of the prose.
TYPESET = 60
# In a further language little but the code differs, and that has few branches.
TYPESET_AGAIN = 12


def check_exercise(
    name: str, files: ExerciseFiles, variants: int, languages: Sequence[str] = tuple(LANGUAGES)
) -> Checked:
    """Check the variants that `preview` numbers from 1 to `variants`, in these languages."""
    language, *others = languages
    findings: list[Finding] = []
    printed: dict[tuple[Place | None, str], Finding] = {}
    questions: list[Question] = []
    rejected: list[Flaw] = []
    number = None
    with np.errstate(all="ignore"), refusing_slips():
        try:
            exercise = read_exercise(files)
            plan = Plan(exercise, {}, language)
            findings += example_faults(exercise)
            model = Model(files.model, plan) if files.model else None
            for number in range(1, variants + 1):
                drawn = draw_variant(plan, numbered_draw(files.id, number))
                question = make_question(drawn.variant, drawn.solver, drawn.parts, 1, None)
                questions.append(question)
                rejected += drawn.rejected
                if model:
                    model.sit(number, question)
                if number > TYPESET:
                    continue
                for found in misprints(exercise, question, number):
                    printed.setdefault((found.place, found.mend), replace(found, language=language))
        except AuthorError as error:
            return Checked(name, (*findings, replace(Finding.of(error, number), language=language)))
        played = play_cheats(plan, questions)
        shortcuts = find_shortcuts(plan, questions)
        figures = survey.variant_statistics(plan, questions, rejected, played, shortcuts)
    if _may_depend_on_language(files):
        for other in others:
            for found in _faults_of_text(Plan(exercise, {}, other), min(variants, TYPESET_AGAIN)):
                printed.setdefault((found.place, found.mend), replace(found, language=other))
    findings += model.faults() if model else ()
    findings += printed.values()
    findings += survey.weaknesses(plan, questions, figures)
    findings += paying_cheats(plan, played)
    findings += open_shortcuts(plan, questions, shortcuts)
    findings += _unproven(exercise, model.answered if model else (), questions[0])
    return Checked(name, tuple(findings), figures)


def _may_depend_on_language(files: ExerciseFiles) -> bool:
    return any("language" in each.text for each in (files.definition, files.solution) if each)


def _faults_of_text(plan: Plan, variants: int) -> Iterator[Finding]:
    """What is wrong with the prose in one more language. The keys are the same in every one."""
    for number in range(1, variants + 1):
        try:
            question = draw_question(plan, numbered_draw(plan.exercise.id, number))
        except AuthorError as error:
            yield Finding.of(error, number)
            return
        yield from misprints(plan.exercise, question, number)


def _unproven(exercise: Exercise, modelled: Collection[str], one: Question) -> Iterator[Finding]:
    proven = {*modelled, *(name for example in exercise.examples for name in example.answers)}
    model = PurePosixPath("solutions", exercise.files.topic, f"{exercise.id}.py")
    for part in one.parts:
        if part.name not in proven and part.key.accepted[0].bands:
            yield Finding(
                f"`{part.name}` is unproven: nothing shows that its formula is right.",
                f"Answer it under `examples:`, or in `solve` of {model}.",
                exercise.parts[part.name].place,
            )
