"""What each kind of mail says."""

from __future__ import annotations

from statquiz.files.times import in_words
from statquiz.grading.policy import Policy
from statquiz.grading.result import Result
from statquiz.mail.message import Content, one_line
from statquiz.marking.marks import VERDICT_WORDS
from statquiz.papers.paper import Paper, Student
from statquiz.phrases import counted
from statquiz.render.feedback import feedback_page


def link_mail(student: Student, title: str, url: str, is_news: bool) -> Content:
    return Content(
        _subject(title, "link", is_news),
        _text(
            student,
            f"This is your own link to {one_line(title)}:",
            url,
            "Use it in place of the one that you were sent before." if is_news else "",
            "Keep it to yourself, since anyone who has it can act in your name.",
        ),
    )


def paper_mail(
    student: Student, paper: Paper, policy: Policy, files: dict[str, bytes], is_news: bool
) -> Content:
    # The class's due time has usually passed when a make-up paper is issued.
    due = policy.due if policy.is_extended or not paper.sitting else None
    kind = "make-up paper" if paper.sitting else "paper"
    return Content(
        _subject(paper.title, kind, is_news),
        _text(
            student,
            f"Here is your {kind} for {one_line(paper.title)}. Its code is {paper.code}.",
            "It takes the place of the one that you were sent before." if is_news else "",
            f"It is due on {in_words(due)}." if due else "",
            "Its numbers are yours alone, so answer this paper and not a classmate's.",
        ),
        files,
    )


def feedback_mail(
    paper: Paper, result: Result, pictures: dict[str, bytes], is_news: bool
) -> Content:
    """The marks are in the text too, so that they arrive even if the page is taken out."""
    marks = result.marks.parts if result.marks and result.are_marks_sound else ()
    late = f"{counted(result.penalty, 'point')} off for {counted(result.days_late, 'day')} late"
    return Content(
        _subject(paper.title, "marks", is_news),
        _text(
            result.student,
            f"You scored {result.score:g} out of {result.max_score:g} on {one_line(paper.title)}"
            + (f", with {late}." if result.penalty else "."),
            "These marks take the place of those that you were sent before." if is_news else "",
            "\n".join(
                f"{m.label}: {VERDICT_WORDS[m.verdict]}, {m.score:g} of {m.max_score:g}"
                for m in marks
                if not m.is_pending
            ),
            "To see why, with the worked solutions, save feedback.html and open it in a browser.",
        ),
        {"feedback.html": b"".join(feedback_page(paper, result, pictures=pictures))},
    )


def _subject(title: str, what: str, is_news: bool) -> str:
    return f"{title}: your new {what}" if is_news else f"{title}: your {what}"


def _text(student: Student, *paragraphs: str) -> str:
    greeting = f"Hello {one_line(student.name)}," if student.name else "Hello,"
    return "\n\n".join(filter(None, (greeting, *paragraphs))) + "\n"
