"""What `build` and `grade` print."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING

import click

from statquiz.cli.shell import command
from statquiz.commands.grading_summary import changes, not_final, statuses
from statquiz.phrases import counted
from statquiz.storage.folder import QuizFolder, ResultsFolder

if TYPE_CHECKING:
    from statquiz.commands.build import Built
    from statquiz.commands.grade import Graded
    from statquiz.reports.tables import Review
    from statquiz.storage.exports import Export

# How many lines of a list are printed; the results have them all.
LINES_SHOWN = 10


def show_stale(exports: Iterable[Export], folder: Path) -> None:
    for each in exports:
        click.echo(f"\nThe export to {each.target} is now stale. Export it again, and upload that:")
        click.echo(f"  {command('export', each.target, folder, '--out', each.file)}")


def plain(line: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in line)


def _review_line(review: Review) -> str:
    student = review.student
    who = f"{student.id} {student.name}".strip() if student else ""
    return f"{', '.join(filter(None, (who, review.source)))}: {review.cause}"


def _show_some(heading: str, lines: Sequence[str], file: str = "") -> None:
    if lines:
        click.echo(f"{heading} ({len(lines)}):")
    for line in lines[:LINES_SHOWN]:
        click.echo(f"  {plain(line)}")
    if len(lines) > LINES_SHOWN:
        click.echo(f"  and {len(lines) - LINES_SHOWN:,} more{file and f', in {file}'}")


def _show_doubtful_keys(lines: Sequence[str]) -> None:
    _show_some("Check these keys before you give out marks", lines)
    if lines:
        click.echo("  If a key is wrong, correct its exercise, and then build and grade again.")


def show_built(built: Built) -> None:
    _show_news(built)
    click.echo(_papers(built))
    click.echo(f"The key and the list of papers are in {QuizFolder(built.folder).private}")
    if "pdf" in built.formats:
        click.echo(_printed(built))


def show_graded(graded: Graded) -> None:
    for note in graded.notes:
        click.echo(f"Note: {plain(note)}")
    click.echo(f"Students: {statuses(graded)}.")
    if graded.left:
        click.echo(f"Not counted here: {counted(len(graded.left), 'student')} who left the course.")
    if graded.kept:
        click.echo(f"Work given earlier still counts for {counted(graded.kept, 'student')}.")
    if scores := [each.score for each in graded.enrolled if each.score is not None]:
        click.echo(f"Mean score: {fmean(scores):.1f} of {graded.grades[0].max_score:g}.")
    _show_some("Changed since the last grading", changes(graded), "changes.csv")
    _show_some("To review", [_review_line(each) for each in graded.review], "review.csv")
    _show_doubtful_keys([f"{key.part}: {key.evidence}" for key in graded.doubtful_keys])
    if graded.pairs:
        click.echo(f"The report lists {counted(len(graded.pairs), 'case')} of possible copying.")
    click.echo(f"Results are in {graded.folder}")


def show_built_course(built: Built, course: Path) -> None:
    _show_news(built)
    for each in built.quizzes.values():
        click.echo(_papers(each))
        if "pdf" in each.formats:
            click.echo(f"  {_printed(each)}")
        show_stale(each.stale, each.folder)
    click.echo(f"\nNext: let the class answer online with\n  {command('serve', course)}")
    grading = command("grade", course, "SUBMISSIONS")
    click.echo(f"or hand out each quiz's papers, and mark what comes back with\n  {grading}")


def show_graded_course(graded: Graded) -> None:
    for note in graded.notes:
        click.echo(f"Note: {plain(note)}")
    quizzes = graded.quizzes.items()
    for name, each in quizzes:
        copying = f" Its report lists {len(each.pairs)} who may have copied." if each.pairs else ""
        click.echo(f"{name}: {statuses(each)}.{copying}")
        show_stale(each.stale, each.folder.parent)
    _show_some("Changed since the last grading", changes(graded), "changes.csv")
    urgent = [(n, r) for n, each in quizzes for r in each.review if r.holds or not r.student]
    _show_some("To review", [f"{name}, {_review_line(r)}" for name, r in urgent], "review.csv")
    keys = ((name, key) for name, each in quizzes for key in each.doubtful_keys)
    _show_doubtful_keys([f"{name}, {key.part}: {key.evidence}" for name, key in keys])
    if totals := [each.total for each in graded.term if each.total is not None]:
        click.echo(f"Mean total: {fmean(totals):.1f}%, over {counted(len(totals), 'student')}.")
    if warning := not_final(graded):
        click.echo(warning)
    click.echo(f"The term's grades are in {ResultsFolder(graded.folder).term}")
    click.echo(
        f"Its skills, and who is falling behind, are in {ResultsFolder(graded.folder).report}"
    )
    click.echo("Each quiz's report, feedback and review.csv are in its own results folder.")


def show_after_course(graded: Graded, course: Path) -> None:
    """What to do next. A file that is nobody's needs a look too, but may hold no student."""
    lines = [line for each in graded.quizzes.values() for line in each.review]
    if graded.needs_desk:
        show_way_to_desk(course)
    elif any(each.holds and each.student for each in lines):
        click.echo("\nNext: see to what is under review, since a student who is held has no total.")
        _show_where_to_settle(graded, course)
    elif any(not each.student for each in lines):
        click.echo("\nNext: say whose the files under review are, or withdraw them.")
    else:
        click.echo(f"\nNext: when more work is in, run `{command('grade', course)}` again.")


def _show_where_to_settle(graded: Graded, course: Path) -> None:
    """The list's remedies are for one quiz's folder, which they do not name."""
    held = (each for each in graded.quizzes.values() if any(line.holds for line in each.review))
    quiz = QuizFolder(next(held).folder.parent)
    click.echo(f"That is quickest at your desk:\n  {command('serve', course, '--open')}")
    click.echo(f"The remedies above are for each quiz's own folder, as in {quiz.overrides} or")
    click.echo(f"  {command('grade', quiz.root, '--count', 'RECEIPT')}")


def show_way_to_desk(folder: Path) -> None:
    click.echo("\nNext: some of the scans need your eye. Open your desk in the browser with")
    click.echo(f"  {command('serve', folder, '--open')}")
    click.echo("See to what waits under Scans and Marking. Then write the grades with")
    click.echo(f"  {command('grade', folder)}")


def show_uploads(graded: Graded, book: Path) -> None:
    """How to take the gradebook and the feedback to the learning system."""
    zips = [g.feedback_zip for g in (graded, *graded.quizzes.values()) if g.feedback_zip]
    uploads = {f"import {book}": graded.import_steps}
    if zips:
        uploads[f"upload {', '.join(str(each.file) for each in zips)}"] = zips[0].steps
    for what, steps in uploads.items():
        if steps:
            click.echo(f"\nTo {what}:")
        for number, step in enumerate(steps, 1):
            click.echo(f"  {number}. {plain(step)}")


def _show_news(built: Built) -> None:
    for note in built.notes:
        click.echo(f"Note: {note}")
    for change in built.changes:
        click.echo(f"Corrected: {change}.")


def _papers(built: Built) -> str:
    papers = f"{counted(built.papers - built.left, 'paper')} of {counted(built.points, 'point')}"
    news = "" if built.added == built.papers else f" ({built.added} new)"
    kept = f", besides {built.left:,} kept for those who left" if built.left else ""
    return f"{papers}{news} in {QuizFolder(built.folder).papers}{kept}"


def _printed(built: Built) -> str:
    folder = QuizFolder(built.folder)
    return f"To print them all, use {folder.print_file}. Their keys are in {folder.printed_keys}"
