"""What a Canvas package holds besides its questions: the quiz's settings and the manifest."""

from __future__ import annotations

import math
from datetime import timezone
from xml.etree.ElementTree import Element

from statquiz.authoring.quiz import Quiz
from statquiz.platforms.lms.variants import element, serialised
from statquiz.platforms.settings import closing_time


def settings(ident: str, quiz: Quiz, description: str, points: float) -> bytes:
    """The file `assessment_meta.xml`, from which Canvas sets up the quiz."""
    root = Element("quiz", identifier=ident, xmlns="http://canvas.instructure.com/xsd/cccv1p0")
    values = {
        "title": quiz.title,
        "description": description,
        "quiz_type": "assignment",
        "points_possible": f"{points:g}",
        "shuffle_answers": "false",
        # Left to its defaults, Canvas would show the worked solutions as soon as a student submits.
        "hide_results": "always",
        "show_correct_answers": "false",
        # Canvas shows the score of each attempt, so with no limit answers could be found by trying.
        "allowed_attempts": str(quiz.attempts or 1),
        "scoring_policy": "keep_highest" if quiz.counts == "best" else "keep_latest",
    }
    if limit := quiz.schedule.time_limit:
        values["time_limit"] = str(math.ceil(limit))
    opens, due = quiz.schedule.window.opens, quiz.schedule.window.due
    for tag, time in (("unlock_at", opens), ("due_at", due), ("lock_at", closing_time(quiz))):
        if time:
            values[tag] = f"{time.astimezone(timezone.utc):%Y-%m-%dT%H:%M:%SZ}"
    for tag, text in values.items():
        element(root, tag, text)
    return serialised(root)


def next_steps(quiz: Quiz, points: float) -> str:
    """How to import the package, and what is left for the instructor to set."""
    dates = "Check its dates" if quiz.schedule.window.due else "Set its Due and Until dates"
    return (
        "import it under Settings, Import Course Content, as a QTI .zip file. Then:\n"
        "  1. Leave “Import existing quizzes as New Quizzes” unticked, since the marking and these "
        "settings are made for Classic Quizzes.\n"
        f"  2. Check that the quiz is worth {points:g} points. {dates}, and publish it.\n"
        "  3. Leave “Let Students See Their Quiz Responses” unticked until everyone has finished, "
        "since it shows the worked solutions. Then tick it, and “Let Students See The Correct "
        "Answers”."
    )


def manifest(ident: str, files: list[str]) -> bytes:
    """The list of files: the questions, the settings, and then any attachments."""
    namespace = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
    root = Element("manifest", identifier=f"{ident}_manifest", xmlns=namespace)
    about = element(root, "metadata")
    element(about, "schema", "IMS Content")
    element(about, "schemaversion", "1.1.3")
    element(root, "organizations")
    resources = element(root, "resources")
    questions, settings, *attachments = files
    first = element(resources, "resource", identifier=ident, type="imsqti_xmlv1p2")
    element(first, "file", href=questions)
    element(first, "dependency", identifierref=f"{ident}_meta")
    others = [
        (f"{ident}_meta", "associatedcontent/imscc_xmlv1p1/learning-application-resource", settings)
    ]
    others += [(f"{ident}_file{n}", "webcontent", path) for n, path in enumerate(attachments)]
    for name, kind, path in others:
        element(
            element(resources, "resource", identifier=name, type=kind, href=path), "file", href=path
        )
    return serialised(root)
