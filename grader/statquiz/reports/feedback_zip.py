"""Everyone's feedback as the zip that Canvas or Moodle takes back.

Both find the student by numbers in a file's name, which only their own download gives. Moodle
takes any file in a student's folder. Canvas shows the file under the name of the one that the
student uploaded, so there the feedback has to be of that kind.
"""

from __future__ import annotations

import html
import io
import json
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from statquiz.errors import InputError, suggest
from statquiz.execution.supervisor import run
from statquiz.files.times import utc_now
from statquiz.files.writing import write
from statquiz.grading.quiz_state import QuizState
from statquiz.grading.result import Result
from statquiz.grading.solutions import may_see_solutions
from statquiz.papers.paper import Student
from statquiz.phrases import counted, first_few
from statquiz.render.feedback_text import feedback_text
from statquiz.roster.directory import describe
from statquiz.storage.folder import FEEDBACK_ZIPS, ResultsFolder
from statquiz.storage.record import Recorded
from statquiz.submissions.systems import canvas

_STEPS = {
    "canvas": (
        "In Canvas, open the assignment, choose Re-Upload Submissions, and upload the zip.",
        "Each student gets their feedback as a comment. A second upload adds a second comment.",
    ),
    "moodle": (
        "In the assignment's settings, under Feedback types, tick “Feedback files”.",
        "Under Submissions, choose Actions and “Upload feedback files in a zip”. Earlier versions"
        " call it “Upload multiple feedback files in a zip”.",
        "Upload the zip, and confirm the list of students.",
    ),
}
# Why a student has nothing in the zip, to follow "left out of the zip, since".
_MAY_HAND_IN = "they or others with their paper can still hand in, and feedback holds the solutions"
_HELD = "they have no score yet"
_SHARED = "the upload is a team's or someone else's, and others would read it"
_NO_PLACE = "{} has no file of theirs that feedback can go back as"
_TEXT_SUFFIXES = ("", ".txt", ".text", ".md", ".csv", ".tsv", ".json", ".yaml", ".yml")
_PAGE_SUFFIXES = (".html", ".htm", ".zip")


@dataclass(frozen=True, slots=True)
class FeedbackZip:
    """The zip, how many `students` it has feedback for, and the steps that upload it."""

    file: Path
    students: int
    steps: tuple[str, ...]


def zip_system(typed: str | None) -> str:
    """The system that was asked for, if any. Raises `InputError` for one that takes no zip."""
    system = (typed or "").strip().lower()
    if system and system not in FEEDBACK_ZIPS:
        mend = suggest(system, FEEDBACK_ZIPS, "systems")
        raise InputError(f"There is no feedback zip for `{system}`.", mend)
    return system


def write_feedback_zip(
    system: str,
    state: QuizState,
    results: Sequence[Result],
    folder: ResultsFolder,
    trust_code: bool,
) -> tuple[FeedbackZip | None, list[str]]:
    """The zip, unless it would be empty, and notes on who is left out. The pages are written.

    The papers of those in the zip are closed, as if their feedback had been mailed.
    """
    name, now = system.title(), utc_now()
    uploads = _uploads(state, name)
    if not any(uploads.values()):
        return None, [f"No work came in a download from {name}, so there is no feedback zip."]
    claimed = Counter(key for own in uploads.values() for key in set(map(_key, own)))
    shared = {key for key, count in claimed.items() if count > 1}
    shared |= {each.hand_in.origin.key for each in state.sorted.teams if not each.retired}
    left_out: dict[str, list[str]] = {}
    copies = []
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for result in results:
            student, page = result.student, folder.feedback_page(result.student.id)
            own = uploads.get(student.id, [])
            if state.class_list.has_left(student) or not (own or page.exists()):
                continue
            case = state.case(student)
            mine = [r for r in own if _key(r) not in shared and _is_from(student, r, state)]
            entry = next((_canvas_names if system == "canvas" else _moodle_names)(mine), "")
            if not entry:
                why = _SHARED if own and not mine else _NO_PLACE.format(name)
            elif result.status == "review" or not page.exists():
                why = _HELD
            elif not may_see_solutions(state, case, now):
                why = _MAY_HAND_IN
            else:
                suffix = PurePosixPath(entry).suffix.lower()
                if suffix in _PAGE_SUFFIXES:
                    archive.writestr(entry, _as_page(page.read_bytes(), suffix))
                else:
                    done = state.grade(case, partial(run, trust_code=trust_code))
                    archive.writestr(
                        entry, _WRITERS[suffix](feedback_text(done.paper, done.result))
                    )
                copies.append(state.copy_of(student, case.paper))
                continue
            left_out.setdefault(why, []).append(describe(student))
    notes = [
        f"The feedback zip leaves out {counted(len(who), 'student')}, since {why}:"
        f" {first_few(who)}."
        for why, who in left_out.items()
    ]
    if not copies:
        return None, [*notes, "That leaves nobody, so there is no feedback zip."]
    publishing = state.record.publishing
    with state.record.transaction():
        for copy in copies:
            publishing.save_solutions_sent(copy, publishing.solutions_sent(copy) or now)
        write(folder.feedback_zip(system), data.getvalue())
    return FeedbackZip(folder.feedback_zip(system), len(copies), _STEPS[system]), notes


def _uploads(state: QuizState, platform: str) -> dict[str, list[Recorded]]:
    """The files from a system that are or may be each student's, by ID; the latest first."""
    recorded = {
        each.receipt: each
        for each in state.record.hand_ins()
        if each.hand_in.origin.platform == platform and not each.undone
    }
    found = {}
    for id, pieces in state.sorted.work.items():
        receipts = (receipt for each in pieces if not each.retired for receipt in each.receipts)
        own = filter(None, map(recorded.get, receipts))
        found[id] = sorted(own, key=lambda r: (r.steps[-1], r.hand_in.origin.number), reverse=True)
    return found


def _key(recorded: Recorded) -> str:
    return recorded.hand_in.origin.key


def _is_from(student: Student, recorded: Recorded, state: QuizState) -> bool:
    """Work may count for a student though a classmate uploaded it, who would get the feedback."""
    senders = state.owners.enrolled(recorded.hand_in.origin.senders)
    return not senders or student in senders


def _canvas_names(uploads: Sequence[Recorded]) -> Iterator[str]:
    """The download's own names. Canvas takes back only a file of the latest submission."""
    for recorded in (each for each in uploads if _is_current(each, uploads)):
        names = (n for n in recorded.hand_in.names if canvas.origin_of(n, lambda _: True))
        name = next(names, "")
        has_file = recorded.hand_in.origin.number or re.match(r"(LATE_)?anon_\w+?_\d+_", name)
        if name and has_file and PurePosixPath(name).suffix.lower() in (*_WRITERS, *_PAGE_SUFFIXES):
            yield name


def _is_current(recorded: Recorded, uploads: Sequence[Recorded]) -> bool:
    """Whether a file came with the one that Canvas numbered last, whichever was graded last."""
    newest = max(uploads, key=lambda each: each.hand_in.origin.number)
    return not set(recorded.steps).isdisjoint(newest.steps)


def _moodle_names(uploads: Sequence[Recorded]) -> Iterator[str]:
    """Moodle reads the number between the first two underscores. Its default group has none."""
    for origin in (each.hand_in.origin for each in uploads):
        if int(number := origin.key.rpartition("-")[2]):
            name = re.sub(r"[_/\\]", " ", origin.senders[0].name) or "Participant"
            yield f"{name}_{number}_assignsubmission_file/feedback.html"


def _as_page(page: bytes, suffix: str) -> bytes:
    return _zipped({"feedback.html": page}) if suffix == ".zip" else page


def _as_text(text: str) -> bytes:
    return text.encode("utf-8-sig", "replace")


def _as_script(text: str) -> bytes:
    return "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines()).encode(
        errors="replace"
    )


def _as_notebook(text: str) -> bytes:
    cell = {"cell_type": "raw", "metadata": {}, "source": text}
    return json.dumps(
        {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    ).encode()


def _as_word(text: str) -> bytes:
    """The least that Word opens: a paragraph for each line, and two files that point to them."""
    lines = re.sub("[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", html.escape(text)).split("\n")
    body = "".join(f'<p><r><t xml:space="preserve">{line}</t></r></p>' for line in lines)
    schemas, main = "http://schemas.openxmlformats.org", "word/document.xml"
    kind = "application/vnd.openxmlformats-"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{schemas}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{kind}package.relationships+xml"/>'
        f'<Override PartName="/{main}"'
        f' ContentType="{kind}officedocument.wordprocessingml.document.main+xml"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{schemas}/package/2006/relationships">'
        f'<Relationship Id="rId1" Target="{main}"'
        f' Type="{schemas}/officeDocument/2006/relationships/officeDocument"/></Relationships>',
        main: f'<document xmlns="{schemas}/wordprocessingml/2006/main">'
        f"<body>{body}</body></document>",
    }
    return _zipped({name: xml.encode(errors="replace") for name, xml in parts.items()})


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


_WRITERS: dict[str, Callable[[str], bytes]] = {
    **dict.fromkeys(_TEXT_SUFFIXES, _as_text),
    ".py": _as_script,
    ".ipynb": _as_notebook,
    ".docx": _as_word,
}
