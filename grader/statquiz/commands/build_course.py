"""Building a course: every quiz, for everyone on its roster."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from statquiz.authoring.course import Course, read_course
from statquiz.commands.blueprints import quiz_file_of, read_blueprint, tried
from statquiz.commands.build_quiz import Built, Request, build_quiz
from statquiz.commands.course_links import write_course_links
from statquiz.commands.course_roster import course_roster
from statquiz.commands.issuing import chosen_formats
from statquiz.errors import InputError
from statquiz.execution.workers import collect_after
from statquiz.files.times import utc_now
from statquiz.grading.course_tables import check_course_table
from statquiz.grading.quiz_state import QuizState
from statquiz.phrases import first_few
from statquiz.roster.directory import describe
from statquiz.roster.reading import read_rosters
from statquiz.storage.course import BuiltCourse, open_course
from statquiz.storage.folder import CourseFolder
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record


def build_course(path: Path, request: Request) -> Built:
    """Build each quiz into a folder of its name. A slip in any quiz file stops it at the start."""
    course = read_course(path)
    folder = CourseFolder(path.parent)
    roster = read_rosters(course.rosters, id_column=request.id_column or course.id_column)
    roster = course_roster(course, roster, request.same_person)
    files = {name: _tried_file(course, name) for name in course.quizzes}
    formats = {name: _formats(course, name, request) for name in course.quizzes}
    _check_not_renamed(course, files)
    built, before = {}, {}
    for name, file in files.items():
        out = folder.quiz(name).root
        own = replace(request, versions=course.quizzes[name].versions, name_in_course=name)
        own = replace(own, options={**own.options, "formats": formats[name]})
        if Ledger.exists(out):
            with Ledger(out) as ledger:
                listed = ledger.class_list
            before[name] = set(map(listed.key, listed.students.values()))
            if len(listed.versions) == len(listed.seats):  # It stays a quiz for a hall.
                own = replace(own, versions=own.versions or len(listed.versions))
            own = replace(own, seed=None)
        else:
            own = replace(own, same_person=())
        built[name] = build_quiz(file, out, replace(roster, notes=()), own)
        collect_after(built[name].papers)
    notes = [*roster.notes, *_by_quiz({name: each.notes for name, each in built.items()})]
    with open_course(path) as opened:
        folder.private.mkdir(mode=0o700, exist_ok=True)
        notes += _late_adds(opened, before)
        if write_course_links(opened) and any(each.added for each in built.values()):
            notes.append(f"Every student's link is in {folder.links}.")
        check_course_table(opened)
    return Built(
        folder.root,
        sum(each.papers for each in built.values()),
        sum(each.added for each in built.values()),
        sum(each.versions for each in built.values()),
        round(sum(each.points for each in built.values()), 4),
        tuple(_by_quiz({name: each.changes for name, each in built.items()})),
        tuple(notes),
        (),
        tuple(dict.fromkeys(name for each in built.values() for name in each.formats)),
        built,
        sum(each.left for each in built.values()),
    )


def _formats(course: Course, name: str, request: Request) -> tuple[str, ...] | None:
    """A quiz's own `format`, or else the command's, if any. Versions are also printed."""
    quiz, out = course.quizzes[name], CourseFolder(course.path.parent).quiz(name).root
    if quiz.formats is not None:
        try:
            return chosen_formats(quiz.formats)
        except InputError as error:
            raise InputError(error.problem, error.mend, quiz.place) from None
    formats: tuple[str, ...] | None = request.options["formats"]
    if quiz.versions is None:
        return formats
    if formats is None and Ledger.exists(out):
        with Ledger(out) as ledger:
            formats = ledger.sources.formats
    return chosen_formats((*(formats or ("html",)), "pdf"))


def _tried_file(course: Course, name: str) -> Path:
    """The file of a quiz, once it has been found to be sound."""
    quiz, out = course.quizzes[name], CourseFolder(course.path.parent).quiz(name).root
    file, issued = quiz.file, None
    if Ledger.exists(out):
        with Ledger(out) as ledger:
            file, issued = file or quiz_file_of(ledger), ledger.sources
    if file is None or not file.is_file():
        problem = f"There is no file {file}." if file else f"No quiz file is known for `{name}`."
        raise InputError(problem, f"Name it, as in `{name}: {{file: {name}.yaml}}`.", quiz.place)
    blueprint = read_blueprint(file, "", issued)
    if not issued:
        tried(blueprint)
    return file


def _check_not_renamed(course: Course, files: dict[str, Path]) -> None:
    """Under a new name a quiz would get new papers, and the old ones would not count."""
    folder = CourseFolder(course.path.parent)
    new = {file.resolve(): n for n, file in files.items() if not Ledger.exists(folder.quiz(n).root)}
    others = (each for each in folder.root.iterdir() if new and each.name not in course.quizzes)
    for other in filter(Ledger.exists, others):
        with Ledger(other) as ledger:
            file = quiz_file_of(ledger)
        if file and (name := new.get(file.resolve())):
            raise InputError(
                f"{file.name} has papers in `{other.name}`, and `{name}` would get others.",
                f"To keep them and their marks, rename that folder to `{name}`. For new papers,"
                " move it out of the course.",
                course.quizzes[name].place,
            )


def _by_quiz(lines: dict[str, tuple[str, ...]]) -> Iterator[str]:
    """Each line once, after the names of the quizzes that it is about."""
    for line in dict.fromkeys(line for each in lines.values() for line in each):
        yield f"{first_few([name for name, each in lines.items() if line in each])}: {line}"


def _late_adds(opened: BuiltCourse, before: dict[str, set[str]]) -> list[str]:
    """A note for each newcomer who has missed a quiz."""
    missed: dict[str, list[str]] = {}
    for name, keys in before.items():
        ledger = opened.ledgers[name]
        listed = ledger.class_list
        if new := [each for each in listed.students.values() if listed.key(each) not in keys]:
            with open_record(ledger) as record:
                state = QuizState(ledger, record)
                for student, policy in zip(new, map(state.policy, new), strict=True):
                    if policy.is_past_due(utc_now()) and not policy.is_excused:
                        missed.setdefault(describe(student), []).append(name)
    return [
        f"{who} has joined too late for {first_few(names)}, where missing work counts as 0."
        f" Excuse them or give them a later `due` in the course's {opened.folder.students}."
        for who, names in missed.items()
    ]
