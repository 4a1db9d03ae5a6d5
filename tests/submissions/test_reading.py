import io
import shutil
from dataclasses import dataclass
from datetime import datetime, timezone
from functools import cache
from unittest.mock import patch

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import statquiz
from classes import Course, put, rows, zipped
from statquiz.errors import InputError
from statquiz.papers.paper import Student
from statquiz.submissions import walk as files

A, B = "K7F2-9QXA-M3", "B0B1-22CD-EF"
ZOE = Student("00417", "Zoé Brandt", "zb@example.edu", "zb", "5501")
BO = Student("5501", "Bo van Lind", "bo@example.edu", "bo", "5502")
CLASS = (
    "Student,ID,SIS User ID,SIS Login ID,Email\n"
    "Zoé Brandt,5501,00417,zb,zb@example.edu\nBo van Lind,5502,5501,bo,bo@example.edu\n"
)
HALL = None
ONE = "title: One\nparts:\n  a: {ask: Find it., answer: 1}\n  b: {ask: And this., answer: 9}\n"
PDF = b"%PDF-1.7\n"


def sheet(code, answer="1"):
    return f"paper: {code}\n# 1a  Find it.\n1a: {answer}\n"


@dataclass
class Taken:
    """A grading, with the results of those who have a score, and each answer to 1a and 1b."""

    work: tuple
    review: tuple
    files: tuple
    parts: dict


@pytest.fixture(scope="module")
def take(tmp_path_factory):
    """Grades some files for a roster, or for a hall, whose papers have the codes A and B."""

    @cache
    def built(roster):
        course = Course.make(tmp_path_factory.mktemp("course"), exercises={"one": ONE})
        put(course.roster, roster or "")
        with patch("statquiz.roster.seating.new_code", side_effect=[A, B]):
            course.build(**{} if roster else {"versions": 2})
        return course.out

    def take(entries, roster=CLASS):
        folder, out = tmp_path_factory.mktemp("in"), tmp_path_factory.mktemp("out")
        for name, content in entries.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        shutil.copytree(built(roster) / "private", out / "private")
        graded = statquiz.grade(out, folder)
        parts = {(r["student"], r["label"]): r for r in rows(out / "results" / "parts.csv")}
        work = tuple(each for each in graded.grades if each.score is not None)
        return Taken(work, graded.review, graded.files, parts)

    return take


def marked(intake):
    return {work.student.id: intake.parts[work.student.id, "1a"]["typed"] for work in intake.work}


def fates(intake):
    return [each.fate for each in intake.files]


WORD = (
    '<document xmlns="{0}" xmlns:w="{0}"><p><r><t>paper: {1}</t></r></p><p><r><t>1a: 5 ± 10</t></r>'
    '<r><rPr><strike/></rPr><t>9</t></r><r><rPr><vertAlign w:val="superscript"/></rPr><t>-</t></r>'
    '<r><rPr><vertAlign w:val="superscript"/></rPr><t>3</t></r></p></document>'
).format("http://schemas.openxmlformats.org/wordprocessingml/2006/main", A)


@pytest.mark.parametrize(
    "content",
    [
        *(sheet(A, "5 ± 10^-3").encode(each) for each in ("utf-8-sig", "utf-16", "cp1252")),
        "{\\rtf1\\ansi{\\fonttbl\\f0 Helvetica;}{\\*\\x;}\n\\f0 paper: " + A + "\\\n"
        "1a: 5 \\'b1 {\\strike 9}10\\super \\uc1\\u45?3}",
        zipped({"[Content_Types].xml": "", "word/document.xml": WORD}),
        zipped({"[Content_Types].xml": "", "word/document.xml": WORD, "word/xl/workbook.xml": ""}),
        zipped({"a/b.zip": zipped({"c\\my answers": sheet(A.lower(), "5 ± 10^-3")})}),
    ],
    ids=range(7),
)
def test_however_a_sheet_is_saved(take, content):
    intake = take({"any name": content})
    assert marked(intake) == {"00417": "5 ± 10^-3"}
    (note,) = intake.review  # The part asks for one number.
    assert "`5 ± 10^-3`, could not be read" in note.cause


def test_bad_files_get_a_cause_and_stop_nothing(take):
    bad = {
        "a.pdf": (PDF, "PDF"),
        "b.png": (b"\x89PNG\r\n", "picture"),
        "c.ipynb": ("{}", "notebook"),
        "d.zip": (zipped({"x": "y"})[:40], "damaged"),
        "e.txt": ("", "empty"),
        "f.txt": (sheet("ZZZZ-ZZZZ-ZZ"), "not that of a paper"),
        "g.html": ("<html><p>1a: <input>", "quiz page"),
        "h.csv": ("x,y\n1,2\n", "columns"),
        "i.txt": ("1a: 1\n" * 40_000, "200,000"),
        "j.zip": (zipped({}), "empty"),
    }
    litter = {"z/.DS_Store": "x", "z/__MACOSX/._a": "x"}
    intake = take({name: each[0] for name, each in bad.items()} | {"ok": sheet(A)} | litter)
    assert marked(intake) == {"00417": "1"}
    assert fates(intake) == ["review"] * len(bad) + ["marked", "ignored", "ignored"]
    assert len(intake.review) == len(bad)
    for review in intake.review:
        assert bad[review.source.rpartition("/")[2]][1] in review.cause


def test_a_path_that_does_not_exist(course):
    with pytest.raises(InputError, match="no such file"):
        course.grade(course.folder / "absent")


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_ZIP_DEPTH", 1, "nested"),
        ("MAX_ZIP_ENTRIES", 2, "holds more"),
        ("MAX_INNER_ZIP_BYTES", 999, "unpacks to"),
        ("MAX_FILE_BYTES", 999, "larger"),
    ],
)
def test_a_zip_past_a_limit_costs_only_itself(take, monkeypatch, limit, value, cause):
    monkeypatch.setattr(files, limit, value)
    intake = take({"all.zip": zipped({"a.zip": zipped({"x": "0" * 1000}), "b": sheet(B)})})
    assert marked(intake) == {"5501": "1"}
    assert cause in intake.review[0].cause


def test_canvas_names_the_sender(take):
    page = f"<html><h1>Quiz: Bo</h1><p>paper:&nbsp;{B}<br>1a: 10<sup>-3</sup></p></html>"
    entries = {
        "brandtzoé_LATE_5501_990001_answers-1.txt": "1a: 7",
        "brandtzoé_LATE_5501_990002_working.pdf": PDF,
        "vanlindbo_5502_text.html": page,
        "zed_5599_990003_answers.txt": "1a: 8",
    }
    intake = take({"submissions.zip": zipped(entries)})
    zoe, bo = intake.work
    assert (zoe.student, zoe.paper, zoe.late, bo.late) == (ZOE, A, "yes", "")
    assert marked(intake) == {"00417": "7", "5501": "10^(-3)"}
    assert fates(intake) == ["marked", "ignored", "marked", "review"]
    assert intake.review[0].student is None


def test_canvas_names_serve_when_the_roster_has_no_numbers(take):
    issued = "id,name\n1,Zoé Brandt\n5501,Bo van Lind\n"
    assert marked(take({"brandtzoé_5501_990001_a.txt": "1a: 1"}, issued)) == {"1": "1"}


@pytest.mark.parametrize("tail", ["file/a.txt", "file_/a.txt", "file_a.txt"])
def test_moodles_number_is_nobodys_id(take, tail):
    intake = take({f"Zoé Brandt_5501_assignsubmission_{tail}": "1a: 3"})
    assert marked(intake) == {"00417": "3"}


def test_namesakes_on_moodle_need_their_codes(take):
    issued = "id,name\n1,Li Wei\n2,Li Wei\n"
    entries = {"Li Wei_7_assignsubmission_file/a": sheet(B), "Li Wei_8_assignsubmission_a": "1a: 2"}
    intake = take(entries, issued)
    assert marked(intake) == {}
    assert [(each.student.id, each.source[-18:]) for each in intake.review] == [
        (id, "assignsubmission_a") for id in "12"
    ]


def export(*submissions):
    entries = {"x/submission_metadata.yml": "---\n"}
    for number, (emails, hour, content) in enumerate(submissions):
        people = "".join(f"  - :name: N\n    :sid:\n    :email: {each}\n" for each in emails)
        entries[f"x/submission_{number}/answers"] = content
        entries["x/submission_metadata.yml"] += (
            f"submission_{number}:\n  :submitters:\n{people}"
            f"  :created_at: 2027-01-05 {hour}:00:00.000000000 Z\n"
            "  :history:\n  - :submitters:\n    - :email: other@example.edu\n"
        )
    return {"export.zip": zipped(entries)}


def test_gradescopes_latest_counts(take):
    intake = take(export(([ZOE.email], 11, sheet(A, "2")), ([ZOE.email], 10, sheet(A))))
    assert marked(intake) == {"00417": "2"}
    assert intake.work[0].submitted == datetime(2027, 1, 5, 11, tzinfo=timezone.utc)
    assert fates(intake) == ["marked", "replaced", "ignored"]


def test_an_unreadable_later_submission_is_not_passed_over(take):
    intake = take(export(([ZOE.email], 10, sheet(A)), ([ZOE.email], 11, PDF)))
    assert (intake.work, intake.review[0].student) == ((), ZOE)


def test_a_groups_sheet_counts_for_the_owner_of_the_paper(take):
    intake = take(export(([ZOE.email, BO.email], 10, sheet(B))))
    assert (marked(intake), intake.review[0].student) == ({"5501": "1"}, ZOE)


@pytest.mark.parametrize(
    ("name", "text"),
    [("00417.txt", "1a: 1"), ("ZB@example.edu/a", "1a: 1"), ("a", "student: 00417\n1a: 1")],
)
def test_without_a_code_a_typed_id_or_a_name_serves(take, name, text):
    assert marked(take({name: text})) == {"00417": "1"}


def test_a_code_and_a_file_name_that_disagree_hold_both_students(take):
    intake = take({"5501.txt": sheet(A)})
    assert (intake.work, [each.student for each in intake.review]) == ((), [ZOE, BO])


def test_differing_sheets_conflict(take):
    intake = take({"a": sheet(A, "1"), "b": sheet(A, "2")})
    assert intake.work == ()
    assert [each.student for each in intake.review] == [ZOE, ZOE]


def test_blank_and_identical_sheets_and_attachments_do_not_conflict(take):
    intake = take({"z/a": sheet(A, ""), "z/b": sheet(A), "z/c": sheet(A), "z/d": PDF})
    assert fates(intake) == ["replaced", "marked", "replaced", "ignored"]


def test_a_scan_beside_a_blank_sheet_is_no_zero(take):
    intake = take({"z/a": sheet(A, ""), "z/b": PDF})
    assert (intake.work, intake.review[0].student) == ((), ZOE)


def test_an_exam_hall(take):
    entries = {
        "a": "student: 007\n" + sheet(A),
        "b": sheet(A),
        "c": "student: 8\n1a: 1",
        "d": "student: X9\n" + sheet(A),
        "e": "student: x9\n" + sheet(B, "2"),
        "lee_5503_990001_a.txt": sheet(B),
    }
    intake = take(entries, HALL)
    assert [(w.student.id, w.paper) for w in intake.work] == [("007", A), ("canvas-5503", B)]
    assert fates(intake) == ["marked", *["review"] * 4, "marked"]


@pytest.mark.parametrize(
    ("later", "earlier", "answer"),
    [
        ("2027/01/05 1:00:00 PM EST", "2027/01/05 12:30:00 PM EST", "1"),
        ("2027/01/05 9:00:00 AM GMT-5", "2027/01/05 10:00:00 AM GMT+2", "1"),
        ("01/02/2027 10:00", "13/01/2027 10:00", "1"),
        ("01/02/2027 11:00", "01/02/2027 10:00", "1"),
        ("01/02/2027 10:00", "02/01/2027 10:00", None),
        ("01.02.2027 10:00", "02.01.2027 10:00", "1"),
        ("", "2027-01-05 10:00", None),
    ],
)
def test_a_forms_latest_row_counts_where_its_times_are_clear(take, later, earlier, answer):
    rows = f"{later},{ZOE.email},1,0\n{earlier},{ZOE.email},2,1\n"
    intake = take({"f.csv": "Timestamp,Username,1a. Find it,1a. Find it [Score],1b\n" + rows})
    assert marked(intake).get("00417") == answer


def test_microsoft_forms_numbers_responses_and_not_students(take):
    book, when = openpyxl.Workbook(), datetime(2027, 1, 5, 10)
    book.active.append(["ID", "Start time", "Completion time", "Email", "1a\xa0Tick", "1b Find"])
    book.active.append([5501, when, when, ZOE.email, "A;C;", datetime(2027, 1, 3)])
    book.active.append([5501, when, when, "anonymous", "B", 2])
    book.save(data := io.BytesIO())
    intake = take({"f.xlsx": data.getvalue()})
    assert (intake.work, intake.parts[ZOE.id, "1a"]["typed"]) == ((), "A;C")
    assert [each.student for each in intake.review if "may be right" in each.cause] == [ZOE]
    assert "This is a date" in intake.parts[ZOE.id, "1b"]["feedback"]
    assert fates(intake) == ["marked", "review"]


def test_a_typed_table_accounts_for_every_row_and_column(take):
    intake = take({"t.txt": "id;1a;Q2;1b\n417;0,5;3\n5501;;\n99;1;1\n"})
    assert marked(intake) == {"00417": "0,5"}
    assert "`Q2` was not read" in intake.review[-1].cause
    assert fates(intake) == ["marked", "review", "review"]


def test_a_row_with_an_unquoted_comma_is_not_guessed_at(take):
    intake = take({"t.csv": "id,1a,1b\n417,0,5,3\n"})
    assert (intake.work, intake.review[0].student) == ((), ZOE)


def test_an_uploaded_table_speaks_only_for_its_sender(take):
    intake = take({"brandtzoé_5501_990001_t.csv": f"email,1a\n{BO.email},0\n"})
    assert marked(intake) == {"00417": "0"}


STARTS = [b"", b"{\\rtf1", b"<p>", b"<p><![", b"PK\x03\x04", b"id,1a\n", b"\xff\xfe", b"1a:"]


@settings(max_examples=60)
@given(st.sampled_from(STARTS), st.binary(max_size=40))
def test_any_bytes_are_accounted_for(take, start, noise):
    intake = take({"a": start + noise, "b": sheet(B)})
    assert marked(intake)["5501"] == "1"
    assert len(intake.files) >= 2


def test_a_folder_of_scans_is_not_one_students_attachments(take):
    intake = take({"z/a": sheet(A)} | {f"z/scan{i}.pdf": PDF for i in range(6)})
    assert fates(intake) == ["marked"] + ["review"] * 6


def test_a_damaged_web_page(take):
    assert fates(take({"a": "<p><![\x01"})) == ["review"]
