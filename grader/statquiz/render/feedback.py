"""The page that tells one student what they scored and why."""

from __future__ import annotations

from collections.abc import Mapping

from statquiz.files.writing import Pieces
from statquiz.grading.result import Result
from statquiz.marking.marks import VERDICT_WORDS, Mark, Marks, Verdict
from statquiz.papers.paper import Paper
from statquiz.render.handwriting import handwriting
from statquiz.render.page import page_pieces
from statquiz.render.sentences import told_to_student


def feedback_page(
    paper: Paper,
    result: Result,
    template: str = "feedback.html",
    *,
    pictures: Mapping[str, bytes] | None = None,
    **context: object,
) -> Pieces:
    """The marked paper with its worked solutions, as the pieces of one HTML file.

    It has a total only if the result has one, and marks only if they are sound. A served page
    has a `template` that extends the file's, with a `context` of its own. A scanned paper
    shows those `pictures` that are of its own boxes.
    """
    marks = result.marks if result.are_marks_sound else None
    unmarked = (Mark(p.label, "", "", Verdict.BLANK, 0, p.points) for p in paper.parts())
    by_label = {mark.label: mark for mark in (marks or Marks(tuple(unmarked))).parts}
    earned = {
        question.number: sum(by_label[part.label].score for part in question.parts)
        for question in paper.questions
        if marks and not any(by_label[part.label].is_pending for part in question.parts)
    }
    return page_pieces(
        template,
        paper=paper,
        result=result,
        marks=marks,
        by_label=by_label,
        earned=earned,
        notes=told_to_student((*result.holds, *result.notes)),
        verdict_words=VERDICT_WORDS,
        handwriting=handwriting(result.written, pictures or {}),
        **context,
    )
