"""The CPU time that `build` spends on one variant of each exercise in the bank."""

from __future__ import annotations

import time
from statistics import fmean

import numpy as np

from benchmarks.classes import CORE
from statquiz.authoring.exercise_reader import read_exercise
from statquiz.authoring.library import BANK, Library
from statquiz.commands.issuing import render
from statquiz.execution.workers import rarely_collecting
from statquiz.keys.plan import Plan
from statquiz.papers.blueprint import as_questions, numbered_draw
from statquiz.papers.drawing import draw_variants
from statquiz.papers.paper import Paper
from statquiz.storage.ledger import PackedPaper

# A few papers of every exercise find the slowest, and those are timed again on many.
_FEW_PAPERS, _MANY_PAPERS, _TIMED_AGAIN, _SHOWN = 3, 9, 12, 3
_ROUNDS = 6


def slowest_exercises() -> tuple[float, dict[str, float]]:
    """Seconds for a variant of the core quiz, and for one of each of the slowest exercises."""
    library = Library(BANK)
    plans = {id: Plan(read_exercise(library.files(id)), {}) for id in library.paths}
    for plan in plans.values():
        _seconds(plan, range(1))  # The first paper compiles the exercise.
    rough = sorted(plans, key=lambda id: -_seconds(plans[id], range(1, _FEW_PAPERS + 1)))
    times: dict[str, list[float]] = {id: [] for id in (*CORE, *rough[:_TIMED_AGAIN])}
    # They take turns, so that a slow spell of the machine falls on all of them.
    for turn in range(1, _ROUNDS + 1):
        for id, own in times.items():
            own.append(_seconds(plans[id], range(turn * _MANY_PAPERS, (turn + 1) * _MANY_PAPERS)))
    found = {id: fmean(own) for id, own in times.items()}
    slowest = sorted(found.items(), key=lambda each: -each[1])[:_SHOWN]
    return fmean(found[id] for id in CORE), dict(slowest)


def _seconds(plan: Plan, papers: range) -> float:
    """The variants are drawn together, as in a build. A paper has as many as the core quiz.

    The clock stops before the garbage collector is let loose. Its search of the whole bank, which
    no build holds, would be charged to whichever exercise came last.
    """
    with rarely_collecting(), np.errstate(all="ignore"):
        size, start = len(CORE), time.process_time()
        numbers = range(papers.start * size, papers.stop * size)
        drawn = draw_variants(plan, [numbered_draw(plan.exercise.id, n) for n in numbers])
        questions = as_questions(drawn, [(n % size + 1, None) for n in range(len(drawn))])
        made = [
            Paper("0000-0000-00", "Speed", "", tuple(questions[n : n + size]), version=n)
            for n in range(0, len(questions), size)
        ]
        render(("html",), made)
        for paper in made:
            PackedPaper.of(paper)
        return (time.process_time() - start) / len(questions)
