"""`serve`: a class answers a quiz or a whole course online, each student by a personal link."""

from __future__ import annotations

import threading
import webbrowser
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from flask import Flask

from statquiz.authoring.course import is_course, read_course
from statquiz.commands.build import build
from statquiz.commands.course_links import write_course_links
from statquiz.commands.links import write_links
from statquiz.errors import InputError, Place
from statquiz.files.writing import PathLike
from statquiz.papers.paper import Student
from statquiz.phrases import as_names
from statquiz.storage.course import open_course
from statquiz.storage.folder import CourseFolder, QuizFolder
from statquiz.storage.ledger import Ledger
from statquiz.storage.links import INSTRUCTOR
from statquiz.storage.migrations import open_record
from statquiz.web.classroom import Classroom
from statquiz.web.doors import CourseDoor, Door, QuizDoor
from statquiz.web.instructor.assistants import assistants_page
from statquiz.web.instructor.bank import bank_pages
from statquiz.web.instructor.course import course_page
from statquiz.web.instructor.files import course_files_pages, quiz_files_pages
from statquiz.web.instructor.history import history_page
from statquiz.web.instructor.jobs import JOBS, Jobs
from statquiz.web.instructor.marking.pages import course_marking_page, marking_pages
from statquiz.web.instructor.pages import instructor_pages
from statquiz.web.instructor.results import quiz_report_pages, term_report_pages
from statquiz.web.instructor.review import course_review_page, review_pages
from statquiz.web.instructor.scans.pages import scans_pages
from statquiz.web.instructor.students.quiz_page import student_in_quiz
from statquiz.web.instructor.students.term_page import students_in_course
from statquiz.web.instructor.times import times_pages
from statquiz.web.instructor.uploads import largest_body
from statquiz.web.lti.connection import LTI, Connection
from statquiz.web.lti.desk import lms_page
from statquiz.web.lti.pages import POSTED_TO_BY_PLATFORM, lti_pages
from statquiz.web.practice.course import practice_pages
from statquiz.web.served_course import ServedCourse
from statquiz.web.site import OPEN_TO_OTHER_SITES, listen, new_app
from statquiz.web.student.home import home_page
from statquiz.web.student.pages import student_pages
from statquiz.web.warming import WARMER, Warmer

#: An app, its folder, and a function that writes the links, given the site's address.
_Site = tuple[Flask, QuizFolder | CourseFolder, Callable[[str], object]]
# A server may listen on every address, but a browser cannot go there.
_LOOPBACK = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}
_NO_NAMES = "These papers are numbered versions, and a link is personal."


@dataclass(frozen=True, slots=True)
class Serving:
    """Where the site is, and the files that hold its links. A quiz `is_on_paper` if it is
    served for the sake of its scans."""

    address: str
    links: Path
    instructor_link: Path
    is_on_paper: bool = False


def serve(
    folder: PathLike,
    *,
    port: int = 8000,
    host: str = "127.0.0.1",
    base_url: str | None = None,
    new_link: str | Iterable[str] = (),
    open_browser: bool = False,
    trust_code: bool = False,
    ready: Callable[[Serving], None] = lambda serving: None,
) -> None:
    """Serve a quiz's folder or a course file until interrupted, and call `ready` once it is up.

    Links begin with `base_url`, the address that students use. Those of the students in
    `new_link`, or of `instructor`, are replaced, and the old ones stop working. `open_browser`
    opens the instructor's link on this machine. A course that was never built is built first.
    With `trust_code`, students' code is run even where it cannot be isolated.
    """
    site = _course_site if is_course(Path(folder)) else _quiz_site
    with site(Path(folder), as_names(new_link), trust_code) as (app, paths, link):
        secret, connection = "", app.extensions.get(LTI)

        def announce(bound: int) -> None:
            nonlocal secret
            own = f"http://{f'[{host}]' if ':' in host else host}:{bound}"
            address = (base_url or own).rstrip("/")
            link(address)
            secret = paths.instructor_link.read_text("utf-8").split("/")[-2]
            app.extensions[WARMER].start()
            if connection:
                connection.start()
            ready(Serving(address, paths.links, paths.instructor_link, _is_on_paper(paths)))
            if open_browser:
                near = f"http://{_LOOPBACK[host]}:{bound}" if host in _LOOPBACK else own
                # Some browsers do not return until they are closed.
                opening = (f"{near}/i/{secret}/",)
                threading.Thread(target=webbrowser.open, args=opening, daemon=True).start()

        def largest_upload(path: str) -> int:
            teachers = connection.teachers_passes() if connection else ()
            return max(largest_body(path, each) for each in (secret, *teachers))

        with ExitStack() as stack:
            for each in filter(None, (app.extensions[WARMER], app.extensions[JOBS], connection)):
                stack.callback(each.close)
            listen(app, host, port, announce, largest_upload)


def _is_on_paper(folder: QuizFolder | CourseFolder) -> bool:
    if isinstance(folder, CourseFolder):
        return False
    with Ledger(folder.root) as ledger, open_record(ledger) as record:
        is_hall = not any(seat.student for seat in ledger.seats())
        return is_hall or (ledger.was_printed and any(e.hand_in.scan for e in record.hand_ins()))


@contextmanager
def _quiz_site(folder: Path, new_links: tuple[str, ...], trust_code: bool) -> Iterator[_Site]:
    with Ledger(folder) as ledger:
        students = ledger.class_list
        if not (ledger.was_printed or any(seat.student for seat in students.seats)):
            mend = "Build into a new folder with `--roster` alone."
            raise InputError(_NO_NAMES, mend, Place(str(folder)))
        replaced = [
            INSTRUCTOR
            if who == "instructor"
            else students.key(students.seat(who).student or Student(who))
            for who in new_links
        ]
        with (
            open_record(ledger) as record,
            closing(Classroom(ledger, record, trust_code=trust_code)) as room,
        ):
            room.state.tables.check()
            yield (
                class_app(room),
                ledger.folder,
                lambda to: write_links(ledger, record, to, replaced),
            )


@contextmanager
def _course_site(path: Path, new_links: tuple[str, ...], trust_code: bool) -> Iterator[_Site]:
    def link(address: str) -> None:
        with open_course(path) as opened:
            is_printed = any(each.was_printed for each in opened.ledgers.values())
            if not (is_printed or any(map(opened.papers_of, opened.students))):
                raise InputError(_NO_NAMES, "Add a quiz without `versions`.", Place(str(path)))
            write_course_links(opened, address, new_links)

    folder = CourseFolder(path.parent)
    # Where papers may have been issued before, new ones must not be drawn unasked.
    traces = (folder.record, *(folder.quiz(name).root for name in read_course(path).quizzes))
    if not any(each.exists() for each in traces):
        build(path)
    with closing(ServedCourse(path, trust_code=trust_code)) as served:
        for room in served.rooms().values():
            room.state.tables.check()
        yield course_app(served), served.folder, link


def class_app(room: Classroom) -> Flask:
    app = _quiz_pages(door := QuizDoor(room), room.trust_code)
    app.register_blueprint(assistants_page(door, is_course=False))
    return app


def course_app(served: ServedCourse) -> Flask:
    app = _quiz_pages(door := CourseDoor(served), served.trust_code)
    app.register_blueprint(students_in_course(door))
    app.register_blueprint(home_page(served))
    app.register_blueprint(practice_pages(served))
    app.register_blueprint(course_page(door))
    app.register_blueprint(bank_pages(door))
    app.register_blueprint(course_files_pages(door))
    app.register_blueprint(term_report_pages(door))
    app.register_blueprint(course_review_page(door))
    app.register_blueprint(course_marking_page(door))
    app.register_blueprint(assistants_page(door, is_course=True))
    app.extensions[LTI] = connection = Connection(
        door, app.extensions[JOBS], app.extensions[WARMER]
    )
    app.config[OPEN_TO_OTHER_SITES] = POSTED_TO_BY_PLATFORM
    app.register_blueprint(lti_pages(connection))
    app.register_blueprint(lms_page(connection))
    return app


def _quiz_pages(door: Door, trust_code: bool) -> Flask:
    app = new_app()
    app.extensions.update({JOBS: Jobs(trust_code=trust_code), WARMER: Warmer(app, door)})
    app.register_blueprint(quiz_files_pages(door))
    app.register_blueprint(times_pages(door))
    app.register_blueprint(student_pages(door))
    app.register_blueprint(instructor_pages(door))
    app.register_blueprint(quiz_report_pages(door))
    app.register_blueprint(student_in_quiz(door))
    app.register_blueprint(review_pages(door))
    app.register_blueprint(scans_pages(door))
    app.register_blueprint(history_page(door))
    app.register_blueprint(marking_pages(door))
    return app
