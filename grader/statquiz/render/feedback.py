"""The page that tells one student what they scored and why."""

from __future__ import annotations

from collections.abc import Sequence

from statquiz.marking.marks import VERDICT_WORDS, Marks
from statquiz.papers.paper import Paper, Student
from statquiz.render.page import render_page
from statquiz.render.ranges import ranges


def feedback_page(
    paper: Paper, marks: Marks, *, student: Student, notes: Sequence[str] = ()
) -> str:
    """The marked paper with its worked solutions, as one HTML file.

    `notes` are remarks in plain text on lines of the sheet that could not be read.
    """
    by_label = {mark.label: mark for mark in marks.parts}
    earned = {
        question.number: sum(by_label[part.label].score for part in question.parts)
        for question in paper.questions
    }
    return render_page(
        "feedback.html",
        paper=paper,
        marks=marks,
        by_label=by_label,
        earned=earned,
        student=student,
        notes=notes,
        verdict_words=VERDICT_WORDS,
        ranges=ranges,
    )
