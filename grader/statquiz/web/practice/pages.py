"""`practice`: fresh variants on one's own machine, with verdicts at once."""

from __future__ import annotations

import random
import secrets
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

import click
from flask import Flask, redirect, request
from flask.typing import ResponseReturnValue

from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import Library, spelling
from statquiz.causes import Why
from statquiz.authoring.syllabus import skill_title
from statquiz.commands.list import Listed, list_exercises
from statquiz.errors import InputError
from statquiz.execution.answers import Runner
from statquiz.execution.supervisor import run
from statquiz.files.times import utc_now
from statquiz.files.writing import PathLike
from statquiz.grading.quiz_state import trial_case
from statquiz.grading.result import grade_student
from statquiz.keys.plan import Plan
from statquiz.marking.marks import VERDICT_WORDS
from statquiz.papers.blueprint import draw_question, numbered_draw
from statquiz.papers.paper import Paper, Student
from statquiz.render.page import render_page
from statquiz.render.sentences import told_to_student
from statquiz.web.forms import posted, readings
from statquiz.web.practice.mastery import Level, Progress, choose
from statquiz.web.site import Refusal, listen, new_app

# In practice nobody marks an essay, and a blank form is plain to see.
_GO_UNSAID = (Why.UNMARKED, Why.BLANK)


def practice(
    what: str = "",
    *,
    port: int = 0,
    course: PathLike = ".",
    progress: PathLike | None = None,
    ready: Callable[[str], None] = print,
) -> None:
    """Serve an exercise, a topic or everything on this machine, until interrupted.

    `ready` is given the address to open. Progress is kept in the file `progress`, by default in
    the user's folder for application data.
    """
    library = Library.around(Path(course))
    id = spelling(what, library.paths)
    found = [e for e in list_exercises("" if id else what, course=course) if id in (None, e.id)]
    if not found:
        raise InputError(f"No exercise matches `{what}`.", "`statquiz list` shows them all.")
    record = Progress(Path(progress or Path(click.get_app_dir("statquiz"), "practice.sqlite")))
    # Other sites and other users of this machine can reach the port, but cannot guess the path.
    root = f"/{secrets.token_urlsafe(16)}/"
    app = practice_app(library, found, record, root)
    listen(app, "127.0.0.1", port, lambda bound: ready(f"http://127.0.0.1:{bound}{root}"))


def practice_app(library: Library, exercises: list[Listed], record: Progress, root: str) -> Flask:
    app, chance = new_app(), random.Random()
    skills = {each.id: each.skills or (each.id,) for each in exercises}

    @cache
    def plan(id: str) -> Plan:
        return Plan(read_exercise(library.files(id)), {})

    def paper_of(id: str, variant: int) -> Paper:
        if id not in skills or variant >= 2**31:
            raise Refusal(404, "There is no such exercise", "Choose another.", root)
        question = draw_question(plan(id), numbered_draw(id, variant))
        return Paper("practice", question.title, "", (question,))

    @app.get(root)
    def home() -> ResponseReturnValue:
        levels = record.levels()
        shown = {skill: levels.get(skill, Level()) for each in skills.values() for skill in each}
        tried = sorted((item for item in shown.items() if item[1].tries), key=lambda i: i[1].share)
        return render_page("progress.html", exercises=exercises, tried=tried, skills=len(shown), title_of=skill_title)

    @app.get(f"{root}next")
    def next_variant() -> ResponseReturnValue:
        skill, id, last = (request.args.get(name, "") for name in ("skill", "exercise", "after"))
        pool = {k: v for k, v in skills.items() if k == id or skill in v} or skills
        pool = {k: v for k, v in pool.items() if k != last} or pool
        picked = choose(pool, record.levels(), chance)
        return redirect(f"{root}{picked}/{chance.randrange(1, 10**9)}/", 303)

    @app.route(f"{root}<id>/<int:variant>/", methods=["GET", "POST"])
    def exercise(id: str, variant: int) -> ResponseReturnValue:
        paper = paper_of(id, variant)
        answers, action = posted(paper), request.form.get("action", "")
        marks, notes = None, []
        if action:
            # The code is the learner's own, on their own machine.
            case, trusted = (
                trial_case(Student(""), paper.code, answers),
                partial(run, trust_code=True),
            )
            result = grade_student(case, lambda code: paper, plan, Runner(run=trusted), utc_now())
            remarks = (r for r in (*result.holds, *result.notes) if r.cause.why not in _GO_UNSAID)
            marks, notes = result.marks, told_to_student(remarks)
        if marks and marks.max_score and (answers or action == "solution"):
            tried = marks.parts if action == "solution" else [m for m in marks.parts if m.typed]
            share = sum(m.score for m in tried) / (sum(m.max_score for m in tried) or 1)
            record.add(id, variant, skills[id], share)
        return render_page(
            "practice.html",
            paper=paper,
            root=root,
            answers=answers,
            marks=marks,
            notes=notes,
            shows_solution=action == "solution",
            verdict_words=VERDICT_WORDS,
        )

    @app.post(f"{root}<id>/<int:variant>/draft")
    def draft(id: str, variant: int) -> ResponseReturnValue:
        paper = paper_of(id, variant)
        return readings(paper, posted(paper))

    return app
