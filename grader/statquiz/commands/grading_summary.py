"""A grading in a few lines, which the terminal and the desk both show."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from statquiz.phrases import counted, first_few

if TYPE_CHECKING:
    from statquiz.commands.grade_quiz import Graded

_WITHOUT_A_SCORE = {"missing": "no work", "review": "a held score", "excused": "an excuse"}


def by_quiz(graded: Graded) -> dict[str, Graded]:
    """The quizzes of a course by name, or one quiz with no name."""
    return graded.quizzes or {"": graded}


def statuses(quiz: Graded) -> str:
    """Such as `27 graded, 2 missing, 1 to review`, without those who have left the course."""
    counts: Counter[str] = Counter()
    is_unsat = all(each.status in ("missing", "excused") for each in quiz.enrolled)
    for each in quiz.enrolled:
        if each.status == "missing" and (quiz.open_until or is_unsat) and not each.is_overdue:
            counts["not in yet"] += 1
        else:
            counts["to review" if each.status == "review" else each.status] += 1
    return ", ".join(f"{count:,} {status}" for status, count in sorted(counts.items())) or "none"


def changes(graded: Graded) -> list[str]:
    """A line for each score that differs from the last grading's."""
    from statquiz.roster.directory import describe  # Slow to import, and `--help` needs none of it.

    lines = []
    for name, quiz in by_quiz(graded).items():
        for each in quiz.changes:
            before, after = _outcome(each.before), _outcome(each.after)
            line = f"{describe(each.student)} had {before}, and now has {after}"
            lines.append(f"{name}: {line}" if name else line)
    return lines


def not_final(graded: Graded) -> str:
    """A warning if some totals of a course leave out work that may still come; else empty."""
    early = [each for each in graded.term if each.total is not None and each.awaited]
    if not early:
        return ""
    awaited = {name for each in early for name in each.awaited}
    whose = f"{counted(len(early), 'student')}' totals are not final, as they leave"
    if len(early) == 1:
        whose = "1 student's total is not final, as it leaves"
    quizzes = first_few([name for name in graded.quizzes if name in awaited])
    return f"{whose} out work that may still come: {quizzes}."


def _outcome(outcome: str) -> str:
    return _WITHOUT_A_SCORE.get(outcome) or ("1 point" if outcome == "1" else f"{outcome} points")
