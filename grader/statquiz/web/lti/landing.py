"""Where a verified launch leads: to a paper, to the desk, or to a page that says why not."""

from __future__ import annotations

from dataclasses import replace

from statquiz.roster.directory import describe
from statquiz.storage.course import as_listed
from statquiz.storage.links import INSTRUCTOR
from statquiz.storage.lti import Column, LmsCourse, Pass, Role
from statquiz.web.lti.connection import Connection, Tool
from statquiz.web.lti.listings import column_key, with_details
from statquiz.web.lti.messages import STAFF, Launch, role_among
from statquiz.web.lti.passes import issue_pass
from statquiz.web.lti.platforms import ALL_COLUMNS_SCOPE, COLUMNS_SCOPE, course_code, origin
from statquiz.web.site import Refusal

_MOST_UNCONNECTED = 20


def admit_course(connection: Connection, launch: Launch) -> None:
    """Take in what a launch says of its course. Raises `Refusal` unless that is connected."""
    record, key = connection.record, launch.course
    with record.lock:
        course = record.courses.all.get(key)
        if not (course and course.is_connected):
            raise _unconnected(connection, launch)
        record.courses.change({key: _with_services(course, launch)})
        quiz = "" if launch.is_picking else connection.quiz_called(launch.custom.quiz)
        if quiz and origin(url := launch.gradebook.lineitem):
            column = record.columns.all.get(name := column_key(url)) or Column(key, url, "")
            record.columns.change({name: replace(column, quiz=quiz)})


def land(connection: Connection, tool: Tool, launch: Launch) -> str:
    """The address to go to, from the top of the site."""
    quiz, served = connection.quiz_called(launch.custom.quiz), connection.served
    role = _role(connection, tool, launch)
    if role == "test student":
        advice = (
            "A student would now be on their own paper. A test student gets none, so that the"
            " class and its marks stay as they are. Open this as a teacher to see the desk."
        )
        raise Refusal(200, "This link works", advice)
    if role not in ("teacher", "assistant", "student"):
        advice = "Only its students, teachers and teaching assistants can open it."
        raise Refusal(403, "This is not for your role in the course", advice)
    _note_launch(connection, launch, role)
    if quiz and quiz not in served.rooms():
        advice = "It was taken out of the course. A teacher can pick another quiz for this link."
        raise Refusal(404, f"There is no quiz “{quiz}”", advice)
    wanted = Pass(launch.user, launch.course, role, describe(launch.details))
    if role == "student":
        return student_address(connection, wanted, quiz)
    link = served.link([INSTRUCTOR]) if role == "teacher" else ""
    name = launch.details.name or wanted.name or f"a {role} from {connection.system_name}"
    secret = issue_pass(connection.record, replace(wanted, name=name, link=link), served.clock())
    if role == "assistant":
        return f"i/{secret}/{quiz or '-'}/marking/"
    return f"i/{secret}/{quiz}/" if quiz else f"i/{secret}/"


def student_address(connection: Connection, wanted: Pass, quiz: str) -> str:
    """That of a student's paper or, until they have one, of the page that waits for it."""
    people, served, record = connection.people, connection.served, connection.record
    room = served.rooms().get(quiz)
    with record.lock:  # Or the instructor might undo the match before the pass is given.
        if not (student := people.student(wanted.user)):
            people.admit_newcomers()
            people.change_class()
        elif not people.roll.papers_of(student):
            advice = "There is nothing to answer here. Your scores will appear in the gradebook."
            raise Refusal(200, "This course is on paper", advice)
        own = as_listed(student, room.state.class_list) if student and room else student
        link = served.link(people.roll.papers_of(student)) if student and own else ""
        secret = issue_pass(record, replace(wanted, link=link), served.clock())
    if not own:
        return f"lti/wait/{secret}/{quiz or '-'}"
    if not room:
        return f"p/{secret}/"
    with room.lock:
        state = room.state
        policy = state.policy(own)
    if room.is_hidden(policy):
        advice = "Your instructor has yet to release it. Come back later."
        raise Refusal(403, "This quiz is not out yet", advice)
    return f"p/{secret}/{quiz}/{'feedback' * policy.is_published}"


def waiting(connection: Connection, user: str) -> Refusal:
    """What to tell a student who has no paper yet. The page goes on by itself once they have."""
    if connection.record.accounts.all[user].verdict == "not a student":
        advice = (
            "Your instructor has noted that this account is not a student's. If it is, tell them."
        )
        return Refusal(403, "You are not on the class list", advice)
    people = connection.people
    if user not in people.matching().unsettled and people.is_changing:
        delayed = "It is delayed, so tell your instructor. It will open here once it is ready."
        advice = delayed if people.pause else "It will open here in a few moments."
        return Refusal(202, "Your paper is being made", advice)
    advice = (
        f"What {connection.system_name} says about you does not quite fit the class list, so your"
        " instructor must confirm who you are. It is on their list of things to do, and takes them"
        " one click. If you are short of time, tell them. Your paper will then open here."
    )
    return Refusal(202, "Your instructor needs to let you in", advice)


def _role(connection: Connection, tool: Tool, launch: Launch) -> Role:
    """The role in the launch, as far as the course's list of members bears it out."""
    record, role = connection.record, role_among(launch.roles)

    def listed() -> Role | None:
        account = record.accounts.all.get(launch.user)
        return account.listed.get(launch.course) if account else None

    course = record.courses.all[launch.course]
    can_list = course.members_url and "members" not in course.problems
    if can_list and role in ("teacher", "assistant", "student") and listed() != role:
        tool.listings.read(launch.course)
    if role == "student" and listed() in STAFF:  # Moodle's "Switch role to".
        return "test student"
    if role != "teacher" or any(each.endswith("person#Administrator") for each in launch.roles):
        return role
    # Moodle's non-editing teacher is an instructor in a launch. Only the list tells them apart.
    is_moodle = record.setup and record.setup.system == "moodle"
    return "teacher" if listed() == "teacher" or not (listed() or is_moodle) else "assistant"


def _with_services(course: LmsCourse, launch: Launch) -> LmsCourse:
    """A course with the addresses of its lists, as this launch gives them."""
    if url := launch.members.context_memberships_url:
        course = replace(course, members_url=url)
    if url := launch.gradebook.lineitems:
        given = (
            each for each in (COLUMNS_SCOPE, ALL_COLUMNS_SCOPE) if each in launch.gradebook.scope
        )
        course = replace(course, columns_url=url, columns_scope=next(given, ""))
    return course


def _note_launch(connection: Connection, launch: Launch, role: Role) -> None:
    record = connection.record
    with record.lock:
        account = with_details(record.accounts.all.get(launch.user), launch.details)
        if role == "student" and account.launched.get(launch.course) in STAFF:
            account = replace(account, verdict=account.verdict or "ask")
        launched = account.launched | {launch.course: role}
        record.accounts.change({launch.user: replace(account, launched=launched)})


def _unconnected(connection: Connection, launch: Launch) -> Refusal:
    """Any teacher at the school may get this far, so only the desk can connect a course."""
    heading = "This course is not connected to statquiz"
    if role_among(launch.roles) != "teacher":
        return Refusal(403, heading, "Tell your instructor, who can connect it.")
    who = ", ".join(filter(None, (launch.details.name, launch.details.email)))
    course = LmsCourse(
        launch.deployment,
        launch.context.id,
        launch.context.title or launch.context.id,
        who,
        connection.served.clock(),
    )
    courses = connection.record.courses
    others = [k for k, each in courses.all.items() if not each.is_connected and k != launch.course]
    courses.change(
        {launch.course: _with_services(course, launch)}, remove=others[: 1 - _MOST_UNCONNECTED]
    )
    advice = (
        "Open statquiz by your own instructor's link, go to LMS, and connect the course with the"
        f" code {course_code(launch.course)}. Then open this again. If this is a copy for another"
        " term, it needs a statquiz course of its own."
    )
    return Refusal(403, heading, advice)
